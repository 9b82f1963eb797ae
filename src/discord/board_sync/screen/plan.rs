//! What a screen would send next, and when. Nothing here changes it.

use tokio::time::Instant;

use super::access::Writes;
use super::backoff::Backoff;
use super::{Draft, Plan, Posted, Screen, Shown, Visibility, Write};
use crate::discord::api::Token;
use crate::discord::board_sync::Board;
use crate::discord::view::{self, Message, Restrictions};
use crate::id::MessageId;
use crate::tables::table::Table;

impl Screen {
    pub fn table(&self) -> &Table {
        &self.table
    }

    pub fn live_message(&self) -> Option<MessageId> {
        self.messages.live().map(|live| live.id)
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
        let has_wrong_countdown = self.awaits_person() && self.shown.since != self.table.since;
        self.shown.version < self.table.version
            || self.messages.needs_write()
            || has_wrong_countdown
    }

    /// Until when the screen holds a token that the table's next reminder or time-out could use.
    pub fn token_useful_until(&self, now: Instant) -> Option<Instant> {
        let latest = self.token.fresh(now);
        if self.access.writes() == Writes::TokensOnly {
            let of_live = self.messages.live().and_then(|live| live.fresh_token(now));
            let tokens = latest.into_iter().chain(of_live);
            let expires = tokens.map(|token| token.received + Token::LIFE).max();
            return expires.filter(|_| !self.table.is_over());
        }
        let is_due_in_time = self.table.wake_at() - self.table.since < Token::LIFE;
        let expires = latest?.received + Token::LIFE;
        (self.awaits_person() && is_due_in_time).then_some(expires)
    }

    /// What the next process needs to carry on.
    pub fn board(&self) -> Board {
        Board {
            game: self.table.id,
            message: self.live_message(),
            shown: self.shown.version,
            in_doubt: self.is_in_doubt() || matches!(self.visibility, Visibility::Owed(_)),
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
    }

    fn plan_live(&self, now: Instant) -> Option<Plan> {
        let plan = |write, due: Instant, backoff: Backoff, has_token: bool| {
            Some(Plan {
                write,
                due: due.max(backoff.next_try()?),
                needs_budget: !has_token,
            })
        };
        // A lost response is looked for before another message is made, and after any edit.
        if !self.lost_responses.is_empty() && (self.needs_new_message() || !self.is_behind()) {
            return plan(Write::Locate, self.paced_until, self.post_backoff, true);
        }
        let due = if self.is_behind() {
            self.paced_until
        } else {
            self.messages.recheck_at()?
        };
        let editable = self.editable(now);
        if (self.needs_new_message() || editable.is_none()) && self.can_make_message(now) {
            let has_token = self.follow_up_token(now).is_some();
            return plan(Write::Post, due, self.post_backoff, has_token);
        }
        let has_token = editable?.fresh_token(now).is_some();
        plan(Write::Edit, due, self.edit_backoff, has_token)
    }

    fn plan_cleanup(&self, stored: Option<MessageId>, now: Instant) -> Option<Plan> {
        // An old board keeps its buttons for as long as a restart would go back to it.
        if self.live_message().is_some_and(|live| Some(live) != stored) {
            return None;
        }
        Some(Plan {
            write: Write::Cleanup,
            due: self.cleanups.due(self.access.writes(), now)?,
            // It waits for the budget once it has started, where it holds up nothing else.
            needs_budget: false,
        })
    }

    pub(super) fn can_make_message(&self, now: Instant) -> bool {
        let has_token = self.follow_up_token(now).is_some();
        match self.access.writes() {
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
        let is_used_up = self.access.writes() == Writes::TokensOnly && self.token.is_used_up();
        self.token.fresh(now).filter(|_| !is_used_up)
    }

    /// The live message, if there is a way to edit it.
    pub(super) fn editable(&self, now: Instant) -> Option<&Posted> {
        let writes = self.access.writes();
        self.messages
            .live()
            .filter(|live| writes.can_edit(live, now))
    }

    pub(super) fn awaits_person(&self) -> bool {
        self.table.awaits_person()
    }

    /// Whether the table's present wait began after all that has been shown.
    pub(super) fn has_unshown_wait(&self) -> bool {
        self.shown.version < self.table.version && self.shown.since != self.table.since
    }

    pub(super) fn is_in_doubt(&self) -> bool {
        self.messages.needs_write() || self.messages.recheck_at().is_some()
    }

    /// Whether the players are known to have the table's present version before them.
    pub(super) fn is_visible(&self) -> bool {
        self.messages.live().is_some()
            && self.shown.version >= self.table.version
            && !self.is_in_doubt()
    }

    /// Play has begun, and the live message is still the one that is to keep the commitment.
    pub(super) fn is_before_first_board(&self) -> bool {
        self.table
            .milestones()
            .is_some_and(|milestones| self.shown.version < milestones.began)
    }

    pub(super) fn needs_new_message(&self) -> bool {
        self.messages.needs_new() || self.is_before_first_board() || self.unsent_ping().is_some()
    }

    /// The version at which the table asked for a ping, if that has yet to be shown.
    fn unsent_ping(&self) -> Option<u64> {
        let version = self.table.ping?.version;
        (version > self.shown.version).then_some(version)
    }

    /// The table's message as it should be now.
    pub(super) fn draft(&self) -> Draft {
        self.draft_with(view::table)
    }

    fn draft_with(&self, word: fn(&Table, Restrictions) -> Message) -> Draft {
        Draft {
            message: word(&self.table, self.access.restrictions()),
            shows: Shown::all_of(&self.table),
        }
    }

    /// The next new message, which alone can ping. A game with no lobby to keep its commitment
    /// gets a message for that before its first board.
    pub(super) fn draft_new(&self) -> Draft {
        if self.is_before_first_board() && self.messages.live().is_none() {
            return Draft {
                message: view::commitment(&self.table, self.access.restrictions()),
                shows: self.shown.clone(),
            };
        }
        match self.unsent_ping() {
            Some(_) => self.draft_with(view::table_with_ping),
            None => self.draft(),
        }
    }

    /// The same for every try at one post, in this process or the next.
    pub(super) fn nonce(&self) -> u64 {
        let after = self.messages.newest().map_or(self.table.id.0, |id| id.0);
        after ^ self.unsent_ping().unwrap_or(0).rotate_right(16)
    }
}
