//! Button and menu ids: `v1:<verb>:…`. A press on a live message whose id is not known here
//! redraws it, so an id may change its shape but never its meaning.

use std::fmt;

use super::club::{self, ClubButton};
use super::contest::{self, ContestControl};
use super::intent::{Intent, LeagueQuery, Query, Quitting};
use super::option::{DIE, PIECE, SEATS};
use super::schedule::{self, ScheduleButton};
use super::start;
use crate::computer::Level;
use crate::contests::contest::Action as ContestAction;
use crate::game::rules::{Arms, Colour};
use crate::id::{ChannelId, ContestId, GameId, UserId};
use crate::language::Language;
use crate::picture::Theme;
use crate::tables::league::LeagueChange;
use crate::tables::table::{Action, Change, HouseRule, Selection, StartOptions, TurnLength};

/// The value of the language menu that follows the server's locale.
pub const SERVER_LANGUAGE: &str = "server";

/// A button or menu. A `revision` is any number that changes when the press has taken effect: it
/// tells a second, deliberate press from a double tap.
#[derive(Clone, Copy, Debug)]
pub enum Control {
    Join(GameId, Colour),
    /// Joins in any colour, which at a full table asks for a larger one.
    AskForRoom(GameId),
    Seats(GameId, Arms),
    Sprint(GameId),
    Ready {
        game: GameId,
        asked_at: u64,
    },
    SwapPartners {
        game: GameId,
        revision: u64,
    },
    AddComputer {
        game: GameId,
        revision: u64,
        level: Level,
    },
    RemoveComputer {
        game: GameId,
        revision: u64,
    },
    LeaveLobby(GameId),
    AskForSeat(GameId),
    Admit(GameId, UserId),
    /// It asks first, unless it is the answer to that question.
    Quit {
        game: GameId,
        how: Quitting,
        confirmed: bool,
    },
    Begin(GameId),
    Fast(GameId),
    Options(GameId),
    /// The roll that is being played. It is always disabled.
    Die(GameId),
    Hint {
        game: GameId,
        step: usize,
    },
    Finish {
        game: GameId,
        revision: u64,
    },
    Dice(GameId),
    Roll {
        game: GameId,
        step: usize,
    },
    Move {
        game: GameId,
        step: usize,
        selection: Selection,
    },
    /// The moves for which there is no room as buttons.
    MoveMenu {
        game: GameId,
        step: usize,
    },
    AutoRoll {
        game: GameId,
        revision: u64,
    },
    Back {
        game: GameId,
        revision: u64,
    },
    Set(Scope, Setting),
    Schedule(ScheduleButton),
    Rematch(GameId),
    Review(GameId),
    Highlights(GameId),
    Thread(StartOptions),
    Replace(GameId, StartOptions),
    Forget,
    RemoveFromLeague(UserId),
    EndSeason(u64),
    Club(ClubButton, ChannelId),
    Contest(ContestId, ContestAction),
    OfContest(ContestId, ContestControl),
}

/// Whose option a control sets.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Scope {
    Server,
    Lobby(GameId),
    Contest(ContestId),
    /// That of the channel in which it is pressed.
    Schedule,
}

/// A button carries the value that it sets; a menu's comes with the click.
#[derive(Clone, Copy, Debug)]
pub enum Setting {
    AutoRoll(bool),
    Hints(bool),
    AllowHints(bool),
    AllowContests(bool),
    Theme(Theme),
    TurnMenu,
    ModeMenu,
    RulesMenu,
    LanguageMenu,
}

impl fmt::Display for Control {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str("v1:")?;
        match *self {
            Self::Join(game, colour) => write!(f, "join:{game}:{colour}"),
            Self::AskForRoom(game) => write!(f, "join:{game}"),
            Self::Seats(game, arms) => write!(f, "seats:{game}:{}", arms.count()),
            Self::Sprint(game) => write!(f, "sprint:{game}"),
            Self::Ready { game, asked_at } => write!(f, "ready:{game}:{asked_at}"),
            Self::SwapPartners { game, revision } => write!(f, "swap:{game}:{revision}"),
            Self::AddComputer {
                game,
                revision,
                level,
            } => {
                write!(f, "computer:{game}:{revision}:{level}")
            }
            Self::RemoveComputer { game, revision } => write!(f, "dismiss:{game}:{revision}"),
            Self::AskForSeat(game) => write!(f, "seat:{game}"),
            Self::Admit(game, asker) => write!(f, "admit:{game}:{asker}"),
            Self::LeaveLobby(game) => write!(f, "leave:{game}"),
            Self::Quit {
                game,
                how,
                confirmed,
            } => write!(f, "{how}:{game}:{confirmed}"),
            Self::Begin(game) => write!(f, "begin:{game}"),
            Self::Fast(game) => write!(f, "fast:{game}"),
            Self::Options(game) => write!(f, "options:{game}"),
            Self::Die(game) => write!(f, "die:{game}"),
            Self::Hint { game, step } => write!(f, "hint:{game}:{step}"),
            Self::Finish { game, revision } => write!(f, "finish:{game}:{revision}"),
            Self::Dice(game) => write!(f, "dice:{game}"),
            Self::Roll { game, step } => write!(f, "roll:{game}:{step}"),
            Self::Move {
                game,
                step,
                selection,
            } => write!(f, "move:{game}:{step}:{}", move_value(selection)),
            Self::MoveMenu { game, step } => write!(f, "moves:{game}:{step}"),
            Self::AutoRoll { game, revision } => write!(f, "auto:{game}:{revision}"),
            Self::Back { game, revision } => write!(f, "back:{game}:{revision}"),
            Self::Set(Scope::Lobby(game), setting) => write!(f, "set:{game}:{setting}"),
            Self::Set(Scope::Contest(id), setting) => write!(f, "rule:{id}:{setting}"),
            Self::Set(Scope::Schedule, setting) => write!(f, "weekly:{setting}"),
            Self::Schedule(button) => button.fmt(f),
            Self::Set(Scope::Server, setting) => write!(f, "default:{setting}"),
            Self::Rematch(game) => write!(f, "rematch:{game}"),
            Self::Review(game) => write!(f, "review:{game}"),
            Self::Highlights(game) => write!(f, "highlights:{game}"),
            Self::Thread(options) => write!(f, "thread:{}", start::write_fields(options)),
            Self::Replace(game, options) => {
                write!(f, "replace:{game}:{}", start::write_fields(options))
            }
            Self::Forget => f.write_str("forget"),
            Self::RemoveFromLeague(user) => write!(f, "unrank:{user}"),
            Self::EndSeason(number) => write!(f, "season:{number}"),
            Self::Club(button, channel) => club::write(f, button, channel),
            Self::Contest(id, action) => contest::write_action(f, id, action),
            Self::OfContest(id, control) => contest::write_control(f, id, control),
        }
    }
}

impl fmt::Display for Setting {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::AutoRoll(on) => write!(f, "auto:{on}"),
            Self::Hints(on) => write!(f, "hints:{on}"),
            Self::AllowHints(on) => write!(f, "allow-hints:{on}"),
            Self::AllowContests(on) => write!(f, "allow-contests:{on}"),
            Self::Theme(theme) => write!(f, "theme:{theme}"),
            Self::TurnMenu => f.write_str("turn"),
            Self::ModeMenu => f.write_str("mode"),
            Self::RulesMenu => f.write_str("rules"),
            Self::LanguageMenu => f.write_str("language"),
        }
    }
}

/// What a click means, given its id and, for a menu, the values picked.
pub fn parse(id: &str, picked: &[String]) -> Intent {
    let fields: Vec<_> = id.split(':').collect();
    let confirm = |change| Intent::Ask(Query::League(LeagueQuery::Confirm(change)));
    match fields.as_slice() {
        ["v1", "unrank", user] => user
            .parse()
            .ok()
            .map(|user| confirm(LeagueChange::Remove(UserId(user)))),
        ["v1", "season", number] => number
            .parse()
            .ok()
            .map(|number| confirm(LeagueChange::EndSeason(number))),
        ["v1", "forget"] => Some(Intent::Ask(Query::Forget { confirmed: true })),
        ["v1", "thread", options @ ..] => {
            start::read_fields(options).map(|options| Intent::Ask(Query::OpenInThread(options)))
        }
        ["v1", "default", setting @ ..] => {
            read_change(setting, picked).map(|change| Intent::Ask(Query::Settings(vec![change])))
        }
        ["v1", verb, id, rest @ ..] => id.parse().ok().and_then(|id| {
            read_for_game(verb, GameId(id), rest, picked)
                .or_else(|| club::read(verb, ChannelId(id)))
                .or_else(|| contest::read(verb, ContestId(id), rest, picked).map(Intent::from))
        }),
        _ => None,
    }
    .or_else(|| schedule::read(fields.strip_prefix(&["v1"])?, picked).map(Intent::from))
    .unwrap_or(Intent::Unknown)
}

fn read_for_game(verb: &str, game: GameId, rest: &[&str], picked: &[String]) -> Option<Intent> {
    let action = match (verb, rest) {
        ("rematch", []) => return Some(Intent::Rematch(game)),
        ("review", []) => return Some(Intent::Ask(Query::Review(Some(game)))),
        ("highlights", []) => return Some(Intent::Ask(Query::Highlights(game))),
        ("options", []) => return Some(Intent::Ask(Query::Options(game))),
        ("dice", []) => return Some(Intent::Ask(Query::Dice(game))),
        ("replace", options) => {
            return Some(Intent::Replace(game, start::read_fields(options)?));
        }
        ("join", [colour]) => Action::Join(Some(colour.parse().ok()?)),
        ("join", []) => Action::Join(None),
        ("seats", [count]) => Action::Change(Change::Seats(SEATS.read_field(count).ok()??)),
        ("sprint", []) => Action::Change(Change::Sprint),
        ("ready", [seen]) => Action::Ready {
            seen: seen.parse().ok()?,
        },
        ("seat", []) => Action::AskForSeat,
        ("admit", [asker]) => Action::Admit(UserId(asker.parse().ok()?)),
        ("swap", [_]) => Action::SwapPartners,
        ("computer", [_, level]) => Action::AddComputer(level.parse().ok()?),
        ("dismiss", [_]) => Action::RemoveComputer,
        ("leave", []) => Action::LeaveLobby,
        ("leave" | "stop", ["false"]) => {
            return Some(Intent::Ask(Query::Quit(game, verb.parse().ok()?)));
        }
        ("leave", ["true"]) => Action::Leave,
        ("stop", ["true"]) => Action::Stop,
        ("begin" | "fast", []) => Action::Begin {
            lucky: None,
            fast: verb == "fast",
        },
        ("hint", [_]) => Action::Hint,
        ("finish", [_]) => Action::Finish,
        ("roll", [step]) => Action::Roll {
            step: Some(step.parse().ok()?),
        },
        ("move", [step, selection @ ..]) => read_move(step, selection)?,
        ("moves", [step]) => read_move(step, &picked.first()?.split(':').collect::<Vec<_>>())?,
        ("auto", [_]) => Action::ToggleAutoRoll,
        ("back", [_]) | ("die", []) => Action::Show,
        ("set", setting) => Action::Change(read_change(setting, picked).filter(|change| {
            !matches!(change, Change::AllowHints(_) | Change::AllowContests(_))
        })?),
        _ => return None,
    };
    Some(Intent::Act(Some(game), action))
}

/// A move's fields in its button, or its value in the menu: the piece, then any die, followed by
/// `p` for a pair.
pub fn move_value(Selection { piece, die, pair }: Selection) -> String {
    let die = die.map(|die| die.to_string()).unwrap_or_default();
    match (die.as_str(), pair) {
        ("", false) => piece.to_string(),
        (die, false) => format!("{piece}:{die}"),
        (die, true) => format!("{piece}:{die}p"),
    }
}

fn read_move(step: &str, selection: &[&str]) -> Option<Action> {
    let (piece, spending) = match *selection {
        [piece] => (piece, ""),
        [piece, spending] => (piece, spending),
        _ => return None,
    };
    let die_of_a_pair = spending.strip_suffix('p');
    let selection = Selection {
        piece: PIECE.read_field(piece).ok()??,
        die: DIE.read_field(die_of_a_pair.unwrap_or(spending)).ok()?,
        pair: die_of_a_pair.is_some(),
    };
    let step = Some(step.parse().ok()?);
    Some(Action::Move { selection, step })
}

pub(super) fn read_change(setting: &[&str], picked: &[String]) -> Option<Change> {
    let house_rule = |value: &String| HouseRule::all().find(|&rule| rule_value(rule) == *value);
    Some(match (setting, picked) {
        (["auto", on], []) => Change::AutoRoll(on.parse().ok()?),
        (["hints", on], []) => Change::Hints(on.parse().ok()?),
        (["allow-hints", on], []) => Change::AllowHints(on.parse().ok()?),
        (["allow-contests", on], []) => Change::AllowContests(on.parse().ok()?),
        (["theme", theme], []) => Change::Theme(theme.parse().ok()?),
        (["turn"], [seconds]) => Change::Turn(TurnLength::from_seconds(seconds.parse().ok()?)?),
        (["mode"], [mode]) => Change::Mode(mode.parse().ok()?),
        (["rules"], rules) => {
            Change::HouseRules(rules.iter().map(house_rule).collect::<Option<_>>()?)
        }
        (["language"], [tag]) if tag == SERVER_LANGUAGE => Change::Language(None),
        (["language"], [tag]) => Change::Language(Some(Language::from_tag(tag)?)),
        _ => return None,
    })
}

/// A house rule's value in the rules menu.
pub fn rule_value(rule: HouseRule) -> String {
    match rule {
        HouseRule::Switch(switch) => switch.to_string(),
        HouseRule::StartOut(count) => format!("start_out={count}"),
        HouseRule::PiecesToWin(count) => format!("pieces_to_win={count}"),
        HouseRule::TurnLimit(count) => format!("turn_limit={count}"),
    }
}
