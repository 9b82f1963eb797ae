//! The part of a screen's step that makes another message the live one, and sees to the last.

use tokio::time::Instant;

use super::messages::Former;
use super::{BETWEEN_MOVES, BETWEEN_POSTS, ButtonState, Cleanup, Posted, Screen};
use crate::discord::live::Subject;
use crate::discord::view::{self, Message};
use crate::id::MessageId;

impl Screen {
    /// A new game gets a new message, and the old one is left showing how its game ended.
    pub(super) fn begin_next(&mut self, subject: Subject, now: Instant) {
        let is_unfinished = self.is_behind() || self.is_in_doubt();
        if let Some(former) = self.messages.take().filter(|_| is_unfinished) {
            self.leave_behind(former, Some(self.draft().message), now);
        }
        self.forget_failures();
        let last = std::mem::replace(self, Self::blank(subject, now));
        if self.subject.install() == last.subject.install() {
            self.access = last.access;
        }
        self.cleanups = last.cleanups;
        self.tokens = last.tokens;
        self.post_backoff = last.post_backoff;
    }

    /// A click proves that its message exists and still has buttons.
    pub(super) fn clicked(&mut self, id: MessageId, button: ButtonState, now: Instant) {
        let old = Posted::without_token(id);
        match button {
            _ if Some(id) > self.messages.newest() => self.found(old, now),
            ButtonState::Current => {}
            _ if self.messages.is_live(id) => self.messages.doubt(),
            _ if self.messages.is_recent(id) || self.cleanups.contains(id) => {}
            ButtonState::Stale => self.delete(old, now),
            ButtonState::FromLobby => {
                let remains = self.commitment();
                self.seal = Some(id);
                self.cleanups.add(now, Cleanup { old, remains });
            }
        }
    }

    /// A message of ours has turned up, with content unknown.
    pub(super) fn found(&mut self, posted: Posted, now: Instant) {
        if Some(posted.id) > self.messages.newest() {
            self.move_to(posted, now);
            self.shown_version = self.shown_version.max(self.unconfirmed.unwrap_or(0));
            self.messages.doubt();
        } else if !self.messages.is_recent(posted.id) && !self.cleanups.contains(posted.id) {
            self.delete(posted, now);
        }
    }

    /// Makes that message the live one. The last is deleted, unless it has something worth
    /// keeping or the new one replies to it.
    pub(super) fn move_to(&mut self, posted: Posted, now: Instant) {
        let replies_to = self.replying_to.take();
        if self.subject.insists() {
            self.next_post_at = now + BETWEEN_POSTS;
        }
        let former = self.messages.replace(posted);
        if former.is_some() && self.subject.follows_chat() {
            self.next_move_at = now + BETWEEN_MOVES;
        }
        // Nothing of the table has been shown, so that message was made to keep the commitment.
        if self.shown_version == 0 && self.unconfirmed.is_none() {
            return;
        }
        let mut remains = former.as_ref().and_then(|_| self.remains());
        // What is kept for good keeps the stub that it replies to.
        self.stub.take_if(|_| remains.is_some());
        if let Some(stub) = self.stub.take_if(|stub| Some(stub.id) != replies_to) {
            self.delete(stub, now);
        }
        let Some(former) = former else { return };
        if self.is_before_first_board() {
            self.seal = Some(former.posted.id);
        }
        if remains.is_none() && replies_to == Some(former.posted.id) {
            self.stub = Some(former.posted.clone());
            remains = Some(view::stub(self.subject.language()));
        }
        self.leave_behind(former, remains, now);
    }

    /// What is worth keeping of the live message: the commitment, or big news.
    fn remains(&mut self) -> Option<Message> {
        if self.is_before_first_board() {
            return self.commitment();
        }
        let table = self.shown.as_ref()?.table()?;
        // The next board may tell of the same steps, and their line is kept only once.
        let from = std::mem::replace(&mut self.kept_until, table.game()?.step());
        view::remains(table, from, self.access.restrictions())
    }

    /// What remains of a message is written twice, if an old edit may yet land on it.
    fn leave_behind(&mut self, former: Former, remains: Option<Message>, now: Instant) {
        if remains.is_none() {
            return self.delete(former.posted, now);
        }
        let old = former.posted;
        let cleanup = Cleanup { old, remains };
        if let Some(later) = former.recheck_at {
            self.cleanups.add(later, cleanup.clone());
        }
        self.cleanups.add(now, cleanup);
    }

    fn delete(&mut self, old: Posted, now: Instant) {
        self.tokens.note_deleted(old.id);
        self.cleanups.add(now, Cleanup { old, remains: None });
    }
}
