//! Taking a person who has asked to be forgotten out of a table.

use std::sync::Arc;

use super::{CutShort, Phase, Ruling, SeededTable, Table};
use crate::id::UserId;
use crate::time::Moment;

impl Table {
    /// Its players, those whom it has invited, and whoever ended it.
    pub fn named(&self) -> impl Iterator<Item = UserId> {
        let ended_by = match &self.phase {
            Phase::Ended(ended) => match &ended.cut_short {
                Some(CutShort::Moderator(by) | CutShort::Replaced(by)) => Some(by),
                _ => None,
            },
            _ => None,
        };
        let players = self.players().people().map(|(_, person)| person);
        let invited = self.invitations().iter().map(|it| &it.friend);
        players
            .chain(invited)
            .chain(ended_by)
            .map(|person| person.id)
    }
}

impl SeededTable {
    /// The table without that person, if it names them. A lobby frees their seat, and a game in
    /// play goes on and leaves them out of its result.
    pub fn forgetting(&self, user: UserId, now: Moment) -> Option<Self> {
        let mut phase = self.phase.clone();
        match &mut phase {
            Phase::Lobby(_) | Phase::ReadyCheck(_) => return self.ruled(Ruling::Unseat(user), now),
            Phase::Play(play) => play.seats.status_of_mut(user).ok()?.forgotten = true,
            Phase::Ended(ended) => ended.forget(user),
            Phase::Closed(_) => {}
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
