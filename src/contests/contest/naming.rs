//! The name that an organiser gave a contest, which goes when it is cancelled or they are removed.

use super::{Cancelled, Conclusion, Contest};
use crate::id::ChannelId;

impl Contest {
    /// The organiser's name for it, while that may be shown.
    pub fn name(&self) -> Option<&str> {
        let is_cancelled = match self.outcome {
            // These were played to their end, and only have no champion.
            Some(Conclusion::Cancelled(Cancelled::NobodyPlayed | Cancelled::Restored)) => false,
            Some(Conclusion::Cancelled(_)) => true,
            _ => false,
        };
        let name = self.settings.name.as_deref();
        name.filter(|_| !is_cancelled && !self.was_organiser_removed)
    }

    /// The threads that may bear a name which is no longer to be shown, in the order of their numbers.
    pub fn misnamed_threads(&self) -> Vec<ChannelId> {
        if self.name() == self.settings.name.as_deref() {
            return Vec::new();
        }
        self.matches.every_thread()
    }
}
