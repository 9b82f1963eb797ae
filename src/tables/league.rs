//! A server's league: each person's figures, and their rating among the others.

use serde::{Deserialize, Deserializer, Serialize};

use crate::game::rules::{Colour, PerColour};
use crate::id::UserId;
use crate::tables::rating::{self, FIRST_POINTS, Rating};
use crate::tables::table::{ContestKind, Entry, Finished, Person, Placing, RatingChange};

/// Rated people with their ranks from 1, best first. Equal points share a rank.
pub type Leaderboard = Vec<(usize, Standing)>;

/// How many games a server has had, and how many people played them.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Turnout {
    pub games: u64,
    pub players: u64,
}

/// A season that has ended, and its top three.
#[derive(Clone, Debug, PartialEq)]
pub struct Season {
    pub number: u64,
    pub leaders: Leaderboard,
}

/// None of these touches anybody's lifetime figures.
#[derive(Clone, Debug, PartialEq)]
pub enum LeagueChange {
    Rename(Person),
    /// Off the leaderboard, until a rated game brings them back as a newcomer.
    Remove(UserId),
    /// Keeps that season's top three, and clears every rating.
    EndSeason(u64),
}

/// One person's figures in one server. This is also their stored form.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct Standing {
    /// Their names when they last finished a game or looked at the league.
    pub name: String,
    pub username: String,
    /// How often they came first, second and so on.
    #[serde(deserialize_with = "places")]
    pub places: [u32; Colour::COUNT],
    pub captures: u32,
    pub losses: u32,
    pub rolls: u32,
    pub sixes: u32,
    /// Wins in a row.
    pub streak: u32,
    pub best_streak: u32,
    pub nights_won: u32,
    pub tournaments_won: u32,
    /// In the present season.
    pub rating: Option<Rating>,
    /// They have their place in a game that others are still playing.
    pub awaits_rating: bool,
}

/// There are as many places as colours, and older rows likewise have four.
fn places<'de, D: Deserializer<'de>>(deserializer: D) -> Result<[u32; Colour::COUNT], D::Error> {
    Ok(PerColour::deserialize(deserializer)?.0)
}

impl Standing {
    pub fn games(&self) -> u32 {
        self.places.iter().sum()
    }

    pub fn points(&self) -> Option<i64> {
        self.rating.map(Rating::points)
    }

    pub fn is_named_as(&self, person: &Person) -> bool {
        self.name == person.name && self.username == person.username
    }

    pub fn rename(&mut self, person: &Person) {
        self.name.clone_from(&person.name);
        self.username.clone_from(&person.username);
    }

    pub fn rate(&mut self, rating: Rating) -> RatingChange {
        let points = rating.points();
        let gain = points - self.points().unwrap_or(FIRST_POINTS);
        self.rating = Some(rating);
        RatingChange { points, gain }
    }

    pub const fn count_title(&mut self, kind: ContestKind) {
        match kind {
            ContestKind::Night => self.nights_won += 1,
            ContestKind::Tournament => self.tournaments_won += 1,
        }
    }

    pub fn count(&mut self, placing: &Placing) {
        self.rename(&placing.person);
        self.awaits_rating = placing.awaits_rating;
        if let Some(times) = self.times_placed(placing.place) {
            *times += 1;
        }
        if let Some(earlier) = placing.replaces {
            if let Some(times) = self.times_placed(earlier) {
                *times = times.saturating_sub(1);
            }
            return;
        }
        self.captures += placing.tally.captures;
        self.losses += placing.tally.losses;
        self.rolls += placing.tally.rolls;
        self.sixes += placing.tally.sixes;
        self.streak = if placing.place == 1 {
            self.streak + 1
        } else {
            0
        };
        self.best_streak = self.best_streak.max(self.streak);
    }

    fn times_placed(&mut self, place: u8) -> Option<&mut u32> {
        self.places.get_mut(usize::from(place).checked_sub(1)?)
    }
}

/// The new rating of each person whom a game rates. It takes rated people on two sides.
pub fn rate(
    finished: &Finished,
    before: impl Fn(UserId) -> Option<Rating>,
) -> Vec<(UserId, Rating)> {
    let result = finished.result();
    let rated: Vec<_> = result.rated().collect();
    let teams = finished.game.rules().teams;
    let are_partners = |one: &Entry, other: &Entry| {
        teams && one.has_played() && other.has_played() && one.colour.partner() == other.colour
    };
    let sides: Vec<_> = rated.chunk_by(are_partners).collect();
    if sides.len() < 2 || !result.counts {
        return Vec::new();
    }
    // Somebody forgotten has no id, but still stands as an opponent, or forgetting would erase the
    // other's win.
    let user = |entry: &Entry| finished.seats.get(entry.colour)?.owning_user();
    let order = |side: &[Entry]| side[0].rank();
    let ranked = sides.iter().map(|side| {
        let mut members: Vec<_> = side.iter().map(|entry| before(user(entry)?)).collect();
        // A partner who is not rated stands as a newcomer, so that all sides are the same size.
        members.resize(if teams { 2 } else { 1 }, None);
        let ahead = sides.iter().filter(|other| order(other) < order(side));
        let rank = ahead.count() + 1;
        rating::Side { members, rank }
    });
    let after = rating::after_game(&ranked.collect::<Vec<_>>());
    (sides.iter().zip(after))
        .flat_map(|(side, after)| side.iter().zip(after))
        .filter_map(|(entry, after)| Some((entry.place.and(user(entry))?, after)))
        // Without a winner, a newcomer who left would be on the leaderboard and nobody above them.
        .filter(|&(user, _)| !result.is_stopped() || before(user).is_some())
        .collect()
}
