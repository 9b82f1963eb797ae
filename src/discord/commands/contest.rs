//! What can be typed and pressed at a game night or a tournament.

use std::fmt;

use super::intent::{Intent, Query};
use super::option::{
    Arguments, BadOption, Declaration, LANGUAGE, MINUTES, MODE, NAME, Parameter, TURN_SECONDS,
};
use crate::contests::contest::Action;
use crate::game::rules::Mode;
use crate::id::ContestId;
use crate::language::Language;
use crate::tables::table::{ContestKind, TurnLength};

/// The verbs whose one field is a contest.
const VERBS: [(&str, Action); 7] = [
    ("enter", Action::Enter),
    ("exit", Action::Leave { confirmed: false }),
    ("withdraw", Action::Leave { confirmed: true }),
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
}

/// What the organiser asked for.
#[derive(Clone, Debug, PartialEq)]
pub struct ContestOptions {
    pub kind: ContestKind,
    pub name: Option<String>,
    pub mode: Option<Mode>,
    pub minutes: Option<u16>,
    pub turn: Option<TurnLength>,
    pub language: Option<Language>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Panel {
    /// The question before a night is ended early.
    Close,
    /// The question before a contest is cancelled.
    Cancel,
}

impl ContestQuery {
    /// Whether asking again does nothing twice.
    pub const fn can_be_repeated(&self) -> bool {
        use Action::{Enter, Leave, Manage, Show, Standing};
        matches!(
            self,
            Self::Panel(..)
                | Self::Act(
                    _,
                    Enter | Leave { confirmed: false } | Manage | Show | Standing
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
        let mut options = vec![NAME.declare(), MODE.declare()];
        options.extend((self == Self::Night).then(|| MINUTES.declare()));
        options.extend([TURN_SECONDS.declare(), LANGUAGE.declare()]);
        options.into_iter().flatten().collect()
    }

    fn read(self, arguments: &Arguments) -> Result<ContestOptions, BadOption> {
        Ok(ContestOptions {
            kind: self,
            name: NAME.read(arguments)?,
            mode: MODE.read(arguments)?,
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
        Action::Close => write!(f, "close:{contest}:true"),
        Action::Cancel => write!(f, "cancel:{contest}:true"),
        _ => {
            let found = VERBS.iter().find(|&&(_, its)| its == action);
            let verb = found.map_or("contest", |&(verb, _)| verb);
            write!(f, "{verb}:{contest}")
        }
    }
}

pub(super) fn write_panel(
    f: &mut fmt::Formatter<'_>,
    contest: ContestId,
    panel: Panel,
) -> fmt::Result {
    match panel {
        Panel::Close => write!(f, "close:{contest}"),
        Panel::Cancel => write!(f, "cancel:{contest}"),
    }
}

/// What a click means, given its verb, its contest and the fields after that.
pub(super) fn read(verb: &str, contest: ContestId, rest: &[&str]) -> Option<ContestQuery> {
    let panel = |panel| Some(ContestQuery::Panel(contest, panel));
    let action = match (verb, rest) {
        ("close", []) => return panel(Panel::Close),
        ("cancel", []) => return panel(Panel::Cancel),
        ("close", ["true"]) => Action::Close,
        ("cancel", ["true"]) => Action::Cancel,
        _ => VERBS.iter().find(|&&(its, _)| its == verb)?.1,
    };
    Some(ContestQuery::Act(contest, action))
}
