//! Requests about messages that are no longer live. They go one at a time, beside those for the
//! live message, so that neither kind waits for the other.

use tokio::time::Instant;

use super::Posted;
use super::backoff::Backoff;
use crate::discord::api::Failure;
use crate::discord::view::Message;
use crate::id::{GameId, MessageId};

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
    pub const fn new(now: Instant) -> Self {
        Self {
            queued: Vec::new(),
            in_flight: None,
            backoff: Backoff::new(now),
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

    /// When the next may start.
    pub fn due(&self) -> Option<Instant> {
        let &(due, _) = self.queued.first().filter(|_| !self.is_in_flight())?;
        Some(due.max(self.backoff.next_try()?))
    }

    pub fn start(&mut self) -> Option<Cleanup> {
        let (_, cleanup) = (!self.queued.is_empty()).then(|| self.queued.remove(0))?;
        self.in_flight = Some(cleanup.old.id);
        Some(cleanup)
    }

    /// One that failed is queued again only if another try could go better.
    pub fn finish(
        &mut self,
        mut cleanup: Cleanup,
        failure: Option<Failure>,
        game: GameId,
        now: Instant,
    ) {
        self.in_flight = None;
        match failure {
            None => self.backoff.reset(),
            Some(
                failure @ (Failure::Uncertain | Failure::RateLimited { .. } | Failure::Archived),
            ) => {
                self.backoff.fail(failure, game, now);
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
