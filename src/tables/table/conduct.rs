//! What a seat's owner did and failed to do in it, which the game's events do not say.

use serde::{Deserialize, Serialize};

use super::Owner;

/// Somebody who lets this many requests to act pass before their first answer is not rated. They
/// could otherwise wait to see whether the computer has them ahead.
const REQUESTS_TO_COMMIT: u8 = 2;

/// The default is somebody who was there from the start, as games stored without it are read.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
pub struct Conduct {
    /// The steps of the game at which a hint was given.
    pub hints: Vec<usize>,
    /// The steps, in order, at which the computer or a substitute chose a move for them.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    chosen_for: Vec<usize>,
    /// The requests to act that they have let pass, until they first answer one.
    #[serde(skip_serializing_if = "Option::is_none")]
    unanswered: Option<u8>,
    #[serde(skip_serializing_if = "std::ops::Not::not")]
    never_came: bool,
    #[serde(skip_serializing_if = "std::ops::Not::not")]
    came_late: bool,
    /// Set while a substitute has the seat, whose answers and silences are not the owner's.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub(super) owner: Option<Owner>,
}

impl AsRef<Self> for Conduct {
    fn as_ref(&self) -> &Self {
        self
    }
}

impl Conduct {
    /// At the start. Somebody has committed to the game if they began it or pressed Ready.
    pub(super) fn new(has_committed: bool) -> Self {
        Self {
            unanswered: (!has_committed).then_some(0),
            ..Self::default()
        }
    }

    pub(super) const fn never_came(&self) -> bool {
        self.never_came
    }

    /// Whether they began the game, pressed Ready, or answered one of its first requests.
    pub(super) const fn has_committed(&self) -> bool {
        self.unanswered.is_none() && !self.came_late && !self.never_came
    }

    /// How many of their seat's choices they made themselves.
    pub(super) fn own_choices(&self, all: u32) -> u32 {
        if self.never_came {
            0
        } else {
            all.saturating_sub(self.chosen_for.len() as u32)
        }
    }

    /// Whether a move of their seat at that step was their own.
    pub fn chose(&self, step: usize) -> bool {
        !self.never_came && self.chosen_for.binary_search(&step).is_err()
    }

    pub(super) fn note_answer(&mut self) {
        if self.owner.is_none() {
            self.came_late |= self.unanswered.take() >= Some(REQUESTS_TO_COMMIT);
            self.never_came = false;
        }
    }

    pub(super) const fn note_silence(&mut self) {
        if let (Some(count), None) = (&mut self.unanswered, &self.owner) {
            *count = count.saturating_add(1);
            self.never_came = true;
        }
    }

    pub(super) const fn note_missed_beginning(&mut self) {
        self.never_came = true;
    }

    /// Somebody who is only a little late has come, even if the game ends before it asks them.
    pub(super) fn note_presence(&mut self) {
        self.never_came &= self.owner.is_some() || self.unanswered >= Some(REQUESTS_TO_COMMIT);
    }

    pub(super) fn note_hint(&mut self, step: usize) {
        if self.owner.is_none() && self.hints.last() != Some(&step) {
            self.hints.push(step);
        }
    }

    pub(super) fn note_chosen_for(&mut self, step: usize) {
        self.chosen_for.push(step);
    }
}
