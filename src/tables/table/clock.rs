//! What a table waits for, and what it does when the time is up.

use std::time::Duration;

use serde::{Deserialize, Serialize};

use super::{Phase, Table};
use crate::game::rules::{Colour, Event};
use crate::id::UserId;
use crate::time::Moment;

const BEAT: Duration = Duration::from_millis(1200);
const LOBBY_LIFE: Duration = Duration::from_mins(15);
const PAUSE_LIFE: Duration = Duration::from_hours(7 * 24);
/// An ended table is kept this long, so that its last board can still be repaired.
const AFTERLIFE: Duration = Duration::from_hours(1);

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Wait {
    /// For a roll or a choice.
    Person {
        seat: Colour,
        reminded: bool,
    },
    /// For people to take in one picture of automatic turns before the next.
    #[serde(rename = "beat")]
    Automatic,
    Paused,
    Over,
}

impl Wait {
    /// The seat that is waited for.
    pub const fn seat(self) -> Option<Colour> {
        match self {
            Self::Person { seat, .. } => Some(seat),
            Self::Automatic | Self::Paused | Self::Over => None,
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
                Phase::Closed => AFTERLIFE,
                Phase::Play(play) => match play.wait {
                    Wait::Person { .. } => turn,
                    Wait::Automatic => BEAT,
                    Wait::Paused => PAUSE_LIFE,
                    Wait::Over => AFTERLIFE,
                },
            }
    }

    /// When [`Self::woken`] has something to do.
    pub fn wake_at(&self) -> Moment {
        if self.owes_reminder() {
            self.since + self.options.turn.duration() / 2
        } else {
            self.deadline()
        }
    }

    /// The table once [`Self::wake_at`] has come, or `None` when it is no longer needed.
    pub fn woken(&self, now: Moment) -> Option<Self> {
        if self.is_over() {
            return None;
        }
        let mut next = self.successor();
        let reminding = self.owes_reminder() && now < self.deadline();
        let alone = self.play().is_some_and(|play| {
            self.seats
                .iter()
                .filter(|seat| play.is_contested_by(seat))
                .count()
                == 1
        });
        let Some(play) = next.play_mut() else {
            return self.stopped(now);
        };
        let from = play.game.step();
        match play.wait {
            Wait::Person { seat, .. } if reminding => {
                play.wait = Wait::Person {
                    seat,
                    reminded: true,
                };
                next.owe_ping(Some(seat));
            }
            Wait::Person { .. } if alone => return self.paused(now),
            Wait::Person { seat, .. } => {
                play.finish_turn(self.id);
                play.timed_out = Some(seat);
                if let Some(seat) = next.seat_mut(seat) {
                    seat.missed = seat.missed.saturating_add(1);
                }
                next.play_on(from, now);
            }
            Wait::Automatic => {
                play.timed_out = None;
                next.play_on(from, now);
            }
            Wait::Paused | Wait::Over => return self.stopped(now),
        }
        Some(next)
    }

    /// The table with its clock stopped until one of its people speaks, if it was running.
    pub fn paused(&self, now: Moment) -> Option<Self> {
        let mut next = Self {
            since: now,
            ping: None,
            ..self.successor()
        };
        next.play_mut()
            .filter(|play| !matches!(play.wait, Wait::Paused | Wait::Over))?
            .wait = Wait::Paused;
        Some(next)
    }

    /// The table ended where it stands, if it had not ended.
    pub fn stopped(&self, now: Moment) -> Option<Self> {
        let mut next = Self {
            since: now,
            ping: None,
            ..self.successor()
        };
        match &mut next.phase {
            Phase::Closed => return None,
            Phase::Lobby(_) => next.close(),
            Phase::Play(play) => {
                play.game.apply(Event::Stop).ok()?;
                play.wait = Wait::Over;
            }
        }
        Some(next)
    }

    /// Brings back a person who was away and resumes a paused game. Says whether it did.
    pub(super) fn welcome_back(&mut self, user: UserId, now: Moment) -> bool {
        let Phase::Play(play) = &mut self.phase else {
            return false;
        };
        let Some(seat) = self
            .seats
            .iter_mut()
            .find(|seat| seat.belongs_to(user) && play.is_contested_by(seat))
        else {
            return false;
        };
        if play.wait == Wait::Over || !(seat.is_away() || play.wait == Wait::Paused) {
            return false;
        }
        seat.missed = 0;
        if play.wait == Wait::Paused {
            // Nothing is played yet, so the button that woke the table is still good.
            play.wait = play.wait_as_it_stands(&self.seats);
            self.since = now;
            if let Some(awaited) = play.wait.seat().filter(|_| self.options.turn.is_long()) {
                self.owe_ping(Some(awaited));
            }
        }
        true
    }

    fn owes_reminder(&self) -> bool {
        !self.options.turn.is_long()
            && self.play().is_some_and(|play| {
                matches!(
                    play.wait,
                    Wait::Person {
                        reminded: false,
                        ..
                    }
                )
            })
    }
}
