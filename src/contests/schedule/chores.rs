//! What a schedule still has to do in the world outside the database.

use std::collections::BTreeMap;
use std::time::Duration;

use backon::{BackoffBuilder, ExponentialBuilder};
use serde::{Deserialize, Serialize};

use crate::time::Moment;

const LONGEST_WAIT: Duration = Duration::from_hours(1);
/// The first wait is time enough for a request that got no answer to land.
const RETRIES: ExponentialBuilder = ExponentialBuilder::new()
    .with_min_delay(Duration::from_secs(30))
    .with_max_delay(LONGEST_WAIT)
    .with_max_times(8);

/// In the order in which they are done.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Chore {
    /// Telling the channel the schedule's news.
    Announce,
    PassRole,
    /// Making the server's calendar show the next date and no other.
    KeepEvent,
}

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Chores(BTreeMap<Chore, Attempts>);

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
struct Attempts {
    made: usize,
    next_at: Moment,
}

impl Chores {
    /// A try that is under way or in doubt keeps its time, and no longer counts as doing it.
    pub(super) fn add(&mut self, chore: Chore) {
        self.0.entry(chore).or_default().made = 0;
    }

    pub(super) fn remove(&mut self, chore: Chore) {
        self.0.remove(&chore);
    }

    pub fn due_at(&self) -> Option<Moment> {
        self.0.values().map(|it| it.next_at).min()
    }

    /// Takes on one that is due. Once that is stored, no process tries it again for a while.
    pub(super) fn begin(&mut self, now: Moment) -> Option<Chore> {
        let (&chore, attempts) = self.0.iter_mut().find(|(_, it)| it.next_at <= now)?;
        attempts.next_at = now + RETRIES.build().nth(attempts.made).unwrap_or(LONGEST_WAIT);
        attempts.made = attempts.made.saturating_add(1);
        Some(chore)
    }

    /// One that was added again meanwhile is due at once.
    pub fn finish(&mut self, chore: Chore) {
        if self.0.remove(&chore).is_some_and(|it| it.made == 0) {
            self.add(chore);
        }
    }
}
