//! A game night: a queue that is seated again and again, and points for each game.

use std::cmp::Reverse;
use std::collections::BTreeMap;
use std::time::Duration;

use serde::{Deserialize, Serialize};

use super::results::{Verdict, night_points};
use super::{Conclusion, EntrantId, Entrants, Match, Matches, Queue, Stage};
use crate::tables::table::Attendance;
use crate::time::Moment;

/// How long a leaver, or somebody absent, must wait to queue again.
const SITTING_OUT: Duration = Duration::from_mins(5);
/// The warning that an entrant must give to end the night, so that they cannot end it on a lead.
const NOTICE: Duration = Duration::from_mins(10);

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Night {
    pub ends_at: Moment,
    /// No more tables open.
    pub is_closed: bool,
    #[serde(flatten)]
    pub queue: Queue,
    scores: BTreeMap<EntrantId, Score>,
    games_counted: u32,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Score {
    pub points: u32,
    pub games: u32,
    /// Which of the night's games was their last, and their rank in it.
    last: (u32, usize),
    pub sits_out_until: Option<Moment>,
}

/// Why somebody is ranked ahead of another with as many points.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum TieBreak {
    FewerGames,
    FinishedEarlier,
    /// The last game of both was the same one.
    AheadInLastGame,
}

impl Score {
    /// What puts this score ahead of the next, if their points are equal.
    pub fn tie_break(self, next: Self) -> Option<TieBreak> {
        (self.points == next.points).then_some(if self.games != next.games {
            TieBreak::FewerGames
        } else if self.last.0 != next.last.0 {
            TieBreak::FinishedEarlier
        } else {
            TieBreak::AheadInLastGame
        })
    }
}

impl Night {
    pub const MOST_PEOPLE: usize = 200;
    pub const USUAL_MINUTES: u16 = 120;

    pub(super) fn new(ends_at: Moment) -> Self {
        Self {
            ends_at,
            is_closed: false,
            queue: Queue::default(),
            scores: BTreeMap::new(),
            games_counted: 0,
        }
    }

    /// Those who have played a contested game, best first. See [`TieBreak`].
    pub fn standings(&self, entrants: &Entrants) -> Vec<(EntrantId, Score)> {
        let scores = self.scores.iter().map(|(&id, &score)| (id, score));
        let is_ranked = |&(id, _): &_| entrants.is_in(id) && entrants.has_competed(id);
        let mut standings: Vec<_> = scores.filter(is_ranked).collect();
        standings.sort_by_key(|(_, score)| (Reverse(score.points), score.games, score.last));
        standings
    }

    pub fn score_of(&self, entrant: EntrantId) -> Score {
        self.scores.get(&entrant).copied().unwrap_or_default()
    }

    pub(super) fn has_scores(&self) -> bool {
        !self.scores.is_empty()
    }

    pub(super) fn has_had_a_table(&self, entrant: EntrantId) -> bool {
        self.scores.contains_key(&entrant)
    }

    pub(super) fn wake_at(&self) -> Option<Moment> {
        let next = self
            .queue
            .seats_at
            .map_or(self.ends_at, |at| at.min(self.ends_at));
        (!self.is_closed).then_some(next)
    }

    /// Whoever was to play at a table that never opened has pressed, and is still owed a game.
    pub(super) fn put_back(&mut self, table: &Match) {
        if !matches!(table.stage, Stage::Open(_)) {
            table
                .seats
                .iter()
                .for_each(|&entrant| self.queue.join(entrant));
        }
    }

    pub(super) const fn close(&mut self) {
        self.is_closed = true;
    }

    pub(super) fn give_notice(&mut self, now: Moment) {
        self.ends_at = self.ends_at.min(now + NOTICE);
    }

    /// A game that was left or sat through counts against somebody's ties, like any other.
    pub(super) fn sit_out(&mut self, entrant: EntrantId, now: Moment) {
        let score = self.scores.entry(entrant).or_default();
        score.games = score.games.saturating_add(1);
        score.sits_out_until = Some(now + SITTING_OUT);
        self.queue.leave(entrant).ok();
    }

    /// Counts a game for everybody but its leavers, who were counted as they left.
    pub(super) fn score(&mut self, verdict: &Verdict, now: Moment) {
        self.games_counted = self.games_counted.saturating_add(1);
        for (rank, &(entrant, entry)) in verdict.seats.iter().enumerate() {
            let score = self.scores.entry(entrant).or_default();
            match entry.attendance {
                Attendance::Played if verdict.result.is_contested => {
                    let points = night_points(&verdict.result, entry.colour);
                    score.points = score.points.saturating_add(points);
                    score.games = score.games.saturating_add(1);
                    score.last = (self.games_counted, rank);
                }
                Attendance::Played | Attendance::Left => {}
                Attendance::Absent | Attendance::NeverCame => self.sit_out(entrant, now),
            }
        }
    }

    /// Gives the outcome once the night is closed and its last game is counted.
    pub(super) fn advance(
        &mut self,
        entrants: &Entrants,
        matches: &mut Matches,
        now: Moment,
    ) -> Option<Conclusion> {
        self.is_closed |= self.ends_at <= now;
        if self.is_closed {
            self.queue.waiting.clear();
        }
        // Taking the earlier of two times mends one from before the clock was set back.
        for score in self.scores.values_mut() {
            let until = score.sits_out_until.filter(|&until| until > now);
            score.sits_out_until = until.map(|until| until.min(now + SITTING_OUT));
        }
        self.queue.advance(entrants, matches, now);
        if !self.is_closed {
            return None;
        }
        matches.drop_planned();
        matches.is_empty().then(|| {
            let ranked = self.standings(entrants).into_iter();
            Conclusion::of(ranked.map(|(entrant, _)| entrant))
        })
    }
}
