//! Votes to stop a game.

use std::time::Duration;

use super::step::Step;
use super::{Play, Refusal};
use crate::game::rules::Illegal;
use crate::id::UserId;
use crate::time::Moment;

const SHORTEST_VOTE: Duration = Duration::from_mins(10);

impl Play {
    /// The votes to stop, and how many it takes.
    pub fn stop_votes(&self) -> (usize, usize) {
        // Somebody who has finished may be long gone, so they count only if they vote.
        let voters = self.seats.iter().filter(|seat| {
            !seat.is_away() && (self.is_contested_by(seat) || seat.status.stop_vote.is_some())
        });
        let cast = voters
            .clone()
            .filter(|seat| seat.status.stop_vote.is_some());
        (cast.count(), voters.count() / 2 + 1)
    }

    /// Counts a vote, and says whether it carries.
    pub(super) fn vote_to_stop(&mut self, user: UserId, step: &Step<'_>) -> Result<bool, Refusal> {
        let colour = self.seats.of(user)?.colour;
        if self.game.has_left(colour) {
            return Err(Illegal::NotPlaying(colour).into());
        }
        self.drop_lapsed_votes(step.now);
        let lapses = step.now + SHORTEST_VOTE.max(step.options.turn.duration() * 2);
        let earlier = self.seats.status_of_mut(user)?.stop_vote.replace(lapses);
        match self.stop_votes() {
            (votes, needed) if votes >= needed => Ok(true),
            _ if earlier.is_some() => Err(Refusal::AlreadyVoted),
            _ => Ok(false),
        }
    }

    pub(super) fn drop_lapsed_votes(&mut self, now: Moment) {
        for status in self.seats.statuses_mut() {
            status.stop_vote.take_if(|lapses| *lapses <= now);
        }
    }
}
