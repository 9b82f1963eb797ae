//! Taking a person who has asked to be forgotten out of a table.

use std::sync::Arc;

use super::{CutShort, InPlay, Phase, Play, Ruling, Seat, SeededTable, Table};
use crate::id::UserId;
use crate::time::Moment;

impl Table {
    /// Its players and owners, those who are invited or ask for a seat, and whoever ended it.
    pub fn named(&self) -> impl Iterator<Item = UserId> {
        let ended_by = match &self.phase {
            Phase::Ended(ended) => match &ended.cut_short {
                Some(CutShort::Moderator(by) | CutShort::Replaced(by)) => Some(by),
                _ => None,
            },
            _ => None,
        };
        let players = self.players().accounts().chain(self.owners().accounts());
        let asking = self
            .play()
            .into_iter()
            .flat_map(|play| &play.latecomers.asking);
        let invited = self.invitations().iter().map(|it| &it.friend);
        players
            .chain(invited)
            .chain(asking.map(|it| &it.person))
            .chain(ended_by)
            .map(|person| person.id)
    }

    /// How many of them have asked to be forgotten, and wait for the game to end.
    pub fn count_forgotten(&self) -> usize {
        self.play().map_or(0, |play| play.forgotten().count())
    }
}

impl Play {
    fn forget(&mut self, user: UserId) {
        self.latecomers.withdraw(user);
        if let Ok(status) = self.seats.status_of_mut(user) {
            status.forgotten = true;
        } else if let Some(colour) = self.seats.owned_by(user).map(|seat| seat.colour)
            && let Some(status) = self.seats.status_mut(colour)
        {
            let owner = status.conduct.owner.as_mut();
            *owner.map_or(&mut status.forgotten, |owner| &mut owner.forgotten) = true;
        }
    }

    /// Those whom the result will leave out.
    pub(super) fn forgotten(&self) -> impl Iterator<Item = UserId> {
        let of_seat = |seat: &Seat<InPlay>| {
            let owner = seat.status.conduct.owner.as_ref();
            let player = seat.player.account().filter(|_| seat.status.forgotten);
            let owner = seat
                .owning_user()
                .filter(|_| owner.is_some_and(|it| it.forgotten));
            player.map(|person| person.id).into_iter().chain(owner)
        };
        self.seats.iter().flat_map(of_seat)
    }
}

impl SeededTable {
    /// The table without that person, if it names them. A lobby frees their seat, and a game in
    /// play goes on and leaves them out of its result.
    pub fn forgetting(&self, user: UserId, now: Moment) -> Option<Self> {
        let mut phase = self.phase.clone();
        match &mut phase {
            Phase::Lobby(_) | Phase::ReadyCheck(_) => return self.ruled(Ruling::Unseat(user), now),
            Phase::Play(play) => play.forget(user),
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
