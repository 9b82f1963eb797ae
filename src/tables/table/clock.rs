//! What a table waits for, and what it does when the time is up.

use std::time::Duration;

use super::ready_check::READY_WITHIN;
use super::step::Step;
use super::{Beginning, Closure, CutShort, Happening, Lobby, Phase, Play, SeededTable, Table};
use crate::game::rules::Colour;
use crate::id::UserId;
use crate::time::Moment;

pub const BETWEEN_AUTOMATIC_TURNS: Duration = Duration::from_millis(1200);
const LOBBY_LIFE: Duration = Duration::from_mins(15);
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
                Phase::ReadyCheck(_) if self.policy.beginning == Beginning::RollCall => {
                    READY_WITHIN
                }
                Phase::ReadyCheck(_) => READY_WITHIN.max(turn),
                Phase::Lobby(_) => LOBBY_LIFE.max(turn),
                Phase::Play(play) => match play.wait {
                    Wait::Person { .. } => turn,
                    Wait::Automatic => BETWEEN_AUTOMATIC_TURNS,
                    Wait::Paused => self.policy.pause_life.max(turn),
                },
                Phase::Ended(_) | Phase::Closed(_) => KEPT_WHEN_OVER,
            }
    }

    /// When [`SeededTable::woken`] has something to do.
    pub fn wake_at(&self) -> Moment {
        if self.owes_reminder() {
            self.since + self.options.turn.duration() / 2
        } else {
            let release = self.lobby().and_then(Lobby::next_release);
            release.map_or(self.deadline(), |release| release.min(self.deadline()))
        }
    }

    /// Whether a clock is running against somebody, which is fair only while they can see it.
    pub fn awaits_person(&self) -> bool {
        self.is_ready_check() || self.play().is_some_and(|play| play.wait.seat().is_some())
    }

    /// Whether a person's time is up.
    pub fn is_overdue(&self, now: Moment) -> bool {
        self.awaits_person() && self.deadline() <= now
    }

    /// Whether any wait for people has run out, a lobby's and a pause included.
    pub fn has_waited_in_vain(&self, now: Moment) -> bool {
        let is_automatic = self.play().is_some_and(|play| play.wait == Wait::Automatic);
        !self.is_over() && !is_automatic && self.deadline() <= now
    }

    fn owes_reminder(&self) -> bool {
        let wait = self
            .play()
            .filter(|play| !play.is_alone())
            .map(|play| play.wait);
        !self.options.turn.is_long()
            && matches!(wait, Some(Wait::Person { reminded, .. }) if !reminded)
    }
}

impl SeededTable {
    /// The table once [`Table::wake_at`] has come, or `None` when it is no longer needed.
    pub fn woken(&self, now: Moment) -> Option<Self> {
        let mut step = self.step(now)?;
        let mut play = match self.phase.clone() {
            Phase::Play(play) => play,
            Phase::Lobby(mut lobby) if now < self.deadline() => {
                lobby.release_seats(now);
                let phase = lobby.judge(self.id.to_string(), &mut step);
                return Some(self.after(step, phase, None));
            }
            _ => {
                let Some(begun) = self.play_now(&mut step) else {
                    return self.stopped(now);
                };
                let phase = begun.into_phase(&mut step);
                return Some(self.after(step, phase, None));
            }
        };
        let from = play.game.step();
        match play.wait {
            Wait::Person { seat, .. } if self.owes_reminder() && now < self.deadline() => {
                play.wait = Wait::Person {
                    seat,
                    reminded: true,
                };
                step.owe_ping(Some(seat));
            }
            Wait::Person { seat, .. } if play.is_alone() => {
                play.seats.status_mut(seat)?.conduct.note_silence();
                play.pause(&mut step);
            }
            Wait::Person { seat, .. } => {
                play.time_out(seat, &step);
                play.carry_on(from, &mut step);
            }
            Wait::Automatic => play.carry_on(from, &mut step),
            Wait::Paused => return self.stopped(now),
        }
        let phase = play.into_phase(&mut step);
        Some(self.after(step, phase, None))
    }

    /// The table with its clock stopped until one of its people speaks, if it was running.
    pub fn paused(&self, now: Moment) -> Option<Self> {
        let mut step = self.step(now).filter(|_| !self.is_paused())?;
        let Some(mut play) = self.play_now(&mut step) else {
            return self.stopped(now).filter(|_| self.is_ready_check());
        };
        play.pause(&mut step);
        let phase = play.into_phase(&mut step);
        Some(self.after(step, phase, None))
    }

    /// The table ended because nobody came back to it, if it had not ended.
    pub fn stopped(&self, now: Moment) -> Option<Self> {
        self.cut_short(CutShort::Abandoned, now)
    }

    /// The table ended where it stands, if it had not ended.
    pub fn cut_short(&self, cause: CutShort, now: Moment) -> Option<Self> {
        let mut step = self.step(now)?;
        let phase = match self.play_now(&mut step) {
            Some(mut play) => {
                play.cut_short(cause, &mut step);
                play.into_phase(&mut step)
            }
            None => step.close(Closure::GivenUp),
        };
        Some(self.after(step, phase, None))
    }
}

impl Play {
    pub(super) fn wait_for(&mut self, wait: Wait, step: &mut Step<'_>) {
        self.wait = wait;
        step.restart_clock();
        if wait.seat().is_some() && wait.seat() != self.last_present && step.options.turn.is_long()
        {
            step.owe_ping(wait.seat());
        }
    }

    fn pause(&mut self, step: &mut Step<'_>) {
        step.ping = None;
        self.wait_for(Wait::Paused, step);
    }

    /// The computer plays the turn of a person who has not.
    fn time_out(&mut self, seat: Colour, step: &Step<'_>) {
        let from = self.game.step();
        self.last_present = None;
        self.announce(Happening::Missed(seat), from);
        if let Some(status) = self.seats.status_mut(seat) {
            status.missed = status.missed.saturating_add(1);
            status.conduct.note_silence();
        }
        self.finish_turn(step);
    }

    /// Whether that person is still playing, and is away or could resume the game.
    pub(super) fn misses(&self, user: UserId) -> bool {
        self.contestants()
            .any(|seat| seat.belongs_to(user) && (seat.is_away() || self.wait == Wait::Paused))
    }

    pub(super) fn welcome_back(&mut self, user: UserId, step: &mut Step<'_>) {
        let seat = self.seats.of(user).ok();
        self.last_present = seat.map(|seat| seat.colour);
        if let Some(colour) = seat.filter(|seat| seat.is_away()).map(|seat| seat.colour) {
            self.announce(Happening::CameBack(colour), self.game.step());
        }
        if let Ok(status) = self.seats.status_of_mut(user) {
            status.missed = 0;
            status.conduct.note_presence();
        }
        if self.wait == Wait::Paused {
            // Nothing is played yet, so the request that woke the table still has the right step.
            self.wait_for(self.wait_as_it_stands(), step);
        }
    }
}
