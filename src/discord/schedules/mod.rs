//! Runs the weekly schedules. The database is their timer queue: one that is nearly due gets a
//! `driver`, which opens its contest and does its chores in Discord, and then leaves memory.

mod champion_role;
mod driver;

use std::sync::Arc;
use std::time::Duration;

use tokio::sync::Notify;
use tokio::time::timeout;
use tokio_util::sync::CancellationToken;
use tokio_util::task::TaskTracker;

use self::champion_role::ChampionRoles;
use super::api::Client;
use super::club::Panels;
use super::live::Live;
use crate::contests;
use crate::contests::contest::Contest;
use crate::contests::schedule::{Schedule, ScheduleStore};
use crate::db::{Database, Error};
use crate::id::{ChannelId, GuildId, UserId};
use crate::mailboxes::Mailboxes;
use crate::tables::{self, Notice};

const LOOK_EVERY: Duration = Duration::from_mins(1);
/// The wait before the database is tried again.
const RETRY: Duration = Duration::from_secs(2);

pub struct Schedules {
    pub store: ScheduleStore,
    live: Arc<Live>,
    client: Arc<Client>,
    panels: Arc<Panels>,
    roles: ChampionRoles,
    /// A message only tells a driver to look again.
    drivers: Mailboxes<()>,
    served_again: Notify,
    tasks: TaskTracker,
    closing: CancellationToken,
}

impl Schedules {
    pub fn start(
        live: Arc<Live>,
        client: Arc<Client>,
        panels: Arc<Panels>,
        database: Database,
    ) -> Arc<Self> {
        let schedules = Arc::new(Self {
            store: ScheduleStore(database.clone()),
            roles: ChampionRoles::new(client.clone(), database),
            live,
            client,
            panels,
            drivers: Mailboxes::default(),
            served_again: Notify::new(),
            tasks: TaskTracker::new(),
            closing: CancellationToken::new(),
        });
        let listener = Arc::downgrade(&schedules);
        schedules.live.tables.add_listener(listener.clone());
        schedules.live.contests.add_listener(listener);
        schedules.spawn(schedules.clone().keep_watch());
        schedules
    }

    /// Says that a channel's schedule may have changed.
    pub fn wake(self: &Arc<Self>, channel: ChannelId) {
        self.drivers.send(channel, (), |inbox| {
            self.spawn(self.clone().drive(channel, inbox));
        });
    }

    /// Ends the schedule of a channel that has been deleted.
    pub fn note_gone(self: &Arc<Self>, channel: ChannelId) {
        let this = self.clone();
        self.spawn(async move {
            let ended = this
                .live
                .retry(|| this.store.change(channel, Schedule::end));
            if ended.await.flatten().is_some() {
                this.wake(channel);
            }
        });
    }

    pub fn close_server(self: &Arc<Self>, guild: GuildId) {
        let this = self.clone();
        self.spawn(async move {
            this.live.retry(|| this.store.delete_all_in(guild)).await;
        });
    }

    pub async fn forget(&self, user: UserId) -> Result<(), Error> {
        self.roles.forget(user).await
    }

    /// Stops the drivers where they are. The next process carries on from the store.
    pub async fn close(&self) {
        self.closing.cancel();
        self.drivers.close();
        self.tasks.close();
        self.tasks.wait().await;
    }

    fn spawn(&self, task: impl Future<Output = ()> + Send + 'static) {
        self.tasks
            .spawn(self.closing.clone().run_until_cancelled_owned(task));
    }

    /// Wakes those of this process's schedules that will be due before it looks again.
    async fn keep_watch(self: Arc<Self>) {
        let tables = &self.live.tables;
        self.served_again.notified().await;
        loop {
            let due = self
                .live
                .retry(|| self.store.due_by(tables.now() + LOOK_EVERY));
            let due = due.await.into_iter().flatten();
            due.filter(|&venue| tables.heartbeats.is_serving(venue, tables.now()))
                .for_each(|venue| self.wake(venue.channel));
            timeout(LOOK_EVERY, self.served_again.notified()).await.ok();
        }
    }
}

impl tables::Listener for Schedules {
    fn hear(self: Arc<Self>, notice: Notice) {
        if let Notice::ServedAgain(_) = notice {
            self.served_again.notify_one();
        }
    }
}

impl contests::Listener for Schedules {
    /// An end frees the channel, and may have made a champion.
    fn hear(self: Arc<Self>, contest: Arc<Contest>) {
        if contest.is_over() && contest.pickup().is_none() {
            self.wake(contest.channel);
        }
    }
}
