//! What Discord shows of one table, and so what must be sent next. [`Screen::step`] is the only
//! way to change it, and it does no I/O and reads no clock.

mod access;
mod backoff;
mod cleanup;
mod event;
mod messages;
#[cfg(test)]
mod tests;

use std::ops::Range;
use std::sync::Arc;
use std::time::Duration;

use tokio::time::Instant;

pub use cleanup::Cleanup;
pub use event::{ButtonState, Draft, Effect, Event, Plan, Request, Write};
pub use messages::Posted;

use self::access::{Access, Writes};
use self::backoff::Backoff;
use self::cleanup::CleanupQueue;
use self::messages::{Former, Messages};
use crate::discord::api::responder::Stage;
use crate::discord::api::{Failure, Token};
use crate::discord::board_sync::Board;
use crate::discord::view::{self, Message};
use crate::id::MessageId;
use crate::tables::Unseen;
use crate::tables::table::Table;

/// The least time between edits that nobody asked for.
const PACE: Duration = Duration::from_millis(1200);

pub struct Screen {
    table: Arc<Table>,
    messages: Messages,
    access: Access,
    cleanups: CleanupQueue,
    backoff: Backoff,
    /// The table's version that was last sent.
    shown: u64,
    /// The events in the picture that was last sent.
    pictured: Option<Range<usize>>,
    /// The version in the last new message that may or may not have been made.
    unconfirmed: Option<u64>,
    paced_until: Instant,
}

// Making a screen, and asking it questions.
impl Screen {
    /// The screen of a table that has just been opened.
    pub fn blank(table: Arc<Table>, now: Instant) -> Self {
        Self {
            table,
            messages: Messages::default(),
            access: Access::default(),
            cleanups: CleanupQueue::default(),
            backoff: Backoff::new(now),
            shown: 0,
            pictured: None,
            unconfirmed: None,
            paced_until: now,
        }
    }

    /// The screen of a table from the store. The last process may have died just after posting.
    pub fn restored(table: Arc<Table>, board: Board, now: Instant) -> Self {
        let mut messages = Messages::default();
        if let Some(id) = board.message {
            messages.replace(Posted::without_token(id));
        }
        if board.in_doubt {
            messages.doubt();
        }
        Self {
            messages,
            shown: board.shown,
            unconfirmed: (board.shown < table.version).then_some(board.shown),
            ..Self::blank(table, now)
        }
    }

    pub fn table(&self) -> &Table {
        &self.table
    }

    pub fn live_message(&self) -> Option<MessageId> {
        self.messages.live().map(|live| live.id)
    }

    pub fn can_post(&self) -> bool {
        self.access.writes() == Writes::PostAndEdit
    }

    /// What the next process needs to carry on.
    pub fn board(&self) -> Board {
        Board {
            game: self.table.id,
            message: self.live_message(),
            shown: self.shown,
            in_doubt: self.messages.needs_write() || self.messages.recheck_at().is_some(),
        }
    }

    /// What to send next when no interaction is waiting. `stored` is the message that the next
    /// process would take for the live one.
    pub fn plan(&self, stored: Option<MessageId>, now: Instant) -> Option<Plan> {
        let not_before = self.backoff.next_try()?;
        if self.access.writes() == Writes::Nothing {
            return None;
        }
        // Of two that are due, the live message goes first.
        [self.plan_live(now), self.plan_cleanup(stored, now)]
            .into_iter()
            .flatten()
            .map(|plan| Plan {
                due: plan.due.max(not_before),
                ..plan
            })
            .min_by_key(|plan| plan.due.max(now))
    }

    fn plan_live(&self, now: Instant) -> Option<Plan> {
        let due = if self.is_behind() {
            self.paced_until
        } else {
            self.messages.recheck_at()?
        };
        let (write, token) = match self.needs_new_message() {
            true if self.cleanups.is_locating() => return None,
            true if self.can_post() => (Write::Post, None),
            _ => (Write::Edit, self.messages.live()?.fresh_token(now)),
        };
        Some(Plan {
            write,
            due,
            needs_budget: token.is_none(),
        })
    }

    fn plan_cleanup(&self, stored: Option<MessageId>, now: Instant) -> Option<Plan> {
        // An old board keeps its buttons for as long as a restart would go back to it.
        if self.live_message().is_some_and(|live| Some(live) != stored) {
            return None;
        }
        let (due, cleanup) = self.cleanups.peek()?;
        Some(Plan {
            write: Write::Cleanup,
            due,
            needs_budget: match cleanup {
                Cleanup::Rewrite(old, _) => old.fresh_token(now).is_none(),
                Cleanup::Locate(_) => false,
            },
        })
    }

    fn is_behind(&self) -> bool {
        self.shown < self.table.version || self.messages.needs_write()
    }

    fn needs_new_message(&self) -> bool {
        self.messages.needs_new() || self.unsent_ping().is_some()
    }

    /// The version at which the table asked for a ping, if that has yet to be shown.
    fn unsent_ping(&self) -> Option<u64> {
        let version = self.table.ping?.version;
        (version > self.shown).then_some(version)
    }

    /// The table's message as it should be now.
    fn draft(&self) -> Draft {
        let step = self.table.game().map_or(0, |game| game.step());
        let news_from = self
            .table
            .milestones()
            .map_or(0, |milestones| milestones.news_from);
        let from = match &self.pictured {
            Some(pictured) if pictured.end == step => pictured.start,
            Some(pictured) => pictured.end,
            None => news_from,
        };
        Draft {
            message: view::table(&self.table, from, self.access.restrictions()),
            version: self.table.version,
            steps: from..step,
        }
    }

    /// The same for a new message, which alone can ping.
    fn draft_new(&self) -> Draft {
        let mut draft = self.draft();
        if self.unsent_ping().is_some() {
            draft.message.pings = self.table.pinged().collect();
        }
        draft
    }

    /// The same for every try at one post, in this process or the next.
    fn nonce(&self) -> u64 {
        let after = self.messages.newest().map_or(self.table.id.0, |id| id.0);
        after ^ self.unsent_ping().unwrap_or(0).rotate_right(16)
    }
}

// Events from the table and the channel.
impl Screen {
    pub fn step(&mut self, event: Event, now: Instant) -> Option<Effect> {
        match event {
            Event::Changed(table) if table.id == self.table.id => {
                self.table = table;
                self.backoff.allow_one_more();
            }
            Event::Changed(table) => self.begin_next_game(table, now),
            Event::Interacted(reported) => {
                self.access.renew(reported);
                self.backoff.reset();
                if self.messages.live().is_none() && !self.table.is_over() {
                    self.messages.doubt();
                }
            }
            Event::Clicked(id, button) => self.clicked(id, button, now),
            Event::OursAppeared(id) if self.unconfirmed.is_some() => {
                self.found(Posted::without_token(id), now);
            }
            Event::OursAppeared(id) | Event::OtherAppeared(id) => self.messages.count_other(id),
            Event::Deleted(id) => self.deleted(id),
            Event::Answer {
                token,
                clicked,
                stage,
            } => return self.answer(token, clicked, stage, now).map(Effect::Send),
            Event::Due(write) => return self.request(write).map(Effect::Send),
            Event::Finished(request, result) => return self.finished(request, result, now),
        }
        None
    }

    /// A new game gets a new message, and the old one is left showing how its game ended.
    fn begin_next_game(&mut self, table: Arc<Table>, now: Instant) {
        let is_unfinished = self.is_behind() || self.messages.recheck_at().is_some();
        if let Some(former) = self.messages.take().filter(|_| is_unfinished) {
            self.leave_behind(former, self.draft().message, now);
        }
        self.cleanups.stop_locating();
        self.backoff.reset();
        *self = Self {
            cleanups: std::mem::take(&mut self.cleanups),
            access: self.access,
            backoff: self.backoff,
            ..Self::blank(table, now)
        };
    }

    /// A click proves that its message exists and still has buttons.
    fn clicked(&mut self, id: MessageId, button: ButtonState, now: Instant) {
        let posted = Posted::without_token(id);
        match button {
            _ if Some(id) > self.messages.newest() => self.found(posted, now),
            ButtonState::Current => {}
            _ if self.messages.is_live(id) => self.messages.doubt(),
            _ if self.cleanups.will_rewrite(id) => {}
            _ => self.retire(posted, button == ButtonState::FromLobby, now),
        }
    }

    fn deleted(&mut self, id: MessageId) {
        if self.messages.is_live(id) {
            self.messages.take();
        }
    }

    /// A message of ours has turned up, with content unknown.
    fn found(&mut self, posted: Posted, now: Instant) {
        if Some(posted.id) > self.messages.newest() {
            self.move_to(posted, now);
            self.shown = self.shown.max(self.unconfirmed.unwrap_or(0));
            self.messages.doubt();
        } else if !self.messages.is_recent(posted.id) {
            self.retire(posted, false, now);
        }
    }

    fn move_to(&mut self, posted: Posted, now: Instant) {
        if let Some(former) = self.messages.replace(posted) {
            let was_lobby = self
                .table
                .milestones()
                .is_some_and(|milestones| self.shown < milestones.began);
            let content = view::retired(&self.table, was_lobby, self.access.restrictions());
            self.leave_behind(former, content, now);
        }
    }

    fn retire(&mut self, stray: Posted, was_lobby: bool, now: Instant) {
        let content = view::retired(&self.table, was_lobby, self.access.restrictions());
        self.cleanups.add(now, Cleanup::Rewrite(stray, content));
    }

    /// Gives the message that was live its last content: twice, if an old edit may yet land on it.
    fn leave_behind(&mut self, former: Former, content: Message, now: Instant) {
        if let Some(later) = former.recheck_at {
            let again = Cleanup::Rewrite(former.posted.clone(), content.clone());
            self.cleanups.add(later, again);
        }
        self.cleanups
            .add(now, Cleanup::Rewrite(former.posted, content));
    }

    /// A click on the live message is answered in place, and a command with a new message. What
    /// the answer cannot do is left to the next write, which is then not paced.
    fn answer(
        &mut self,
        token: Token,
        clicked: Option<MessageId>,
        stage: Stage,
        now: Instant,
    ) -> Option<Request> {
        let on_live = clicked.is_some_and(|id| self.messages.is_live(id));
        let as_new = clicked.is_none() || self.needs_new_message() || self.messages.is_buried();
        self.paced_until = now;
        match stage {
            Stage::Unanswered if as_new => Some(Request::RespondAnew(token, self.draft_new())),
            Stage::Unanswered if on_live => Some(Request::RespondInPlace(token, self.draft())),
            Stage::Unanswered => Some(Request::Acknowledge(token)),
            Stage::Deferred | Stage::Lost => {
                if as_new {
                    self.messages.displace();
                }
                if stage == Stage::Lost {
                    return None;
                }
                if on_live {
                    self.messages.set_token(Some(token.clone()));
                }
                (self.messages.live().is_none() && !self.can_post())
                    .then(|| Request::FollowUp(token, self.draft_new()))
            }
        }
    }

    fn request(&mut self, write: Write) -> Option<Request> {
        Some(match write {
            Write::Post => Request::Post {
                nonce: self.nonce(),
                draft: self.draft_new(),
            },
            Write::Edit => Request::Edit(self.messages.live()?.clone(), self.draft()),
            Write::Cleanup => Request::Cleanup(self.cleanups.pop()?),
        })
    }
}

// What the results of requests say.
impl Screen {
    fn finished(
        &mut self,
        request: Request,
        result: Result<Option<MessageId>, Failure>,
        now: Instant,
    ) -> Option<Effect> {
        match (request, result) {
            (Request::Acknowledge(_), _) => {}

            (Request::RespondInPlace(token, draft), Ok(_)) => {
                self.messages.set_token(Some(token));
                self.confirm(draft, now);
            }
            (Request::RespondInPlace(token, draft), Err(failure)) => {
                if self.simplify(&draft, failure) {
                    return Some(Effect::Send(Request::RespondInPlace(token, self.draft())));
                }
                self.back_off(Write::Edit, failure, now);
            }

            (Request::RespondAnew(token, draft), Ok(Some(id))) => {
                let token = Some(token);
                self.posted(Posted { id, token }, draft, now);
            }
            (
                Request::RespondAnew(token, draft),
                Ok(None) | Err(Failure::Uncertain | Failure::AlreadyAnswered),
            ) => {
                self.perhaps_posted(&draft);
                self.cleanups.add(now, Cleanup::Locate(token));
            }
            (Request::RespondAnew(token, draft), Err(failure)) => {
                if self.simplify(&draft, failure) {
                    return Some(Effect::Send(Request::RespondAnew(token, self.draft_new())));
                }
                self.messages.displace();
            }

            (Request::FollowUp(_, draft) | Request::Post { draft, .. }, Ok(Some(id))) => {
                self.posted(Posted::without_token(id), draft, now);
            }
            (Request::FollowUp(_, draft), _) => self.perhaps_posted(&draft),
            (Request::Post { draft, .. }, Ok(None) | Err(Failure::Uncertain)) => {
                self.perhaps_posted(&draft);
                self.back_off(Write::Post, Failure::Uncertain, now);
            }
            (Request::Post { draft, .. }, Err(failure)) => {
                return self.write_failed(Write::Post, &draft, failure, now);
            }

            (Request::Edit(_, draft), Ok(_)) => self.confirm(draft, now),
            (Request::Edit(_, draft), Err(failure)) => {
                return self.write_failed(Write::Edit, &draft, failure, now);
            }

            (Request::Cleanup(Cleanup::Locate(token)), Ok(Some(id))) => {
                let token = Some(token);
                self.found(Posted { id, token }, now);
            }
            (Request::Cleanup(_), Ok(_)) => {}
            (Request::Cleanup(cleanup), Err(failure)) => {
                return self.cleanup_failed(cleanup, failure, now);
            }
        }
        None
    }

    /// The live message now shows that draft.
    fn confirm(&mut self, draft: Draft, now: Instant) {
        self.shown = draft.version;
        self.pictured = Some(draft.steps);
        self.messages.confirm(now);
        self.backoff.reset();
        self.paced_until = now + PACE;
    }

    /// A new message shows that draft, unless a nonce brought back the one from an earlier try.
    fn posted(&mut self, posted: Posted, draft: Draft, now: Instant) {
        let may_be_older = posted.token.is_none() && self.unconfirmed.is_some();
        if !self.messages.is_live(posted.id) {
            self.move_to(posted, now);
        }
        self.confirm(draft, now);
        if may_be_older {
            self.messages.doubt();
        }
    }

    fn perhaps_posted(&mut self, draft: &Draft) {
        self.unconfirmed = Some(draft.version);
        self.messages.displace();
    }

    fn write_failed(
        &mut self,
        write: Write,
        draft: &Draft,
        failure: Failure,
        now: Instant,
    ) -> Option<Effect> {
        self.back_off(write, failure, now);
        if let Some(problem) = problem_in(failure) {
            return Some(self.give_up(problem));
        }
        match (write, failure) {
            (_, Failure::RateLimited { .. } | Failure::Uncertain) => {}
            (Write::Edit, Failure::MessageGone) => drop(self.messages.take()),
            (Write::Edit, Failure::TokenVoid) => self.messages.set_token(None),
            (Write::Edit, Failure::TooOld) => self.messages.displace(),
            // The same request would be refused again, so the next must differ, or there is none.
            _ if self.simplify(draft, failure) => {}
            (Write::Post, Failure::Forbidden) if self.messages.live().is_some() => {
                self.access.forbid_posts();
            }
            _ => return Some(self.give_up(Unseen::ForNow)),
        }
        None
    }

    /// A cleanup is kept only if another try could go better.
    fn cleanup_failed(
        &mut self,
        cleanup: Cleanup,
        failure: Failure,
        now: Instant,
    ) -> Option<Effect> {
        match (cleanup, failure) {
            (cleanup, Failure::Uncertain | Failure::RateLimited { .. }) => {
                self.cleanups.add(now, cleanup);
                self.backoff.fail(failure, self.table.id, now);
            }
            (Cleanup::Rewrite(old, content), Failure::TokenVoid) if old.token.is_some() => {
                let old = Posted::without_token(old.id);
                self.cleanups.add(now, Cleanup::Rewrite(old, content));
            }
            _ => {}
        }
        problem_in(failure).map(|problem| self.give_up(problem))
    }

    fn simplify(&mut self, refused: &Draft, failure: Failure) -> bool {
        let had_picture = refused.message.file.is_some();
        self.access.simplify(failure, had_picture)
    }

    fn back_off(&mut self, write: Write, failure: Failure, now: Instant) {
        if write == Write::Edit && failure == Failure::Uncertain {
            self.messages.expect_late_edit(now);
        }
        self.messages.doubt();
        self.backoff.fail(failure, self.table.id, now);
    }

    fn give_up(&mut self, problem: Unseen) -> Effect {
        self.access.forbid_everything();
        Effect::Report(problem)
    }
}

/// What a failure says about the whole channel, whichever request met it.
const fn problem_in(failure: Failure) -> Option<Unseen> {
    match failure {
        Failure::ChannelGone => Some(Unseen::ForGood),
        Failure::Archived | Failure::Unauthorised => Some(Unseen::ForNow),
        _ => None,
    }
}
