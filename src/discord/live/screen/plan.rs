//! What a screen would send next, and when. Nothing here changes it.

use tokio::time::Instant;

use super::access::Writes;
use super::backoff::Backoff;
use super::{Chore, Draft, Plan, Posted, Screen, Visibility};
use crate::discord::api::Token;
use crate::discord::live::{Bookmark, Subject};
use crate::discord::view::{self, Message};
use crate::id::{Install, MessageId};

impl Screen {
    pub const fn subject(&self) -> &Subject {
        &self.subject
    }

    pub fn live_message(&self) -> Option<MessageId> {
        self.messages.live().map(|live| live.id)
    }

    /// The message that keeps a `lucky` text, where the bot could later edit that away.
    pub fn seal(&self) -> Option<(Subject, MessageId)> {
        match &self.subject {
            Subject::Table(table)
                if table.remarks.has_lucky_salt && table.install == Install::Bot =>
            {
                Some((Subject::Seal(table.clone()), self.seal?))
            }
            _ => None,
        }
    }

    /// Whether a new message can take the live one's place after an interaction has been answered.
    pub fn can_move_board(&self) -> bool {
        matches!(
            self.access.writes(),
            Writes::PostAndEdit | Writes::TokensOnly
        )
    }

    pub const fn is_cleaning_up(&self) -> bool {
        self.cleanups.is_in_flight()
    }

    /// Whether a write to the live message is due.
    pub fn is_behind(&self) -> bool {
        self.shown_version < self.subject.version()
            || self.messages.needs_write()
            || self.awaits_person() && self.shows_another_wait()
    }

    /// Until when the screen holds a token that the table's next reminder or time-out could use.
    pub fn token_useful_until(&self, now: Instant) -> Option<Instant> {
        let table = self.subject.table()?;
        let latest = self.follow_up_token(now);
        if self.access.writes() == Writes::TokensOnly {
            let of_live = self.messages.live().and_then(|live| live.fresh_token(now));
            let tokens = latest.into_iter().chain(of_live);
            let expires = tokens.map(|token| token.received + Token::LIFE).max();
            return expires.filter(|_| !table.is_over());
        }
        let is_due_in_time = table.wake_at() - table.since < Token::LIFE;
        let expires = latest?.received + Token::LIFE;
        (self.awaits_person() && is_due_in_time).then_some(expires)
    }

    /// What the next process needs to carry on.
    pub fn bookmark(&self) -> Bookmark {
        Bookmark {
            subject: self.subject.id(),
            message: self.live_message(),
            shown: self.shown_version,
            in_doubt: self.is_in_doubt()
                || self.archive_at.is_some()
                || matches!(self.visibility, Visibility::Owed(_)),
        }
    }

    /// What to send next when no interaction is waiting. `stored` is the message that the next
    /// process would take for the live one.
    pub fn plan(&self, stored: Option<MessageId>, now: Instant) -> Option<Plan> {
        if self.access.writes() == Writes::Nothing {
            return None;
        }
        // Of two that are due, the live message goes first.
        [self.plan_live(now), self.plan_cleanup(stored, now)]
            .into_iter()
            .flatten()
            .min_by_key(|plan| plan.due.max(now))
            .or_else(|| self.plan_archiving())
    }

    fn plan_archiving(&self) -> Option<Plan> {
        Some(Plan {
            chore: Chore::ArchiveThread,
            due: self.archive_at?.max(self.edit_backoff.next_try()?),
            needs_budget: true,
        })
    }

    fn plan_live(&self, now: Instant) -> Option<Plan> {
        let plan = |chore, due: Instant, backoff: Backoff, has_token: bool| {
            Some(Plan {
                chore,
                due: due.max(backoff.next_try()?),
                needs_budget: !has_token,
            })
        };
        // A lost response is looked for before another message is made, and after any edit.
        if !self.lost_responses.is_empty() && (self.needs_new_message() || !self.is_behind()) {
            return plan(Chore::Locate, self.paced_until, self.post_backoff, true);
        }
        let due = if self.is_behind() {
            self.paced_until
        } else {
            self.messages.recheck_at()?
        };
        let editable = self.editable(now);
        if (self.needs_new_message() || editable.is_none()) && self.can_make_message(now) {
            let has_token = self.follow_up_token(now).is_some();
            return plan(
                Chore::Post,
                due.max(self.next_post_at),
                self.post_backoff,
                has_token,
            );
        }
        let has_token = editable?.fresh_token(now).is_some();
        plan(Chore::Edit, due, self.edit_backoff, has_token)
    }

    fn plan_cleanup(&self, stored: Option<MessageId>, now: Instant) -> Option<Plan> {
        // An old board keeps its buttons for as long as a restart would go back to it.
        if self.live_message().is_some_and(|live| Some(live) != stored) {
            return None;
        }
        Some(Plan {
            chore: Chore::Cleanup,
            due: self.cleanups.due(self.access.writes(), now)?,
            // It waits for the budget once it has started, where it holds up nothing else.
            needs_budget: false,
        })
    }

    pub(super) fn can_make_message(&self, now: Instant) -> bool {
        let has_token = self.follow_up_token(now).is_some();
        match self.access.writes() {
            _ if !self.subject.is_worth_posting() => false,
            Writes::PostAndEdit => true,
            // A follow-up may be refused too, so it is tried only if no edit can take its place.
            Writes::EditOnly => {
                has_token && (self.messages.live().is_none() || self.is_before_first_board())
            }
            Writes::TokensOnly => has_token,
            Writes::Nothing => false,
        }
    }

    pub(super) fn follow_up_token(&self, now: Instant) -> Option<&Token> {
        Some(&self.tokens.best(self.access.writes(), now)?.token)
    }

    /// The live message, if there is a way to edit it.
    pub(super) fn editable(&self, now: Instant) -> Option<&Posted> {
        let writes = self.access.writes();
        self.messages
            .live()
            .filter(|live| writes.can_edit(live, now))
    }

    pub(super) fn awaits_person(&self) -> bool {
        self.subject.awaits_person()
    }

    /// Whether the table's present wait began after all that has been shown.
    pub(super) fn has_unshown_wait(&self) -> bool {
        self.shown_version < self.subject.version() && self.shows_another_wait()
    }

    fn shows_another_wait(&self) -> bool {
        self.shown.as_ref().map(Subject::since) != Some(self.subject.since())
    }

    pub(super) fn is_in_doubt(&self) -> bool {
        self.messages.needs_write() || self.messages.recheck_at().is_some()
    }

    /// Whether the players are known to have the table's present version before them.
    pub(super) fn is_visible(&self) -> bool {
        self.messages.live().is_some()
            && self.shown_version >= self.subject.version()
            && !self.is_in_doubt()
    }

    /// Play has begun, and the live message is still the one that is to keep the commitment.
    pub(super) fn is_before_first_board(&self) -> bool {
        let milestones = self.subject.table().and_then(|table| table.milestones());
        milestones.is_some_and(|milestones| self.shown_version < milestones.began)
    }

    pub(super) fn needs_new_message(&self) -> bool {
        self.messages.needs_new() || self.is_before_first_board() || self.unsent_ping().is_some()
    }

    pub(super) fn is_due_to_move(&self, now: Instant) -> bool {
        self.messages.is_buried() && self.next_move_at <= now
    }

    /// The version at which the table asked for a ping, if that has yet to be shown.
    fn unsent_ping(&self) -> Option<u64> {
        let version = self.subject.table()?.ping?.version;
        (version > self.shown_version).then_some(version)
    }

    pub(super) fn commitment(&self) -> Option<Message> {
        Some(view::commitment(
            self.subject.table()?,
            self.access.restrictions(),
        ))
    }

    /// The message as it should be now.
    pub(super) fn draft(&self) -> Draft {
        self.draft_of(self.subject.message(self.access.restrictions()))
    }

    fn draft_of(&self, mut message: Message) -> Draft {
        if let Some(table) = self.subject.table() {
            view::add_way_back(&mut message, table, self.link);
        }
        let shows = Some(self.subject.clone());
        Draft { message, shows }
    }

    /// The next new message, which alone can ping. A game with no lobby to keep its commitment
    /// gets a message for that before its first board.
    pub(super) fn draft_new(&self) -> Draft {
        let restrictions = self.access.restrictions();
        match self.subject.table() {
            Some(table) if self.is_before_first_board() && self.messages.live().is_none() => {
                Draft {
                    message: view::commitment(table, restrictions),
                    shows: None,
                }
            }
            Some(table) if self.unsent_ping().is_some() => {
                self.draft_of(view::table_with_ping(table, restrictions))
            }
            _ => self.draft(),
        }
    }

    /// The same for every try at one post, in this process or the next.
    pub(super) fn nonce(&self) -> u64 {
        let after = self.messages.newest().map_or(self.subject.id(), |id| id.0);
        let slot = self.subject.place().slot;
        after ^ self.unsent_ping().unwrap_or(0).rotate_right(16) ^ slot.rotate_right(8)
    }
}
