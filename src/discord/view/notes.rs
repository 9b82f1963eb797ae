//! Private answers: why something was refused and what to do instead, and hints.

use super::say;
use super::turn_buttons::move_label;
use super::words::{self, Wording};
use super::{Button, Message, Row, Tone};
use crate::computer::{Hint, Reason};
use crate::discord::commands::button::Control;
use crate::game::rules::{Colours, Illegal, Impossible, RulesError};
use crate::id::{ChannelId, UserId};
use crate::language::Language;
use crate::tables::table::{HOST_IDLE_AFTER, Lobby, Refusal, StartOptions, Table};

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
    UnknownControl,
    BadOption(&'static str),
    NoFinishedGame,
    ServersOnly,
    ManagersOnly,
    CannotAttach,
    CannotOpenThread(NoThread),
    OpenedInThread(ChannelId),
    Forgotten,
    BoardIsHere,
    LeftLobby,
    LobbyGone,
    LeagueChanged,
    LeagueUsage,
    NotRanked,
}

/// Why a thread was not opened.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum NoThread {
    MayNotCreate,
    MayNotPost,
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
            Self::Refused => say!(language, "thread-refused"),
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
            Self::UnknownControl => say!(language, "note-unknown"),
            Self::BadOption(option) => say!(language, "note-bad-option", option = option),
            Self::NoFinishedGame => say!(language, "note-no-finished-game"),
            Self::ServersOnly => say!(language, "note-servers-only"),
            Self::ManagersOnly => say!(language, "note-managers-only"),
            Self::CannotAttach => say!(language, "note-cannot-attach"),
            Self::CannotOpenThread(why) => why.sentence(language),
            Self::OpenedInThread(thread) => say!(
                language,
                "note-opened-in-thread",
                thread = format!("<#{thread}>")
            ),
            Self::BoardIsHere => say!(language, "note-board-is-here"),
            Self::LeftLobby => say!(language, "note-left-lobby"),
            Self::LobbyGone => say!(language, "note-lobby-gone"),
            Self::LeagueChanged => say!(language, "note-league-changed"),
            Self::LeagueUsage => say!(language, "note-league-usage"),
            Self::NotRanked => say!(language, "note-not-ranked"),
            Self::Forgotten => say!(language, "note-forgotten"),
        };
        linked(language, text, link)
    }
}

fn linked(language: Language, text: String, link: Option<&str>) -> Message {
    let mut message = Message::private(language, [text]);
    // On a line of its own and unmarked: a direction mark beside a link would become part of it.
    message.text.extend(link.map(|link| format!("\n{link}")));
    message
}

pub fn refusal(
    language: Language,
    refusal: Refusal,
    table: Option<&Table>,
    link: Option<&str>,
    can_open_thread: bool,
) -> Message {
    let wording = Wording::new(language, table.map(Table::players).unwrap_or_default());
    let is_open = table.is_some_and(|table| !table.is_over());
    let in_play = table.and_then(Table::game).is_some();
    let is_full = table.and_then(Table::lobby).is_some_and(is_full);
    let elsewhere = |id| {
        format!(
            "{} {}",
            say!(language, id),
            another_table(language, can_open_thread)
        )
    };
    let text = match refusal {
        Refusal::NoGame => say!(language, "refuse-no-game"),
        Refusal::NoFinishedGame => say!(language, "note-no-finished-game"),
        Refusal::ChannelTaken { .. } => say!(language, "busy-playing"),
        Refusal::EarlierGame if is_open => say!(language, "refuse-old-button"),
        Refusal::EarlierGame | Refusal::Illegal(Illegal::Over) => say!(language, "refuse-over"),
        Refusal::StaleStep => say!(language, "refuse-stale"),
        Refusal::NotSeated if in_play => elsewhere("refuse-spectator"),
        Refusal::NotSeated if is_full => elsewhere("refuse-full"),
        Refusal::NotSeated => say!(language, "refuse-not-seated"),
        Refusal::NotHost => {
            let host = table
                .and_then(|table| table.players().colour_of(table.lobby()?.host))
                .map(|colour| wording.player(colour));
            let when = table.map(|table| words::countdown(table.since + HOST_IDLE_AFTER));
            say!(
                language,
                "refuse-not-host",
                host = host.unwrap_or_default(),
                when = when.unwrap_or_default()
            )
        }
        Refusal::TableFull => match table.and_then(|table| table.lobby()?.held_until) {
            Some(until) => say!(language, "refuse-held", when = words::countdown(until)),
            None => elsewhere("refuse-full"),
        },
        Refusal::NobodyToRemove => say!(language, "refuse-nobody-to-remove"),
        Refusal::RemoveInPlay => say!(language, "refuse-remove-in-play"),
        Refusal::GameChanged => say!(language, "refuse-game-changed"),
        Refusal::TooFewReady => say!(language, "refuse-too-few-ready"),
        Refusal::ColourTaken(colour) => say!(
            language,
            "refuse-taken",
            colour = words::colour(language, colour)
        ),
        Refusal::AlreadySeated(colour) => say!(
            language,
            "refuse-seated",
            colour = words::colour(language, colour)
        ),
        Refusal::NoComputer => say!(language, "refuse-no-computer"),
        Refusal::Impossible(Impossible::TooFewSeats(_)) => say!(language, "refuse-alone"),
        Refusal::Impossible(Impossible::TeamsNeedFourSeats) => {
            say!(language, "refuse-teams-need-four")
        }
        Refusal::Impossible(Impossible::Rules(RulesError::TeamsNeedAllPieces)) => {
            say!(language, "refuse-teams-need-all-pieces")
        }
        Refusal::RuleTwice | Refusal::Impossible(_) => say!(language, "refuse-rule-twice"),
        Refusal::NotBegun => say!(language, "refuse-not-begun"),
        Refusal::AlreadyBegun => say!(language, "refuse-begun"),
        Refusal::Illegal(Illegal::OutOfTurn(seat)) => {
            say!(
                language,
                "refuse-out-of-turn",
                player = wording.player(seat)
            )
        }
        Refusal::Illegal(Illegal::MustMove(die)) => {
            say!(language, "refuse-must-move", die = die.pips())
        }
        Refusal::Illegal(Illegal::MustRoll) => say!(language, "refuse-must-roll"),
        Refusal::Illegal(Illegal::CannotMove { piece, die, why }) => {
            let why = words::why_not(
                language,
                table.map(|table| table.options.rules).unwrap_or_default(),
                why,
            );
            let movable = table
                .and_then(Table::play)
                .into_iter()
                .flat_map(|play| play.game.state().moves().iter());
            let others = words::list(language, movable.map(|one| one.piece.to_string()));
            say!(
                language,
                "refuse-cannot-move",
                piece = piece.number(),
                die = die.pips(),
                why = why,
                others = others
            )
        }
        Refusal::Illegal(Illegal::NotPlaying(_)) => say!(language, "refuse-placed"),
        Refusal::Illegal(Illegal::NoPairs) => say!(language, "refuse-no-pairs"),
        Refusal::Illegal(Illegal::NoPlaceWon) => say!(language, "refuse-no-place-won"),
        Refusal::AlreadyVoted => say!(language, "refuse-voted"),
        Refusal::HintsOff => say!(language, "refuse-hints-off"),
        Refusal::HintsForbidden => say!(language, "refuse-hints-forbidden"),
        Refusal::NotInThatGame => say!(language, "refuse-not-in-that-game"),
    };
    let is_lost = matches!(
        refusal,
        Refusal::EarlierGame
            | Refusal::StaleStep
            | Refusal::AlreadyBegun
            | Refusal::NotBegun
            | Refusal::GameChanged
            | Refusal::Illegal(Illegal::Over)
    );
    linked(language, text, link.filter(|_| is_lost))
}

fn is_full(lobby: &Lobby) -> bool {
    lobby.open_colours() == Colours::NONE
}

/// Where somebody with no seat can play, given the kind of channel that they are in.
fn another_table(language: Language, can_open_thread: bool) -> String {
    say!(
        language,
        if can_open_thread {
            "advice-thread"
        } else {
            "advice-elsewhere"
        }
    )
}

/// The answer to that person's `/ludo start` in a channel that has a table.
pub fn busy(
    language: Language,
    table: &Table,
    asker: UserId,
    link: Option<&str>,
    requested: StartOptions,
    may_replace: bool,
    offer_thread: bool,
) -> Message {
    let is_seated = table.players().colour_of(asker).is_some();
    let id = match table.lobby() {
        Some(_) if may_replace => "busy-idle-lobby",
        None if may_replace => "busy-paused",
        _ if is_seated => "busy-seated",
        Some(lobby) if is_full(lobby) => "refuse-full",
        Some(_) => "busy-lobby",
        None => "busy-playing",
    };
    let mut text = say!(language, id);
    if matches!(id, "refuse-full" | "busy-playing") && !offer_thread {
        text = format!("{text} {}", another_table(language, false));
    }
    let replace = Button::new(
        language,
        Control::Replace(table.id, requested),
        &say!(language, "button-replace"),
        Tone::Danger,
    );
    let thread = Button::new(
        language,
        Control::Thread(requested),
        &say!(language, "button-thread"),
        Tone::Main,
    );
    let offers = [
        may_replace.then_some(replace),
        offer_thread.then_some(thread),
    ];
    linked(language, text, link).with_rows([Row::Buttons(offers.into_iter().flatten().collect())])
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
    let label = table
        .play()
        .map(|play| move_label(language, play.game.state(), hint.best));
    Message::private(
        language,
        [say!(
            language,
            "hint",
            label = label.unwrap_or_default(),
            reason = say!(language, reason)
        )],
    )
}
