//! How a table differs when a game night or a tournament has opened it. Its seats and rules are
//! fixed, it never waits for long, and however it ends it leaves a finished game to count.

use std::time::Duration;

use serde::{Deserialize, Serialize};

use super::step::Step;
use super::{
    Action, CutShort, Finished, InPlay, Lobby, Phase, Play, Refusal, Request, SeededTable, Table,
};
use crate::game::rules::Colour;
use crate::id::{ChannelId, ContestId};

/// The least time that players get to say that they are ready.
pub(super) const READY_WITHIN: Duration = Duration::from_mins(1);
/// The least time that a game waits once all its players are away.
pub(super) const PAUSE_LIFE: Duration = Duration::from_mins(2);

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum ContestKind {
    Night,
    Tournament,
}

/// The contest that a table belongs to.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct PartOf {
    pub id: ContestId,
    pub kind: ContestKind,
    /// Where the contest is run. The table is in one of this channel's threads.
    pub channel: ChannelId,
    /// How many of its players go on to a next round.
    pub going_through: usize,
}

impl Table {
    /// Whether it is a contest's table that waits for its players to say that they are ready.
    pub const fn is_ready_check(&self) -> bool {
        self.contest.is_some() && matches!(self.phase, Phase::Lobby(_))
    }
}

impl SeededTable {
    /// The game in play. A ready check begins its game first, whoever is missing.
    pub(super) fn play_now(&self, step: &mut Step<'_>) -> Option<Box<Play>> {
        match &self.phase {
            Phase::Play(play) => Some(play.clone()),
            Phase::Lobby(lobby) if self.is_ready_check() => lobby.begin_with_absent(step).ok(),
            _ => None,
        }
    }
}

impl Lobby {
    pub(super) fn act_in_ready_check(
        mut self,
        request: &Request,
        step: &mut Step<'_>,
    ) -> Result<Phase, Refusal> {
        self.seats.rename(&request.person);
        match request.action {
            Action::Stop if request.moderator => {
                let mut play = self.begin_with_absent(step)?;
                play.cut_short(CutShort::Moderator(request.person.clone()), step);
                return Ok(play.into_phase(step));
            }
            Action::Ready { .. } | Action::Join(_) | Action::Begin { .. } => {
                let status = self.seats.status_of_mut(request.person.id);
                status.or(Err(Refusal::ContestTable))?.ready = true;
            }
            _ => return Err(Refusal::ContestTable),
        }
        if self.seats.iter().all(|seat| seat.status.ready) {
            return Ok(self.begin_with_absent(step)?.into_phase(step));
        }
        Ok(Phase::Lobby(self))
    }

    /// Those who are not ready begin as away, so the computer plays for them until they come.
    fn begin_with_absent(&self, step: &mut Step<'_>) -> Result<Box<Play>, Refusal> {
        let seats = self.seats.with_status(|seat| InPlay {
            auto_roll: step.options.rolls_automatically(),
            ..if seat.status.ready {
                InPlay::default()
            } else {
                InPlay::never_came()
            }
        });
        Play::begin(seats, step.id.to_string(), step)
    }
}

impl Finished {
    /// Every seat as a contest ranks it, best first: by its place, or else by what it had left to
    /// go. Whoever never came is behind everybody who did.
    pub fn ranking(&self) -> Vec<Colour> {
        let mut ranking = self.game.standings();
        ranking.sort_by_key(|&colour| self.never_came(colour));
        ranking
    }

    pub fn never_came(&self, colour: Colour) -> bool {
        let seat = self.seats.get(colour);
        seat.is_some_and(|seat| seat.status.never_came)
    }
}
