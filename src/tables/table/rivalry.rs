//! How two people have done against each other.

use std::sync::Arc;

use serde::{Deserialize, Serialize};

use super::{Entry, Finished, Phase, SeededTable};
use crate::game::rules::Colour;
use crate::id::UserId;

/// A result gives the score from two people's second meeting on.
const MEETINGS_OF_OLD_RIVALS: u64 = 2;

/// How often somebody has finished ahead of one other person, and how often behind them.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct HeadToHead {
    pub ahead: u64,
    pub behind: u64,
}

impl HeadToHead {
    pub const fn meetings(self) -> u64 {
        self.ahead.saturating_add(self.behind)
    }

    /// As the other person sees it.
    pub const fn reversed(self) -> Self {
        Self {
            ahead: self.behind,
            behind: self.ahead,
        }
    }
}

/// The score between the owners of two seats, the game that has just ended included.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Rivalry {
    pub seat: Colour,
    pub rival: Colour,
    pub score: HeadToHead,
}

impl Finished {
    /// Each two opponents whom the game rates and does not tie, the better first.
    pub fn meetings(&self) -> Vec<[UserId; 2]> {
        let result = self.result();
        let position = self.game.state().position();
        let user = |entry: Entry| self.seats.get(entry.colour)?.owning_user();
        let rated = || result.rated().filter(|_| result.counts);
        rated()
            .flat_map(|one| rated().map(move |other| (one, other)))
            .filter(|(one, other)| one.rank() < other.rank())
            .filter(|(one, other)| !position.are_allied(one.colour, other.colour))
            .filter_map(|(one, other)| Some([user(one)?, user(other)?]))
            .collect()
    }
}

impl SeededTable {
    /// The same ended table, with the score of those two of its people who have met most often.
    pub fn with_oldest_rivalry(mut self, scores: &[([UserId; 2], HeadToHead)]) -> Self {
        if let Phase::Ended(ended) = &mut Arc::make_mut(&mut self.table).phase {
            let colour = |user| ended.finished.seats.owners().colour_of(user);
            let rivalries = scores.iter().filter_map(|&([one, other], score)| {
                let (seat, rival) = (colour(one)?, colour(other)?);
                Some(Rivalry { seat, rival, score })
            });
            let old = rivalries.filter(|it| it.score.meetings() >= MEETINGS_OF_OLD_RIVALS);
            ended.rivalry = old.rev().max_by_key(|it| it.score.meetings());
        }
        self
    }
}
