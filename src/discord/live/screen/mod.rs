//! What Discord shows of one subject, and so what must be sent next. [`Screen::step`] is the only
//! way to change it, and it does no I/O and reads no clock.

mod access;
mod backoff;
mod cleanup;
mod event;
mod messages;
mod moving;
mod outcomes;
mod plan;
#[cfg(test)]
mod tests;
mod tokens;
mod visibility;

use std::time::Duration;

use tokio::time::Instant;

pub use cleanup::Cleanup;
pub use event::{ButtonState, Chore, Delivered, Delivery, Draft, Effect, Event, Plan};
pub use messages::{Posted, Route};

use self::access::{Access, Writes};
use self::backoff::Backoff;
use self::cleanup::CleanupQueue;
use self::messages::Messages;
use self::outcomes::unseen_by;
use self::tokens::Tokens;
use self::visibility::Visibility;
use super::{Bookmark, Subject};
use crate::discord::api::Token;
use crate::discord::responder::Stage;
use crate::discord::view::Restrictions;
use crate::id::MessageId;
use crate::tables::Unseen;

/// Time for a rematch or a review. A thread stays in its members' lists until it is archived.
const ARCHIVE_AFTER: Duration = Duration::from_mins(5);
/// For a subject that insists. Another bot may be deleting every message.
const BETWEEN_POSTS: Duration = Duration::from_mins(1);
/// For a subject that follows chat, so that a busy channel does not get it after every few lines.
const BETWEEN_MOVES: Duration = Duration::from_mins(1);
/// For a subject that insists. Discord bans an address for too many refusals.
const AFTER_REFUSAL: Duration = Duration::from_mins(15);

pub struct Screen {
    subject: Subject,
    /// What the live message is known to show. After a restart, only its version may be known.
    shown: Option<Subject>,
    shown_version: u64,
    visibility: Visibility,
    messages: Messages,
    access: Access,
    cleanups: CleanupQueue,
    tokens: Tokens,
    /// Those of responses that may have made a message.
    lost_responses: Vec<Token>,
    /// The version in the last new message that may or may not have been made.
    unconfirmed: Option<u64>,
    /// What the next new message replies to, if the last try at one was a follow-up.
    replying_to: Option<MessageId>,
    /// An old board that is kept, shrunk, only because the live one replies to it.
    stub: Option<Posted>,
    /// The message that was left with the game's commitment.
    seal: Option<MessageId>,
    /// Old boards have kept their lines about the game's steps before this one.
    kept_until: usize,
    /// Where the message is that this one links to.
    link: Option<MessageId>,
    post_backoff: Backoff,
    edit_backoff: Backoff,
    paced_until: Instant,
    next_post_at: Instant,
    next_move_at: Instant,
    retry_refused_at: Option<Instant>,
    archive_at: Option<Instant>,
}

impl Screen {
    /// The screen of a subject that has just been opened.
    pub fn blank(subject: Subject, now: Instant) -> Self {
        let backoff = Backoff::new(subject.id(), now);
        Self {
            access: Access::new(subject.install()),
            archive_at: subject
                .is_done_with_its_thread()
                .then_some(now + ARCHIVE_AFTER),
            subject,
            shown: None,
            shown_version: 0,
            visibility: Visibility::Hidden {
                since: now,
                lost_before: Duration::ZERO,
            },
            messages: Messages::default(),
            cleanups: CleanupQueue::new(backoff),
            tokens: Tokens::default(),
            lost_responses: Vec::new(),
            unconfirmed: None,
            replying_to: None,
            stub: None,
            seal: None,
            kept_until: 0,
            link: None,
            post_backoff: backoff,
            edit_backoff: backoff,
            paced_until: now,
            next_post_at: now,
            next_move_at: now,
            retry_refused_at: None,
        }
    }

    /// The screen of a subject from the store. The last process may have died just after posting.
    pub fn restored(subject: Subject, bookmark: Bookmark, now: Instant) -> Self {
        let mut screen = Self::blank(subject, now);
        if let Some(id) = bookmark.message {
            screen.messages.replace(Posted::without_token(id));
        }
        if bookmark.in_doubt {
            screen.messages.doubt();
        }
        if bookmark.shown < screen.subject.version() {
            screen.shown_version = bookmark.shown;
            screen.unconfirmed = Some(bookmark.shown);
        } else {
            screen.note_shown(screen.subject.clone());
            screen.archive_at.take_if(|_| !bookmark.in_doubt);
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

// Events from the subject and the channel.
impl Screen {
    fn react(&mut self, event: Event, now: Instant) -> Option<Effect> {
        let own_id = self.subject.id();
        match event {
            Event::Changed { subject, waited } => self.follow(subject, waited, now),
            // That time was asked for an earlier wait, and says nothing about this one.
            Event::GivenBack if self.has_unshown_wait() => {}
            Event::GivenBack => self.visibility.settle(),
            Event::Overdue => return self.overdue(now),
            Event::Interacted(reported) => {
                self.renew(reported);
                self.put_off_archiving(now);
            }
            Event::Sought => self.messages.doubt(),
            Event::Answered(token, None) => self.tokens.offer(token, None),
            Event::Answered(token, Some(clicked)) => {
                self.acknowledged(token.clone(), clicked);
                self.tokens.count_follow_up(&token);
            }
            Event::Clicked(of, id, button) if of == own_id => self.clicked(id, button, now),
            Event::Clicked(..) => {}
            Event::Appeared(id, of) if of == Some(own_id) && self.unconfirmed.is_some() => {
                self.found(Posted::without_token(id), now);
            }
            Event::Appeared(id, _) => {
                self.messages.count_other(id);
                self.put_off_archiving(now);
            }
            Event::Deleted(id) => self.deleted(id),
            Event::Linked(id) => {
                if self.link.replace(id) != Some(id) && self.messages.live().is_some() {
                    self.messages.doubt();
                }
            }
            Event::Answer {
                token,
                clicked,
                stage,
            } => return self.answer(token, clicked, stage, now).map(Effect::Send),
            Event::Due(Chore::Cleanup) => {
                let cleanup = self.cleanups.start(self.access.writes(), now);
                return cleanup.map(Effect::CleanUp);
            }
            Event::Due(chore) => return self.delivery(chore, now).map(Effect::Send),
            Event::Finished(delivery, delivered) => {
                return self.finished(*delivery, delivered, now);
            }
            Event::CleanedUp(cleanup, failure) => {
                self.cleanups.finish(*cleanup, failure, now);
                return unseen_by(failure?).map(|unseen| self.give_up(unseen, now));
            }
        }
        None
    }

    fn follow(&mut self, subject: Subject, waited: Duration, now: Instant) {
        if subject.id() != self.subject.id() {
            self.begin_next(subject, now);
        } else if subject.version() >= self.subject.version() {
            if subject.head_count() < self.subject.head_count() {
                self.access.allow_names();
            }
            let has_changed = subject.version() > self.subject.version();
            self.subject = subject;
            if has_changed && self.subject.follows_chat() && self.is_due_to_move(now) {
                self.messages.displace();
                self.next_post_at = now;
            }
            self.allow_one_more_try();
            if self.archive_at.is_none() && self.shown_version < self.subject.version() {
                self.put_off_archiving(now);
            }
        }
        if self.retry_refused_at.is_some_and(|at| at <= now) {
            self.renew(Restrictions::default());
        }
        if self.has_unshown_wait() {
            self.visibility = Visibility::Hidden {
                since: now,
                lost_before: waited,
            };
        }
    }

    /// Tries everything afresh, under those restrictions.
    fn renew(&mut self, restrictions: Restrictions) {
        self.access.renew(restrictions);
        self.retry_refused_at = None;
        self.forget_failures();
        if self.messages.live().is_none() && !self.subject.is_over() {
            self.messages.doubt();
        }
    }

    fn put_off_archiving(&mut self, now: Instant) {
        let is_due = self.subject.is_done_with_its_thread();
        self.archive_at = is_due.then_some(now + ARCHIVE_AFTER);
    }

    fn deleted(&mut self, id: MessageId) {
        self.tokens.note_deleted(id);
        if self.messages.is_live(id) {
            self.messages.take();
            if self.subject.insists() {
                self.messages.doubt();
            }
        }
    }

    fn note_shown(&mut self, subject: Subject) {
        self.shown_version = subject.version();
        self.shown = Some(subject);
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

    /// A click on the live message is answered in place, and a command with a new message. What
    /// the answer cannot do is left to the next write, which is then not paced.
    fn answer(
        &mut self,
        token: Token,
        clicked: Option<MessageId>,
        stage: Stage,
        now: Instant,
    ) -> Option<Delivery> {
        let on_live = clicked.is_some_and(|id| self.messages.is_live(id));
        let as_new = clicked.is_none() || self.needs_new_message() || self.is_due_to_move(now);
        // Answered with a new message, the click's token could not tidy up the old one.
        let needs_token =
            on_live && self.access.writes() == Writes::TokensOnly && self.editable(now).is_none();
        self.paced_until = now;
        match (stage, clicked) {
            (Stage::Unanswered, Some(_)) if on_live && !as_new => {
                return Some(Delivery::RespondInPlace(token, self.draft()));
            }
            (Stage::Unanswered, Some(id)) if !as_new || needs_token => {
                return Some(Delivery::Acknowledge(token, id));
            }
            (Stage::Unanswered, _) => {
                self.replying_to = None;
                return Some(Delivery::RespondAnew(token, self.draft_new()));
            }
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
        let is_live = self.messages.is_live(clicked);
        if is_live {
            self.messages.set_route(Route::Response(token.clone()));
        }
        self.cleanups.lend(clicked, &token);
        self.tokens.offer(token, is_live.then_some(clicked));
    }

    /// There is none if the token that the chore was planned with has expired since.
    fn delivery(&mut self, chore: Chore, now: Instant) -> Option<Delivery> {
        let held = self.tokens.best(self.access.writes(), now);
        if chore == Chore::Post {
            self.replying_to = held.and_then(|held| held.original);
        }
        Some(match (chore, held) {
            (Chore::Post, Some(held)) => Delivery::FollowUp(held.token.clone(), self.draft_new()),
            (Chore::Post, None) if self.access.writes() == Writes::TokensOnly => return None,
            (Chore::Post, None) => Delivery::Post {
                nonce: self.nonce(),
                draft: self.draft_new(),
            },
            (Chore::Edit, _) => Delivery::Edit(self.editable(now)?.as_of(now), self.draft()),
            (Chore::Locate, _) => Delivery::Locate(self.lost_responses.pop()?),
            (Chore::ArchiveThread, _) => Delivery::ArchiveThread,
            (Chore::Cleanup, _) => return None,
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
