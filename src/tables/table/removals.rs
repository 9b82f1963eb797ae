//! Who has been removed from a table. They cannot come back to it, and it stops showing whatever
//! text they chose.

use serde::{Deserialize, Serialize};

use crate::id::{Trace, UserId};

/// It keeps only traces of people, so that asking to be forgotten undoes no removal.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
pub struct Removals {
    #[serde(skip_serializing_if = "Vec::is_empty")]
    removed: Vec<Trace>,
    /// Whose name the table's thread bears.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub(super) thread_named_after: Option<Trace>,
    /// Whose `lucky` text is the dice's salt.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub(super) salted_by: Option<Trace>,
}

impl Removals {
    pub fn include(&self, user: UserId) -> bool {
        self.removed.contains(&user.trace())
    }

    /// Whether the thread is named after somebody who has been removed.
    pub fn cover_the_threads_name(&self) -> bool {
        self.cover(self.thread_named_after)
    }

    /// Whether the salt was chosen by somebody who has been removed.
    pub fn cover_the_salt(&self) -> bool {
        self.cover(self.salted_by)
    }

    pub(super) fn add(&mut self, user: UserId) {
        if !self.include(user) {
            self.removed.push(user.trace());
        }
    }

    pub(super) fn is_empty(&self) -> bool {
        *self == Self::default()
    }

    fn cover(&self, author: Option<Trace>) -> bool {
        author.is_some_and(|author| self.removed.contains(&author))
    }
}
