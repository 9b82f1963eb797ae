//! What each failure teaches about a channel, and how long to wait before the next try.

use std::time::Duration;

use tokio::time::Instant;

use super::{Errand, MOST_FAILURES, Posted, Screen};
use crate::discord::api::Failure;
use crate::discord::board_sync::Trouble;
use crate::discord::view::Hindrances;

/// By then a write that timed out has landed, or never will.
const RECHECK_AFTER: Duration = Duration::from_secs(30);
const FIRST_BACK_OFF: Duration = Duration::from_millis(500);
const LONGEST_BACK_OFF: Duration = Duration::from_mins(1);

impl Screen {
    /// An interaction proves that the channel works, and says what the bot may do in it.
    pub fn heard_from(&mut self, hindrances: Hindrances) {
        self.hindrances = Hindrances {
            words_refused: self.hindrances.words_refused,
            ..hindrances
        };
        self.barred = false;
        self.failures = 0;
        self.in_doubt |= self.live.is_none() && !self.table.is_over();
    }

    /// Leaves out of the message what Discord refused, and says whether there was any such thing.
    pub fn make_plainer(&mut self, failure: Failure) -> bool {
        let before = self.hindrances;
        let has_picture = self.table.play().is_some() && before.allow_picture();
        match failure {
            Failure::Forbidden if has_picture => self.hindrances.cannot_attach = true,
            Failure::TooLarge | Failure::Rejected if has_picture => {
                self.hindrances.picture_refused = true
            }
            Failure::Censored | Failure::Rejected => self.hindrances.words_refused = true,
            _ => {}
        }
        self.hindrances != before
    }

    /// Learns from a failed errand. Some failures are the table's business too.
    pub fn failed(&mut self, errand: Errand, failure: Failure) -> Option<Trouble> {
        let mut trouble = None;
        match (errand, failure, &mut self.live) {
            (_, Failure::ChannelGone, _) => trouble = Some(Trouble::Gone),
            (_, Failure::Archived | Failure::Unauthorised, _) => {
                trouble = Some(Trouble::Unreachable)
            }
            (_, Failure::RateLimited { .. } | Failure::Uncertain, _) => {}
            // The chore has been dropped, and says nothing about the live message.
            (Errand::Chore, ..) => return None,
            (Errand::Edit, Failure::MessageGone, &mut Some(Posted { id, .. })) => self.deleted(id),
            (Errand::Edit, Failure::TokenVoid, Some(live)) => live.token = None,
            (Errand::Edit, Failure::TooOld, _) => self.must_move_down = true,
            _ => trouble = self.refused(errand, failure),
        }
        self.barred |= trouble.is_some();
        self.back_off(errand, failure);
        trouble
    }

    /// Counts a failure, and waits as long as it calls for.
    pub fn back_off(&mut self, errand: Errand, failure: Failure) {
        let now = Instant::now();
        let pause = match failure {
            Failure::RateLimited { retry_after, .. } => retry_after,
            Failure::Uncertain | Failure::TooOld => {
                // Tables that failed together should not all try again together.
                let jitter = Duration::from_millis(self.table.id.0 % 251);
                LONGEST_BACK_OFF.min(FIRST_BACK_OFF * 2u32.pow(self.failures.min(MOST_FAILURES)))
                    + jitter
            }
            _ => Duration::ZERO,
        };
        if errand == Errand::Edit && failure == Failure::Uncertain {
            self.recheck_at = Some(now + RECHECK_AFTER);
        }
        self.in_doubt |= errand != Errand::Chore;
        self.held_until = self.held_until.max(now + pause);
        self.failures += 1;
    }

    /// The same request would be refused again, so the next must differ, or there is none.
    fn refused(&mut self, errand: Errand, failure: Failure) -> Option<Trouble> {
        if self.make_plainer(failure) {
            return None;
        }
        if (errand, failure) == (Errand::Post, Failure::Forbidden) && self.live.is_some() {
            // So the picture may not have been the trouble after all.
            self.hindrances = Hindrances {
                cannot_post: true,
                cannot_attach: false,
                ..self.hindrances
            };
            return None;
        }
        Some(Trouble::Unreachable)
    }
}
