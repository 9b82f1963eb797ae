//! What a table waits for, and what it does when the time is up.

use std::time::Duration;

use super::step::Step;
use super::{Phase, Play, SeededTable, Table, lobby};
use crate::game::rules::{Colour, Event};
use crate::id::UserId;
use crate::time::Moment;

const BETWEEN_AUTOMATIC_TURNS: Duration = Duration::from_millis(1200);
const LOBBY_LIFE: Duration = Duration::from_mins(15);
const PAUSE_LIFE: Duration = Duration::from_hours(7 * 24);
/// So that its result can still be shown after a fault.
const KEPT_WHEN_OVER: Duration = Duration::from_hours(1);

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Wait {
    /// For a roll or a choice.
    Person { seat: Colour, reminded: bool },
    /// For people to take in some automatic turns before the next are played.
    Automatic,
    /// For any of its people to show that they are here.
    Paused,
}

impl Wait {
    /// The seat that is waited for.
    pub const fn seat(self) -> Option<Colour> {
        match self {
            Self::Person { seat, .. } => Some(seat),
            Self::Automatic | Self::Paused => None,
        }
    }
}

impl Table {
    /// When the present wait runs out.
    pub fn deadline(&self) -> Moment {
        let turn = self.options.turn.duration();
        self.since
            + match &self.phase {
                Phase::Lobby(_) => LOBBY_LIFE.max(turn),
                Phase::Play(play) => match play.wait {
                    Wait::Person { .. } => turn,
                    Wait::Automatic => BETWEEN_AUTOMATIC_TURNS,
                    Wait::Paused => PAUSE_LIFE,
                },
                Phase::Ended(_) | Phase::Closed => KEPT_WHEN_OVER,
            }
    }

    /// When [`SeededTable::woken`] has something to do.
    pub fn wake_at(&self) -> Moment {
        if self.owes_reminder() {
            self.since + self.options.turn.duration() / 2
        } else {
            self.deadline()
        }
    }

    /// Whether a person's time is up.
    pub fn is_overdue(&self, now: Moment) -> bool {
        self.play().is_some_and(|play| play.wait.seat().is_some()) && self.deadline() <= now
    }

    fn owes_reminder(&self) -> bool {
        let wait = self.play().map(|play| play.wait);
        !self.options.turn.is_long()
            && matches!(wait, Some(Wait::Person { reminded, .. }) if !reminded)
    }
}

impl SeededTable {
    /// The table once [`Table::wake_at`] has come, or `None` when it is no longer needed.
    pub fn woken(&self, now: Moment) -> Option<Self> {
        let Phase::Play(play) = &self.phase else {
            return self.stopped(now);
        };
        let mut step = self.step(now)?;
        let mut play = play.clone();
        let from = play.game.step();
        match play.wait {
            Wait::Person { seat, .. } if self.owes_reminder() && now < self.deadline() => {
                play.wait = Wait::Person {
                    seat,
                    reminded: true,
                };
                step.owe_ping(Some(seat));
            }
            Wait::Person { .. } if play.contestants().count() == 1 => return self.paused(now),
            Wait::Person { seat, .. } => {
                play.finish_turn(&step);
                play.timed_out = Some(seat);
                if let Some(status) = play.seats.status_mut(seat) {
                    status.missed = status.missed.saturating_add(1);
                }
                play.carry_on(from, &mut step);
            }
            Wait::Automatic => {
                play.timed_out = None;
                play.carry_on(from, &mut step);
            }
            Wait::Paused => return self.stopped(now),
        }
        let phase = play.into_phase(&mut step);
        Some(self.after(step, phase, None))
    }

    /// The table with its clock stopped until one of its people speaks, if it was running.
    pub fn paused(&self, now: Moment) -> Option<Self> {
        let mut play = self.play().filter(|_| !self.is_paused())?.clone();
        let mut step = self.step(now)?;
        step.ping = None;
        play.wait_for(Wait::Paused, &mut step);
        Some(self.after(step, Phase::Play(play.into()), None))
    }

    /// The table ended where it stands, if it had not ended.
    pub fn stopped(&self, now: Moment) -> Option<Self> {
        let mut step = self.step(now)?;
        let phase = match self.phase.clone() {
            Phase::Play(mut play) => {
                play.game.apply(Event::Stop).ok()?;
                play.into_phase(&mut step)
            }
            _ => lobby::close(&mut step),
        };
        Some(self.after(step, phase, None))
    }
}

impl Play {
    pub(super) fn wait_for(&mut self, wait: Wait, step: &mut Step<'_>) {
        self.wait = wait;
        step.restart_clock();
        if wait.seat().is_some() && step.options.turn.is_long() {
            step.owe_ping(wait.seat());
        }
    }

    /// Whether that person is still playing, and is away or could resume the game.
    pub(super) fn misses(&self, user: UserId) -> bool {
        self.contestants()
            .any(|seat| seat.belongs_to(user) && (seat.is_away() || self.wait == Wait::Paused))
    }

    pub(super) fn welcome_back(&mut self, user: UserId, step: &mut Step<'_>) {
        if let Ok(status) = self.seats.status_of_mut(user) {
            status.missed = 0;
        }
        if self.wait == Wait::Paused {
            // Nothing is played yet, so the request that woke the table still has the right step.
            self.wait_for(self.wait_as_it_stands(), step);
        }
    }
}
