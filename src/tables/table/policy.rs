//! What whoever opens a table decides about it, apart from the rules of its game.

use std::time::Duration;

use serde::{Deserialize, Serialize};

use crate::id::{ChannelId, ContestId};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
pub struct Policy {
    pub beginning: Beginning,
    pub quorum: Quorum,
    /// How long a game waits once all its players are away, unless a turn is longer.
    pub pause_life: Duration,
    /// Whether somebody who wants the channel may end an idle lobby or a paused game.
    pub gives_way: bool,
    /// Whether its own players can admit a latecomer, and a moderator can remove somebody without
    /// asking whoever opened it. A policy that was stored without this is a contest's.
    #[serde(default)]
    pub has_open_seats: bool,
    pub sequel: Sequel,
    /// Its thread was opened for it. Like the sequel, this is kept for others.
    pub has_own_thread: bool,
}

/// Who may sit, and how play begins.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Beginning {
    /// Anybody may sit, and the host begins.
    Lobby,
    /// Those who were given seats say that they are ready.
    ReadyCheck,
    /// The same, but whoever does not say so in time loses their seat.
    RollCall,
    /// Those who were given seats play at once.
    AtOnce,
}

/// Whose votes it takes to end a game early.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Quorum {
    MostOfThosePresent,
    EverybodyPlaying,
}

/// What follows the table's end. It is kept for others: nothing in `tables` reads it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Sequel {
    Rematch,
    Contest(PartOf),
    /// A rematch too. If the table never begins, this queue takes its people back.
    Queue(ContestId),
}

#[derive(
    Clone,
    Copy,
    Debug,
    PartialEq,
    Eq,
    Serialize,
    Deserialize,
    strum::EnumIter,
    strum::EnumString,
    strum::IntoStaticStr,
)]
#[serde(rename_all = "snake_case")]
#[strum(serialize_all = "snake_case")]
pub enum ContestKind {
    Night,
    Tournament,
}

/// The contest that counts a table's result.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct PartOf {
    pub id: ContestId,
    pub kind: ContestKind,
    /// Where the contest is run. The table is in one of this channel's threads.
    pub channel: ChannelId,
    /// How many of its players go on to a next round.
    pub going_through: usize,
}

impl Default for Policy {
    fn default() -> Self {
        Self {
            beginning: Beginning::Lobby,
            quorum: Quorum::MostOfThosePresent,
            pause_life: Duration::from_hours(7 * 24),
            gives_way: true,
            has_open_seats: true,
            sequel: Sequel::Rematch,
            has_own_thread: false,
        }
    }
}

impl Policy {
    /// An ordinary table for people who were waiting, and may have wandered off.
    pub fn from_queue(queue: ContestId) -> Self {
        Self {
            beginning: Beginning::RollCall,
            sequel: Sequel::Queue(queue),
            ..Self::default()
        }
    }
}

impl Beginning {
    pub const fn has_a_ready_check(self) -> bool {
        matches!(self, Self::ReadyCheck | Self::RollCall)
    }
}

impl From<PartOf> for Policy {
    /// Others wait for such a table. It is ranked even if stopped, so its leaders must not be able
    /// to stop it.
    fn from(contest: PartOf) -> Self {
        Self {
            beginning: match contest.kind {
                ContestKind::Night => Beginning::AtOnce,
                ContestKind::Tournament => Beginning::ReadyCheck,
            },
            quorum: Quorum::EverybodyPlaying,
            pause_life: Duration::from_mins(2),
            gives_way: false,
            has_open_seats: false,
            sequel: Sequel::Contest(contest),
            has_own_thread: true,
        }
    }
}

impl Sequel {
    pub const fn contest(self) -> Option<PartOf> {
        match self {
            Self::Contest(contest) => Some(contest),
            Self::Rematch | Self::Queue(_) => None,
        }
    }
}
