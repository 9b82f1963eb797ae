//! What Discord shows of one table, and so what must be sent next. [`Screen::step`] is the only
//! way to change it, and it does no I/O and reads no clock.

mod access;
mod backoff;
mod cleanup;
mod event;
mod latest_token;
mod messages;
mod outcomes;
mod plan;
#[cfg(test)]
mod tests;
mod visibility;

use std::sync::Arc;
use std::time::Duration;

use tokio::time::Instant;

pub use cleanup::Cleanup;
pub use event::{ButtonState, Draft, Effect, Event, Outcome, Plan, Request, Write};
pub use messages::{Posted, Route};

use self::access::{Access, Writes};
use self::backoff::Backoff;
use self::cleanup::CleanupQueue;
use self::latest_token::LatestToken;
use self::messages::{Former, Messages};
use self::outcomes::unseen_by;
use self::visibility::Visibility;
use crate::discord::api::Token;
use crate::discord::board_sync::Board;
use crate::discord::responder::Stage;
use crate::discord::view::{self, Message};
use crate::id::MessageId;
use crate::tables::Unseen;
use crate::tables::table::Table;
use crate::time::Moment;

pub struct Screen {
    table: Arc<Table>,
    shown: Shown,
    visibility: Visibility,
    messages: Messages,
    access: Access,
    cleanups: CleanupQueue,
    token: LatestToken,
    /// Those of responses that may have made a message.
    lost_responses: Vec<Token>,
    /// The version in the last new message that may or may not have been made.
    unconfirmed: Option<u64>,
    /// Old boards have kept their lines about the game's steps before this one.
    kept_until: usize,
    post_backoff: Backoff,
    edit_backoff: Backoff,
    paced_until: Instant,
}

/// What of a table a message shows.
#[derive(Clone, Default)]
struct Shown {
    version: u64,
    /// The start of the wait that it counts down.
    since: Moment,
    table: Option<Arc<Table>>,
}

impl Shown {
    fn all_of(table: &Arc<Table>) -> Self {
        Self {
            version: table.version,
            since: table.since,
            table: Some(table.clone()),
        }
    }
}

impl Screen {
    /// The screen of a table that has just been opened.
    pub fn blank(table: Arc<Table>, now: Instant) -> Self {
        Self {
            access: Access::new(table.install),
            table,
            shown: Shown::default(),
            visibility: Visibility::Hidden {
                since: now,
                lost_before: Duration::ZERO,
            },
            messages: Messages::default(),
            cleanups: CleanupQueue::new(now),
            token: LatestToken::default(),
            lost_responses: Vec::new(),
            unconfirmed: None,
            kept_until: 0,
            post_backoff: Backoff::new(now),
            edit_backoff: Backoff::new(now),
            paced_until: now,
        }
    }

    /// The screen of a table from the store. The last process may have died just after posting.
    pub fn restored(table: Arc<Table>, board: Board, now: Instant) -> Self {
        let mut screen = Self::blank(table, now);
        if let Some(id) = board.message {
            screen.messages.replace(Posted::without_token(id));
        }
        if board.in_doubt {
            screen.messages.doubt();
        }
        if board.shown < screen.table.version {
            screen.shown.version = board.shown;
            screen.unconfirmed = Some(board.shown);
        } else {
            screen.shown = Shown::all_of(&screen.table);
        }
        screen.visibility = if screen.is_visible() {
            Visibility::Visible
        } else {
            // Nothing says for how long, so its player gets the whole turn again.
            Visibility::Hidden {
                since: now,
                lost_before: Duration::MAX,
            }
        };
        screen
    }

    /// Takes an event, and says what to do about it at once. [`Self::plan`] has the rest.
    pub fn step(&mut self, event: Event, now: Instant) -> Vec<Effect> {
        let effect = self.react(event, now);
        let lost = self.visibility.update(self.is_visible(), now);
        if !self.awaits_person() {
            self.visibility.settle();
        }
        let give_back = lost.filter(|_| self.awaits_person()).map(Effect::GiveBack);
        give_back.into_iter().chain(effect).collect()
    }
}

// Events from the table and the channel.
impl Screen {
    fn react(&mut self, event: Event, now: Instant) -> Option<Effect> {
        match event {
            Event::Changed { table, waited } => self.follow(table, waited, now),
            // That time was asked for an earlier wait, and says nothing about this one.
            Event::GivenBack if self.has_unshown_wait() => {}
            Event::GivenBack => self.visibility.settle(),
            Event::Overdue => return self.overdue(now),
            Event::Interacted(reported) => {
                self.access.renew(reported);
                self.forget_failures();
                if self.messages.live().is_none() && !self.table.is_over() {
                    self.messages.doubt();
                }
            }
            Event::Answered(token, None) => self.token.offer(token),
            Event::Answered(token, Some(clicked)) => {
                self.acknowledged(token.clone(), clicked);
                self.token.count_follow_up(&token);
            }
            Event::Clicked(id, button) => self.clicked(id, button, now),
            Event::OursAppeared(id) if self.unconfirmed.is_some() => {
                self.found(Posted::without_token(id), now);
            }
            Event::OursAppeared(id) | Event::OtherAppeared(id) => self.messages.count_other(id),
            Event::Deleted(id) if self.messages.is_live(id) => drop(self.messages.take()),
            Event::Deleted(_) => {}
            Event::Answer {
                token,
                clicked,
                stage,
            } => return self.answer(token, clicked, stage, now).map(Effect::Send),
            Event::Due(Write::Cleanup) => {
                let cleanup = self.cleanups.start(self.access.writes(), now);
                return cleanup.map(Effect::CleanUp);
            }
            Event::Due(write) => return self.request(write, now).map(Effect::Send),
            Event::Finished(request, outcome) => return self.finished(request, outcome, now),
            Event::CleanedUp(cleanup, failure) => {
                self.cleanups.finish(cleanup, failure, self.table.id, now);
                return unseen_by(failure?).map(|unseen| self.give_up(unseen));
            }
        }
        None
    }

    fn follow(&mut self, table: Arc<Table>, waited: Duration, now: Instant) {
        if table.id == self.table.id {
            self.table = table;
            self.allow_one_more_try();
        } else {
            self.begin_next_game(table, now);
        }
        if self.has_unshown_wait() {
            self.visibility = Visibility::Hidden {
                since: now,
                lost_before: waited,
            };
        }
    }

    /// A new game gets a new message, and the old one is left showing how its game ended.
    fn begin_next_game(&mut self, table: Arc<Table>, now: Instant) {
        let is_unfinished = self.is_behind() || self.is_in_doubt();
        if let Some(former) = self.messages.take().filter(|_| is_unfinished) {
            self.leave_behind(former, Some(self.draft().message), now);
        }
        self.forget_failures();
        let last = std::mem::replace(self, Self::blank(table, now));
        if self.table.install == last.table.install {
            self.access = last.access;
        }
        self.cleanups = last.cleanups;
        self.token = last.token;
        self.post_backoff = last.post_backoff;
    }

    /// A turn may time out only if its player has had the board for all of it.
    fn overdue(&mut self, now: Instant) -> Option<Effect> {
        let can_write = self.editable(now).is_some() || self.can_make_message(now);
        match self.visibility {
            // Nobody would learn that the game had gone on.
            _ if !can_write && self.access.writes() == Writes::TokensOnly => {
                Some(Effect::Report(Unseen::ForNow))
            }
            Visibility::Visible => Some(Effect::TimeOut),
            Visibility::Owed(lost) => Some(Effect::GiveBack(lost)),
            Visibility::Hidden { .. } if !can_write => Some(Effect::Report(Unseen::ForNow)),
            Visibility::Hidden { .. } => {
                if self.messages.live().is_none() {
                    self.messages.doubt();
                }
                self.allow_one_more_try();
                None
            }
        }
    }

    /// A click proves that its message exists and still has buttons.
    fn clicked(&mut self, id: MessageId, button: ButtonState, now: Instant) {
        let old = Posted::without_token(id);
        match button {
            _ if Some(id) > self.messages.newest() => self.found(old, now),
            ButtonState::Current => {}
            _ if self.messages.is_live(id) => self.messages.doubt(),
            _ if self.messages.is_recent(id) || self.cleanups.contains(id) => {}
            _ => {
                let remains = (button == ButtonState::FromLobby)
                    .then(|| view::commitment(&self.table, self.access.restrictions()));
                self.cleanups.add(now, Cleanup { old, remains });
            }
        }
    }

    /// A message of ours has turned up, with content unknown.
    fn found(&mut self, posted: Posted, now: Instant) {
        if Some(posted.id) > self.messages.newest() {
            self.move_to(posted, now);
            self.shown.version = self.shown.version.max(self.unconfirmed.unwrap_or(0));
            self.messages.doubt();
        } else if !self.messages.is_recent(posted.id) && !self.cleanups.contains(posted.id) {
            let stray = Cleanup {
                old: posted,
                remains: None,
            };
            self.cleanups.add(now, stray);
        }
    }

    /// Makes that message the live one. Of the last, only the commitment or big news is kept.
    fn move_to(&mut self, posted: Posted, now: Instant) {
        let Some(former) = self.messages.replace(posted) else {
            return;
        };
        // Nothing of the table has been shown, so that message was made to keep the commitment.
        if self.shown.version == 0 && self.unconfirmed.is_none() {
            return;
        }
        let restrictions = self.access.restrictions();
        let remains = match &self.shown.table {
            _ if self.is_before_first_board() => Some(view::commitment(&self.table, restrictions)),
            Some(table) => {
                // The next board may tell of the same steps, and their line is kept only once.
                let told_until = table.game().map_or(0, |game| game.step());
                let from = std::mem::replace(&mut self.kept_until, told_until);
                view::remains(table, from, restrictions)
            }
            None => None,
        };
        self.leave_behind(former, remains, now);
    }

    /// What remains of a message is written twice, if an old edit may yet land on it.
    fn leave_behind(&mut self, former: Former, remains: Option<Message>, now: Instant) {
        let cleanup = Cleanup {
            old: former.posted,
            remains,
        };
        if let Some(later) = former.recheck_at.filter(|_| cleanup.remains.is_some()) {
            self.cleanups.add(later, cleanup.clone());
        }
        self.cleanups.add(now, cleanup);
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
        // Answered with a new message, the click's token could not tidy up the old one.
        let needs_token =
            on_live && self.access.writes() == Writes::TokensOnly && self.editable(now).is_none();
        self.paced_until = now;
        match (stage, clicked) {
            (Stage::Unanswered, Some(_)) if on_live && !as_new => {
                return Some(Request::RespondInPlace(token, self.draft()));
            }
            (Stage::Unanswered, Some(id)) if !as_new || needs_token => {
                return Some(Request::Acknowledge(token, id));
            }
            (Stage::Unanswered, _) => return Some(Request::RespondAnew(token, self.draft_new())),
            (Stage::Deferred, Some(id)) => self.acknowledged(token, id),
            // A follow-up to a deferred command would only fill its private placeholder.
            (Stage::Deferred, None) | (Stage::Lost, _) => {}
        }
        if as_new {
            self.messages.displace();
        }
        None
    }

    /// A click that was acknowledged has a token that can edit the message that was clicked.
    fn acknowledged(&mut self, token: Token, clicked: MessageId) {
        if self.messages.is_live(clicked) {
            self.messages.set_route(Route::Response(token.clone()));
        }
        self.cleanups.lend(clicked, &token);
        self.token.offer(token);
    }

    /// There is none if the token that the write was planned with has expired since.
    fn request(&mut self, write: Write, now: Instant) -> Option<Request> {
        Some(match (write, self.follow_up_token(now)) {
            (Write::Post, Some(token)) => Request::FollowUp(token.clone(), self.draft_new()),
            (Write::Post, None) if self.access.writes() == Writes::TokensOnly => return None,
            (Write::Post, None) => Request::Post {
                nonce: self.nonce(),
                draft: self.draft_new(),
            },
            (Write::Edit, _) => Request::Edit(self.editable(now)?.as_of(now), self.draft()),
            (Write::Locate, _) => Request::Locate(self.lost_responses.pop()?),
            (Write::Cleanup, _) => return None,
        })
    }

    const fn forget_failures(&mut self) {
        self.post_backoff.reset();
        self.edit_backoff.reset();
        self.cleanups.forget_failures();
    }

    fn allow_one_more_try(&mut self) {
        self.post_backoff.allow_one_more();
        self.edit_backoff.allow_one_more();
    }
}
