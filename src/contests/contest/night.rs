//! A game night: a queue that is seated again and again, and points for each game.

use std::cmp::Reverse;
use std::collections::BTreeMap;
use std::time::Duration;

use serde::{Deserialize, Serialize};

use super::{EntrantId, Entrants, Match, Matches, Outcome, Refusal, Stage, seating};
use crate::time::Moment;

/// From when a second person begins to wait, so that others can join them.
const SEATING_DELAY: Duration = Duration::from_secs(20);

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Night {
    pub ends_at: Moment,
    /// No more tables open.
    pub is_closed: bool,
    /// In the order in which they pressed.
    pub waiting: Vec<EntrantId>,
    pub seats_at: Option<Moment>,
    scores: BTreeMap<EntrantId, Score>,
    games_counted: u32,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Score {
    pub points: u32,
    pub games: u32,
    /// Which of the night's games was their last, and their rank in it.
    last: (u32, usize),
}

impl Night {
    pub const MOST_PEOPLE: usize = 200;

    pub(super) const fn new(ends_at: Moment) -> Self {
        Self {
            ends_at,
            is_closed: false,
            waiting: Vec::new(),
            seats_at: None,
            scores: BTreeMap::new(),
            games_counted: 0,
        }
    }

    /// Best first. Of equal points, those from fewer games count for more, and then the earlier.
    pub fn standings(&self, entrants: &Entrants) -> Vec<(EntrantId, Score)> {
        let scores = self.scores.iter().map(|(&id, &score)| (id, score));
        let mut standings: Vec<_> = scores.filter(|&(id, _)| entrants.is_in(id)).collect();
        standings.sort_by_key(|(_, score)| (Reverse(score.points), score.games, score.last));
        standings
    }

    pub fn score_of(&self, entrant: EntrantId) -> Score {
        self.scores.get(&entrant).copied().unwrap_or_default()
    }

    pub(super) fn has_scores(&self) -> bool {
        !self.scores.is_empty()
    }

    pub(super) fn has_played(&self, entrant: EntrantId) -> bool {
        self.scores.contains_key(&entrant)
    }

    pub(super) fn wake_at(&self) -> Option<Moment> {
        let next = self
            .seats_at
            .map_or(self.ends_at, |at| at.min(self.ends_at));
        (!self.is_closed).then_some(next)
    }

    pub(super) fn queue(&mut self, entrant: EntrantId) {
        if !self.waiting.contains(&entrant) {
            self.waiting.push(entrant);
        }
    }

    pub(super) fn unqueue(&mut self, entrant: EntrantId) -> Result<(), Refusal> {
        let index = self.waiting.iter().position(|&other| other == entrant);
        self.waiting.remove(index.ok_or(Refusal::NotEntered)?);
        Ok(())
    }

    /// Whoever was to play at a table that never opened has pressed, and is still owed a game.
    pub(super) fn put_back(&mut self, table: &Match) {
        if !matches!(table.stage, Stage::Open(_)) {
            table.seats.iter().for_each(|&entrant| self.queue(entrant));
        }
    }

    pub(super) const fn close(&mut self) {
        self.is_closed = true;
    }

    /// A point for each seat that is ranked behind.
    pub(super) fn score(&mut self, ranking: &[Option<EntrantId>]) {
        self.games_counted = self.games_counted.saturating_add(1);
        for (rank, entrant) in ranking.iter().enumerate() {
            let Some(entrant) = *entrant else { continue };
            let behind = ranking.len() - 1 - rank;
            let score = self.scores.entry(entrant).or_default();
            score.points = score.points.saturating_add(behind as u32);
            score.games = score.games.saturating_add(1);
            score.last = (self.games_counted, rank);
        }
    }

    /// Gives the outcome once the night is closed and its last game is counted.
    pub(super) fn advance(
        &mut self,
        entrants: &Entrants,
        matches: &mut Matches,
        now: Moment,
    ) -> Option<Outcome> {
        self.is_closed |= self.ends_at <= now;
        self.waiting
            .retain(|&entrant| entrants.is_in(entrant) && !self.is_closed);
        // The earlier of the two, which also mends a time from before the clock was set back.
        let latest = now + SEATING_DELAY;
        let seats_at = self.seats_at.map_or(latest, |at| at.min(latest));
        self.seats_at = (self.waiting.len() >= 2).then_some(seats_at);
        if self.seats_at.take_if(|at| *at <= now).is_some() {
            let waiting = std::mem::take(&mut self.waiting);
            for seats in seating::seat(&waiting, |one, other| entrants.have_just_met(one, other)) {
                matches.plan(seats);
            }
        }
        if !self.is_closed {
            return None;
        }
        matches.drop_planned();
        matches.is_empty().then(|| {
            let ranked = self.standings(entrants).into_iter();
            Outcome::of(ranked.map(|(entrant, _)| entrant))
        })
    }
}
