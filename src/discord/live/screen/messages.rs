//! Which of a channel's messages is the live one: always the newest of ours.

use std::collections::VecDeque;
use std::mem;

use tokio::time::Instant;

use crate::discord::api::{Failure, Token};
use crate::id::MessageId;

/// More than can be posted before the gateway has told of the first.
const MOST_RECENT: usize = 16;
/// How many later messages bury a board.
const BURIED_UNDER: usize = 5;

/// A message of ours.
#[derive(Clone)]
pub struct Posted {
    pub id: MessageId,
    pub route: Route,
}

/// How a message is edited or deleted. While a token is fresh, it spares the request budget.
#[derive(Clone)]
pub enum Route {
    Channel,
    /// It is that interaction's response, or the message that was clicked.
    Response(Token),
    FollowUp(Token),
}

impl Posted {
    pub const fn without_token(id: MessageId) -> Self {
        let route = Route::Channel;
        Self { id, route }
    }

    pub const fn has_token(&self) -> bool {
        !matches!(self.route, Route::Channel)
    }

    pub fn fresh_token(&self, now: Instant) -> Option<&Token> {
        match &self.route {
            Route::Response(token) | Route::FollowUp(token) if token.is_fresh(now) => Some(token),
            _ => None,
        }
    }

    /// The same message, by the channel's route if its token has expired.
    pub fn as_of(&self, now: Instant) -> Self {
        match self.fresh_token(now) {
            Some(_) => self.clone(),
            None => Self::without_token(self.id),
        }
    }
}

#[derive(Default)]
enum Condition {
    /// There is none, and none is due until the table changes or somebody interacts.
    #[default]
    Absent,
    /// There is none, and one is due.
    Needed,
    /// It shows what was last sent.
    Confirmed(Posted),
    /// It may show something else.
    InDoubt(Posted),
    /// A new message is due below it.
    Displaced(Posted),
}

/// A message that was live until now.
pub struct Former {
    pub posted: Posted,
    /// When an edit of it that timed out can no longer land.
    pub recheck_at: Option<Instant>,
}

#[derive(Default)]
pub struct Messages {
    live: Condition,
    /// The messages that were lately live, deleted or not.
    recent: VecDeque<MessageId>,
    /// How many other messages are below the live one.
    below: usize,
    /// When an edit that timed out can no longer land on top of a newer one.
    recheck_at: Option<Instant>,
}

impl Messages {
    pub const fn live(&self) -> Option<&Posted> {
        match &self.live {
            Condition::Absent | Condition::Needed => None,
            Condition::Confirmed(live) | Condition::InDoubt(live) | Condition::Displaced(live) => {
                Some(live)
            }
        }
    }

    pub fn is_live(&self, id: MessageId) -> bool {
        self.live().is_some_and(|live| live.id == id)
    }

    pub fn is_recent(&self, id: MessageId) -> bool {
        self.recent.contains(&id)
    }

    pub fn newest(&self) -> Option<MessageId> {
        self.recent.iter().copied().max()
    }

    /// Whether a write is due even if the table has not changed.
    pub const fn needs_write(&self) -> bool {
        !matches!(self.live, Condition::Absent | Condition::Confirmed(_))
    }

    /// Whether the next write must make a message.
    pub const fn needs_new(&self) -> bool {
        !matches!(self.live, Condition::Confirmed(_) | Condition::InDoubt(_))
    }

    pub const fn is_buried(&self) -> bool {
        self.below >= BURIED_UNDER
    }

    pub const fn recheck_at(&self) -> Option<Instant> {
        self.recheck_at
    }

    /// Makes that message the live one.
    pub fn replace(&mut self, posted: Posted) -> Option<Former> {
        let former = self.take();
        if self.recent.len() >= MOST_RECENT {
            self.recent.pop_front();
        }
        self.recent.push_back(posted.id);
        self.below = 0;
        self.live = Condition::Confirmed(posted);
        former
    }

    /// Leaves no message live. If the last one needed a write, a new one is due.
    pub fn take(&mut self) -> Option<Former> {
        let posted = self.live()?.clone();
        self.live = if self.needs_write() {
            Condition::Needed
        } else {
            Condition::Absent
        };
        let recheck_at = self.recheck_at.take();
        Some(Former { posted, recheck_at })
    }

    pub fn confirm(&mut self, now: Instant) {
        self.live = match mem::take(&mut self.live) {
            Condition::InDoubt(live) | Condition::Displaced(live) => Condition::Confirmed(live),
            other => other,
        };
        self.recheck_at.take_if(|due| *due <= now);
    }

    pub fn doubt(&mut self) {
        self.live = match mem::take(&mut self.live) {
            Condition::Absent => Condition::Needed,
            Condition::Confirmed(live) => Condition::InDoubt(live),
            other => other,
        };
    }

    pub fn displace(&mut self) {
        self.live = match mem::take(&mut self.live) {
            Condition::Absent => Condition::Needed,
            Condition::Confirmed(live) | Condition::InDoubt(live) => Condition::Displaced(live),
            other => other,
        };
    }

    /// An edit got no answer, so it may land after a later one.
    pub fn expect_late_edit(&mut self, now: Instant) {
        self.recheck_at = Some(now + Failure::CERTAIN_AFTER);
    }

    pub fn set_route(&mut self, route: Route) {
        if let Condition::Confirmed(live) | Condition::InDoubt(live) | Condition::Displaced(live) =
            &mut self.live
        {
            live.route = route;
        }
    }

    /// Counts somebody else's message, if it is below the live one.
    pub fn count_other(&mut self, id: MessageId) {
        if Some(id) > self.newest() {
            self.below += 1;
        }
    }
}
