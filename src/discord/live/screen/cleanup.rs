//! Requests about messages that are no longer live. They go one at a time, beside those for the
//! live message, so that neither kind waits for the other.

use tokio::time::Instant;

use super::access::Writes;
use super::backoff::Backoff;
use super::{Posted, Route};
use crate::discord::api::{Failure, Token};
use crate::discord::view::Message;
use crate::id::MessageId;

/// Bounds the queue. An old board that keeps its buttons is harmless: a click on it is answered.
const MOST_QUEUED: usize = 32;

#[derive(Clone)]
pub struct Cleanup {
    pub old: Posted,
    /// Its last content, or `None` to delete it.
    pub remains: Option<Message>,
}

pub struct CleanupQueue {
    /// Soonest first.
    queued: Vec<(Instant, Cleanup)>,
    in_flight: Option<MessageId>,
    backoff: Backoff,
}

impl CleanupQueue {
    pub const fn new(backoff: Backoff) -> Self {
        Self {
            queued: Vec::new(),
            in_flight: None,
            backoff,
        }
    }

    pub fn add(&mut self, due: Instant, cleanup: Cleanup) {
        let place = self.queued.partition_point(|&(other, _)| other <= due);
        self.queued.insert(place, (due, cleanup));
        self.queued.truncate(MOST_QUEUED);
    }

    pub fn contains(&self, id: MessageId) -> bool {
        self.in_flight == Some(id) || self.queued.iter().any(|(_, next)| next.old.id == id)
    }

    pub const fn is_in_flight(&self) -> bool {
        self.in_flight.is_some()
    }

    /// Gives what is queued for that message a token whose response it is.
    pub fn lend(&mut self, id: MessageId, token: &Token) {
        for (_, cleanup) in self.queued.iter_mut().filter(|(_, it)| it.old.id == id) {
            cleanup.old.route = Route::Response(token.clone());
        }
    }

    /// When the next may start.
    pub fn due(&self, writes: Writes, now: Instant) -> Option<Instant> {
        let next = self.next(writes, now).filter(|_| !self.is_in_flight())?;
        Some(self.queued[next].0.max(self.backoff.next_try()?))
    }

    pub fn start(&mut self, writes: Writes, now: Instant) -> Option<Cleanup> {
        let (_, mut cleanup) = self.queued.remove(self.next(writes, now)?);
        cleanup.old = cleanup.old.as_of(now);
        self.in_flight = Some(cleanup.old.id);
        Some(cleanup)
    }

    /// Where only tokens can write, one that has none waits for a click on its message.
    fn next(&self, writes: Writes, now: Instant) -> Option<usize> {
        let mut cleanups = self.queued.iter().map(|(_, cleanup)| cleanup);
        cleanups.position(|cleanup| writes.can_edit(&cleanup.old, now))
    }

    /// One that failed is queued again only if another try could go better.
    pub fn finish(&mut self, mut cleanup: Cleanup, failure: Option<Failure>, now: Instant) {
        self.in_flight = None;
        match failure {
            None => self.backoff.reset(),
            Some(
                failure @ (Failure::Uncertain | Failure::RateLimited { .. } | Failure::Archived),
            ) => {
                self.backoff.fail(failure, now);
                self.add(now, cleanup);
            }
            Some(Failure::TokenVoid) if cleanup.old.has_token() => {
                cleanup.old = Posted::without_token(cleanup.old.id);
                self.add(now, cleanup);
            }
            Some(_) => {}
        }
    }

    pub const fn forget_failures(&mut self) {
        self.backoff.reset();
    }
}
