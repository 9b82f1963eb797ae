//! Cutting a game short: by a vote, or for any other cause.

use std::time::Duration;

use serde::{Deserialize, Serialize};

use super::step::Step;
use super::{Person, Play, Quorum, Refusal, Wait};
use crate::game::rules::{Colours, Event, Illegal};
use crate::id::UserId;
use crate::time::Moment;

const SHORTEST_VOTE: Duration = Duration::from_mins(10);

/// Why a game was not played to its end.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum CutShort {
    Vote(Colours),
    Moderator(Person),
    /// It was paused, and this person wanted the channel.
    Replaced(Person),
    /// It was paused for too long, or its channel has gone.
    Abandoned,
    /// It has too many events to store.
    TooLong,
    /// Both of a team have left.
    Walkover,
}

impl Play {
    /// The seats that have voted to end the game, and how many votes it takes. Somebody who has
    /// finished may be long gone, so they count only if they vote. A substitute has no say.
    pub fn votes(&self, quorum: Quorum) -> (Colours, usize) {
        let owners = self.seats.iter().filter(|seat| !seat.is_taken_over());
        let present = owners.filter(|seat| !seat.is_away());
        let cast = present
            .clone()
            .filter(|seat| seat.status.stop_vote.is_some());
        if quorum == Quorum::EverybodyPlaying {
            let cast: Colours = cast.map(|seat| seat.colour).collect();
            let awaited = self
                .contestants()
                .filter(|seat| !cast.contains(seat.colour));
            return (cast, (cast.len() + awaited.count()).max(1));
        }
        // A lone player has no clock that could make them away, so their pause stands for that.
        let is_deserted = self.wait == Wait::Paused && self.is_alone();
        let voters = present.filter(|seat| {
            seat.status.stop_vote.is_some() || self.is_contested_by(seat) && !is_deserted
        });
        (
            cast.map(|seat| seat.colour).collect(),
            voters.count() / 2 + 1,
        )
    }

    /// Whether ending the game now would give every seat a place.
    pub fn can_finish(&self) -> bool {
        self.game.state().has_winner()
    }

    pub(super) fn vote(&mut self, user: UserId, step: &Step<'_>) -> Result<(), Refusal> {
        let colour = self.seats.of(user)?.colour;
        if self.game.has_left(colour) {
            return Err(Illegal::NotPlaying(colour).into());
        }
        self.drop_lapsed_votes(step.now);
        let lapses = step.now + SHORTEST_VOTE.max(step.options.turn.duration() * 2);
        let status = self.seats.status_of_mut(user)?;
        // Somebody who finished while away has plainly come back.
        status.missed = 0;
        match status.stop_vote.replace(lapses) {
            Some(_) if !self.is_vote_carried(step) => Err(Refusal::AlreadyVoted),
            _ => Ok(()),
        }
    }

    /// Any change can carry a vote, since it can change who has a say.
    pub(super) fn judge_vote(&mut self, step: &mut Step<'_>) {
        self.drop_lapsed_votes(step.now);
        if self.is_vote_carried(step) {
            self.cut_short(CutShort::Vote(self.votes(step.policy.quorum).0), step);
        }
    }

    /// Once a place is won the others are placed too, so that nobody can erase a loss.
    pub(super) fn cut_short(&mut self, cause: CutShort, step: &mut Step<'_>) {
        let event = if self.can_finish() {
            Event::Finish
        } else {
            self.play_out_if_unowned(step);
            Event::Stop
        };
        if self.game.apply(event).is_ok() {
            step.cut_short = Some(cause);
        }
    }

    fn is_vote_carried(&self, step: &Step<'_>) -> bool {
        let (cast, needed) = self.votes(step.policy.quorum);
        cast.len() >= needed
    }

    fn drop_lapsed_votes(&mut self, now: Moment) {
        for status in self.seats.statuses_mut() {
            status.stop_vote.take_if(|lapses| *lapses <= now);
        }
    }
}
