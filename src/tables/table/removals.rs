//! Who has been removed from a table. They cannot come back to it, and it stops showing whatever
//! text they chose.

use serde::{Deserialize, Serialize};

use super::step::Step;
use super::{Play, Player, Refusal};
use crate::game::rules::Event;
use crate::id::{Trace, UserId};

/// It keeps only traces of people, so that asking to be forgotten undoes no removal.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
pub struct Removals {
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub(super) removed: Vec<Trace>,
    /// Whose name the table's thread bears.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub(super) thread_named_after: Option<Trace>,
    /// Whose `lucky` text is the dice's salt.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub(super) salted_by: Option<Trace>,
}

impl Removals {
    pub fn include(&self, user: UserId) -> bool {
        self.removed.contains(&user.trace())
    }

    /// Whether the thread is named after somebody who has been removed.
    pub fn cover_the_threads_name(&self) -> bool {
        self.cover(self.thread_named_after)
    }

    /// Whether the salt was chosen by somebody who has been removed.
    pub fn cover_the_salt(&self) -> bool {
        self.cover(self.salted_by)
    }

    pub(super) fn add(&mut self, user: UserId) {
        if !self.include(user) {
            self.removed.push(user.trace());
        }
    }

    pub(super) fn is_empty(&self) -> bool {
        *self == Self::default()
    }

    fn cover(&self, author: Option<Trace>) -> bool {
        author.is_some_and(|author| self.removed.contains(&author))
    }
}

impl Play {
    /// Takes away a request for a seat, a substitute, or a seat's owner. An owner is then a leaver,
    /// unless they have won their place already.
    pub(super) fn remove(&mut self, user: UserId, step: &mut Step<'_>) -> Result<(), Refusal> {
        if step.removals.include(user) {
            return Err(Refusal::NobodyToRemove);
        }
        if let Some(colour) = self.seats.owned_by(user).map(|seat| seat.colour) {
            if self.game.place(colour).is_none() {
                self.hand_back(colour);
                self.take(user, Event::Leave(colour), step)?;
            }
            if let Some(seat) = self.seats.get_mut(colour) {
                seat.status.stop_vote = None;
                let owner = seat.status.conduct.owner.as_mut();
                let player = owner.map_or(&mut seat.player, |owner| &mut owner.player);
                if let Player::Person(person) = player {
                    *player = Player::Removed(person.clone());
                }
            }
        } else if let Ok(colour) = self.seats.of(user).map(|seat| seat.colour) {
            self.hand_back(colour);
            self.carry_on(self.game.step(), step);
        } else {
            self.latecomers
                .withdraw(user)
                .ok_or(Refusal::NobodyToRemove)?;
        }
        step.removals.add(user);
        Ok(())
    }
}
