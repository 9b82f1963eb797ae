//! What Discord shows of one table, and so what must be sent next. It does no I/O.

use std::collections::VecDeque;
use std::ops::Range;
use std::sync::Arc;
use std::time::Duration;

use tokio::time::Instant;

use super::{Failure, Token, Trouble};
use crate::id::MessageId;
use crate::store::Board;
use crate::table::Table;
use crate::view::{self, Hindrances, Message};

/// The least time between edits that nobody asked for.
const PACE: Duration = Duration::from_millis(1200);
/// How many later messages bury a board.
const BURIED_UNDER: usize = 5;
/// A write that timed out may still land, on top of a newer one. By then it has or never will.
const RECHECK_AFTER: Duration = Duration::from_secs(30);
const LONGEST_BACK_OFF: Duration = Duration::from_mins(1);
/// Failures in a row after which only a change or an interaction is worth another try.
const MOST_FAILURES: u32 = 10;
const MOST_CHORES: usize = 16;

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

/// Tidying that the live message does not wait for.
pub enum Chore {
    /// Gives a message that is no longer live its last content.
    Rewrite(Posted, Message),
    /// Finds out whether a response that was lost made a message.
    Locate(Token),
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
    pub chores: VecDeque<Chore>,
    pub hindrances: Hindrances,
    /// The latest message that was live, even if it has been deleted.
    newest: Option<MessageId>,
    shown: u64,
    /// The events in the picture that is shown.
    pictured: Option<Range<usize>>,
    /// The live message may not show what `shown` says.
    in_doubt: bool,
    /// The version in a new message that may or may not have been made.
    unconfirmed: Option<u64>,
    must_move_down: bool,
    followers: usize,
    /// Discord refuses everything here, until an interaction shows otherwise.
    barred: bool,
    failures: u32,
    paced_until: Instant,
    held_until: Instant,
    recheck_at: Option<Instant>,
}

impl Screen {
    pub fn new(table: Arc<Table>, board: Board) -> Self {
        Self {
            live: board.message.map(|id| Posted { id, token: None }),
            chores: VecDeque::new(),
            hindrances: Hindrances::default(),
            newest: board.message,
            shown: board.shown,
            pictured: None,
            in_doubt: false,
            unconfirmed: None,
            must_move_down: false,
            followers: 0,
            barred: false,
            failures: 0,
            paced_until: Instant::now(),
            held_until: Instant::now(),
            recheck_at: None,
            table,
        }
    }

    /// The screen of a table from the store. The last process may have died just after posting.
    pub fn restored(table: Arc<Table>, board: Board) -> Self {
        Self {
            unconfirmed: (board.shown < table.version).then_some(board.shown),
            ..Self::new(table, board)
        }
    }

    pub fn board(&self) -> Board {
        let shown = self
            .shown
            .saturating_sub(u64::from(self.in_doubt || self.recheck_at.is_some()));
        Board {
            game: self.table.id,
            message: self.live.as_ref().map(|live| live.id),
            shown: shown.max(self.ping_delivered()),
        }
    }

    /// Doubt must not reach back past a ping, or a restart would send it again.
    fn ping_delivered(&self) -> u64 {
        let began = self.table.play().map(|play| play.began);
        let marks = [self.table.summons.map(|summons| summons.version), began];
        marks
            .into_iter()
            .flatten()
            .filter(|&version| version <= self.shown)
            .max()
            .unwrap_or(0)
    }

    pub fn is_live(&self, message: MessageId) -> bool {
        self.live.as_ref().is_some_and(|live| live.id == message)
    }

    /// Follows the table. A new game starts a new message, once the old one shows how it ended.
    pub fn follow(&mut self, table: Arc<Table>) {
        if table.id == self.table.id {
            self.table = table;
            self.failures = self.failures.min(MOST_FAILURES - 1);
            return;
        }
        let ending = self
            .live
            .take()
            .filter(|_| self.is_behind() || self.recheck_at.is_some());
        let farewell = ending.map(|live| Chore::Rewrite(live, self.draft(false).message));
        let rewrites = self
            .chores
            .drain(..)
            .filter(|chore| matches!(chore, Chore::Rewrite(..)));
        let chores = rewrites.chain(farewell).collect();
        *self = Self {
            chores,
            hindrances: self.hindrances,
            held_until: self.held_until,
            ..Self::new(table.clone(), Board::unshown(table.id))
        };
    }

    /// An interaction proves that the channel works, and says what the bot may do in it.
    pub fn heard_from(&mut self, hindrances: Hindrances) {
        self.hindrances = Hindrances {
            words_refused: self.hindrances.words_refused,
            ..hindrances
        };
        self.barred = false;
        self.failures = 0;
        self.in_doubt |= self.live.is_none() && !self.table.is_over();
    }

    /// Somebody pressed a button of this game on that message, so it exists and has buttons.
    pub fn clicked(&mut self, id: MessageId, stale: bool) {
        if Some(id) > self.newest {
            self.found(Posted { id, token: None });
        } else if self.is_live(id) {
            self.in_doubt |= stale;
        } else if stale
            && !self
                .chores
                .iter()
                .any(|chore| matches!(chore, Chore::Rewrite(old, _) if old.id == id))
        {
            self.retire(Posted { id, token: None }, false);
        }
    }

    /// A message appeared in the channel. `ours` if it has this game's buttons.
    pub fn appeared(&mut self, id: MessageId, ours: bool) {
        if ours && self.unconfirmed.is_some() && !self.is_live(id) {
            self.found(Posted { id, token: None });
        } else if Some(id) > self.newest {
            self.followers += 1;
        }
    }

    pub fn deleted(&mut self, id: MessageId) {
        self.live.take_if(|live| live.id == id);
    }

    /// A message of ours has turned up, with content unknown.
    pub fn found(&mut self, posted: Posted) {
        if self.is_live(posted.id) {
            self.live = Some(posted);
        } else if Some(posted.id) > self.newest {
            let version = self.unconfirmed.take().unwrap_or(self.shown);
            self.move_to(posted);
            self.shown = self.shown.max(version);
            self.in_doubt = true;
        } else {
            self.retire(posted, false);
        }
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

    /// What to do next when nobody is waiting for an answer, and when.
    pub fn next_errand(&self) -> Option<(Errand, Instant)> {
        if self.barred || self.failures >= MOST_FAILURES {
            return None;
        }
        let locating = self
            .chores
            .iter()
            .any(|chore| matches!(chore, Chore::Locate(_)));
        let write = match self.live {
            _ if self.needs_new_message() && locating => None,
            _ if self.needs_new_message() && !self.hindrances.cannot_post => Some(Errand::Post),
            Some(_) => Some(Errand::Edit),
            None => None,
        };
        let due = if self.is_behind() {
            Some(self.paced_until)
        } else {
            self.recheck_at.filter(|_| self.live.is_some())
        };
        let chore = (!self.chores.is_empty()).then_some((Errand::Chore, self.held_until));
        let write = write
            .zip(due)
            .map(|(errand, due)| (errand, due.max(self.held_until)));
        // A due write goes before a chore, and a chore before a write that must wait.
        let now = Instant::now();
        write
            .into_iter()
            .chain(chore)
            .min_by_key(|&(_, due)| due.max(now))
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
            message.pings = self.table.summoned().collect();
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
            .summons
            .filter(|_| self.owes_ping())
            .map_or(0, |summons| summons.version);
        self.newest.map_or(self.table.id.0, |id| id.0) ^ ping.rotate_right(16)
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

    /// A new message shows that draft, unless a nonce brought back the one from an earlier try.
    pub fn posted(&mut self, draft: Draft, posted: Posted) {
        let may_be_older = posted.token.is_none() && self.unconfirmed.take().is_some();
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
        self.chores.extend(token.cloned().map(Chore::Locate));
    }

    /// Leaves out of the message what Discord refused, and says whether there was any such thing.
    pub fn make_plainer(&mut self, failure: Failure) -> bool {
        let before = self.hindrances;
        let has_picture =
            self.table.play().is_some() && !before.cannot_attach && !before.picture_refused;
        match failure {
            Failure::Forbidden if has_picture => self.hindrances.cannot_attach = true,
            Failure::TooLarge | Failure::Rejected if has_picture => {
                self.hindrances.picture_refused = true
            }
            Failure::Censored | Failure::Rejected => self.hindrances.words_refused = true,
            _ => {}
        }
        self.hindrances != before
    }

    /// Learns from a failed errand. Some failures are the table's business too.
    pub fn failed(&mut self, errand: Errand, failure: Failure) -> Option<Trouble> {
        let trouble = match (errand, failure) {
            (_, Failure::ChannelGone) => Some(Trouble::Gone),
            (_, Failure::Archived | Failure::Unauthorised) => Some(Trouble::Unreachable),
            (_, Failure::RateLimited { .. } | Failure::Uncertain) | (Errand::Chore, _) => None,
            _ if self.make_plainer(failure) => None,
            (Errand::Post, Failure::Forbidden) => {
                // So the picture may not have been the trouble after all.
                self.hindrances = Hindrances {
                    cannot_post: true,
                    cannot_attach: false,
                    ..self.hindrances
                };
                self.live.is_none().then_some(Trouble::Unreachable)
            }
            (_, Failure::Forbidden) => Some(Trouble::Unreachable),
            (Errand::Edit, Failure::MessageGone) => self.live.take().and(None),
            (Errand::Edit, Failure::TokenVoid) => self
                .live
                .as_mut()
                .and_then(|live| live.token.take())
                .and(None),
            (Errand::Edit, Failure::TooOld) => {
                self.must_move_down = true;
                None
            }
            _ => {
                self.failures = MOST_FAILURES;
                None
            }
        };
        self.barred |= trouble.is_some();
        self.back_off(errand, failure);
        trouble
    }

    /// Counts a failure, and waits as long as it calls for.
    pub fn back_off(&mut self, errand: Errand, failure: Failure) {
        let now = Instant::now();
        let pause = match failure {
            Failure::RateLimited { retry_after, .. } => retry_after,
            Failure::Uncertain | Failure::TooOld => {
                // Tables that failed together should not all try again together.
                let jitter = Duration::from_millis(self.table.id.0 % 251);
                LONGEST_BACK_OFF
                    .min(Duration::from_millis(500) * 2u32.pow(self.failures.min(MOST_FAILURES)))
                    + jitter
            }
            _ => Duration::ZERO,
        };
        if errand == Errand::Edit && failure == Failure::Uncertain {
            self.recheck_at = Some(now + RECHECK_AFTER);
        }
        self.in_doubt |= errand != Errand::Chore;
        self.held_until = self.held_until.max(now + pause);
        self.failures += 1;
    }

    fn is_behind(&self) -> bool {
        self.shown < self.table.version || self.in_doubt || self.must_move_down
    }

    fn owes_ping(&self) -> bool {
        self.table
            .summons
            .is_some_and(|summons| summons.version > self.shown)
    }

    fn needs_new_message(&self) -> bool {
        self.live.is_none() || self.must_move_down || self.owes_ping()
    }

    fn move_to(&mut self, posted: Posted) {
        let was_lobby = self
            .table
            .play()
            .is_some_and(|play| self.shown < play.began);
        self.newest = self.newest.max(Some(posted.id));
        self.followers = 0;
        self.must_move_down = false;
        if let Some(old) = self.live.replace(posted) {
            self.retire(old, was_lobby);
        }
    }

    fn retire(&mut self, old: Posted, was_lobby: bool) {
        if self.chores.len() >= MOST_CHORES {
            self.chores.pop_back();
        }
        self.chores.push_back(Chore::Rewrite(
            old,
            view::retired(&self.table, was_lobby, self.hindrances),
        ));
    }
}
