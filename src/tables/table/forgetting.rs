//! Taking a person who has asked to be forgotten out of a table.

use std::sync::Arc;

use super::{CutShort, Phase, SeededTable};
use crate::id::UserId;
use crate::time::Moment;

impl SeededTable {
    /// The table without that person, if it names them. A lobby frees their seat, and a game in
    /// play goes on and leaves them out of its result.
    pub fn forgetting(&self, user: UserId, now: Moment) -> Option<Self> {
        let mut phase = self.phase.clone();
        match &mut phase {
            Phase::Lobby(lobby) => {
                lobby.seats.remove(lobby.seats.of(user).ok()?.colour);
                let mut step = self.step(now)?;
                let phase = lobby.clone().judge(self.id.to_string(), &mut step);
                return Some(self.after(step, phase, None));
            }
            Phase::Play(play) => play.seats.status_of_mut(user).ok()?.forgotten = true,
            Phase::Ended(ended) => {
                if let Ok(seat) = ended.finished.seats.of(user) {
                    ended.ratings[seat.colour] = None;
                }
                ended.finished.forget(user);
                ended.cut_short.take_if(|cause| {
                    matches!(cause, CutShort::Moderator(by) | CutShort::Replaced(by) if by.id == user)
                });
            }
            Phase::Closed => {}
        }
        (phase != self.phase).then(|| {
            let mut next = self.clone();
            let table = Arc::make_mut(&mut next.table);
            table.version += 1;
            table.phase = phase;
            next
        })
    }
}
