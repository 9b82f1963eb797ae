//! Requests about messages other than the live one, which never waits for them.

use tokio::time::Instant;

use super::Posted;
use crate::discord::api::Token;
use crate::discord::view::Message;
use crate::id::MessageId;

/// Bounds the queue. An old board that keeps its buttons is harmless: a click on it is answered.
const MOST_QUEUED: usize = 32;

pub enum Cleanup {
    /// Gives a message that is no longer live its last content.
    Rewrite(Posted, Message),
    /// Finds out whether a response that was lost made a message.
    Locate(Token),
}

/// Soonest first.
#[derive(Default)]
pub struct CleanupQueue(Vec<(Instant, Cleanup)>);

impl CleanupQueue {
    pub fn add(&mut self, due: Instant, cleanup: Cleanup) {
        let place = self.0.partition_point(|&(other, _)| other <= due);
        self.0.insert(place, (due, cleanup));
        self.0.truncate(MOST_QUEUED);
    }

    pub fn peek(&self) -> Option<(Instant, &Cleanup)> {
        self.0.first().map(|(due, cleanup)| (*due, cleanup))
    }

    pub fn pop(&mut self) -> Option<Cleanup> {
        (!self.0.is_empty()).then(|| self.0.remove(0).1)
    }

    pub fn is_locating(&self) -> bool {
        self.0
            .iter()
            .any(|(_, cleanup)| matches!(cleanup, Cleanup::Locate(_)))
    }

    pub fn stop_locating(&mut self) {
        self.0
            .retain(|(_, cleanup)| !matches!(cleanup, Cleanup::Locate(_)));
    }

    pub fn will_rewrite(&self, id: MessageId) -> bool {
        self.0
            .iter()
            .any(|(_, cleanup)| matches!(cleanup, Cleanup::Rewrite(old, _) if old.id == id))
    }
}
