//! A seat that a lobby keeps for a friend. Only their own press takes it.

use std::time::Duration;

use serde::{Deserialize, Serialize};

use super::step::Step;
use super::{Lobby, Person, Phase, Refusal, SeededTable};
use crate::id::UserId;
use crate::time::Moment;

const SEAT_KEPT_FOR: Duration = Duration::from_mins(5);

/// What a host asks for. Whether their friend has been pinged too often is for others to judge.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Invite {
    pub friend: Person,
    pub may_ping: bool,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Invitation {
    pub friend: Person,
    pub until: Moment,
    /// The version of the table that pinged them, if one did.
    pub pinged_at: Option<u64>,
    /// They asked for it themselves, at a table that had none to give yet. That does not lapse.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub asked: bool,
}

impl Invitation {
    pub(super) fn asked_for(person: &Person) -> Self {
        Self {
            friend: person.clone(),
            until: Moment::default(),
            pinged_at: None,
            asked: true,
        }
    }
}

impl SeededTable {
    /// A table that has just been opened, with a seat kept for a friend from its first version.
    pub fn inviting(self, invite: &Invite) -> Result<Self, Refusal> {
        let lobby = self.lobby().cloned().zip(self.step(self.since));
        let (mut lobby, mut step) = lobby.ok_or(Refusal::NoSeatForFriend)?;
        step.version = self.version;
        lobby.invite(invite, &mut step)?;
        Ok(self.after(step, Phase::Lobby(lobby), None))
    }
}

impl Lobby {
    /// How many seats are open to somebody who has not been invited.
    pub fn free_seats(&self) -> usize {
        let open = self.open_colours().len();
        open.saturating_sub(self.invitations.len())
    }

    pub fn keeps_a_seat_for(&self, user: UserId) -> bool {
        self.invitations.iter().any(|it| it.friend.id == user)
    }

    pub(super) fn invite(
        &mut self,
        &Invite {
            ref friend,
            may_ping,
        }: &Invite,
        step: &mut Step<'_>,
    ) -> Result<(), Refusal> {
        if step.removals.include(friend.id) {
            return Err(Refusal::FriendRemoved);
        }
        if self.seats.of(friend.id).is_ok() || self.keeps_a_seat_for(friend.id) {
            return Err(Refusal::FriendSeated);
        }
        if self.free_seats() == 0 {
            return Err(Refusal::NoSeatForFriend);
        }
        self.invitations.push(Invitation {
            friend: friend.clone(),
            until: step.now + SEAT_KEPT_FOR,
            pinged_at: may_ping.then_some(step.version),
            asked: false,
        });
        if may_ping && step.ping.is_none_or(|ping| ping.version < step.version) {
            step.owe_ping(None);
            step.spare_from_ping(self.seats.colours());
        }
        Ok(())
    }

    /// Frees the seat that a person has, or that is kept for them.
    pub(super) fn free_seat_of(&mut self, user: UserId) -> Result<(), Refusal> {
        if self.keeps_a_seat_for(user) {
            self.invitations.retain(|it| it.friend.id != user);
        } else {
            self.seats.remove(self.seats.of(user)?.colour);
        }
        Ok(())
    }

    /// When the next seat that is held or kept opens to everybody.
    pub fn next_release(&self) -> Option<Moment> {
        let kept = self.invitations.iter().filter(|it| !it.asked);
        let kept = kept.map(|it| it.until);
        kept.chain(self.held_until).min()
    }

    pub(super) fn release_seats(&mut self, now: Moment) {
        self.held_until.take_if(|until| *until <= now);
        self.invitations.retain(|it| it.asked || it.until > now);
    }
}
