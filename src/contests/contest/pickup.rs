//! Pick-up games: a game night with no points, which lasts for as long as anybody is waiting. It
//! follows a table only until play begins, and keeps no name or id of those who have gone.

use std::collections::{BTreeMap, BTreeSet};
use std::time::Duration;

use serde::{Deserialize, Serialize};

use super::{Cancelled, Conclusion, EntrantId, Entrants, Match, Matches, Queue, Stage};
use crate::id::{Trace, UserId};
use crate::tables::table::ReadyCheck;
use crate::time::Moment;

/// How long somebody waits, from their last press.
const PATIENCE: Duration = Duration::from_mins(15);
/// Added for somebody who has company, which may have come at their last moment.
const TO_BE_SEATED: Duration = Duration::from_mins(2);
/// An empty queue keeps its message this long, so that pressing and leaving cannot flood a channel.
const KEPT_WHEN_EMPTY: Duration = Duration::from_mins(2);
/// Each table pings its people, so whoever lets down two within [`PATIENCE`] sits out this long.
const SITTING_OUT: Duration = Duration::from_mins(5);

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Pickup {
    pub queue: Queue,
    /// Without them, tables take turns in the channel itself.
    pub has_threads: bool,
    pressed_at: BTreeMap<EntrantId, Moment>,
    /// Those who have said so at a table that has yet to begin.
    ready: BTreeSet<EntrantId>,
    /// Who has lately left or missed a roll call, and when. Oldest first.
    no_shows: Vec<(Trace, Moment)>,
    empty_since: Option<Moment>,
}

impl Pickup {
    pub(super) fn new(has_threads: bool) -> Self {
        Self {
            queue: Queue::default(),
            has_threads,
            pressed_at: BTreeMap::new(),
            ready: BTreeSet::new(),
            no_shows: Vec::new(),
            empty_since: None,
        }
    }

    /// Whoever is waiting with nobody else, and since when.
    pub fn alone(&self) -> Option<(EntrantId, Moment)> {
        match self.queue.waiting[..] {
            [entrant] => Some((entrant, *self.pressed_at.get(&entrant)?)),
            _ => None,
        }
    }

    pub fn lapses_at(&self, entrant: EntrantId) -> Option<Moment> {
        let is_alone = self.queue.waiting == [entrant];
        let grace = if is_alone {
            Duration::ZERO
        } else {
            TO_BE_SEATED
        };
        Some(*self.pressed_at.get(&entrant)? + PATIENCE + grace)
    }

    pub(super) fn wake_at(&self, matches: &Matches) -> Option<Moment> {
        let lapses = self.without_a_table(matches).into_iter();
        let lapses = lapses.filter_map(|entrant| self.lapses_at(entrant));
        let ends = self.empty_since.map(|since| since + KEPT_WHEN_EMPTY);
        lapses.chain(self.queue.seats_at).chain(ends).min()
    }

    pub(super) fn join(&mut self, entrant: EntrantId, now: Moment) {
        self.queue.join(entrant);
        self.pressed_at.insert(entrant, now);
    }

    pub(super) fn note_no_show(&mut self, user: UserId, now: Moment) {
        self.no_shows.push((user.trace(), now));
    }

    pub(super) fn sit_out(&mut self, user: UserId, now: Moment) {
        self.no_shows.extend([(user.trace(), now); 2]);
    }

    pub(super) fn sits_out_until(&self, user: UserId, now: Moment) -> Option<Moment> {
        let theirs = self.no_shows.iter().filter(|it| it.0 == user.trace());
        let &(_, latest) = theirs.skip(1).last()?;
        Some(latest + SITTING_OUT).filter(|&until| until > now)
    }

    pub(super) fn note_ready(&mut self, check: &ReadyCheck, entrants: &Entrants) {
        let ready = check.seats.iter().filter(|seat| seat.status.ready);
        self.ready
            .extend(ready.filter_map(|seat| entrants.of(seat.user()?)));
    }

    /// Takes a table that never began. Only somebody who let its ready check run out loses their place.
    pub(super) fn put_back(&mut self, table: &Match, entrants: &Entrants, now: Moment) {
        let was_asked = matches!(table.stage, Stage::Open(_)) && table.seats.len() > 1;
        for &entrant in &table.seats {
            if self.ready.remove(&entrant) {
                self.join(entrant, now);
            } else if !was_asked {
                self.queue.join(entrant);
            } else if let Some(person) = entrants.person(entrant) {
                self.note_no_show(person.id, now);
            }
        }
    }

    /// Gives the outcome once nobody has waited for a while.
    pub(super) fn advance(
        &mut self,
        entrants: &mut Entrants,
        matches: &mut Matches,
        now: Moment,
    ) -> Option<Conclusion> {
        for entrant in self.without_a_table(matches) {
            if self.lapses_at(entrant).is_none_or(|at| at <= now) {
                self.queue.leave(entrant).ok();
                matches.unseat(entrant);
            }
        }
        self.queue.advance(entrants, matches, now);
        let is_here = |id| self.queue.waiting.contains(&id) || matches.seating(id).is_some();
        entrants.retain(is_here);
        self.pressed_at.retain(|&id, _| is_here(id));
        self.ready.retain(|&id| is_here(id));
        self.no_shows.retain(|&(_, at)| now - at < PATIENCE);
        let is_empty = self.queue.waiting.is_empty() && matches.is_empty();
        self.empty_since = is_empty.then(|| self.empty_since.map_or(now, |since| since.min(now)));
        let is_over = self.empty_since? + KEPT_WHEN_EMPTY <= now;
        is_over.then_some(Conclusion::Cancelled(Cancelled::NobodyPlayed))
    }

    /// Those in the queue, and those whose table has no room yet.
    pub fn without_a_table(&self, matches: &Matches) -> Vec<EntrantId> {
        let waiting = self.queue.waiting.iter().copied();
        waiting.chain(matches.without_a_thread()).collect()
    }
}
