//! What somebody meant by a command or a button.

use crate::id::GameId;
use crate::language::Language;
use crate::tables::table::{Action, Change, Person, StartOptions, TurnLength};

#[derive(Clone, Debug, PartialEq)]
pub enum Intent {
    /// Something to do at the channel's table. A button names the game that it was drawn for.
    Act(Option<GameId>, Action),
    Open(StartOptions),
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
            Self::Rematch(game) => Some(game),
            _ => None,
        }
    }
}

/// What can be answered without changing the channel's table.
#[derive(Clone, Debug, PartialEq)]
pub enum Query {
    Help,
    Rules,
    Export,
    Review(Option<GameId>),
    Replay(Option<GameId>),
    Stats(Option<Person>),
    Leaderboard,
    Settings(Vec<Change>),
    Forget { confirmed: bool },
    OpenInThread(StartOptions),
}

/// Reads the options of `/ludo start` from their texts, or names the first that is wrong.
pub fn start_options(
    text_of: impl Fn(&str) -> Option<String>,
) -> Result<StartOptions, &'static str> {
    Ok(StartOptions {
        colour: option(&text_of, "colour", |text| text.parse().ok())?,
        computers: option(&text_of, "computers", |text| {
            text.parse().ok().filter(|&count| count <= 3)
        })?,
        level: option(&text_of, "level", |text| text.parse().ok())?,
        mode: option(&text_of, "mode", |text| text.parse().ok())?,
        teams: option(&text_of, "teams", |text| text.parse().ok())?,
        auto_roll: option(&text_of, "auto_roll", |text| text.parse().ok())?,
        turn: option(&text_of, "turn_seconds", |text| {
            TurnLength::from_seconds(text.parse().ok()?)
        })?,
        language: option(&text_of, "language", Language::from_tag)?,
    })
}

/// Reads an option that may be absent. The error is its name.
pub fn option<T>(
    text_of: impl Fn(&str) -> Option<String>,
    name: &'static str,
    parse: impl Fn(&str) -> Option<T>,
) -> Result<Option<T>, &'static str> {
    text_of(name)
        .map(|text| parse(&text).ok_or(name))
        .transpose()
}
