//! Whether the players can see the table as it is, and how much of a turn they lost while not.

use std::time::Duration;

use tokio::time::Instant;

/// A board that is only this late, as a paced edit is, costs its player nothing worth a write.
const GRACE: Duration = Duration::from_secs(2);

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Visibility {
    Visible,
    Hidden {
        since: Instant,
        /// What had been lost by then.
        lost_before: Duration,
    },
    /// It is visible again, and the table has yet to give that much time back.
    Owed(Duration),
}

impl Visibility {
    /// Gives the time to ask back, when a table that was hidden for long has become visible.
    pub fn update(&mut self, is_visible: bool, now: Instant) -> Option<Duration> {
        let hidden = |lost_before| Self::Hidden {
            since: now,
            lost_before,
        };
        match (*self, is_visible) {
            (Self::Visible, false) => *self = hidden(Duration::ZERO),
            (Self::Owed(lost), false) => *self = hidden(lost),
            (Self::Hidden { since, lost_before }, true) => {
                let lost = Some(lost_before.saturating_add(now - since));
                let lost = lost.filter(|&lost| lost > GRACE);
                *self = lost.map_or(Self::Visible, Self::Owed);
                return lost;
            }
            (Self::Visible | Self::Owed(_), true) | (Self::Hidden { .. }, false) => {}
        }
        None
    }

    /// Nothing that was lost so far is owed any more.
    pub const fn settle(&mut self) {
        match self {
            Self::Visible | Self::Owed(_) => *self = Self::Visible,
            Self::Hidden { lost_before, .. } => *lost_before = Duration::ZERO,
        }
    }
}
