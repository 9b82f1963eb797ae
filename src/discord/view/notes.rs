//! Short private answers, and hints.

use super::words::{self, Wording};
use super::{Lifetime, Message, move_labels, say};
use crate::computer::{Hint, Reason};
use crate::game::rules::Game;
use crate::id::ChannelId;
use crate::language::Language;
use crate::tables::table::Table;

/// A private answer that needs no table.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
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
    UnknownControl,
    BadOption(&'static str),
    NoFinishedGame,
    GamesAreInThreads,
    ServersOnly,
    BotNotInServer,
    ForcedPrivate,
    LanguageChosen,
    LanguageFollowsDiscord,
    ManagersOnly,
    CannotAttach,
    CannotOpenThread(NoThread),
    OpenedInThread(ChannelId),
    Forgotten,
    BoardIsHere,
    LeftLobby,
    LeftGame,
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
            Self::Flood => say!(language, "note-flood"),
            Self::Overloaded => say!(language, "note-overloaded"),
            Self::Restarting => say!(language, "note-restarting"),
            Self::NothingChanged => say!(language, "note-nothing-changed"),
            Self::Unavailable => say!(language, "note-unavailable"),
            Self::Done => say!(language, "note-done"),
            Self::Delayed => say!(language, "note-delayed"),
            Self::UnknownControl => say!(language, "note-unknown"),
            Self::BadOption(option) => say!(language, "note-bad-option", option = option),
            Self::NoFinishedGame => say!(language, "note-no-finished-game"),
            Self::GamesAreInThreads => say!(language, "note-games-in-threads"),
            Self::ServersOnly => say!(language, "note-servers-only"),
            Self::BotNotInServer => say!(language, "note-bot-not-in-server"),
            Self::ForcedPrivate => say!(language, "note-forced-private"),
            Self::LanguageChosen => say!(language, "note-language-chosen"),
            Self::LanguageFollowsDiscord => say!(language, "note-language-auto"),
            Self::ManagersOnly => say!(language, "note-managers-only"),
            Self::CannotAttach => say!(language, "note-cannot-attach"),
            Self::CannotOpenThread(why) => why.sentence(language),
            Self::OpenedInThread(thread) => say!(
                language,
                "note-opened-in-thread",
                thread = words::channel(language, thread)
            ),
            Self::BoardIsHere => say!(language, "note-board-is-here"),
            Self::LeftLobby => say!(language, "note-left-lobby"),
            Self::LeftGame => say!(language, "note-left-game"),
            Self::Voted => say!(language, "note-voted"),
            Self::TableGone => say!(language, "note-table-gone"),
            Self::LeagueChanged => say!(language, "note-league-changed"),
            Self::LeagueUsage => say!(language, "note-league-usage"),
            Self::NotRanked => say!(language, "note-not-ranked"),
            Self::ModeratorsOnly => say!(language, "note-moderators-only"),
            Self::NoContestThreads(why) => why.sentence_for_a_contest(language),
            Self::ContestOver => say!(language, "note-contest-over"),
            Self::Forgotten => say!(language, "note-forgotten"),
        };
        linked(language, text, link).lasting_as(self.lifetime())
    }

    /// All the others turn somebody away.
    const fn lifetime(self) -> Lifetime {
        match self {
            Self::Done
            | Self::Delayed
            | Self::LanguageChosen
            | Self::LanguageFollowsDiscord
            | Self::OpenedInThread(_)
            | Self::Forgotten
            | Self::LeftLobby
            | Self::LeftGame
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
    let reason = match hint.reason {
        Reason::Captures => "hint-captures",
        Reason::Escapes => "hint-escapes",
        Reason::ComesHome => "hint-comes-home",
        Reason::ReachesColumn => "hint-reaches-column",
        Reason::ReachesStar => "hint-reaches-star",
        Reason::MakesBlock => "hint-makes-block",
        Reason::Enters => "hint-enters",
        Reason::KeepsBlock => "hint-keeps-block",
        Reason::Chases => "hint-chases",
        Reason::AvoidsRisk => "hint-avoids-risk",
        Reason::Advances => "hint-advances",
    };
    let wording = Wording::new(language, table.players());
    let label = table.game().map(|game| {
        move_labels::label(&wording, |it, seat| it.name(seat), game.state(), hint.best)
    });
    Message::private(
        language,
        [say!(
            language,
            "hint",
            label = label.unwrap_or_default(),
            reason = say!(language, reason)
        )],
    )
    .lasting_as(Lifetime::Hint {
        game: table.id,
        step: table.game().map_or(0, Game::step),
    })
}
