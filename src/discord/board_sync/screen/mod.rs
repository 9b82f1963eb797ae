//! What Discord shows of one table, and so what must be sent next. It does no I/O.

mod cleanup;
mod failures;
mod messages;

use std::collections::VecDeque;
use std::ops::Range;
use std::sync::Arc;
use std::time::Duration;

use tokio::time::Instant;

pub use cleanup::{Chore, Chores};

use crate::discord::api::Token;
use crate::discord::view::{self, Hindrances, Message};
use crate::id::MessageId;
use crate::tables::store::Board;
use crate::tables::table::Table;

/// The least time between edits that nobody asked for.
const PACE: Duration = Duration::from_millis(1200);
/// How many later messages bury a board.
const BURIED_UNDER: usize = 5;
/// Failures in a row after which only a change or an interaction is worth another try.
const MOST_FAILURES: u32 = 10;

/// A message of ours, with the token that can edit it outside the budget.
#[derive(Clone)]
pub struct Posted {
    pub id: MessageId,
    pub token: Option<Token>,
}

impl Posted {
    pub fn fresh_token(&self) -> Option<&Token> {
        self.token.as_ref().filter(|token| token.is_fresh())
    }
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Errand {
    Post,
    Edit,
    Chore,
}

/// The table's message as drawn at one moment.
pub struct Draft {
    pub message: Message,
    version: u64,
    steps: Range<usize>,
}

pub struct Screen {
    pub table: Arc<Table>,
    pub live: Option<Posted>,
    pub chores: Chores,
    pub hindrances: Hindrances,

    /// The messages that were lately live, deleted or not.
    known: VecDeque<MessageId>,
    /// Other messages below the live one.
    followers: usize,
    must_move_down: bool,
    /// The version in the last new message that may or may not have been made.
    unconfirmed: Option<u64>,

    shown: u64,
    /// The events in the picture that is shown.
    pictured: Option<Range<usize>>,
    /// The live message may not show what `shown` says.
    in_doubt: bool,
    /// When an edit that timed out can no longer land on top of a newer one.
    recheck_at: Option<Instant>,

    /// Discord refuses everything here, until an interaction shows otherwise.
    barred: bool,
    failures: u32,
    paced_until: Instant,
    held_until: Instant,
}

impl Screen {
    /// The screen of a table that has just been opened.
    pub fn blank(table: Arc<Table>) -> Self {
        Self {
            table,
            live: None,
            chores: Chores::default(),
            hindrances: Hindrances::default(),
            known: VecDeque::new(),
            followers: 0,
            must_move_down: false,
            unconfirmed: None,
            shown: 0,
            pictured: None,
            in_doubt: false,
            recheck_at: None,
            barred: false,
            failures: 0,
            paced_until: Instant::now(),
            held_until: Instant::now(),
        }
    }

    /// The screen of a table from the store. The last process may have died just after posting.
    pub fn restored(table: Arc<Table>, board: Board) -> Self {
        Self {
            live: board.message.map(|id| Posted { id, token: None }),
            known: board.message.into_iter().collect(),
            unconfirmed: (board.shown < table.version).then_some(board.shown),
            shown: board.shown,
            in_doubt: board.in_doubt,
            ..Self::blank(table)
        }
    }

    pub fn board(&self) -> Board {
        Board {
            game: self.table.id,
            message: self.live.as_ref().map(|live| live.id),
            shown: self.shown,
            in_doubt: self.in_doubt || self.must_move_down || self.recheck_at.is_some(),
        }
    }

    /// Follows the table. A new game starts a new message, once the old one shows how it ended.
    pub fn follow(&mut self, table: Arc<Table>) {
        if table.id == self.table.id {
            self.table = table;
            self.failures = self.failures.min(MOST_FAILURES - 1);
            return;
        }
        if let Some(live) = self
            .live
            .take()
            .filter(|_| self.is_behind() || self.recheck_at.is_some())
        {
            self.leave_behind(live, self.draft(false).message);
        }
        self.chores.stop_locating();
        let chores = std::mem::take(&mut self.chores);
        *self = Self {
            chores,
            hindrances: self.hindrances,
            held_until: self.held_until,
            ..Self::blank(table)
        };
    }

    /// Whether a click should be answered with a new message, rather than in place.
    pub fn wants_new_message(&self) -> bool {
        self.needs_new_message() || self.followers >= BURIED_UNDER
    }

    /// Somebody is waiting, so the next write is not paced.
    pub fn hurry(&mut self, move_down: bool) {
        self.must_move_down |= move_down;
        self.paced_until = Instant::now();
    }

    /// What to do next when nobody is waiting for an answer, and when. `stored` is the message
    /// that the next process would take for the live one.
    pub fn next_errand(&self, stored: Option<MessageId>) -> Option<(Errand, Instant)> {
        if self.barred || self.failures >= MOST_FAILURES {
            return None;
        }
        let write = match self.live {
            _ if self.needs_new_message() && self.chores.is_locating() => None,
            _ if self.needs_new_message() && !self.hindrances.cannot_post => Some(Errand::Post),
            Some(_) => Some(Errand::Edit),
            None => None,
        };
        let write_due = if self.is_behind() {
            Some(self.paced_until)
        } else {
            self.recheck_at
        };
        // An old board is tidied away only once a restart would not go back to it.
        let is_stored = self
            .live
            .as_ref()
            .is_none_or(|live| Some(live.id) == stored);
        let chore = self
            .chores
            .peek()
            .filter(|_| is_stored)
            .map(|(due, _)| (Errand::Chore, due));
        let errands = write
            .zip(write_due)
            .into_iter()
            .chain(chore)
            .map(|(errand, due)| (errand, due.max(self.held_until)));
        // A due write goes before a chore, and a chore before a write that must wait.
        let now = Instant::now();
        errands.min_by_key(|&(_, due)| due.max(now))
    }

    /// The table's message as it should be now. Only a new message carries pings.
    pub fn draft(&self, is_new: bool) -> Draft {
        let (step, news_from) = self
            .table
            .play()
            .map_or((0, 0), |play| (play.game.step(), play.news_from));
        let from = match &self.pictured {
            Some(pictured) if pictured.end == step => pictured.start,
            Some(pictured) => pictured.end,
            None => news_from,
        };
        let mut message = view::table(&self.table, from, self.hindrances);
        if is_new && self.owes_ping() {
            message.pings = self.table.pinged().collect();
        }
        Draft {
            message,
            version: self.table.version,
            steps: from..step,
        }
    }

    /// The same for every try at one post, in this process or the next.
    pub fn nonce(&self) -> u64 {
        let ping = self
            .table
            .ping
            .filter(|_| self.owes_ping())
            .map_or(0, |ping| ping.version);
        self.newest().map_or(self.table.id.0, |id| id.0) ^ ping.rotate_right(16)
    }

    /// The live message now shows that draft.
    pub fn edited(&mut self, draft: Draft, token: Option<&Token>) {
        if let (Some(live), Some(token)) = (&mut self.live, token) {
            live.token = Some(token.clone());
        }
        self.shown = draft.version;
        self.pictured = Some(draft.steps);
        self.in_doubt = false;
        self.must_move_down = false;
        self.failures = 0;
        self.paced_until = Instant::now() + PACE;
        self.recheck_at.take_if(|due| *due <= Instant::now());
    }

    fn is_behind(&self) -> bool {
        self.shown < self.table.version || self.in_doubt || self.must_move_down
    }

    fn owes_ping(&self) -> bool {
        self.table
            .ping
            .is_some_and(|ping| ping.version > self.shown)
    }

    fn needs_new_message(&self) -> bool {
        self.live.is_none() || self.must_move_down || self.owes_ping()
    }
}
