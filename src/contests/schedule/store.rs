//! The rows of schedules.

use super::{Plan, Schedule, wearers};
use crate::contests::contest::Contest;
use crate::contests::store;
use crate::db::{Database, Error, Key, Parameter, Row, Transaction, require};
use crate::id::{ChannelId, GuildId, Venue};
use crate::time::Moment;

/// Each further attempt means that another writer came first.
const ATTEMPTS: usize = 4;

#[derive(Clone)]
pub struct ScheduleStore(pub Database);

impl ScheduleStore {
    /// A schedule that cannot be read is set aside, and reads as none.
    pub async fn load(&self, channel: ChannelId) -> Result<Option<Schedule>, Error> {
        self.0.get(ScheduleKey(channel)).await
    }

    /// The server's schedule whose next date comes first.
    pub async fn next_in(&self, guild: GuildId) -> Result<Option<Schedule>, Error> {
        let select = "SELECT channel FROM schedules WHERE guild = $1 AND starts_at > 0
             ORDER BY starts_at LIMIT 1";
        match self.0.number(select, &[&guild]).await? {
            Some(channel) => self.load(ChannelId(channel)).await,
            None => Ok(None),
        }
    }

    pub async fn due_by(&self, limit: Moment) -> Result<Vec<Venue>, Error> {
        let select = "SELECT guild, channel FROM schedules WHERE due_at <= $1";
        let rows = self.0.numbers(select, &[&limit]).await?;
        Ok(rows.into_iter().map(Venue::from_numbers).collect())
    }

    /// Gives the channel that plan, in a new schedule unless it has one.
    pub async fn set(
        &self,
        guild: GuildId,
        channel: ChannelId,
        plan: Plan,
        now: Moment,
    ) -> Result<Schedule, Error> {
        let mut inserted = Ok(());
        for _ in 0..ATTEMPTS {
            if let Some((schedule, ())) =
                self.change(channel, |it| it.set(plan.clone(), now)).await?
            {
                return Ok(schedule);
            }
            // Whatever comes of it, the next look tells: even a write that failed may have landed.
            let new = Schedule::new(guild, channel, plan.clone(), now);
            let insert = self
                .0
                .write(async move |mut transaction| write_row(&mut transaction, None, &new).await);
            inserted = insert.await;
        }
        inserted.and(Err(Error::Conflict))
    }

    /// Steps the stored schedule, commits any change, and gives it as it then is. One that has
    /// ended and has nothing left to do is deleted.
    pub async fn change<T>(
        &self,
        channel: ChannelId,
        step: impl Fn(&mut Schedule) -> T,
    ) -> Result<Option<(Schedule, T)>, Error> {
        for _ in 0..ATTEMPTS {
            let Some(before) = self.load(channel).await? else {
                return Ok(None);
            };
            let mut after = before.clone();
            let answer = step(&mut after);
            if after != before {
                let row = after.clone();
                let written = self
                    .0
                    .write(async move |mut transaction| replace(&mut transaction, row).await);
                after.version = after.version.wrapping_add(1);
                match written.await {
                    Err(Error::Conflict) => continue,
                    // It may be only the database's answer that was lost.
                    Err(error) if self.load(channel).await?.as_ref() != Some(&after) => {
                        return Err(error);
                    }
                    _ => {}
                }
            }
            return Ok(Some((after, answer)));
        }
        Err(Error::Conflict)
    }

    /// Stores the step that opened a contest together with that contest, or neither.
    pub async fn open(&self, schedule: Schedule, contest: Contest) -> Result<(), Error> {
        let opened = self.0.write(async move |mut transaction| {
            replace(&mut transaction, schedule).await?;
            match store::insert(&mut transaction, &contest).await {
                // Only a fault undoes the first half.
                Err(Error::Conflict) => {
                    Err(Error::Failed("its channel or id was just taken".into()))
                }
                inserted => inserted,
            }
        });
        opened.await
    }

    /// For a server that has removed the bot, where there is nothing left to tidy.
    pub async fn delete_all_in(&self, guild: GuildId) -> Result<(), Error> {
        self.0
            .execute("DELETE FROM schedules WHERE guild = $1", &[&guild])
            .await
    }

    /// Marks the schedules of a backup that is being restored.
    pub async fn mark_restored(&self, now: Moment) -> Result<(), Error> {
        for [channel] in self.0.numbers("SELECT channel FROM schedules", &[]).await? {
            self.change(ChannelId(channel), |it| it.note_restored(now))
                .await?;
        }
        Ok(())
    }
}

/// Tells a contest's schedule, if it has one, in the commit that ends it. So no kill can come
/// between a title and its role.
pub async fn note_ended(transaction: &mut Transaction<'_>, contest: &Contest) -> Result<(), Error> {
    // It locks the row first, since a conflict could no longer be retried.
    let lock = "UPDATE schedules SET version = version WHERE channel = $1";
    if transaction.execute(lock, &[&contest.channel]).await? == 0 {
        return Ok(());
    }
    let schedule = transaction.get(ScheduleKey(contest.channel)).await?;
    let Some(mut schedule) = schedule.filter(|it| it.running == Some(contest.id)) else {
        return Ok(());
    };
    if let Some(role) = schedule.note_ended(contest) {
        wearers::pass_on(transaction, contest, role).await?;
    }
    replace(transaction, schedule).await
}

/// Stores a changed copy as the next version of the one that it was made from.
async fn replace(transaction: &mut Transaction<'_>, mut schedule: Schedule) -> Result<(), Error> {
    let version = schedule.version;
    schedule.version = version.wrapping_add(1);
    write_row(transaction, Some(version), &schedule).await
}

async fn write_row(
    transaction: &mut Transaction<'_>,
    replaced_version: Option<u64>,
    schedule: &Schedule,
) -> Result<(), Error> {
    let Schedule {
        channel,
        guild,
        version,
        ..
    } = schedule;
    let Some(due_at) = schedule.due_at() else {
        let delete = "DELETE FROM schedules WHERE channel = $1 AND version = $2";
        let version = replaced_version.unwrap_or_default();
        return transaction
            .execute_or_conflict(delete, &[channel, &version])
            .await;
    };
    let state = serde_json::to_string(schedule)?;
    let starts_at = if schedule.is_ended {
        Moment(0)
    } else {
        schedule.next.starts_at
    };
    let mut row: Vec<&dyn Parameter> = vec![channel, version, &starts_at, &due_at, &state];
    let sql = if let Some(version) = &replaced_version {
        row.push(version);
        "UPDATE schedules SET version = $2, starts_at = $3, due_at = $4, state = $5
         WHERE channel = $1 AND version = $6"
    } else {
        row.push(guild);
        "INSERT INTO schedules (channel, version, starts_at, due_at, state, guild)
         VALUES ($1, $2, $3, $4, $5, $6) ON CONFLICT DO NOTHING"
    };
    transaction.execute_or_conflict(sql, &row).await
}

#[derive(Clone, Copy, Debug)]
struct ScheduleKey(ChannelId);

impl Key for ScheduleKey {
    type Value = Schedule;

    const LOCATION: &str = "schedules WHERE channel = $1";
    const COLUMNS: &str = "guild, version, state";
    const COPY: &str = "INSERT INTO damaged_rows SELECT 'schedules', channel, guild, state";

    fn parts(&self) -> Vec<&dyn Parameter> {
        vec![&self.0]
    }

    fn parse(self, row: &Row) -> Result<Schedule, Error> {
        let schedule: Schedule = row.state()?;
        let is_sound = schedule.channel == self.0
            && row.number("guild")? == schedule.guild.0
            && row.number("version")? == schedule.version
            && schedule.plan.settings.are_playable();
        require(is_sound, schedule)
    }
}
