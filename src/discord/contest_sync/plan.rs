//! What Discord shows of one contest, and so what must be sent next. It does no I/O and reads no
//! clock.

use std::sync::Arc;
use std::time::Duration;

use backon::{BackoffBuilder, ExponentialBackoff, ExponentialBuilder};
use tokio::time::Instant;

use crate::contests::contest::{Contest, Posted};
use crate::discord::api::Failure;
use crate::discord::view::{self, Message, Restrictions};
use crate::id::MessageId;

/// Changes that come together share one edit.
const BETWEEN_EDITS: Duration = Duration::from_secs(2);
const PAUSES: ExponentialBuilder = ExponentialBuilder::new()
    .with_min_delay(Duration::from_secs(1))
    .with_max_delay(Duration::from_mins(1))
    .without_max_times();
/// Another bot may be deleting every message.
const BETWEEN_POSTS: Duration = Duration::from_mins(1);
/// Discord bans an address for too many refusals. A press ends the wait.
const AFTER_REFUSAL: Duration = Duration::from_mins(15);
/// By then every press that read the contest before its end has had its response.
const PRESSES_ANSWERED_AFTER: Duration = Duration::from_secs(8);
/// How long the end of a contest is tried for.
const GIVE_UP_AFTER: Duration = Duration::from_hours(1);

/// News for a contest's task.
pub enum Input {
    Changed(Arc<Contest>),
    /// A press has been answered on that message, perhaps after a later edit.
    Pressed(MessageId, Restrictions),
    /// The message has been deleted, or somebody is looking for it and so it may have been.
    Sought,
    ChannelGone,
}

pub enum Job {
    Post {
        nonce: u64,
        message: Message,
    },
    Edit(MessageId, Message),
    Announce {
        nonce: u64,
        message: Message,
    },
    /// A message that was the contest's, or has its buttons and never was.
    Delete(MessageId),
    Save(Posted),
    /// Tells the contest that its channel has gone.
    Abandon,
    Finish,
}

/// How the contest's message stands.
enum Live {
    Shows(Box<Message>),
    InDoubt,
    /// There is none, or it is too old to edit.
    Needed,
    ChannelGone,
}

pub struct Plan {
    contest: Arc<Contest>,
    posted: Posted,
    saved: Posted,
    live: Live,
    strays: Vec<MessageId>,
    restrictions: Restrictions,
    not_before: Instant,
    pauses: ExponentialBackoff,
    post_at: Instant,
    refused_until: Instant,
    recheck_at: Option<Instant>,
    ended_at: Option<Instant>,
}

impl Plan {
    pub fn new(contest: Arc<Contest>, now: Instant) -> Self {
        Self {
            posted: contest.posted,
            saved: contest.posted,
            live: contest
                .posted
                .message
                .map_or(Live::Needed, |_| Live::InDoubt),
            contest,
            strays: Vec::new(),
            restrictions: Restrictions::default(),
            not_before: now,
            pauses: PAUSES.build(),
            post_at: now,
            refused_until: now,
            recheck_at: None,
            ended_at: None,
        }
    }

    pub fn contest(&self) -> &Contest {
        &self.contest
    }

    pub const fn message(&self) -> Option<MessageId> {
        self.posted.message
    }

    pub fn take(&mut self, input: Input, now: Instant) {
        match input {
            Input::Changed(contest) => {
                self.ended_at = self.ended_at.or(contest.is_over().then_some(now));
                // The name that was refused may be the one that has gone.
                let count = |contest: &Contest| contest.entrants.all_in().len();
                self.posted.omits_words &= count(&contest) >= count(&self.contest);
                self.contest = contest;
            }
            Input::Pressed(id, restrictions) => {
                self.restrictions.cannot_attach = restrictions.cannot_attach;
                self.refused_until = now;
                self.doubt();
                let is_another = self.posted.message.is_some_and(|live| id < live);
                if is_another && !self.strays.contains(&id) {
                    self.strays.push(id);
                }
            }
            Input::Sought => {
                self.refused_until = now;
                self.doubt();
            }
            Input::ChannelGone => (self.live, self.not_before) = (Live::ChannelGone, now),
        }
    }

    /// The next job, and when it may start.
    pub fn next(&self, now: Instant) -> Option<(Job, Instant)> {
        let has_given_up = self.ended_at.is_some_and(|at| at + GIVE_UP_AFTER <= now);
        let job = match self.live {
            Live::ChannelGone if self.contest.is_over() => Some(Job::Finish),
            Live::ChannelGone => Some(Job::Abandon),
            _ if has_given_up => Some(Job::Finish),
            _ if self.posted != self.saved => Some(Job::Save(self.posted)),
            _ => self.write(now),
        };
        let (job, due) = match (job, self.recheck_at) {
            (Some(job), _) => (job, now),
            (None, Some(due)) => (self.write(due)?, due),
            (None, None) => (self.contest.is_over().then_some(Job::Finish)?, now),
        };
        let allowed = match job {
            Job::Save(_) | Job::Abandon => now,
            Job::Finish => self.ended_at.unwrap_or(now) + PRESSES_ANSWERED_AFTER,
            Job::Post { .. } => self.refused_until.max(self.post_at),
            _ => self.refused_until,
        };
        Some((job, due.max(allowed).max(self.not_before)))
    }

    fn write(&self, now: Instant) -> Option<Job> {
        let restrictions = Restrictions {
            words_refused: self.posted.omits_words,
            ..self.restrictions
        };
        let message = view::contest(&self.contest, restrictions);
        let is_due_a_recheck = self.recheck_at.is_some_and(|due| due <= now);
        // Each nonce is the same for every try, in this process or the next.
        let nonce = self.posted.message.map_or(self.contest.id.0, |last| last.0);
        match (&self.live, self.posted.message) {
            (Live::Shows(shown), _) if **shown == message && !is_due_a_recheck => {}
            (Live::Shows(_) | Live::InDoubt, Some(id)) => return Some(Job::Edit(id, message)),
            _ => return Some(Job::Post { nonce, message }),
        }
        let announcement = view::champion(&self.contest, restrictions);
        match announcement.filter(|_| !self.posted.has_announced) {
            Some(message) => {
                let nonce = self.contest.id.0.rotate_right(1);
                Some(Job::Announce { nonce, message })
            }
            None => self.strays.last().copied().map(Job::Delete),
        }
    }

    /// Takes the outcome of a job: the message that it made, if any, or how it failed.
    pub fn finish(&mut self, job: Job, outcome: Result<Option<MessageId>, Failure>, now: Instant) {
        match (job, outcome) {
            (Job::Post { .. }, Ok(Some(id))) => {
                let former = self.posted.message.replace(id);
                self.strays.extend(former.filter(|&former| former != id));
                self.post_at = now + BETWEEN_POSTS;
                // A repeated nonce gives back the first message, with what that one said.
                self.live = Live::InDoubt;
            }
            (Job::Post { .. }, Ok(None)) => return self.back_off(now),
            (Job::Edit(_, message), Ok(_)) => {
                self.live = Live::Shows(message.into());
                self.recheck_at.take_if(|due| *due <= now);
                self.not_before = now + BETWEEN_EDITS;
            }
            (Job::Announce { .. }, Ok(_)) => self.posted.has_announced = true,
            (Job::Save(saved), Ok(_)) => self.saved = saved,
            (Job::Abandon | Job::Finish, Ok(_)) => self.not_before = now + BETWEEN_EDITS,
            (_, Err(Failure::RateLimited { retry_after, .. })) => {
                return self.not_before = now + retry_after;
            }
            (job, Err(Failure::Uncertain)) => {
                if let Job::Edit(..) = job {
                    self.doubt();
                    self.recheck_at = Some(now + Failure::CERTAIN_AFTER);
                }
                return self.back_off(now);
            }
            (Job::Delete(id), _) => self.strays.retain(|&stray| stray != id),
            (_, Err(failure)) => return self.refused(failure, now),
        }
        self.pauses = PAUSES.build();
    }

    /// Leaves out whatever may have been at fault, or else waits.
    fn refused(&mut self, failure: Failure, now: Instant) {
        match failure {
            Failure::MessageGone | Failure::TooOld => self.live = Live::Needed,
            Failure::ChannelGone => self.live = Live::ChannelGone,
            Failure::Censored if !self.posted.omits_words => self.posted.omits_words = true,
            Failure::Forbidden if !self.restrictions.cannot_attach => {
                self.restrictions.cannot_attach = true;
            }
            Failure::TooLarge | Failure::Rejected if !self.restrictions.picture_refused => {
                self.restrictions.picture_refused = true;
            }
            _ => {
                // It was not the picture, which is tried again next time.
                self.restrictions = Restrictions::default();
                self.refused_until = now + AFTER_REFUSAL;
            }
        }
    }

    fn doubt(&mut self) {
        if let Live::Shows(_) = self.live {
            self.live = Live::InDoubt;
        }
    }

    fn back_off(&mut self, now: Instant) {
        self.not_before = now + self.pauses.next().unwrap_or_default();
    }
}
