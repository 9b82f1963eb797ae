//! The part of a screen's step that learns from how a request ended.

use std::time::Duration;

use tokio::time::Instant;

use super::access::Writes;
use super::{Draft, Effect, Outcome, Posted, Request, Route, Screen};
use crate::discord::api::{Failure, Token};
use crate::tables::Unseen;

/// The least time between edits that nobody asked for.
pub(super) const PACE: Duration = Duration::from_millis(1200);

impl Screen {
    pub(super) fn finished(
        &mut self,
        request: Request,
        outcome: Outcome,
        now: Instant,
    ) -> Option<Effect> {
        match request {
            Request::Acknowledge(token, clicked) if outcome.is_ok() => {
                self.acknowledged(token, clicked)
            }
            Request::Acknowledge(..) => {}
            Request::RespondInPlace(token, draft) => {
                return self.responded_in_place(token, draft, outcome, now);
            }
            Request::RespondAnew(token, draft) => {
                return self.responded_anew(token, draft, outcome, now);
            }
            Request::FollowUp(token, draft) => return self.followed_up(token, draft, outcome, now),
            Request::Post { draft, .. } => return self.posted(draft, outcome, now),
            Request::Edit(_, draft) => return self.edited(draft, outcome, now),
            Request::Locate(token) => self.located(token, outcome, now),
        }
        None
    }

    fn responded_in_place(
        &mut self,
        token: Token,
        draft: Draft,
        outcome: Outcome,
        now: Instant,
    ) -> Option<Effect> {
        match outcome {
            Ok(_) => {
                self.messages.set_route(Route::Response(token.clone()));
                self.token.offer(token);
                self.confirm(draft, now);
            }
            Err(failure) if self.simplify(&draft, failure) => {
                return Some(Effect::Send(Request::RespondInPlace(token, self.draft())));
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
        outcome: Outcome,
        now: Instant,
    ) -> Option<Effect> {
        match outcome {
            Ok(Some(id)) => {
                self.token.offer(token.clone());
                let route = Route::Response(token);
                self.made(Posted { id, route }, draft, now);
            }
            Ok(None) | Err(Failure::Uncertain | Failure::AlreadyAnswered) => {
                self.perhaps_made(&draft);
                self.lost_responses.push(token);
            }
            Err(failure) if self.simplify(&draft, failure) => {
                return Some(Effect::Send(Request::RespondAnew(token, self.draft_new())));
            }
            Err(_) => self.messages.displace(),
        }
        None
    }

    fn followed_up(
        &mut self,
        token: Token,
        draft: Draft,
        outcome: Outcome,
        now: Instant,
    ) -> Option<Effect> {
        let failure = match outcome.and_then(|id| id.ok_or(Failure::Uncertain)) {
            Ok(id) => {
                self.token.count_follow_up(&token);
                let route = Route::FollowUp(token);
                self.made(Posted { id, route }, draft, now);
                return None;
            }
            Err(failure) => failure,
        };
        self.post_backoff.fail(failure, self.table.id, now);
        match failure {
            Failure::RateLimited { .. } => {}
            Failure::Uncertain => {
                self.perhaps_made(&draft);
                // A follow-up has no nonce, so further tries are posts where that is allowed.
                if self.access.writes() == Writes::PostAndEdit {
                    self.token.discard();
                }
            }
            _ if self.simplify(&draft, failure) => {}
            _ => self.token.discard(),
        }
        unseen_by(failure).map(|unseen| self.give_up(unseen))
    }

    fn posted(&mut self, draft: Draft, outcome: Outcome, now: Instant) -> Option<Effect> {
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
        self.post_backoff.fail(failure, self.table.id, now);
        match failure {
            Failure::RateLimited { .. } => {}
            Failure::Uncertain => self.perhaps_made(&draft),
            // The same request would be refused again, so the next must differ, or there is none.
            _ if self.simplify(&draft, failure) => {}
            Failure::Forbidden if self.messages.live().is_some() => self.access.forbid_posts(),
            _ => return Some(self.give_up(unseen_by(failure).unwrap_or(Unseen::ForNow))),
        }
        None
    }

    fn edited(&mut self, draft: Draft, outcome: Outcome, now: Instant) -> Option<Effect> {
        let Err(failure) = outcome else {
            self.confirm(draft, now);
            return None;
        };
        self.edit_backoff.fail(failure, self.table.id, now);
        self.messages.doubt();
        match failure {
            Failure::RateLimited { .. } => {}
            Failure::Uncertain => self.messages.expect_late_edit(now),
            Failure::MessageGone => drop(self.messages.take()),
            Failure::TokenVoid => self.messages.set_route(Route::Channel),
            Failure::TooOld => self.messages.displace(),
            _ if self.simplify(&draft, failure) => {}
            _ => return Some(self.give_up(unseen_by(failure).unwrap_or(Unseen::ForNow))),
        }
        None
    }

    fn located(&mut self, token: Token, outcome: Outcome, now: Instant) {
        match outcome {
            Ok(Some(id)) => {
                self.token.offer(token.clone());
                let route = Route::Response(token);
                self.found(Posted { id, route }, now);
            }
            Err(failure @ (Failure::Uncertain | Failure::RateLimited { .. })) => {
                self.post_backoff.fail(failure, self.table.id, now);
                self.lost_responses.push(token);
            }
            Ok(None) | Err(_) => {}
        }
    }

    /// The live message now shows that draft.
    fn confirm(&mut self, draft: Draft, now: Instant) {
        self.shown = draft.shows;
        self.messages.confirm(now);
        self.forget_failures();
        if !self.is_before_first_board() {
            self.paced_until = now + PACE;
        }
    }

    fn made(&mut self, posted: Posted, draft: Draft, now: Instant) {
        if !self.messages.is_live(posted.id) {
            self.move_to(posted, now);
        }
        self.confirm(draft, now);
    }

    fn perhaps_made(&mut self, draft: &Draft) {
        self.unconfirmed = Some(draft.shows.version);
        self.messages.displace();
    }

    fn simplify(&mut self, refused: &Draft, failure: Failure) -> bool {
        let had_picture = refused.message.file.is_some();
        self.access.simplify(failure, had_picture)
    }

    pub(super) const fn give_up(&mut self, unseen: Unseen) -> Effect {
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
