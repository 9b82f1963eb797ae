//! Tells a double tap from a second press.

use std::collections::HashMap;
use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};
use std::time::Duration;

use parking_lot::Mutex;
use tokio::sync::OwnedMutexGuard;
use tokio::time::Instant;

use super::recent::prune_if_full;
use crate::discord::api::Interaction;
use crate::id::{ChannelId, UserId};

/// A slow phone can deliver the second tap this much later.
const DOUBLE_TAP: Duration = Duration::from_secs(10);

type Slot = Arc<tokio::sync::Mutex<Option<Effective>>>;

/// The last interaction with which each person did something in each channel.
#[derive(Default)]
pub struct DoubleTaps(Mutex<HashMap<(UserId, ChannelId), Slot>>);

struct Effective {
    attempt: Attempt,
    /// `None` for a command.
    control: Option<String>,
    at: Instant,
}

/// While this is held, that person's next interaction in the channel waits for the outcome.
pub struct LastPress(OwnedMutexGuard<Option<Effective>>);

/// A press whose outcome may come after the person's next press has been taken.
#[derive(Clone, Default)]
pub struct Attempt {
    has_failed: Arc<AtomicBool>,
}

impl Attempt {
    /// From now on the same press is a new try, and no double tap.
    pub fn fail(&self) {
        self.has_failed.store(true, Ordering::Relaxed);
    }
}

impl DoubleTaps {
    pub async fn last_press(&self, interaction: &Interaction) -> LastPress {
        LastPress(self.slot(interaction).lock_owned().await)
    }

    fn slot(&self, interaction: &Interaction) -> Slot {
        let mut slots = self.0.lock();
        prune_if_full(&mut slots, |slot| {
            Arc::get_mut(slot)
                .is_none_or(|idle| idle.get_mut().as_ref().is_some_and(Effective::is_recent))
        });
        let key = (interaction.person.id, interaction.venue.channel);
        slots.entry(key).or_default().clone()
    }
}

impl Effective {
    fn is_recent(&self) -> bool {
        self.at.elapsed() < DOUBLE_TAP && !self.attempt.has_failed.load(Ordering::Relaxed)
    }
}

impl LastPress {
    pub fn is_repeated_by(&self, interaction: &Interaction) -> bool {
        match (&*self.0, &interaction.click) {
            (Some(last), Some(click)) => {
                last.is_recent() && last.control.as_ref() == Some(&click.control)
            }
            _ => false,
        }
    }

    /// Notes an interaction that took effect, or is taken to until its attempt fails.
    pub fn replace(&mut self, interaction: &Interaction, attempt: Attempt) {
        *self.0 = Some(Effective {
            attempt,
            control: interaction
                .click
                .as_ref()
                .map(|click| click.control.clone()),
            at: Instant::now(),
        });
    }
}
