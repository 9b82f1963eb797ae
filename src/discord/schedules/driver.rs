//! The task that moves one schedule on. It can be stopped between any two steps, since each one
//! starts from what is stored.

use std::sync::Arc;
use std::time::Duration;

use tokio::time::timeout;

use super::{LOOK_EVERY, RETRY, Schedules};
use crate::contests::schedule::{Chore, Schedule};
use crate::db::Error;
use crate::discord::api::{Call, Failure};
use crate::discord::view;
use crate::id::ChannelId;
use crate::mailboxes::Inbox;

/// What keeps a chore from being finished, for now.
pub enum Setback {
    Store(Error),
    Discord,
}

impl From<Error> for Setback {
    fn from(error: Error) -> Self {
        Self::Store(error)
    }
}

/// Sets apart a failure that may pass from an answer, which a refusal is too.
pub fn settled<T>(result: Result<T, Failure>) -> Result<Result<T, Failure>, Setback> {
    match result {
        Err(failure) if failure.may_pass() => Err(Setback::Discord),
        answer => Ok(answer),
    }
}

impl Schedules {
    pub(super) async fn drive(self: Arc<Self>, channel: ChannelId, mut inbox: Inbox<()>) {
        loop {
            while inbox.try_recv().is_some() {}
            let wait = self.step(channel).await.unwrap_or_else(|error| {
                tracing::warn!(%channel, %error, "a schedule must wait for the database");
                Some(RETRY)
            });
            match wait.filter(|&wait| wait <= LOOK_EVERY) {
                Some(wait) => drop(timeout(wait, inbox.recv()).await),
                None if self.drivers.remove_if_empty(channel, &inbox, || ()) => return,
                None => {}
            }
        }
    }

    /// Does one thing that is due, and says how long it is until the next.
    async fn step(&self, channel: ChannelId) -> Result<Option<Duration>, Error> {
        let tables = &self.live.tables;
        let now = tables.now();
        let Some((schedule, ())) = self.store.change(channel, |it| it.advance(now)).await? else {
            return Ok(None);
        };
        // Nobody should be called to buttons whose presses cannot arrive.
        if !tables.heartbeats.is_serving(schedule.venue(), now) {
            return Ok(None);
        }
        self.panels.refresh(schedule.guild);
        if schedule.is_due(now) && self.open(schedule.clone()).await? {
            return Ok(Some(Duration::ZERO));
        }
        let chore_at = schedule.chores.due_at();
        if chore_at.is_some_and(|due| due <= now) {
            self.do_a_chore(channel).await?;
            return Ok(Some(Duration::ZERO));
        }
        // One that waits for its channel is woken by the other contest's end.
        let due = schedule.due_at().filter(|&due| due > now).or(chore_at);
        Ok(due.map(|due| due - tables.now()))
    }

    /// Says whether anything has changed.
    async fn open(&self, mut schedule: Schedule) -> Result<bool, Error> {
        let (tables, contests) = (&self.live.tables, &self.live.contests);
        if let Some(mut other) = contests.running_in(schedule.channel).await? {
            other.advance(tables.now());
            // One whose time ran out while the bot was down is about to be ended by its own driver.
            if other.is_over() {
                return Ok(false);
            }
            if other.stands_empty() {
                return contests.make_way(other.id).await.map(|()| true);
            }
            let waiting = self
                .store
                .change(schedule.channel, |it| it.wait_for_channel(tables.now()));
            return Ok(waiting
                .await?
                .is_none_or(|(it, ())| it.version != schedule.version));
        }
        let Some(seed) = tables.draw_seed() else {
            return Ok(false);
        };
        let contest = schedule.open(seed, tables.now());
        let id = contest.id;
        let opened = self.store.open(schedule, contest).await;
        // Even a write that failed may have landed.
        contests.wake(id);
        match opened {
            Ok(()) | Err(Error::Conflict) => Ok(true),
            Err(error) => Err(error),
        }
    }

    async fn do_a_chore(&self, channel: ChannelId) -> Result<(), Error> {
        // First, since many servers play at the same hour, and a ping that is begun cannot wait long.
        self.client.budget.spend().await;
        let now = self.live.tables.now();
        let begun = self.store.change(channel, |it| it.begin_chore(now)).await?;
        let Some((schedule, Some(chore))) = begun else {
            return Ok(());
        };
        let done = match chore {
            Chore::Announce => self.announce(&schedule).await,
            Chore::PassRole => self.roles.pass_on(&schedule).await,
            Chore::KeepEvent => self.keep_event(&schedule).await,
        };
        match done {
            Ok(()) => self
                .store
                .change(channel, |it| it.chores.finish(chore))
                .await
                .map(drop),
            Err(Setback::Discord) => Ok(()),
            Err(Setback::Store(error)) => Err(error),
        }
    }

    /// Its answer also shows whether anybody can see the contest.
    async fn announce(&self, schedule: &Schedule) -> Result<(), Setback> {
        let Some(announcement) = schedule.announcement else {
            return Ok(());
        };
        let (channel, news) = (schedule.channel, announcement.news);
        let message = view::schedule_news(schedule, news);
        let post = self.client.call_with_retries(Call::Post {
            channel,
            nonce: announcement.nonce,
            message: &message,
        });
        let posted = timeout(announcement.until - self.live.tables.now(), post).await;
        match settled(posted.unwrap_or(Err(Failure::Uncertain)))? {
            Err(Failure::ChannelGone) => drop(self.store.change(channel, Schedule::end).await?),
            Err(Failure::Forbidden) => {
                let noted = self.store.change(channel, |it| it.note_cannot_post(news));
                if let Some((_, Some(unseen))) = noted.await? {
                    self.live.retry(|| self.live.contests.abandon(unseen)).await;
                }
            }
            _ => {}
        }
        Ok(())
    }

    /// A refusal stands until the next date.
    async fn keep_event(&self, schedule: &Schedule) -> Result<(), Setback> {
        let week = schedule.advertised(self.live.tables.now());
        for has_its_name in [true, false] {
            let event = week.map(|week| view::schedule_event(&schedule.plan, week, has_its_name));
            let kept = self
                .client
                .keep_event(schedule.guild, schedule.channel, event.as_ref());
            if settled(kept.await)? != Err(Failure::Censored) {
                break;
            }
        }
        Ok(())
    }
}
