//! The people who are waiting for a table, at a game night or for a pick-up game.

use std::time::Duration;

use serde::{Deserialize, Serialize};

use super::{EntrantId, Entrants, Matches, Refusal, seating};
use crate::time::Moment;

/// From when a second person begins to wait, so that others can join them.
const SEATING_DELAY: Duration = Duration::from_secs(20);

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Queue {
    /// In the order in which they pressed.
    pub waiting: Vec<EntrantId>,
    pub seats_at: Option<Moment>,
}

impl Queue {
    pub(super) fn join(&mut self, entrant: EntrantId) {
        if !self.waiting.contains(&entrant) {
            self.waiting.push(entrant);
        }
    }

    pub(super) fn leave(&mut self, entrant: EntrantId) -> Result<(), Refusal> {
        let index = self.waiting.iter().position(|&other| other == entrant);
        self.waiting.remove(index.ok_or(Refusal::NotEntered)?);
        Ok(())
    }

    /// Plans tables for everybody, once two have waited long enough.
    pub(super) fn advance(&mut self, entrants: &Entrants, matches: &mut Matches, now: Moment) {
        self.waiting.retain(|&entrant| entrants.is_in(entrant));
        if self.is_due(self.waiting.len() >= 2, now) {
            let sides = entrants.sides(&std::mem::take(&mut self.waiting));
            for seats in seating::seat_sides(&sides, false, entrants) {
                matches.plan(seats);
            }
        }
    }

    /// Counts down for as long as there are enough for a table, and says when the time has come.
    pub(super) fn is_due(&mut self, are_enough: bool, now: Moment) -> bool {
        // Taking the earlier of two times mends one from before the clock was set back.
        let latest = now + SEATING_DELAY;
        let seats_at = self.seats_at.map_or(latest, |at| at.min(latest));
        self.seats_at = are_enough.then_some(seats_at);
        self.seats_at.take_if(|at| *at <= now).is_some()
    }
}
