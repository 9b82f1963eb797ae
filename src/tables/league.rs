//! A server's league: each person's figures, and their rating among the others.

use serde::{Deserialize, Serialize};

use crate::game::rules::{Colour, Game};
use crate::id::UserId;
use crate::tables::rating::{self, FIRST_POINTS, Rating};
use crate::tables::table::{ContestKind, Finished, Person, Placing, RatingChange};

/// Rated people with their ranks from 1, best first. Equal points share a rank.
pub type Leaderboard = Vec<(usize, Standing)>;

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
    /// How often they came first, second, third and fourth.
    pub places: [u32; 4],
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
        if let Some(times) = usize::from(placing.place)
            .checked_sub(1)
            .and_then(|index| self.places.get_mut(index))
        {
            *times += 1;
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
}

/// Whether a game has gone far enough to count: every seat has had two turns, or would have had
/// them by now if it had not left.
pub fn counts(game: &Game) -> bool {
    let mut turns = game.seats().iter().map(|seat| game.turns(seat));
    turns.clone().all(|turns| turns >= 2) || turns.any(|turns| turns > 2)
}

/// The new rating of each person whose place a game decided. It takes people on two sides.
pub fn rate(
    finished: &Finished,
    before: impl Fn(UserId) -> Option<Rating>,
) -> Vec<(UserId, Rating)> {
    let sides = sides(finished);
    if sides.len() < 2 || !counts(&finished.game) {
        return Vec::new();
    }
    // In a stopped game, the sides still playing rank together: after the finishers, before the leavers.
    let open_rank = finished.game.places().len() + 1;
    let ranked = |side: &Side| rating::Side {
        members: side.members.iter().map(|&user| before(user?)).collect(),
        rank: side.place.map_or(open_rank, usize::from),
    };
    let ranked: Vec<_> = sides.iter().map(ranked).collect();
    let rated = sides.iter().zip(rating::after_game(&ranked));
    rated
        .filter(|(side, _)| side.place.is_some())
        .flat_map(|(side, after)| side.members.iter().zip(after))
        .filter_map(|(&member, after)| {
            let known = before(member?);
            // Without a winner, a newcomer who left would be on the leaderboard and nobody above them.
            if known.is_none() && finished.game.was_stopped() {
                return None;
            }
            Some((member?, after))
        })
        .collect()
}

/// Those who win or lose together. In a team, a computer stands as an unrated newcomer, so that
/// both sides are the same size.
struct Side {
    members: Vec<Option<UserId>>,
    place: Option<u8>,
}

fn sides(Finished { seats, game, .. }: &Finished) -> Vec<Side> {
    let side = |colours: &[Option<Colour>], place| {
        let seats = colours.iter().map(|&colour| seats.get(colour?));
        // Somebody forgotten still counts as an opponent, or forgetting would erase the other's win.
        let has_a_person = seats
            .clone()
            .flatten()
            .any(|seat| seat.player.level().is_none() && !seat.status.never_came);
        let members = seats.map(|seat| seat?.user()).collect();
        has_a_person.then_some(Side { members, place })
    };
    let all = game.seats().iter();
    if !game.rules().teams {
        return all
            .filter_map(|seat| side(&[Some(seat)], game.place(seat)))
            .collect();
    }
    let teams = [Colour::Red, Colour::Green].map(|captain| {
        let stayed =
            [captain, captain.opposite()].map(|seat| (!game.has_left(seat)).then_some(seat));
        side(&stayed, game.state().place(captain))
    });
    let leavers = all
        .filter(|&seat| game.has_left(seat))
        .map(|seat| side(&[Some(seat), None], game.place(seat)));
    teams.into_iter().chain(leavers).flatten().collect()
}
