//! Forgetting a person, to the end and down to the bytes.

use std::sync::{Arc, Weak};
use std::time::Duration;

use tokio::time::sleep;

use super::requests::{Request, Requests};
use crate::db::{Database, Error, Purge};
use crate::discord::club::Club;
use crate::discord::dispatch::languages::Languages;
use crate::discord::live::Live;
use crate::discord::schedules::Schedules;
use crate::id::UserId;

/// A purge may find the files in use, so it gets several tries within the promised minute.
const TIDY_EVERY: Duration = Duration::from_secs(15);

pub struct Forgetting {
    live: Arc<Live>,
    club: Arc<Club>,
    schedules: Arc<Schedules>,
    languages: Arc<Languages>,
    requests: Requests,
}

impl Forgetting {
    pub fn start(
        live: Arc<Live>,
        club: Arc<Club>,
        schedules: Arc<Schedules>,
        languages: Arc<Languages>,
        database: Database,
    ) -> Arc<Self> {
        // The last process may have been killed before its purge.
        database.note_dropped_name();
        let requests = Requests(database);
        let forgetting = Arc::new(Self {
            live,
            club,
            schedules,
            languages,
            requests,
        });
        tokio::spawn(keep_tidy(Arc::downgrade(&forgetting)));
        forgetting
    }

    pub async fn forget(&self, user: UserId) -> Result<(), Error> {
        let asked_at = self.live.tables.now();
        let request = Request { user, asked_at };
        self.requests.begin(request).await?;
        self.carry_out(request).await
    }

    async fn carry_out(&self, request: Request) -> Result<(), Error> {
        // First, so that no contest seats them or gives them a title afterwards.
        self.live.contests.forget(request.user).await?;
        let servers = self.live.tables.league().servers_of(request.user).await?;
        self.live.tables.forget(request.user).await?;
        servers
            .into_iter()
            .for_each(|it| self.club.panels.refresh(it));
        self.club.calls.subscribers.forget(request.user).await?;
        self.languages.forget(request.user).await?;
        // Last, since it may wait for Discord.
        self.schedules.forget(request.user).await?;
        self.requests.0.note_dropped_name();
        self.requests.finish(request).await
    }

    /// Finishes what a kill or a fault cut short. Then it purges.
    async fn tidy(&self) -> Result<(), Error> {
        let now = self.live.tables.now();
        let mut done = Ok(());
        for request in self.requests.unfinished().await? {
            done = done.and(self.carry_out(request).await);
        }
        self.requests.expire(now).await?;
        let database = &self.requests.0;
        let is_owed = self.requests.are_any().await? && database.take_dropped_name();
        let what = if is_owed {
            Purge::LogAndFile
        } else {
            Purge::Log
        };
        let purged = database.purge(what, now).await;
        if is_owed && purged.is_err() {
            database.note_dropped_name();
        }
        done.and(purged)
    }
}

async fn keep_tidy(forgetting: Weak<Forgetting>) {
    while let Some(forgetting) = forgetting.upgrade() {
        if let Err(error) = forgetting.tidy().await {
            tracing::warn!(%error, "cannot finish forgetting, and will try again");
        }
        drop(forgetting);
        sleep(TIDY_EVERY).await;
    }
}
