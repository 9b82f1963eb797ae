//! The task that owns one channel's table.

use std::sync::Arc;
use std::time::Duration;

use tokio::sync::oneshot;
use tokio::time::{Instant, sleep};

use super::decide::{Channel, Decision, Order};
use super::{Notice, Reply, Tables, Unfulfilled, Unseen};
use crate::id::{GameId, Venue};
use crate::mailboxes::Inbox;
use crate::tables::store::Error;
use crate::tables::table::{Answer, SeededTable};
use crate::time::Moment;

/// A table leaves memory once nothing has happened for this long and nothing is due as soon.
const IDLE: Duration = Duration::from_mins(2);
/// The wait before a deadline is tried again, while the database or the shard is down or the
/// player cannot see the table.
const RETRY: Duration = Duration::from_secs(2);
/// The same while the shard is up, and has only to give a sign of life.
const AWAIT_SIGN_OF_LIFE: Duration = Duration::from_millis(250);
/// Each further attempt means that another process wrote first.
const ATTEMPTS: usize = 4;

pub enum Job {
    /// Boxed because the owner's task holds room for a job while it waits.
    Decide(Box<Order>, oneshot::Sender<Reply>),
    Report(Unseen),
    /// Plays the overdue turn, if the table is still at that version.
    TimeOut(GameId, u64),
    GiveBack(GameId, Duration),
    /// Nothing to do but be in memory.
    Load,
    /// Something other than the owner has changed the stored table.
    Reload,
}

pub struct Owner {
    tables: Arc<Tables>,
    venue: Venue,
    table: Option<SeededTable>,
    /// Whether `table` is believed to be what the store has.
    is_current: bool,
    active_at: Moment,
    not_before: Moment,
}

impl Owner {
    pub fn new(tables: Arc<Tables>, venue: Venue) -> Self {
        let now = tables.services.clock.now();
        Self {
            tables,
            venue,
            table: None,
            is_current: false,
            active_at: now,
            not_before: now,
        }
    }

    pub async fn run(mut self, mut jobs: Inbox<Job>) {
        let channel = self.venue.channel;
        loop {
            // The work is boxed, so that ten thousand waiting tables do not each hold room for it.
            tokio::select! {
                biased;
                job = jobs.recv() => match job {
                    Some(job) => Box::pin(self.work(job)).await,
                    None => return,
                },
                () = sleep(self.alarm() - self.now()) => {
                    let tell = || self.tables.tell(Notice::Unloaded(channel));
                    if !self.is_idle() {
                        Box::pin(self.tick()).await;
                    } else if self.tables.owners.remove_if_empty(channel, &jobs, tell) {
                        return;
                    }
                }
            }
        }
    }

    fn now(&self) -> Moment {
        self.tables.services.clock.now()
    }

    fn alarm(&self) -> Moment {
        let due = match &self.table {
            _ if !self.is_current => self.now(),
            Some(table) => table.wake_at().min(self.active_at + IDLE),
            None => self.active_at + RETRY,
        };
        due.max(self.not_before)
    }

    fn is_idle(&self) -> bool {
        let now = self.now();
        let has_nothing_to_do =
            |table: &SeededTable| now - self.active_at >= IDLE && table.wake_at() - now >= IDLE;
        self.is_current && self.table.as_ref().is_none_or(has_nothing_to_do)
    }

    /// Whether the clock may act. A time-out waits for any press that may still be on its way.
    fn is_served(&self, now: Moment) -> bool {
        let heartbeats = &self.tables.heartbeats;
        let overdue = self.table.as_ref().filter(|table| table.is_overdue(now));
        heartbeats.is_serving(self.venue, now)
            && overdue.is_none_or(|table| heartbeats.confirm_heard(self.venue, table.deadline()))
    }

    async fn tick(&mut self) {
        let now = self.now();
        let is_served = self.is_served(now);
        let done = match &self.table {
            _ if !self.is_current => self.load().await.map(drop),
            Some(table) if table.wake_at() > now => return self.active_at = now,
            Some(table) if is_served && table.is_overdue(now) => {
                self.tables.tell(Notice::Overdue(table.shared()));
                return self.not_before = now + RETRY;
            }
            Some(table) if is_served => self.commit(table.woken(now), false).await,
            _ if self.tables.heartbeats.is_serving(self.venue, now) => {
                return self.not_before = now + AWAIT_SIGN_OF_LIFE;
            }
            _ => return self.not_before = now + RETRY,
        };
        self.retry_if_failed(done);
    }

    async fn time_out(&mut self, game: GameId, version: u64) -> Result<(), Error> {
        let now = self.now();
        let is_served = self.is_current && self.is_served(now);
        match &self.table {
            Some(table)
                if is_served
                    && (table.id, table.version) == (game, version)
                    && table.is_overdue(now) =>
            {
                self.commit(table.woken(now), false).await
            }
            _ => Ok(()),
        }
    }

    /// If this fails, the listener asks again when the turn is overdue.
    async fn give_back(&mut self, game: GameId, lost: Duration) -> Result<(), Error> {
        self.load().await?;
        let is_that_game = |table: &SeededTable| table.id == game && !table.is_over();
        let Some(table) = self.table.clone().filter(is_that_game) else {
            return Ok(());
        };
        let since = (table.since + lost).min(self.now()).max(table.since);
        let next = table.waiting_since(since);
        let given_back = Notice::GivenBack(next.shared());
        self.store(Some(next)).await?;
        self.tables.tell(given_back);
        Ok(())
    }

    fn retry_if_failed(&mut self, done: Result<(), Error>) {
        match done {
            Ok(()) | Err(Error::Conflict) => {}
            Err(error) => {
                tracing::warn!(channel = %self.venue.channel, %error, "a deadline must wait for the database");
                self.not_before = self.now() + RETRY;
            }
        }
    }

    async fn work(&mut self, job: Job) {
        let channel = self.venue.channel;
        match job {
            Job::Decide(order, reply) => {
                self.active_at = self.now();
                let answer = self.settle(&order).await.unwrap_or_else(|error| {
                    tracing::error!(%channel, %error, "cannot carry out a request");
                    Err(Unfulfilled::Failed)
                });
                let table = self.table.as_ref().map(SeededTable::shared);
                reply.send(Reply { answer, table }).ok();
            }
            Job::Report(unseen) => {
                if let Err(error) = self.close_or_pause(unseen).await {
                    tracing::warn!(%channel, %error, "cannot close or pause a table; its clock will");
                }
            }
            Job::TimeOut(game, version) => {
                let done = self.time_out(game, version).await;
                self.retry_if_failed(done);
            }
            Job::GiveBack(game, lost) => {
                let done = self.give_back(game, lost).await;
                self.retry_if_failed(done);
            }
            Job::Load => {}
            Job::Reload => self.is_current = false,
        }
    }

    async fn close_or_pause(&mut self, unseen: Unseen) -> Result<(), Error> {
        self.load().await?;
        let next = self.table.as_ref().and_then(|table| match unseen {
            Unseen::ForGood => table.stopped(self.now()),
            Unseen::ForNow => table.paused(self.now()),
        });
        if next.is_some() {
            self.commit(next, false).await?;
        }
        Ok(())
    }

    /// Decides an order against the stored table, and commits what it changes.
    async fn settle(&mut self, order: &Order) -> Result<Result<Answer, Unfulfilled>, Error> {
        for _ in 0..ATTEMPTS {
            let was_remembered = self.is_current;
            if !was_remembered {
                self.load().await?;
            }
            let channel = Channel {
                services: &self.tables.services,
                venue: self.venue,
                table: self.table.as_ref(),
            };
            let (next, answer) = match channel.decide(order).await? {
                Decision::Preliminary(next) => (next, None),
                Decision::Final(Some(next), answer) => (next, Some(answer)),
                // A write is checked against the store, and so is an answer that makes none.
                Decision::Final(None, answer) => {
                    if was_remembered && self.load().await.unwrap_or(false) {
                        continue;
                    }
                    return Ok(answer);
                }
            };
            match (
                self.commit(Some(next), order.request().is_some()).await,
                answer,
            ) {
                (Ok(()), Some(answer)) => return Ok(answer),
                (Ok(()), None) | (Err(Error::Conflict), _) => {}
                (Err(error), answer) => {
                    // It may be only the database's answer that was lost.
                    self.load().await?;
                    let has_landed = order.was_handled_by(self.table.as_ref());
                    return answer.filter(|_| has_landed).ok_or(error);
                }
            }
        }
        Err(Error::Conflict)
    }

    /// Reads the table from the store, and says whether it differs from the one in memory.
    async fn load(&mut self) -> Result<bool, Error> {
        let stored = self.tables.services.store.load(self.venue.channel).await?;
        self.is_current = true;
        if stored == self.table {
            return Ok(false);
        }
        self.table = stored;
        self.tables.tell(match &self.table {
            Some(table) => Notice::Loaded(table.shared()),
            None => Notice::Removed(self.venue.channel),
        });
        Ok(true)
    }

    async fn store(&mut self, next: Option<SeededTable>) -> Result<(), Error> {
        let started = Instant::now();
        self.is_current = false;
        let store = &self.tables.services.store;
        store.commit(self.table.as_ref(), next.as_ref()).await?;
        metrics::histogram!("ludo_commit_seconds").record(started.elapsed());
        self.is_current = true;
        self.table = next;
        self.active_at = self.now();
        self.not_before = self.active_at;
        Ok(())
    }

    /// The store rates a game as it commits its end. If this read fails, the result goes without.
    async fn read_back_ratings(&mut self) {
        if let Some(ended) = self
            .table
            .as_ref()
            .filter(|table| table.finished().is_some())
            && let Ok(Some(rated)) = self.tables.services.store.load(self.venue.channel).await
            && (rated.id, rated.version) == (ended.id, ended.version)
        {
            self.table = Some(rated);
        }
    }

    /// Stores a change, and tells of it.
    async fn commit(
        &mut self,
        next: Option<SeededTable>,
        was_requested: bool,
    ) -> Result<(), Error> {
        self.store(next).await?;
        self.read_back_ratings().await;
        self.tables.tell(match &self.table {
            Some(table) => Notice::Changed {
                table: table.shared(),
                was_requested,
            },
            None => Notice::Removed(self.venue.channel),
        });
        Ok(())
    }
}
