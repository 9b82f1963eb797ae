//! Tidying that the live message does not wait for.

use tokio::time::Instant;

use super::Posted;
use crate::discord::api::Token;
use crate::discord::view::Message;
use crate::id::MessageId;

/// Bounds the list. An old board that is never tidied is harmless: a click on it is answered.
const MOST_CHORES: usize = 32;

pub enum Chore {
    /// Gives a message that is no longer live its last content.
    Rewrite(Posted, Message),
    /// Finds out whether a response that was lost made a message.
    Locate(Token),
}

/// Soonest first.
#[derive(Default)]
pub struct Chores(Vec<(Instant, Chore)>);

impl Chores {
    pub fn add(&mut self, due: Instant, chore: Chore) {
        self.0.insert(
            self.0.partition_point(|&(other, _)| other <= due),
            (due, chore),
        );
        self.0.truncate(MOST_CHORES);
    }

    pub fn peek(&self) -> Option<(Instant, &Chore)> {
        self.0.first().map(|(due, chore)| (*due, chore))
    }

    pub fn take(&mut self) -> Option<Chore> {
        (!self.0.is_empty()).then(|| self.0.remove(0).1)
    }

    pub(super) fn is_locating(&self) -> bool {
        self.0
            .iter()
            .any(|(_, chore)| matches!(chore, Chore::Locate(_)))
    }

    pub(super) fn stop_locating(&mut self) {
        self.0
            .retain(|(_, chore)| !matches!(chore, Chore::Locate(_)));
    }

    pub(super) fn will_rewrite(&self, id: MessageId) -> bool {
        self.0
            .iter()
            .any(|(_, chore)| matches!(chore, Chore::Rewrite(old, _) if old.id == id))
    }
}
