//! Short private answers, and hints.

use super::words::{self, Wording};
use super::{Lifetime, Message, move_labels, say};
use crate::computer::Hint;
use crate::game::rules::Game;
use crate::id::ChannelId;
use crate::language::Language;
use crate::tables::table::Table;

/// A private answer that needs no table. Its sentence is the message `note-<its name>`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, strum::Display)]
#[strum(serialize_all = "kebab-case")]
pub enum Note {
    Flood,
    Overloaded,
    Restarting,
    /// A write failed.
    NothingChanged,
    /// A read failed, or making a picture did.
    Unavailable,
    /// A command took long enough to be deferred, and the table's message has its result.
    Done,
    /// A deferred command has waited so long that it may never get its answer.
    Delayed,
    Unknown,
    BadOption(&'static str),
    NoFinishedGame,
    GamesInThreads,
    ServersOnly,
    BotNotInServer,
    ForcedPrivate,
    LanguageChosen,
    LanguageAuto,
    ManagersOnly,
    CannotAttach,
    CannotOpenThread(NoThread),
    OpenedInThread(ChannelId),
    Forgotten,
    BoardIsHere,
    LeftLobby,
    LeftGame,
    SeatAsked,
    Voted,
    /// The lobby or game that a panel was for.
    TableGone,
    LeagueChanged,
    LeagueUsage,
    NotRanked,
    ModeratorsOnly,
    NoContestThreads(NoThread),
    ContestOver,
}

/// Why a thread was not opened.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum NoThread {
    MayNotCreate,
    MayNotPost,
    /// In the channel itself.
    MayNotPostHere,
    /// It is a thread, or another kind of channel that can hold none.
    WrongChannel,
    /// The server has as many active threads as Discord allows.
    TooMany,
    /// AutoMod refused its name.
    Censored,
    Limited {
        seconds: u64,
    },
    NoAnswer,
    Refused,
}

impl NoThread {
    fn sentence(self, language: Language) -> String {
        match self {
            Self::MayNotCreate => say!(language, "note-cannot-open-thread"),
            Self::MayNotPost => say!(language, "thread-may-not-post"),
            Self::TooMany => say!(language, "thread-too-many"),
            Self::Censored => say!(language, "thread-censored"),
            Self::Limited { seconds } => say!(language, "thread-limited", seconds = seconds),
            Self::NoAnswer => say!(language, "thread-no-answer"),
            Self::MayNotPostHere | Self::WrongChannel | Self::Refused => {
                say!(language, "thread-refused")
            }
        }
    }

    /// The same where a contest needs threads, and opening one by hand would not help.
    fn sentence_for_a_contest(self, language: Language) -> String {
        let lacks = |permission| say!(language, "contest-lacks", permission = permission);
        match self {
            Self::MayNotCreate => lacks("Create Public Threads"),
            Self::MayNotPost => lacks("Send Messages in Threads"),
            Self::MayNotPostHere => lacks("View Channel / Send Messages"),
            Self::WrongChannel | Self::Refused => say!(language, "contest-wrong-channel"),
            Self::Censored => say!(language, "contest-censored"),
            Self::TooMany | Self::Limited { .. } | Self::NoAnswer => self.sentence(language),
        }
    }
}

impl Note {
    pub fn message(self, language: Language) -> Message {
        self.with_link(language, None)
    }

    /// The note, followed by a link to the live board if there is one.
    pub fn with_link(self, language: Language, link: Option<&str>) -> Message {
        let text = match self {
            Self::BadOption("with" | "partner") => say!(language, "note-bot-invited"),
            Self::BadOption(option) => say!(language, "note-bad-option", option = option),
            Self::OpenedInThread(thread) => {
                let thread = words::channel(language, thread);
                say!(language, "note-opened-in-thread", thread = thread)
            }
            Self::CannotOpenThread(why) => why.sentence(language),
            Self::NoContestThreads(why) => why.sentence_for_a_contest(language),
            plain => say!(language, &format!("note-{plain}")),
        };
        linked(language, text, link).lasting_as(self.lifetime())
    }

    /// All the others turn somebody away.
    const fn lifetime(self) -> Lifetime {
        match self {
            Self::Done
            | Self::Delayed
            | Self::LanguageChosen
            | Self::LanguageAuto
            | Self::OpenedInThread(_)
            | Self::Forgotten
            | Self::LeftLobby
            | Self::LeftGame
            | Self::SeatAsked
            | Self::Voted
            | Self::LeagueChanged => Lifetime::Lasting,
            _ => Lifetime::Refusal,
        }
    }
}

pub(super) fn linked(language: Language, text: String, link: Option<&str>) -> Message {
    let mut message = Message::private(language, [text]);
    // On a line of its own and unmarked: a direction mark beside a link would become part of it.
    message.text.extend(link.map(|link| format!("\n{link}")));
    message
}

pub fn hint(language: Language, table: &Table, hint: &Hint) -> Message {
    let wording = Wording::new(language, table.players());
    let label = table.game().map(|game| {
        move_labels::label(&wording, |it, seat| it.name(seat), game.state(), hint.best)
    });
    let reason = say!(language, &format!("hint-{}", hint.reason));
    let text = say!(
        language,
        "hint",
        label = label.unwrap_or_default(),
        reason = reason
    );
    Message::private(language, [text]).lasting_as(Lifetime::Hint {
        game: table.id,
        step: table.game().map_or(0, Game::step),
    })
}
