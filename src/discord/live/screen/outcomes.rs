//! The part of a screen's step that learns from how a request ended.

use tokio::time::Instant;

use super::access::Writes;
use super::{AFTER_REFUSAL, Delivered, Delivery, Draft, Effect, Posted, Route, Screen};
use crate::discord::api::{Failure, Token};
use crate::discord::live::Subject;
use crate::tables::Unseen;

impl Screen {
    pub(super) fn finished(
        &mut self,
        request: Delivery,
        outcome: Delivered,
        now: Instant,
    ) -> Option<Effect> {
        match request {
            Delivery::Acknowledge(token, clicked) if outcome.is_ok() => {
                self.acknowledged(token, clicked)
            }
            Delivery::Acknowledge(..) => {}
            Delivery::RespondInPlace(token, draft) => {
                return self.responded_in_place(token, draft, outcome, now);
            }
            Delivery::RespondAnew(token, draft) => {
                return self.responded_anew(token, draft, outcome, now);
            }
            Delivery::FollowUp(token, draft) => {
                return self.followed_up(token, draft, outcome, now);
            }
            Delivery::Post { draft, .. } => return self.posted(draft, outcome, now),
            Delivery::Edit(_, draft) => return self.edited(draft, outcome, now),
            Delivery::Locate(token) => self.located(token, outcome, now),
            Delivery::ArchiveThread => match outcome {
                Err(failure @ (Failure::Uncertain | Failure::RateLimited { .. })) => {
                    self.edit_backoff.fail(failure, now);
                }
                _ => self.archive_at = None,
            },
        }
        None
    }

    fn responded_in_place(
        &mut self,
        token: Token,
        draft: Draft,
        outcome: Delivered,
        now: Instant,
    ) -> Option<Effect> {
        match outcome {
            Ok(_) => {
                self.messages.set_route(Route::Response(token.clone()));
                self.tokens.offer(token, self.live_message());
                self.confirm(draft, now);
            }
            Err(failure) if self.simplify(&draft, failure) => {
                return Some(Effect::Send(Delivery::RespondInPlace(token, self.draft())));
            }
            Err(failure) => {
                if failure == Failure::Uncertain {
                    self.messages.expect_late_edit(now);
                }
                self.messages.doubt();
            }
        }
        None
    }

    fn responded_anew(
        &mut self,
        token: Token,
        draft: Draft,
        outcome: Delivered,
        now: Instant,
    ) -> Option<Effect> {
        match outcome {
            Ok(Some(id)) => {
                self.tokens.offer(token.clone(), Some(id));
                let route = Route::Response(token);
                self.made(Posted { id, route }, draft, now);
            }
            Ok(None) | Err(Failure::Uncertain | Failure::AlreadyAnswered) => {
                self.perhaps_made(&draft);
                self.lost_responses.push(token);
            }
            Err(failure) if self.simplify(&draft, failure) => {
                return Some(Effect::Send(Delivery::RespondAnew(token, self.draft_new())));
            }
            Err(_) => self.messages.displace(),
        }
        None
    }

    fn followed_up(
        &mut self,
        token: Token,
        draft: Draft,
        outcome: Delivered,
        now: Instant,
    ) -> Option<Effect> {
        let failure = match outcome.and_then(|id| id.ok_or(Failure::Uncertain)) {
            Ok(id) => {
                self.tokens.count_follow_up(&token);
                let route = Route::FollowUp(token);
                self.made(Posted { id, route }, draft, now);
                return None;
            }
            Err(failure) => failure,
        };
        self.post_backoff.fail(failure, now);
        match failure {
            Failure::RateLimited { .. } => {}
            Failure::Uncertain => {
                self.perhaps_made(&draft);
                // A follow-up has no nonce, so further tries are posts where that is allowed.
                if self.access.writes() == Writes::PostAndEdit {
                    self.tokens.discard(&token);
                }
            }
            _ if self.simplify(&draft, failure) => {}
            _ => self.tokens.discard(&token),
        }
        unseen_by(failure).map(|unseen| self.give_up(unseen, now))
    }

    fn posted(&mut self, draft: Draft, outcome: Delivered, now: Instant) -> Option<Effect> {
        let failure = match outcome.and_then(|id| id.ok_or(Failure::Uncertain)) {
            Ok(id) => {
                self.made(Posted::without_token(id), draft, now);
                // The nonce may have brought back the message of an earlier try.
                if self.unconfirmed.is_some() {
                    self.messages.doubt();
                }
                return None;
            }
            Err(failure) => failure,
        };
        self.post_backoff.fail(failure, now);
        match failure {
            Failure::RateLimited { .. } => {}
            Failure::Uncertain => self.perhaps_made(&draft),
            // The same request would be refused again, so the next must differ, or there is none.
            _ if self.simplify(&draft, failure) => {}
            Failure::Forbidden if self.messages.live().is_some() => self.access.forbid_posts(),
            _ => return Some(self.give_up(unseen_by(failure).unwrap_or(Unseen::ForNow), now)),
        }
        None
    }

    fn edited(&mut self, draft: Draft, outcome: Delivered, now: Instant) -> Option<Effect> {
        let Err(failure) = outcome else {
            self.confirm(draft, now);
            return None;
        };
        self.edit_backoff.fail(failure, now);
        self.messages.doubt();
        match failure {
            Failure::RateLimited { .. } => {}
            Failure::Uncertain => self.messages.expect_late_edit(now),
            Failure::MessageGone => self
                .live_message()
                .into_iter()
                .for_each(|id| self.deleted(id)),
            Failure::TokenVoid => self.messages.set_route(Route::Channel),
            Failure::TooOld => self.messages.displace(),
            _ if self.simplify(&draft, failure) => {}
            _ => return Some(self.give_up(unseen_by(failure).unwrap_or(Unseen::ForNow), now)),
        }
        None
    }

    fn located(&mut self, token: Token, outcome: Delivered, now: Instant) {
        match outcome {
            Ok(Some(id)) => {
                self.tokens.offer(token.clone(), Some(id));
                let route = Route::Response(token);
                self.found(Posted { id, route }, now);
            }
            Err(failure @ (Failure::Uncertain | Failure::RateLimited { .. })) => {
                self.post_backoff.fail(failure, now);
                self.lost_responses.push(token);
            }
            Ok(None) | Err(_) => {}
        }
    }

    /// The live message now shows that draft.
    fn confirm(&mut self, draft: Draft, now: Instant) {
        if let Some(subject) = draft.shows {
            self.note_shown(subject);
        }
        self.messages.confirm(now);
        self.forget_failures();
        if !self.is_before_first_board() {
            self.paced_until = now + self.subject.pace();
        }
    }

    fn made(&mut self, posted: Posted, draft: Draft, now: Instant) {
        if !self.messages.is_live(posted.id) {
            self.move_to(posted, now);
        }
        self.confirm(draft, now);
    }

    fn perhaps_made(&mut self, draft: &Draft) {
        self.unconfirmed = Some(
            draft
                .shows
                .as_ref()
                .map_or(self.shown_version, Subject::version),
        );
        self.messages.displace();
    }

    fn simplify(&mut self, refused: &Draft, failure: Failure) -> bool {
        let had_picture = refused.message.file.is_some();
        self.access.simplify(failure, had_picture)
    }

    pub(super) fn give_up(&mut self, unseen: Unseen, now: Instant) -> Effect {
        self.retry_refused_at = self.subject.insists().then_some(now + AFTER_REFUSAL);
        self.access.forbid_everything();
        Effect::Report(unseen)
    }
}

/// What a failure says about the whole channel, whichever request met it.
pub(super) const fn unseen_by(failure: Failure) -> Option<Unseen> {
    match failure {
        Failure::ChannelGone => Some(Unseen::ForGood),
        Failure::Archived | Failure::Unauthorised => Some(Unseen::ForNow),
        _ => None,
    }
}
