//! What can be typed and pressed at a game night or a tournament.

use std::fmt;

use super::button::read_change;
use super::intent::{Intent, Query};
use super::option::{
    Arguments, BadOption, Declaration, LANGUAGE, MINUTES, MODE, NAME, Parameter, TEAMS,
    TURN_SECONDS,
};
use crate::contests::contest::{Action, Settings};
use crate::game::rules::Mode;
use crate::id::{ContestId, GameId, UserId};
use crate::language::Language;
use crate::tables::table::{Change, ContestKind, Refusal, StartOptions, TurnLength};

/// The verbs whose one field is a contest.
const VERBS: [(&str, Action); 8] = [
    ("enter", Action::Enter),
    ("exit", Action::Leave { confirmed: false }),
    ("withdraw", Action::Leave { confirmed: true }),
    ("unpair", Action::GoAlone),
    ("draw", Action::Draw),
    ("manage", Action::Manage),
    ("contest", Action::Show),
    ("place", Action::Standing),
];

#[derive(Clone, Debug, PartialEq)]
pub enum ContestQuery {
    Open(ContestOptions),
    Act(ContestId, Action),
    /// Shows a private panel, and changes nothing.
    Panel(ContestId, Panel),
    /// Brings the contest's message to the bottom of the channel.
    Repost(ContestId),
    Set(ContestId, Change),
    /// Ends the game at one of its tables.
    StopTable(ContestId, GameId),
    /// Asks that person to be one's partner in the channel's contest.
    Partner(UserId),
}

/// What the organiser asked for.
#[derive(Clone, Debug, PartialEq)]
pub struct ContestOptions {
    pub kind: ContestKind,
    pub name: Option<String>,
    pub mode: Option<Mode>,
    pub teams: Option<bool>,
    pub minutes: Option<u16>,
    pub turn: Option<TurnLength>,
    pub language: Option<Language>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Panel {
    /// The rules for anybody, and the means to change them for the organiser.
    Options,
    Partner,
    /// The question before a night is ended early.
    Close,
    /// The question before a contest is cancelled.
    Cancel,
    /// The question before that table's game is ended.
    StopTable(GameId),
}

/// A contest's control that does not carry an [`Action`].
#[derive(Clone, Copy, Debug)]
pub enum ContestControl {
    Opens(Panel),
    PartnerMenu,
    TableMenu,
    StopTable(GameId),
}

impl ContestOptions {
    /// Those settings, with whatever was asked for in their place.
    pub fn applied_to(&self, settings: &Settings) -> Result<Settings, Refusal> {
        let requested = StartOptions {
            mode: self.mode,
            teams: self.teams,
            turn: self.turn,
            language: self.language,
            ..StartOptions::default()
        };
        let changed = settings.with(&requested.changes())?;
        Ok(Settings {
            name: self.name.clone().or(changed.name),
            ..changed
        })
    }
}

impl Panel {
    /// What one must be allowed, to open it.
    pub const fn needs(self) -> Action {
        match self {
            Self::Options | Self::Partner => Action::Show,
            Self::Close | Self::Cancel | Self::StopTable(_) => Action::Manage,
        }
    }
}

impl ContestQuery {
    /// Whether asking again does nothing twice.
    pub const fn can_be_repeated(&self) -> bool {
        use Action::{Ask, Enter, GoAlone, Leave, Manage, Show, Standing};
        matches!(
            self,
            Self::Panel(..)
                | Self::Act(
                    _,
                    Enter
                        | Ask(_)
                        | GoAlone
                        | Leave { confirmed: false }
                        | Manage
                        | Show
                        | Standing
                )
        )
    }
}

impl From<ContestQuery> for Intent {
    fn from(query: ContestQuery) -> Self {
        Self::Ask(Query::Contest(query))
    }
}

/// The options of the command that opens that kind of contest.
impl Parameter for ContestKind {
    type Output = ContestOptions;

    fn declare(self) -> Vec<Declaration> {
        let mut options = vec![NAME.declare(), MODE.declare(), TEAMS.declare()];
        options.extend((self == Self::Night).then(|| MINUTES.declare()));
        options.extend([TURN_SECONDS.declare(), LANGUAGE.declare()]);
        options.into_iter().flatten().collect()
    }

    fn read(self, arguments: &Arguments) -> Result<ContestOptions, BadOption> {
        Ok(ContestOptions {
            kind: self,
            name: NAME.read(arguments)?,
            mode: MODE.read(arguments)?,
            teams: TEAMS.read(arguments)?,
            minutes: MINUTES.read(arguments)?,
            turn: TURN_SECONDS.read(arguments)?,
            language: LANGUAGE.read(arguments)?,
        })
    }
}

pub(super) fn write_action(
    f: &mut fmt::Formatter<'_>,
    contest: ContestId,
    action: Action,
) -> fmt::Result {
    match action {
        Action::Accept(asker) => write!(f, "pair:{contest}:{asker}"),
        Action::Close => write!(f, "close:{contest}:true"),
        Action::Cancel => write!(f, "cancel:{contest}:true"),
        _ => {
            let found = VERBS.iter().find(|&&(_, its)| its == action);
            let verb = found.map_or("contest", |&(verb, _)| verb);
            write!(f, "{verb}:{contest}")
        }
    }
}

pub(super) fn write_control(
    f: &mut fmt::Formatter<'_>,
    contest: ContestId,
    control: ContestControl,
) -> fmt::Result {
    use ContestControl::{Opens, PartnerMenu, StopTable, TableMenu};
    match control {
        Opens(Panel::Options) => write!(f, "options:{contest}:contest"),
        Opens(Panel::Partner) => write!(f, "partner:{contest}"),
        Opens(Panel::Close) => write!(f, "close:{contest}"),
        Opens(Panel::Cancel) => write!(f, "cancel:{contest}"),
        Opens(Panel::StopTable(_)) | TableMenu => write!(f, "halt:{contest}"),
        PartnerMenu => write!(f, "partners:{contest}"),
        StopTable(game) => write!(f, "halt:{contest}:{game}"),
    }
}

/// What a click means, given its verb, its contest, the fields after that and any values picked.
pub(super) fn read(
    verb: &str,
    contest: ContestId,
    rest: &[&str],
    picked: &[String],
) -> Option<ContestQuery> {
    let panel = |panel| Some(ContestQuery::Panel(contest, panel));
    let picked_id = || picked.first()?.parse().ok();
    let action = match (verb, rest) {
        ("options", ["contest"]) => return panel(Panel::Options),
        ("partner", []) => return panel(Panel::Partner),
        ("close", []) => return panel(Panel::Close),
        ("cancel", []) => return panel(Panel::Cancel),
        ("halt", []) => return panel(Panel::StopTable(GameId(picked_id()?))),
        ("halt", [game]) => {
            return Some(ContestQuery::StopTable(contest, GameId(game.parse().ok()?)));
        }
        ("rule", setting) => {
            return Some(ContestQuery::Set(contest, read_change(setting, picked)?));
        }
        ("partners", []) => Action::Ask(UserId(picked_id()?)),
        ("pair", [asker]) => Action::Accept(UserId(asker.parse().ok()?)),
        ("close", ["true"]) => Action::Close,
        ("cancel", ["true"]) => Action::Cancel,
        _ => VERBS.iter().find(|&&(its, _)| its == verb)?.1,
    };
    Some(ContestQuery::Act(contest, action))
}
