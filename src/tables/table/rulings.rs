//! What whoever opened a table can tell it afterwards.

use super::{Closure, CutShort, Phase, Policy, SeededTable};
use crate::game::rules::Event;
use crate::id::UserId;
use crate::time::Moment;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Ruling {
    /// Frees that person's seat. In play, they are a leaver.
    Unseat(UserId),
    /// The same, and the table then treats them as it does anybody who has been removed from it.
    Remove(UserId),
    /// Nothing depends on the table any longer. One that waits closes, and a game in play goes on
    /// as an ordinary one.
    CallOff,
    /// Ends a game in play in which only one side has anybody left.
    Walkover,
}

impl SeededTable {
    /// The table after a ruling, if it makes a difference.
    pub fn ruled(&self, ruling: Ruling, now: Moment) -> Option<Self> {
        let mut step = self.step(now)?;
        let ordinary = Policy {
            has_own_thread: self.policy.has_own_thread,
            ..Policy::default()
        };
        let phase = match (ruling, self.phase.clone()) {
            (Ruling::Unseat(user) | Ruling::Remove(user), Phase::Lobby(mut lobby)) => {
                lobby.free_seat_of(user).ok()?;
                lobby.judge(self.id.to_string(), &mut step)
            }
            (Ruling::Unseat(user) | Ruling::Remove(user), Phase::ReadyCheck(check)) => {
                check.without(user, &mut step).ok()?
            }
            (Ruling::Remove(user), Phase::Play(mut play)) => {
                play.remove(user, &mut step).ok()?;
                play.into_phase(&mut step)
            }
            (Ruling::Unseat(user), Phase::Play(mut play)) => {
                let leave = Event::Leave(play.seats.of(user).ok()?.colour);
                play.take(user, leave, &mut step).ok()?;
                play.into_phase(&mut step)
            }
            (Ruling::CallOff, Phase::Lobby(_) | Phase::ReadyCheck(_)) => {
                step.close(Closure::CalledOff)
            }
            (Ruling::CallOff, Phase::Play(play)) if self.policy != ordinary => {
                step.policy = ordinary;
                play.into_phase(&mut step)
            }
            (Ruling::Walkover, Phase::Play(mut play)) => {
                play.cut_short(CutShort::Walkover, &mut step);
                play.into_phase(&mut step)
            }
            _ => return None,
        };
        if let Ruling::Remove(user) = ruling {
            step.removals.add(user);
        }
        Some(self.after(step, phase, None))
    }
}
