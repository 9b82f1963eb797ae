//! The rows of contests.

#[cfg(test)]
mod tests;

use super::contest::Contest;
use super::schedule;
use crate::db::{Database, Error, Key, Parameter, Row, Transaction, require};
use crate::id::{ChannelId, ContestId, GuildId, Shard, UserId};
use crate::tables::store::{Mentions, Rename, count_title};

pub struct ContestStore(pub Database);

impl ContestStore {
    /// A contest that cannot be read is set aside, and reads as none.
    pub async fn load(&self, id: ContestId) -> Result<Option<Contest>, Error> {
        self.0.get(ContestKey(id)).await
    }

    /// Durably stores a contest, and the titles of the champions whom this change makes. Fails with
    /// [`Error::Conflict`] unless `before` is what is stored, or if the channel has another running.
    pub async fn commit(&self, before: Option<&Contest>, after: &Contest) -> Result<(), Error> {
        let version = before.map(|before| before.version);
        let was_over = before.is_some_and(Contest::is_over);
        let named = (
            before.map(Contest::named).unwrap_or_default(),
            after.named(),
        );
        let renames = renames(before, after);
        let (after, state) = (after.clone(), serde_json::to_string(after)?);
        let committed = self.0.write(async move |mut transaction| {
            write_row(&mut transaction, version, &after, &state).await?;
            for rename in renames {
                rename.note(&mut transaction).await?;
            }
            Mentions::Contest(after.id)
                .update(&mut transaction, after.channel, &named.0, &named.1)
                .await?;
            for champion in after.champions().into_iter().filter(|_| !was_over) {
                count_title(&mut transaction, after.guild, champion, after.kind()).await?;
            }
            if after.is_over() && !was_over && after.pickup().is_none() {
                schedule::note_ended(&mut transaction, &after).await?;
            }
            Ok(())
        });
        committed.await
    }

    /// The channel's night or tournament, or else its queue, which can run beside one.
    pub async fn running_in(
        &self,
        channel: ChannelId,
        is_pickup: bool,
    ) -> Result<Option<Contest>, Error> {
        let select =
            "SELECT contest FROM contests WHERE channel = $1 AND is_pickup = $2 AND ended = 0";
        match self.0.number(select, &[&channel, &is_pickup]).await? {
            Some(id) => self.load(ContestId(id)).await,
            None => Ok(None),
        }
    }

    pub async fn running_in_server(&self, guild: GuildId) -> Result<Vec<Contest>, Error> {
        let select = "SELECT contest FROM contests WHERE guild = $1 AND ended = 0";
        let mut contests = Vec::new();
        for id in self.ids(select, &[&guild]).await? {
            contests.extend(self.load(id).await?);
        }
        contests.sort_by_key(|contest| contest.id);
        Ok(contests)
    }

    /// Ended or not.
    pub async fn on_shard(&self, shard: Shard) -> Result<Vec<ContestId>, Error> {
        let select = "SELECT contest FROM contests WHERE (guild >> 22) % $1 = $2";
        self.ids(select, &[&shard.count, &shard.id]).await
    }

    /// Those that hold that person's id.
    pub async fn naming(&self, user: UserId) -> Result<Vec<ContestId>, Error> {
        let select =
            "SELECT CAST(id AS BIGINT) FROM mentions WHERE person = $1 AND source = 'contests'";
        self.ids(select, &[&user]).await
    }

    /// Takes a person out of every contest of a database that no bot is using.
    pub async fn forget(&self, user: UserId) -> Result<(), Error> {
        for id in self.naming(user).await? {
            if let Some(before) = self.load(id).await? {
                let mut after = before.clone();
                after.forget(user);
                after.version = before.version.wrapping_add(1);
                self.commit(Some(&before), &after).await?;
            }
        }
        Ok(())
    }

    /// Marks the contests of a backup that is being restored.
    pub async fn mark_restored(&self) -> Result<(), Error> {
        let select = "SELECT contest FROM contests WHERE ended = 0";
        for id in self.ids(select, &[]).await? {
            if let Some(contest) = self.load(id).await? {
                self.commit(Some(&contest), &contest.clone().restored())
                    .await?;
            }
        }
        Ok(())
    }

    pub async fn delete(&self, id: ContestId) -> Result<(), Error> {
        let deleted = self.0.write(async move |mut transaction| {
            let delete = "DELETE FROM contests WHERE contest = $1";
            if transaction.execute(delete, &[&id]).await? > 0 {
                Mentions::Contest(id).clear(&mut transaction).await?;
            }
            Ok(())
        });
        deleted.await
    }

    async fn ids(
        &self,
        select: &'static str,
        with: &[&dyn Parameter],
    ) -> Result<Vec<ContestId>, Error> {
        let rows = self.0.numbers(select, with).await?;
        Ok(rows.into_iter().map(|[id]| ContestId(id)).collect())
    }
}

#[derive(Clone, Copy, Debug)]
struct ContestKey(ContestId);

impl Key for ContestKey {
    type Value = Contest;

    const LOCATION: &str = "contests WHERE contest = $1";
    const COLUMNS: &str = "guild, channel, version, ended, state";
    const COPY: &str = "INSERT INTO damaged_rows SELECT 'contests', contest, guild, state";

    fn parts(&self) -> Vec<&dyn Parameter> {
        vec![&self.0]
    }

    fn parse(self, row: &Row) -> Result<Contest, Error> {
        let contest: Contest = row.state()?;
        let is_sound = contest.id == self.0
            && row.number("guild")? == contest.guild.0
            && row.number("channel")? == contest.channel.0
            && row.number("version")? == contest.version
            && row.number("ended")? == u64::from(contest.is_over())
            && contest.settings.are_playable()
            && contest.is_within_limits();
        require(is_sound, contest)
    }
}

/// Stores a new contest that names nobody, as part of another write.
pub(super) async fn insert(
    transaction: &mut Transaction<'_>,
    contest: &Contest,
) -> Result<(), Error> {
    write_row(transaction, None, contest, &serde_json::to_string(contest)?).await
}

/// The threads that this change is the first to call misnamed.
fn renames(before: Option<&Contest>, after: &Contest) -> Vec<Rename> {
    let noted = before.map(Contest::misnamed_threads).unwrap_or_default();
    let threads = (1..).zip(after.misnamed_threads());
    let new = threads.filter(|(_, thread)| !noted.contains(thread));
    new.map(|(number, thread)| Rename {
        guild: after.guild,
        thread,
        number: Some(number),
        language: after.settings.language,
    })
    .collect()
}

async fn write_row(
    transaction: &mut Transaction<'_>,
    replaced_version: Option<u64>,
    contest: &Contest,
    state: &dyn Parameter,
) -> Result<(), Error> {
    let (ended, is_pickup) = (contest.is_over(), contest.pickup().is_some());
    let mut row: Vec<&dyn Parameter> = vec![&contest.id, &contest.version, state, &ended];
    let sql = if let Some(version) = &replaced_version {
        row.push(version);
        "UPDATE contests SET version = $2, state = $3, ended = $4 WHERE contest = $1 AND version = $5"
    } else {
        row.push(&contest.guild);
        row.push(&contest.channel);
        row.push(&is_pickup);
        "INSERT INTO contests (contest, version, state, ended, guild, channel, is_pickup)
         VALUES ($1, $2, $3, $4, $5, $6, $7) ON CONFLICT DO NOTHING"
    };
    transaction.execute_or_conflict(sql, &row).await
}
