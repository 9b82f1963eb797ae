//! The way in to every contest. Each change reads the stored contest, steps it and commits it, so
//! nothing that matters is held in memory. A `driver` does what nobody asks for.

mod driver;
mod requests;

use std::sync::{Arc, Weak};
use std::time::Duration;

use async_trait::async_trait;
use parking_lot::RwLock;
use tokio::time::sleep;
use tokio_util::sync::CancellationToken;
use tokio_util::task::TaskTracker;

use self::driver::Driver;
pub use self::requests::Acted;
use self::requests::Backlog;
use super::contest::{Cancelled, Contest, ContestRequest, Match, Refusal, Stage};
use super::store::ContestStore;
use crate::db::{Database, Error};
use crate::game::rules::Outcome;
use crate::id::{ChannelId, ContestId, GuildId, Shard, UserId};
use crate::locks::Locks;
use crate::mailboxes::Mailboxes;
use crate::tables::table::{Finished, Sequel, Table};
use crate::tables::{self, Notice, Tables, Unseen};

/// Each further attempt means that another process wrote first.
const ATTEMPTS: usize = 4;
/// The wait before the database is tried again.
const RETRY: Duration = Duration::from_secs(2);

/// Hears of a contest after its changes, and now and then without one. It must not wait.
pub trait Listener: Send + Sync {
    fn hear(self: Arc<Self>, contest: Arc<Contest>);
}

/// Where a contest gets the threads for its tables.
#[async_trait]
pub trait ThreadSource: Send + Sync {
    /// Opens the contest's next thread. If an earlier try may have made it, looks for it first.
    async fn open(&self, contest: &Contest, may_exist: bool) -> Result<ChannelId, ThreadError>;

    /// Makes sure that a thread can still be played in.
    async fn reopen(&self, thread: ChannelId) -> Result<(), ThreadError>;
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum ThreadError {
    TryAfter(Duration),
    Refused,
    /// The contest's own channel has gone.
    ChannelGone,
}

/// Every game night and tournament.
pub struct Contests {
    tables: Arc<Tables>,
    store: ContestStore,
    threads: Arc<dyn ThreadSource>,
    listeners: RwLock<Vec<Weak<dyn Listener>>>,
    /// A message only tells a driver to look again.
    drivers: Mailboxes<(), ContestId>,
    /// They spare a crowd's presses from conflicting. The store's version check is the guarantee.
    locks: Locks<ContestId>,
    backlog: Backlog,
    tasks: TaskTracker,
    closing: CancellationToken,
}

/// What the store says of a match's table.
enum Progress {
    Absent,
    InUse(Arc<Table>),
    Ended(Box<Finished>),
}

impl Contests {
    pub fn start(
        tables: Arc<Tables>,
        database: Database,
        threads: Arc<dyn ThreadSource>,
        listener: Weak<dyn Listener>,
    ) -> Arc<Self> {
        let contests = Arc::new(Self {
            tables,
            store: ContestStore(database),
            threads,
            listeners: RwLock::new(vec![listener]),
            drivers: Mailboxes::default(),
            locks: Locks::default(),
            backlog: Backlog::default(),
            tasks: TaskTracker::new(),
            closing: CancellationToken::new(),
        });
        let listener = Arc::downgrade(&contests);
        contests.tables.add_listener(listener);
        contests
    }

    pub fn add_listener(&self, listener: Weak<dyn Listener>) {
        self.listeners.write().push(listener);
    }

    /// The channel's night or tournament.
    pub async fn running_in(&self, channel: ChannelId) -> Result<Option<Contest>, Error> {
        self.store.running_in(channel, false).await
    }

    pub async fn queue_in(&self, channel: ChannelId) -> Result<Option<Contest>, Error> {
        self.store.running_in(channel, true).await
    }

    /// The server's nights, tournaments and queues, oldest first.
    pub async fn running_in_server(&self, guild: GuildId) -> Result<Vec<Contest>, Error> {
        self.store.running_in_server(guild).await
    }

    /// Stores a new contest, or gives the one that its channel has running.
    pub async fn open(self: &Arc<Self>, contest: &Contest) -> Result<Option<Contest>, Error> {
        let stored = self.store.commit(None, contest).await;
        // Even a write that failed may have landed.
        self.wake(contest.id);
        let Err(error) = stored else { return Ok(None) };
        let running = self
            .store
            .running_in(contest.channel, contest.pickup().is_some());
        let running = running.await?.ok_or(error)?;
        Ok((running.id != contest.id).then_some(running))
    }

    /// Puts somebody in a channel's queue, which `new` becomes if the channel has none.
    pub async fn enter_queue(
        self: &Arc<Self>,
        new: &Contest,
        request: &ContestRequest,
    ) -> Result<(Arc<Contest>, Result<(), Refusal>), Error> {
        for _ in 0..ATTEMPTS {
            let running = match self.queue_in(new.channel).await? {
                None => self.open(new).await?,
                running => running,
            };
            match self
                .act(running.map_or(new.id, |it| it.id), request)
                .await?
            {
                // It had been empty for long enough, and has ended just now.
                None | Some((_, Err(Refusal::Over))) => {}
                Some(entered) => return Ok(entered),
            }
        }
        Err(Error::Conflict)
    }

    /// Takes a person out of every contest. One that another process runs shows it within a minute.
    pub async fn forget(&self, user: UserId) -> Result<(), Error> {
        for id in self.store.naming(user).await? {
            self.change(id, |contest| contest.forget(user)).await?;
            self.drivers.send_if_running(id, ());
        }
        Ok(())
    }

    /// Cancels a contest whose channel has gone. Discord says nothing of the threads that go with it.
    pub async fn abandon(self: &Arc<Self>, id: ContestId) -> Result<(), Error> {
        let cancel = |contest: &mut Contest| contest.cancel(Cancelled::CalledOff);
        let cancelled = self.change(id, cancel).await;
        self.wake(id);
        if let Some((contest, ())) = cancelled? {
            for thread in contest.matches.iter().filter_map(|it| it.stage.thread()) {
                self.tables.report(contest.venue(thread), Unseen::ForGood);
            }
        }
        Ok(())
    }

    /// Cancels a contest that only keeps the weekly one out of its channel.
    pub async fn make_way(self: &Arc<Self>, id: ContestId) -> Result<(), Error> {
        let cancelled = self.change(id, |contest| {
            if contest.stands_empty() {
                contest.cancel(Cancelled::MadeWay);
            }
        });
        let cancelled = cancelled.await;
        self.wake(id);
        cancelled.map(drop)
    }

    /// Deletes a contest whose end has been shown. Its champion's title stays.
    pub async fn delete(&self, id: ContestId) -> Result<(), Error> {
        self.store.delete(id).await
    }

    /// Stops the drivers where they are. The next process carries on from the store.
    pub async fn close(&self) {
        self.closing.cancel();
        self.drivers.close();
        self.tasks.close();
        self.tasks.wait().await;
    }

    /// Starts on a contest that may have been stored or changed.
    pub fn wake(self: &Arc<Self>, id: ContestId) {
        self.drivers.send(id, (), |inbox| {
            let driver = Driver::new(self.clone(), id).run(inbox);
            let closing = self.closing.clone();
            self.tasks.spawn(closing.run_until_cancelled_owned(driver));
        });
    }

    async fn resume(self: Arc<Self>, shard: Shard) {
        loop {
            match self.store.on_shard(shard).await {
                Ok(ids) => return ids.into_iter().for_each(|id| self.wake(id)),
                Err(error) => tracing::debug!(%error, "the contests must wait for the database"),
            }
            sleep(RETRY).await;
        }
    }

    /// Steps the stored contest, with whatever is due before and after, and commits any change.
    async fn change<T>(
        &self,
        id: ContestId,
        step: impl Fn(&mut Contest) -> T,
    ) -> Result<Option<(Contest, T)>, Error> {
        let _alone = self.locks.lock(id).await;
        self.change_alone(id, step).await
    }

    /// The same, for whoever holds the contest's lock.
    async fn change_alone<T>(
        &self,
        id: ContestId,
        step: impl Fn(&mut Contest) -> T,
    ) -> Result<Option<(Contest, T)>, Error> {
        for _ in 0..ATTEMPTS {
            let Some(before) = self.store.load(id).await? else {
                return Ok(None);
            };
            let now = self.tables.now();
            let mut after = before.clone();
            after.advance(now);
            let answer = step(&mut after);
            after.advance(now);
            if after != before {
                after.version = before.version.wrapping_add(1);
                match self.store.commit(Some(&before), &after).await {
                    Err(Error::Conflict) => continue,
                    // It may be only the database's answer that was lost.
                    Err(error) if self.store.load(id).await?.as_ref() != Some(&after) => {
                        return Err(error);
                    }
                    _ => {}
                }
            }
            return Ok(Some((after, answer)));
        }
        Err(Error::Conflict)
    }

    /// A game enters the archive in the commit that ends it, so in this order none is missed.
    async fn progress(&self, contest: &Contest, table: &Match) -> Result<Progress, Error> {
        let (Stage::Placed(thread) | Stage::Open(thread)) = table.stage else {
            return Ok(Progress::Absent);
        };
        let in_use = self.tables.peek(contest.venue(thread)).await?;
        if let Some(in_use) = in_use.filter(|in_use| in_use.id == table.game) {
            return Ok(Progress::InUse(in_use));
        }
        let finished = self.tables.finished(thread, Some(table.game)).await?;
        Ok(finished.map_or(Progress::Absent, |game| Progress::Ended(game.into())))
    }
}

impl tables::Listener for Contests {
    fn hear(self: Arc<Self>, notice: Notice) {
        match notice {
            Notice::Loaded(table) | Notice::Changed { table, .. } => {
                match table.policy.sequel {
                    Sequel::Contest(contest) if table.is_over() || has_a_new_leaver(&table) => {
                        self.wake(contest.id);
                    }
                    // A queue that is waiting for this table has its driver running.
                    Sequel::Queue(queue)
                        if table
                            .milestones()
                            .is_none_or(|it| it.began == table.version) =>
                    {
                        self.drivers.send_if_running(queue, ());
                    }
                    _ => {}
                }
            }
            Notice::ServedAgain(shard) => {
                let closing = self.closing.clone();
                let resumed = closing.run_until_cancelled_owned(self.clone().resume(shard));
                self.tasks.spawn(resumed);
            }
            _ => {}
        }
    }
}

fn has_a_new_leaver(table: &Table) -> bool {
    table.play().is_some_and(|play| {
        let mut latest = play.game.since(play.milestones.news_from);
        latest.any(|outcome| matches!(outcome, Outcome::Left { .. }))
    })
}
