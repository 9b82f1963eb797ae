//! Which of a channel's messages is the live one: always the newest of ours.

use tokio::time::Instant;

use super::{Chore, Draft, Posted, Screen};
use crate::discord::api::Token;
use crate::discord::board_sync::Age;
use crate::discord::view::{self, Message};
use crate::id::MessageId;

/// More than can be posted before the gateway has told of the first.
const MOST_KNOWN: usize = 16;

impl Screen {
    pub fn is_live(&self, message: MessageId) -> bool {
        self.live.as_ref().is_some_and(|live| live.id == message)
    }

    /// Somebody pressed a button of this game on that message, so it exists and has buttons.
    pub fn clicked(&mut self, id: MessageId, button: Age) {
        if Some(id) > self.newest() {
            self.found(Posted { id, token: None });
        } else if self.is_live(id) {
            self.in_doubt |= button != Age::Current;
        } else if button != Age::Current && !self.chores.will_rewrite(id) {
            self.retire(Posted { id, token: None }, button == Age::FromLobby);
        }
    }

    /// A message appeared in the channel. `ours` if it has this game's buttons.
    pub fn appeared(&mut self, id: MessageId, ours: bool) {
        if ours && self.unconfirmed.is_some() {
            self.found(Posted { id, token: None });
        } else if Some(id) > self.newest() {
            self.followers += 1;
        }
    }

    pub fn deleted(&mut self, id: MessageId) {
        if self.live.take_if(|live| live.id == id).is_some() {
            self.recheck_at = None;
        }
    }

    /// A message of ours has turned up, with content unknown.
    pub fn found(&mut self, posted: Posted) {
        if Some(posted.id) > self.newest() {
            self.move_to(posted);
            self.shown = self.shown.max(self.unconfirmed.unwrap_or(0));
            self.in_doubt = true;
        } else if !self.known.contains(&posted.id) {
            self.retire(posted, false);
        }
    }

    /// A new message shows that draft, unless a nonce brought back the one from an earlier try.
    pub fn posted(&mut self, draft: Draft, posted: Posted) {
        let may_be_older = posted.token.is_none() && self.unconfirmed.is_some();
        if !self.is_live(posted.id) {
            self.move_to(posted);
        }
        self.edited(draft, None);
        self.in_doubt = may_be_older;
    }

    /// A new message with that draft may have been made.
    pub fn perhaps_posted(&mut self, draft: &Draft, token: Option<&Token>) {
        self.unconfirmed = Some(draft.version);
        self.must_move_down = true;
        if let Some(token) = token {
            self.chores
                .add(Instant::now(), Chore::Locate(token.clone()));
        }
    }

    pub(super) fn newest(&self) -> Option<MessageId> {
        self.known.iter().copied().max()
    }

    /// Gives the message that was live its last content: twice, if an old edit may yet land on it.
    pub(super) fn leave_behind(&mut self, old: Posted, content: Message) {
        if let Some(later) = self.recheck_at.take() {
            self.chores
                .add(later, Chore::Rewrite(old.clone(), content.clone()));
        }
        self.chores
            .add(Instant::now(), Chore::Rewrite(old, content));
    }

    fn move_to(&mut self, posted: Posted) {
        if self.known.len() >= MOST_KNOWN {
            self.known.pop_front();
        }
        self.known.push_back(posted.id);
        self.followers = 0;
        self.must_move_down = false;
        if let Some(old) = self.live.replace(posted) {
            let was_lobby = self
                .table
                .play()
                .is_some_and(|play| self.shown < play.began);
            self.leave_behind(old, view::retired(&self.table, was_lobby, self.hindrances));
        }
    }

    fn retire(&mut self, stray: Posted, was_lobby: bool) {
        self.chores.add(
            Instant::now(),
            Chore::Rewrite(
                stray,
                view::retired(&self.table, was_lobby, self.hindrances),
            ),
        );
    }
}
