//! The task that owns one channel's table.

use std::sync::Arc;
use std::time::Duration;

use tokio::sync::oneshot;
use tokio::time::{Instant, sleep};

use super::decide::{Channel, Decision, Proposal, stepping};
use super::{Notice, Reply, Tables, Unfulfilled, Unseen};
use crate::db::Error;
use crate::id::{GameId, Venue};
use crate::mailboxes::Inbox;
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

pub enum Mail {
    /// Boxed because the owner's task holds room for its mail while it waits.
    Decide(Box<Proposal>, oneshot::Sender<Reply>),
    Report(Unseen),
    /// Plays the overdue turn, if the table is still at that version.
    TimeOut(GameId, u64),
    /// Lengthens the wait that began at that moment.
    GiveBack(GameId, Moment, Duration),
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
    /// When the wait that was last lengthened had begun.
    lengthened: Option<Moment>,
}

impl Owner {
    pub fn new(tables: Arc<Tables>, venue: Venue) -> Self {
        let now = tables.now();
        Self {
            tables,
            venue,
            table: None,
            is_current: false,
            active_at: now,
            not_before: now,
            lengthened: None,
        }
    }

    pub async fn run(mut self, mut inbox: Inbox<Mail>) {
        let channel = self.venue.channel;
        loop {
            // The work is boxed, so that ten thousand waiting tables do not each hold room for it.
            tokio::select! {
                biased;
                mail = inbox.recv() => match mail {
                    Some(mail) => Box::pin(self.work(mail)).await,
                    None => return,
                },
                () = sleep(self.alarm() - self.now()) => {
                    let tell = || self.tables.tell(Notice::Unloaded(channel));
                    if !self.is_idle() {
                        Box::pin(self.tick()).await;
                    } else if self.tables.owners.remove_if_empty(channel, &inbox, tell) {
                        return;
                    }
                }
            }
        }
    }

    fn now(&self) -> Moment {
        self.tables.now()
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
        let overdue = self
            .table
            .as_ref()
            .filter(|table| table.has_waited_in_vain(now));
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
            Some(_) if is_served => self.wake(now).await,
            _ if self.tables.heartbeats.is_serving(self.venue, now) => {
                return self.not_before = now + AWAIT_SIGN_OF_LIFE;
            }
            _ => return self.not_before = now + RETRY,
        };
        self.retry_if_failed(done);
    }

    async fn time_out(&mut self, game: GameId, version: u64) -> Result<(), Error> {
        let now = self.now();
        let is_that_turn =
            |it: &SeededTable| (it.id, it.version) == (game, version) && it.is_overdue(now);
        if self.is_current && self.is_served(now) && self.table.as_ref().is_some_and(is_that_turn) {
            self.wake(now).await?;
        }
        Ok(())
    }

    /// Does what the table's clock calls for.
    async fn wake(&mut self, now: Moment) -> Result<(), Error> {
        let woken = |table: &SeededTable| stepping(table, || table.woken(now));
        self.commit(self.table.as_ref().and_then(woken), false)
            .await
    }

    /// If this fails, the listener asks again when the turn is overdue.
    async fn give_back(
        &mut self,
        game: GameId,
        began: Moment,
        lost: Duration,
    ) -> Result<(), Error> {
        self.refresh().await?;
        let is_that_game = |table: &SeededTable| table.id == game && !table.is_over();
        let Some(table) = self.table.clone().filter(is_that_game) else {
            return Ok(());
        };
        // The listener may ask again before it hears that it has had its way.
        let is_repeated = self.lengthened == Some(began);
        let from = if is_repeated { began } else { table.since };
        let since = (from + lost).min(self.now()).max(table.since);
        let next = table.waiting_since(since);
        let given_back = Notice::GivenBack(next.shared());
        self.store(Some(next)).await?;
        self.lengthened = Some(began);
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

    async fn work(&mut self, mail: Mail) {
        let channel = self.venue.channel;
        match mail {
            Mail::Decide(proposal, reply) => {
                self.active_at = self.now();
                let answer = self.settle(&proposal).await.unwrap_or_else(|error| {
                    tracing::error!(%channel, %error, "cannot carry out a request");
                    Err(Unfulfilled::Failed)
                });
                let table = self.table.as_ref().map(SeededTable::shared);
                reply.send(Reply { answer, table }).ok();
            }
            Mail::Report(unseen) => {
                if let Err(error) = self.close_or_pause(unseen).await {
                    tracing::warn!(%channel, %error, "cannot close or pause a table; its clock will");
                }
            }
            Mail::TimeOut(game, version) => {
                let done = self.time_out(game, version).await;
                self.retry_if_failed(done);
            }
            Mail::GiveBack(game, began, lost) => {
                let done = self.give_back(game, began, lost).await;
                self.retry_if_failed(done);
            }
            Mail::Load => {}
            Mail::Reload => self.is_current = false,
        }
    }

    async fn close_or_pause(&mut self, unseen: Unseen) -> Result<(), Error> {
        self.refresh().await?;
        let next = self.table.as_ref().and_then(|table| match unseen {
            Unseen::ForGood => table.stopped(self.now()),
            Unseen::ForNow => table.paused(self.now()),
        });
        if next.is_some() {
            self.commit(next, false).await?;
        }
        Ok(())
    }

    /// Decides a proposal against the stored table, and commits what it changes.
    async fn settle(&mut self, proposal: &Proposal) -> Result<Result<Answer, Unfulfilled>, Error> {
        for _ in 0..ATTEMPTS {
            let was_remembered = self.is_current;
            if !was_remembered {
                self.load().await?;
            }
            let channel = Channel {
                tables: &self.tables,
                venue: self.venue,
                table: self.table.as_ref(),
            };
            let (next, answer) = match channel.decide(proposal).await? {
                Decision::Preliminary(next) => (next, None),
                Decision::Final(Some(next), answer) => (next, Some(answer)),
                // A write is checked against the store, and so is an answer that makes none.
                Decision::Final(None, answer) => {
                    if was_remembered && self.refresh().await.unwrap_or(false) {
                        continue;
                    }
                    return Ok(answer);
                }
            };
            let committed = self.commit(Some(next), proposal.request().is_some()).await;
            match (committed, answer) {
                (Ok(()), Some(answer)) => return Ok(answer),
                (Ok(()), None) | (Err(Error::Conflict), _) => {}
                (Err(error), answer) => {
                    // It may be only the database's answer that was lost.
                    self.load().await?;
                    let has_landed = proposal.was_handled_by(self.table.as_ref());
                    return answer.filter(|_| has_landed).ok_or(error);
                }
            }
        }
        Err(Error::Conflict)
    }

    /// Loads the table if the one in memory is stale, and says whether it was.
    async fn refresh(&mut self) -> Result<bool, Error> {
        match &self.table {
            Some(table) if self.is_current && self.tables.store.holds(table).await? => Ok(false),
            _ => self.load().await,
        }
    }

    /// Reads the table from the store, and says whether it differs from the one in memory.
    async fn load(&mut self) -> Result<bool, Error> {
        let stored = self.tables.store.load(self.venue.channel).await?;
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
        let store = &self.tables.store;
        self.table = store.commit(self.table.as_ref(), next.as_ref()).await?;
        metrics::histogram!("ludo_commit_seconds").record(started.elapsed());
        self.is_current = true;
        self.active_at = self.now();
        self.not_before = self.active_at;
        Ok(())
    }

    /// Stores a change, and tells of it.
    async fn commit(
        &mut self,
        next: Option<SeededTable>,
        was_requested: bool,
    ) -> Result<(), Error> {
        self.store(next).await?;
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
