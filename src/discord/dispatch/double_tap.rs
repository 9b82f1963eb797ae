//! Tells the second tap of a double one from a press that was meant.

use std::sync::Arc;
use std::time::Duration;

use parking_lot::Mutex;
use tokio::sync::OwnedMutexGuard;
use tokio::time::Instant;

use crate::discord::api::Interaction;
use crate::discord::view::Message;
use crate::id::{ChannelId, InteractionId, UserId};
use crate::locks::Locks;
use crate::recent::Recent;

/// Nobody reads a new message and chooses from it sooner. It is measured between the times in two
/// ids, which are Discord's, so no delay of ours changes it.
const TOO_SOON_TO_HAVE_READ: Duration = Duration::from_millis(500);
/// A slow phone can deliver a second tap on the same button this much later.
const SLOW_PHONE: Duration = Duration::from_secs(10);
/// A second tap can be overtaken by later presses, and still has to find its first.
const MOST_REMEMBERED: usize = 4;

type Presser = (UserId, ChannelId);

/// What each person has lately done in each channel.
pub struct DoubleTaps {
    locks: Locks<Presser>,
    /// Oldest first.
    taken: Recent<Presser, Vec<Taken>>,
}

/// An interaction that was carried out.
#[derive(Clone)]
struct Taken {
    id: InteractionId,
    /// `None` for a command.
    control: Option<String>,
    attempt: Attempt,
    at: Instant,
}

/// What came of an interaction, from least to most.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub enum Effect {
    /// It failed or was refused, so any press may follow at once.
    Nothing,
    /// It changed nothing, but may have put other buttons under the finger.
    Shown,
    /// Doing it again would do it twice.
    Done,
}

/// An interaction whose outcome may come after the person's next has been taken. Until then, it
/// counts as done.
#[derive(Clone)]
pub struct Attempt(Arc<Mutex<Effect>>);

impl Default for Attempt {
    fn default() -> Self {
        Self(Arc::new(Mutex::new(Effect::Done)))
    }
}

impl Attempt {
    pub fn limit_to(&self, most: Effect) {
        let mut effect = self.0.lock();
        *effect = most.min(*effect);
    }

    pub fn fail(&self) {
        self.limit_to(Effect::Nothing);
    }

    /// It was not carried out, and this is its answer, which may ask for a confirmation.
    pub fn fail_with(&self, answer: &Message) {
        self.limit_to(if answer.rows.is_empty() {
            Effect::Nothing
        } else {
            Effect::Shown
        });
    }

    fn effect(&self) -> Effect {
        *self.0.lock()
    }
}

impl Default for DoubleTaps {
    fn default() -> Self {
        Self {
            locks: Locks::default(),
            taken: Recent::new(SLOW_PHONE),
        }
    }
}

impl Taken {
    fn is_recent(&self) -> bool {
        self.at.elapsed() < SLOW_PHONE && self.attempt.effect() != Effect::Nothing
    }

    /// Either way round, since the later of two taps can be delivered first.
    fn is_a_press_close_to(&self, other: InteractionId) -> bool {
        self.control.is_some() && self.id.time_apart(other) < TOO_SOON_TO_HAVE_READ
    }
}

impl DoubleTaps {
    /// While this is held, that person's next interaction in the channel waits.
    pub async fn lock(&self, interaction: &Interaction) -> OwnedMutexGuard<()> {
        self.locks.lock(presser(interaction)).await
    }

    /// A second tap is not remembered, so tapping without a pause cannot lock anybody out.
    pub fn is_second_tap(&self, interaction: &Interaction) -> bool {
        let Some(click) = &interaction.click else {
            return false;
        };
        let recent = self.recent(interaction);
        let last_done = recent
            .iter()
            .rfind(|taken| taken.attempt.effect() == Effect::Done);
        let is_repeat = last_done.is_some_and(|last| last.control.as_ref() == Some(&click.control));
        // A choice takes two taps of its own, and the tap that closes a menu can press a button.
        let is_too_soon = !click.is_menu
            && recent
                .iter()
                .any(|taken| taken.is_a_press_close_to(interaction.token.interaction));
        is_repeat || is_too_soon
    }

    pub fn add(&self, interaction: &Interaction, attempt: Attempt) {
        let mut recent = self.recent(interaction);
        if recent.len() == MOST_REMEMBERED {
            recent.remove(0);
        }
        let click = interaction.click.as_ref();
        recent.push(Taken {
            id: interaction.token.interaction,
            control: click.map(|click| click.control.clone()),
            attempt,
            at: Instant::now(),
        });
        self.taken.replace(presser(interaction), recent);
    }

    fn recent(&self, interaction: &Interaction) -> Vec<Taken> {
        let mut taken = self.taken.get(&presser(interaction)).unwrap_or_default();
        taken.retain(Taken::is_recent);
        taken
    }
}

const fn presser(interaction: &Interaction) -> Presser {
    (interaction.person.id, interaction.venue.channel)
}
