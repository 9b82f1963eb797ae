//! What can be typed and pressed for a weekly schedule.

use std::fmt;

use super::button::read_change;
use super::contest::ContestOptions;
use super::intent::{Intent, Query};
use super::option::{
    Arguments, BadOption, CHAMPION_ROLE, DAY, Declaration, KIND, PING, Parameter, TIME, ZONE,
};
use crate::contests::schedule::{Day, Zone};
use crate::discord::api::{Suggestion, Typing};
use crate::id::RoleId;
use crate::tables::table::{Change, ContestKind};
use crate::time::Moment;

#[derive(Clone, Debug, PartialEq)]
pub enum ScheduleQuery {
    Set(Box<ScheduleOptions>),
    /// One of its contest's options, from their panel.
    Change(Change),
    Press(ScheduleButton),
}

/// What the manager typed. The time and the zone are read later, so that a refusal can explain.
#[derive(Clone, Debug, PartialEq)]
pub struct ScheduleOptions {
    pub kind: Option<ContestKind>,
    pub day: Option<Day>,
    pub time: Option<String>,
    pub zone: Option<String>,
    pub ping: Option<RoleId>,
    pub champion_role: Option<RoleId>,
    pub contest: ContestOptions,
}

/// Each is for the schedule of the channel in which it is pressed.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum ScheduleButton {
    Show,
    Options,
    /// The week that starts then.
    Skip(Moment),
    Unskip,
    PingAgain,
    NoPing,
    /// Its champions get no role.
    NoRole,
    End {
        confirmed: bool,
    },
}

/// The options of `/ludo schedule`, as one parameter.
pub struct Scheduling;

impl Parameter for Scheduling {
    type Output = ScheduleQuery;

    fn declare(self) -> Vec<Declaration> {
        // A night has all of a tournament's options.
        let all = [
            KIND.declare(),
            DAY.declare(),
            TIME.declare(),
            ZONE.declare(),
            PING.declare(),
            CHAMPION_ROLE.declare(),
            ContestKind::Night.declare(),
        ];
        all.into_iter().flatten().collect()
    }

    fn read(self, arguments: &Arguments) -> Result<ScheduleQuery, BadOption> {
        if arguments.is_empty() {
            return Ok(ScheduleQuery::Press(ScheduleButton::Show));
        }
        Ok(ScheduleQuery::Set(Box::new(ScheduleOptions {
            kind: KIND.read(arguments)?,
            day: DAY.read(arguments)?,
            time: TIME.read(arguments)?,
            zone: ZONE.read(arguments)?,
            ping: PING.read(arguments)?,
            champion_role: CHAMPION_ROLE.read(arguments)?,
            contest: ContestKind::Night.read(arguments)?,
        })))
    }
}

impl ScheduleQuery {
    /// Whether asking again does nothing twice.
    pub const fn can_be_repeated(&self) -> bool {
        use ScheduleButton::{End, Options, Show};
        matches!(self, Self::Press(Show | Options | End { confirmed: false }))
    }
}

impl From<ScheduleQuery> for Intent {
    fn from(query: ScheduleQuery) -> Self {
        Self::Ask(Query::Schedule(query))
    }
}

impl fmt::Display for ScheduleButton {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Show => f.write_str("schedule"),
            Self::Options => f.write_str("options:schedule"),
            Self::Skip(start) => write!(f, "skip:{}", start.0),
            Self::Unskip => f.write_str("unskip"),
            Self::PingAgain => f.write_str("reping"),
            Self::NoPing => f.write_str("unping"),
            Self::NoRole => f.write_str("uncrown"),
            Self::End { confirmed } => write!(f, "unschedule:{confirmed}"),
        }
    }
}

/// What a click means, given the fields of its id after the version, and any values picked.
pub(super) fn read(fields: &[&str], picked: &[String]) -> Option<ScheduleQuery> {
    Some(ScheduleQuery::Press(match fields {
        ["weekly", setting @ ..] => return read_change(setting, picked).map(ScheduleQuery::Change),
        ["schedule"] => ScheduleButton::Show,
        ["options", "schedule"] => ScheduleButton::Options,
        ["skip", start] => ScheduleButton::Skip(Moment(start.parse().ok()?)),
        ["unskip"] => ScheduleButton::Unskip,
        ["reping"] => ScheduleButton::PingAgain,
        ["unping"] => ScheduleButton::NoPing,
        ["uncrown"] => ScheduleButton::NoRole,
        ["unschedule", confirmed] => ScheduleButton::End {
            confirmed: confirmed.parse().ok()?,
        },
        _ => return None,
    }))
}

/// Each zone comes with what its clocks show, by which people know their own.
pub fn suggestions(typing: &Typing, now: Moment) -> Vec<Suggestion> {
    if typing.option != ZONE.name {
        return Vec::new();
    }
    let zones = Zone::nearest(&typing.text, now).take(Suggestion::MOST);
    let suggestion = |zone: &Zone| Suggestion {
        label: format!("{zone} ({})", zone.clock(now).unwrap_or_default()),
        value: zone.to_string(),
    };
    zones.map(suggestion).collect()
}
