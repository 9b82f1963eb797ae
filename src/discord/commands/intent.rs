//! What somebody meant by a command or a button.

use super::club::ClubQuery;
pub use super::contest::ContestQuery;
use super::schedule::ScheduleQuery;
use crate::id::GameId;
use crate::language::Language;
use crate::tables::league::LeagueChange;
use crate::tables::table::{Action, Change, Person, StartOptions};

#[derive(Clone, Debug, PartialEq)]
pub enum Intent {
    /// Something to do at the channel's table. A button names the game that it was drawn for.
    Act(Option<GameId>, Action),
    Open(StartOptions),
    /// Opens a lobby with a seat kept for that friend, or keeps one in the sender's own.
    Invite(Person, StartOptions),
    /// The same, in a thread if the channel is taken.
    OpenAnywhere(StartOptions),
    /// Opens a lobby in place of that paused game.
    Replace(GameId, StartOptions),
    Rematch(GameId),
    Ask(Query),
    /// A command or button of some other release.
    Unknown,
    /// An option with a value that it cannot have.
    BadOption(&'static str),
}

impl Intent {
    /// The game whose lobby or board a button with this intent is on.
    pub const fn game(&self) -> Option<GameId> {
        match *self {
            Self::Act(game, _) => game,
            Self::Rematch(game) | Self::Ask(Query::Highlights(game)) => Some(game),
            _ => None,
        }
    }

    /// Whether hundreds may mean it in one channel at one moment, as they do at a ping.
    pub const fn comes_in_crowds(&self) -> bool {
        matches!(self, Self::Ask(Query::Contest(_) | Query::Club(_)))
    }
}

/// What can be answered without changing the channel's table.
#[derive(Clone, Debug, PartialEq)]
pub enum Query {
    Help,
    Rules,
    /// The private panel of that lobby or game.
    Options(GameId),
    /// The question that comes before quitting that game by a button.
    Quit(GameId, Quitting),
    Dice(GameId),
    Export,
    Review(Option<GameId>),
    Replay,
    Highlights(GameId),
    League(LeagueQuery),
    Club(ClubQuery),
    Contest(ContestQuery),
    Schedule(ScheduleQuery),
    Settings(Vec<Change>),
    /// `None` follows Discord again.
    Language(Option<Language>),
    Forget {
        confirmed: bool,
    },
    /// Takes a free seat in one of the channel's threads, or else opens another.
    OpenInThread(StartOptions),
    /// Takes nobody else's seat.
    OpenOwnThread(StartOptions),
}

impl Query {
    /// Whether asking again does nothing twice.
    pub const fn can_be_repeated(&self) -> bool {
        if let Self::Schedule(query) = self {
            return query.can_be_repeated();
        }
        if let Self::Contest(query) = self {
            return query.can_be_repeated();
        }
        matches!(
            self,
            Self::Help
                | Self::Rules
                | Self::Options(_)
                | Self::Quit(..)
                | Self::Dice(_)
                | Self::Export
                | Self::Club(ClubQuery::Play | ClubQuery::Sit(_) | ClubQuery::Notify(_))
                | Self::Forget { confirmed: false }
        )
    }
}

/// The ways out of a game in play, by their buttons' verbs.
#[derive(Clone, Copy, Debug, PartialEq, Eq, strum::Display, strum::EnumString)]
#[strum(serialize_all = "lowercase")]
pub enum Quitting {
    Leave,
    Stop,
}

#[derive(Clone, Debug, PartialEq)]
pub enum LeagueQuery {
    Stats(Option<Person>),
    Leaderboard,
    /// Asks for a confirmation of exactly one of these.
    Propose {
        remove: Option<Person>,
        new_season: bool,
    },
    Confirm(LeagueChange),
}
