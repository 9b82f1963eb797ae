//! Seating a night's queue in pairs.

use std::collections::BTreeMap;
use std::time::Duration;

use serde::{Deserialize, Serialize};

use super::partners::pair_off;
use super::{EntrantId, Entrants, Matches, Queue, Side, seating};
use crate::time::Moment;

/// How long somebody is kept back for their partner, or for an answer.
const HOLD: Duration = Duration::from_mins(1);

/// Until when each person is kept back. A hold that has ended is remembered while they wait, so
/// that asking somebody again and again cannot keep them from a table.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Holds(BTreeMap<EntrantId, Option<Moment>>);

impl Holds {
    pub fn until(&self, entrant: EntrantId) -> Option<Moment> {
        *self.0.get(&entrant)?
    }

    pub(super) fn wake_at(&self) -> Option<Moment> {
        self.0.values().flatten().copied().min()
    }

    pub(super) fn renew(&mut self, entrant: EntrantId) {
        self.0.remove(&entrant);
    }

    fn update(&mut self, waiting: &[EntrantId], entrants: &Entrants, now: Moment) {
        self.0.retain(|entrant, _| waiting.contains(entrant));
        let asked: Vec<_> = waiting
            .iter()
            .filter_map(|&it| entrants.asked_by(it))
            .collect();
        for &entrant in waiting {
            let is_asked = entrants
                .person(entrant)
                .is_some_and(|it| asked.contains(&it.id));
            let awaits_somebody = match entrants.partner(entrant) {
                Some(partner) => !waiting.contains(&partner),
                None => is_asked || entrants.asked_by(entrant).is_some(),
            };
            if awaits_somebody {
                self.0.entry(entrant).or_insert(Some(now + HOLD));
            }
            if let Some(until) = self.0.get_mut(&entrant) {
                // Taking the earlier of two times mends one from before the clock was set back.
                let running = until.filter(|&until| awaits_somebody && until > now);
                *until = running.map(|until| until.min(now + HOLD));
            }
        }
    }
}

impl Queue {
    /// As [`Self::advance`], for two against two.
    pub(super) fn advance_in_pairs(
        &mut self,
        holds: &mut Holds,
        entrants: &mut Entrants,
        matches: &mut Matches,
        now: Moment,
    ) {
        self.waiting.retain(|&entrant| entrants.is_in(entrant));
        holds.update(&self.waiting, entrants, now);
        let mut free = self.waiting.clone();
        free.retain(|&entrant| holds.until(entrant).is_none());
        let sides = line_up(entrants.as_agreed(&free));
        if !self.is_due(!sides.is_empty(), now) {
            return;
        }
        for side in &sides {
            entrants.team_up(side);
            self.waiting.retain(|entrant| !side.contains(entrant));
        }
        for seats in seating::seat_sides(&sides, true, entrants) {
            matches.plan(seats);
        }
        holds.update(&self.waiting, entrants, now);
    }
}

/// An even number of sides, with as few computers as that allows. If there is no such number, the
/// side that came last is left out, and so is first the next time.
fn line_up(agreed: Vec<Side>) -> Vec<Side> {
    let possible = agreed.iter().filter(|side| side.len() == 1).count() / 2;
    let odd = (agreed.len() - possible) % 2;
    let mut sides = pair_off(agreed, possible.saturating_sub(odd));
    sides.truncate(sides.len() / 2 * 2);
    sides
}
