//! A game night: a queue that is seated again and again, and points for each game.

use std::cmp::Reverse;
use std::collections::BTreeMap;
use std::time::Duration;

use serde::{Deserialize, Serialize};

use super::pair_queue::Holds;
use super::results::{Verdict, night_points};
use super::{Conclusion, EntrantId, Entrants, Match, Matches, Queue, Side, Stage};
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
    #[serde(default)]
    pub holds: Holds,
    /// Those who were still waiting for a table when it closed.
    #[serde(default)]
    pub(super) turned_away: Vec<EntrantId>,
    scores: BTreeMap<EntrantId, Score>,
    games_counted: u32,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Score {
    pub points: u32,
    pub games: u32,
    /// Which of the night's games was their last, and their side's rank in it.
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
    /// Only teammates in their last game can be level.
    pub fn is_level_with(self, other: Self) -> bool {
        (self.points, self.games, self.last) == (other.points, other.games, other.last)
    }

    /// What puts this score ahead of the next, if their points are equal.
    pub fn tie_break(self, next: Self) -> Option<TieBreak> {
        (self.points == next.points && !self.is_level_with(next)).then_some(
            if self.games != next.games {
                TieBreak::FewerGames
            } else if self.last.0 != next.last.0 {
                TieBreak::FinishedEarlier
            } else {
                TieBreak::AheadInLastGame
            },
        )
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
            holds: Holds::default(),
            turned_away: Vec::new(),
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

    /// Those ranked people, with any who are level put together.
    pub fn steps(&self, ranked: &[EntrantId]) -> Vec<Side> {
        let are_level = |&a: &_, &b: &_| self.score_of(a).is_level_with(self.score_of(b));
        ranked.chunk_by(are_level).map(<[_]>::to_vec).collect()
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
        let sooner = self.queue.seats_at.into_iter().chain(self.holds.wake_at());
        (!self.is_closed).then(|| sooner.fold(self.ends_at, Moment::min))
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
    pub(super) fn score(&mut self, verdict: &Verdict<'_>, now: Moment) {
        self.games_counted = self.games_counted.saturating_add(1);
        for &(entrant, entry) in &verdict.seats {
            let score = self.scores.entry(entrant).or_default();
            match entry.attendance {
                Attendance::Played if verdict.result.is_contested => {
                    let points = night_points(verdict.finished, entry.colour);
                    score.points = score.points.saturating_add(points);
                    score.games = score.games.saturating_add(1);
                    score.last = (self.games_counted, verdict.rank_of_side(entry.colour));
                }
                Attendance::Played | Attendance::Left => {}
                Attendance::Absent | Attendance::NeverCame => self.sit_out(entrant, now),
            }
        }
    }

    /// Gives the outcome once the night is closed and its last game is counted.
    pub(super) fn advance(
        &mut self,
        entrants: &mut Entrants,
        matches: &mut Matches,
        in_pairs: bool,
        now: Moment,
    ) -> Option<Conclusion> {
        self.is_closed |= self.ends_at <= now;
        if self.is_closed {
            self.turned_away.append(&mut self.queue.waiting);
            self.turned_away.extend(matches.without_a_thread());
        }
        // Taking the earlier of two times mends one from before the clock was set back.
        for score in self.scores.values_mut() {
            let until = score.sits_out_until.filter(|&until| until > now);
            score.sits_out_until = until.map(|until| until.min(now + SITTING_OUT));
        }
        if in_pairs {
            self.queue
                .advance_in_pairs(&mut self.holds, entrants, matches, now);
        } else {
            self.holds = Holds::default();
            self.queue.advance(entrants, matches, now);
        }
        if !self.is_closed {
            return None;
        }
        matches.drop_planned();
        matches.is_empty().then(|| {
            let ranked = self.standings(entrants).into_iter();
            Conclusion::of(self.steps(&ranked.map(|(entrant, _)| entrant).collect::<Vec<_>>()))
        })
    }
}
