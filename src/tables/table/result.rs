//! A game's one result. The rules place the colours; this ranks the people, who earn their places
//! by playing. The text, the picture, the review, the league and the contests all read it.

use super::{Conduct, Finished, Phase, Play, Seat, Seats, Table};
use crate::game::rules::{Colour, Colours, Ending, Game, PerColour};

/// A game counts once every seat has had this many turns.
const TURNS_TO_COUNT: u32 = 2;
/// A game is contested once two opposing people have each made this many choices.
const CHOICES_TO_CONTEST: u32 = 5;
/// The place of a member of a team who did not play, however the team does.
const OUTSIDE_THE_TEAMS: u8 = 4;

/// The result of a game that has ended, or as much of it as a game in play has decided.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct GameResult {
    /// Every seat's owner and any substitute, best first. Those who are still playing go by what they have left to go.
    pub entries: Vec<Entry>,
    /// A game that nobody played to the end is a stopped one.
    pub ending: Option<Ending>,
    /// Whether it has gone far enough to give anybody a figure or a rating.
    pub counts: bool,
    /// Only such a game gives points or a title.
    pub is_contested: bool,
    /// Its dice could have been known, so it is neither rated nor contested.
    pub was_restored: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Entry {
    pub colour: Colour,
    pub attendance: Attendance,
    /// From 1, once decided. A leaver's can still improve, if somebody else turns out absent. In a
    /// stopped game the open places stay open.
    pub place: Option<u8>,
    /// Whether the seat is a person's, for whom the game is rated if it counts.
    pub is_rated: bool,
    /// Whether it is of somebody who took the seat over. They have its place, and nothing for it.
    pub is_substitute: bool,
}

/// In the order in which a result lists them, so that leaving is never worse than idling.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Attendance {
    /// A computer always has.
    Played,
    Left,
    /// The computer made more than half of their choices.
    Absent,
    NeverCame,
}

impl GameResult {
    fn new<S: AsRef<Conduct>>(game: &Game, seats: &Seats<S>, was_restored: bool) -> Self {
        let is_a_persons = |seat: &&Seat<S>| seat.owner().level().is_none();
        let conduct = |colour| {
            let seat = seats.get(colour).filter(is_a_persons);
            seat.map(|seat| seat.status.as_ref())
        };
        let entries_of = |colour| {
            let attendance = attendance(game, colour, conduct(colour));
            let has_committed = conduct(colour).is_some_and(Conduct::has_committed);
            let owner = Entry {
                colour,
                attendance,
                place: None,
                is_rated: !was_restored && (has_committed || attendance == Attendance::Left),
                is_substitute: false,
            };
            let is_taken_over = seats.get(colour).is_some_and(Seat::is_taken_over);
            let substitute = is_taken_over.then_some(Entry {
                attendance: Attendance::Played,
                is_rated: false,
                is_substitute: true,
                ..owner
            });
            // A computer simply makes way.
            let owner = (!is_taken_over || conduct(colour).is_some()).then_some(owner);
            substitute.into_iter().chain(owner)
        };
        let mut entries: Vec<_> = game.standings().into_iter().flat_map(entries_of).collect();
        entries.sort_by_key(|entry| entry.attendance);
        let has_a_player = entries.iter().any(Entry::has_played);
        let ending = game.ending();
        let ending = ending.map(|ending| {
            if has_a_player {
                ending
            } else {
                Ending::Stopped
            }
        });
        give_places(&mut entries, game, ending);

        let contenders = game.seats().iter().filter(|&colour| {
            let own = conduct(colour).map(|it| it.own_choices(game.tally(colour).choices));
            own >= Some(CHOICES_TO_CONTEST)
        });
        let position = game.state().position();
        let is_opposed = |one| {
            let mut opponents = position.opponents(one);
            opponents.any(|other| contenders.clone().any(|contender| contender == other))
        };
        Self {
            entries,
            ending,
            counts: counts(game),
            is_contested: !was_restored && contenders.clone().any(is_opposed),
            was_restored,
        }
    }

    /// The entry of whoever has that seat now.
    pub fn of(&self, colour: Colour) -> Option<Entry> {
        let mut entries = self.entries.iter().copied();
        entries.find(|entry| entry.colour == colour)
    }

    pub fn is_stopped(&self) -> bool {
        self.ending == Some(Ending::Stopped)
    }

    /// The computers and the people who played, best first.
    pub fn players(&self) -> impl Iterator<Item = Entry> + Clone {
        self.entries.iter().copied().filter(Entry::has_played)
    }

    /// Those who are compared if the game counts, best first. A stopped game counts only against
    /// its leavers, so nobody may be behind them.
    pub fn rated(&self) -> impl Iterator<Item = Entry> {
        let is_compared =
            |entry: &Entry| !self.is_stopped() || entry.attendance <= Attendance::Left;
        let rated = self.entries.iter().copied().filter(|entry| entry.is_rated);
        rated.filter(is_compared)
    }

    /// The winner, or the two of a team.
    pub fn winners(&self) -> impl Iterator<Item = Colour> {
        let first = self.players().filter(|entry| entry.place == Some(1));
        first.map(|entry| entry.colour).collect::<Colours>().iter()
    }

    /// The places that are shown as medals.
    pub fn medals(&self) -> PerColour<Option<u8>> {
        PerColour::from_fn(|colour| self.of(colour)?.medal())
    }
}

impl Entry {
    pub fn has_played(&self) -> bool {
        self.attendance == Attendance::Played
    }

    /// Less is better, and equal is a tie.
    pub fn rank(&self) -> impl Ord + use<> {
        (self.attendance, self.place.unwrap_or(u8::MAX))
    }

    /// Their place, unless they were not there for it.
    pub fn medal(self) -> Option<u8> {
        self.place.filter(|_| self.attendance <= Attendance::Left)
    }
}

/// `conduct` is `None` for a computer.
fn attendance(game: &Game, colour: Colour, conduct: Option<&Conduct>) -> Attendance {
    let choices = game.tally(colour).choices;
    match conduct {
        Some(conduct) if conduct.never_came() => Attendance::NeverCame,
        Some(_) if game.has_left(colour) => Attendance::Left,
        Some(conduct) if 2 * conduct.own_choices(choices) < choices => Attendance::Absent,
        _ => Attendance::Played,
    }
}

/// A seat that has its place makes no more choices, so a place won by playing is final at once.
fn give_places(entries: &mut [Entry], game: &Game, ending: Option<Ending>) {
    let players = entries.iter().filter(|entry| entry.has_played());
    let mut won: Vec<_> = players
        .clone()
        .filter_map(|it| game.state().place(it.colour))
        .collect();
    won.dedup();
    // An owner who played shares their place with any substitute.
    let played: Colours = players.clone().map(|entry| entry.colour).collect();
    let shared = (players.count() - played.len()) as u8;
    let is_complete = ending.is_some_and(|ending| ending != Ending::Stopped);
    for (position, entry) in (1..).zip(entries) {
        let of_the_seat = game.state().place(entry.colour);
        entry.place = match entry.attendance {
            Attendance::Played => (1..)
                .zip(&won)
                .find_map(|(place, &won)| (Some(won) == of_the_seat).then_some(place)),
            _ if is_complete && game.rules().teams => Some(OUTSIDE_THE_TEAMS),
            _ if is_complete => Some(position - shared),
            Attendance::Left => game.place(entry.colour),
            Attendance::Absent | Attendance::NeverCame => None,
        };
    }
}

/// A seat that has left would have had its turns by the time that another begins one more.
fn counts(game: &Game) -> bool {
    let mut turns = game.seats().iter().map(|seat| game.turns(seat));
    turns.clone().all(|turns| turns >= TURNS_TO_COUNT) || turns.any(|turns| turns > TURNS_TO_COUNT)
}

impl Play {
    pub fn result(&self) -> GameResult {
        GameResult::new(&self.game, &self.seats, self.was_restored)
    }
}

impl Finished {
    pub fn result(&self) -> GameResult {
        GameResult::new(&self.game, &self.seats, self.was_restored)
    }
}

impl Table {
    /// The result so far, once play has begun.
    pub fn result(&self) -> Option<GameResult> {
        match &self.phase {
            Phase::Play(play) => Some(play.result()),
            Phase::Ended(ended) => Some(ended.finished.result()),
            _ => None,
        }
    }
}
