//! Each channel's table, as one row.

use std::collections::BTreeSet;

use super::{Mentions, Rename, TableStore, archive, rivalries, standings};
use crate::db::{Error, Key, Parameter, Row, Transaction, require};
use crate::id::{ChannelId, GuildId, UserId, Venue};
use crate::tables::table::{Finished, Placing, SeededTable, Table};
use crate::time::Moment;

impl TableStore {
    /// A table that cannot be read is set aside, and reads as none.
    pub async fn load(&self, channel: ChannelId) -> Result<Option<SeededTable>, Error> {
        self.0.get(TableKey(channel)).await
    }

    /// Whether that is the stored table. It costs far less than loading, which replays the game.
    pub async fn holds(&self, table: &Table) -> Result<bool, Error> {
        let select =
            "SELECT 1 FROM tables WHERE channel = $1 AND game = $2 AND version = $3 AND since = $4";
        Ok(self.0.number(select, &stamp(table)).await?.is_some())
    }

    /// Durably replaces one table by the next, with the places and the game that this decides, and
    /// gives it as stored: one that has just ended has its rating changes added. Fails with
    /// [`Error::Conflict`] unless `before` is what is stored.
    pub async fn commit(
        &self,
        before: Option<&SeededTable>,
        after: Option<&SeededTable>,
    ) -> Result<Option<SeededTable>, Error> {
        let stored = self.replace(before, after).await;
        let forgotten = |table: Option<&SeededTable>| table.map_or(0, |it| it.count_forgotten());
        if forgotten(after) < forgotten(before) {
            self.0.note_dropped_name();
        }
        stored
    }

    async fn replace(
        &self,
        before: Option<&SeededTable>,
        after: Option<&SeededTable>,
    ) -> Result<Option<SeededTable>, Error> {
        let database = &self.0;
        if let Some(after) = after {
            let change = Replacement::new(before, after)?;
            let stored =
                database.write(async move |mut transaction| change.apply(&mut transaction).await);
            return stored.await.map(Some);
        }
        if let Some(before) = before.cloned() {
            let removed = database
                .write(async move |mut transaction| remove(&mut transaction, &before).await);
            removed.await?;
        }
        Ok(None)
    }

    /// The tables, of every shard, that have something to do by then.
    pub async fn due_by(&self, moment: Moment) -> Result<Vec<Venue>, Error> {
        let select =
            "SELECT CAST(guild AS BIGINT), CAST(channel AS BIGINT) FROM tables WHERE wake_at <= $1";
        self.venues(select, &[&moment]).await
    }

    pub async fn in_server(&self, guild: GuildId) -> Result<Vec<Venue>, Error> {
        let select = "SELECT guild, CAST(channel AS BIGINT) FROM tables WHERE guild = $1";
        self.venues(select, &[&guild]).await
    }

    /// The tables whose `parent` is that channel.
    pub async fn opened_from(&self, venue: Venue) -> Result<Vec<Venue>, Error> {
        let select =
            "SELECT guild, CAST(channel AS BIGINT) FROM tables WHERE guild = $1 AND parent = $2";
        self.venues(select, &[&venue.guild_or_zero(), &venue.channel])
            .await
    }

    /// The lobbies and the games in play or paused, on every shard.
    pub async fn count_live(&self) -> Result<u64, Error> {
        let count = self
            .0
            .number("SELECT COUNT(*) FROM tables WHERE ended = 0", &[]);
        Ok(count.await?.unwrap_or(0))
    }

    async fn venues(
        &self,
        select: &'static str,
        with: &[&dyn Parameter],
    ) -> Result<Vec<Venue>, Error> {
        let rows = self.0.numbers(select, with).await?;
        Ok(rows.into_iter().map(Venue::from_numbers).collect())
    }
}

#[derive(Clone, Copy, Debug)]
struct TableKey(ChannelId);

impl Key for TableKey {
    type Value = SeededTable;

    const LOCATION: &str = "tables WHERE channel = $1";
    const COLUMNS: &str = "guild, game, version, since, state";
    const COPY: &str = "INSERT INTO unreadable_tables SELECT channel, game, state, guild";

    fn parts(&self) -> Vec<&dyn Parameter> {
        vec![&self.0]
    }

    fn parse(self, row: &Row) -> Result<SeededTable, Error> {
        let table = SeededTable::from_json(row.text("state")?)?;
        // Otherwise every commit would be a conflict.
        let columns_agree = row.number("game")? == table.id.0
            && row.number("version")? == table.version
            && Venue::from_numbers([row.number("guild")?, self.0.0]) == table.venue;
        // Giving back downtime changes only the column.
        let since = Moment(row.number("since")?);
        require(columns_agree, table.waiting_since(since))
    }
}

/// What must be unchanged for a write to count. `since` is in it because giving back downtime
/// moves nothing else.
fn stamp(table: &Table) -> [&dyn Parameter; 4] {
    [
        &table.venue.channel,
        &table.id,
        &table.version,
        &table.since,
    ]
}

async fn remove(transaction: &mut Transaction<'_>, table: &Table) -> Result<(), Error> {
    let delete =
        "DELETE FROM tables WHERE channel = $1 AND game = $2 AND version = $3 AND since = $4";
    transaction
        .execute_or_conflict(delete, &stamp(table))
        .await?;
    Mentions::Table(table.id).clear(transaction).await
}

/// One table in another's place. It is worked out beforehand, so that the writer need not wait.
#[derive(Clone)]
struct Replacement {
    before: Option<SeededTable>,
    after: SeededTable,
    state: String,
    /// The places and the game that this change decides, and no earlier one did.
    placings: Vec<Placing>,
    finished: Option<Finished>,
    rename: Option<Rename>,
}

impl Replacement {
    fn new(before: Option<&SeededTable>, after: &SeededTable) -> Result<Self, Error> {
        let earlier = before.filter(|before| before.id == after.id);
        let if_new = |placing: Placing| {
            let mut counted = earlier.into_iter().flat_map(|table| table.placings());
            let old = counted.find(|it| it.person.id == placing.person.id);
            let replaces = old.map(|old| old.place);
            (replaces != Some(placing.place)).then_some(Placing {
                replaces,
                ..placing
            })
        };
        let was_over = earlier.is_some_and(|table| table.is_over());
        let is_misnamed = |table: &SeededTable| table.removals.cover_the_threads_name();
        let guild = after
            .venue
            .guild
            .filter(|_| is_misnamed(after) && !earlier.is_some_and(is_misnamed));
        Ok(Self {
            rename: guild.map(|guild| Rename {
                guild,
                thread: after.venue.channel,
                number: None,
                language: after.language(),
            }),
            before: before.cloned(),
            after: after.clone(),
            state: after.to_json()?,
            placings: after.placings().filter_map(if_new).collect(),
            finished: after.finished().filter(|_| !was_over).cloned(),
        })
    }

    /// Gives the table as it is stored.
    async fn apply(self, transaction: &mut Transaction<'_>) -> Result<SeededTable, Error> {
        self.write_row(transaction).await?;
        if let Some(rename) = self.rename {
            rename.note(transaction).await?;
        }
        let Venue { guild, channel } = self.after.venue;
        let finished = self.finished.as_ref();
        if let Some(finished) = finished {
            archive::add(transaction, self.after.venue, self.after.since, finished).await?;
        }
        let changes = match guild {
            Some(guild) => standings::update(transaction, guild, &self.placings, finished).await?,
            None => Vec::new(),
        };
        let scores = match guild.zip(finished) {
            Some((guild, finished)) => rivalries::count(transaction, guild, finished).await?,
            None => Vec::new(),
        };
        if changes.is_empty() && scores.is_empty() {
            return Ok(self.after);
        }
        let rated = self.after.rated(&changes).with_oldest_rivalry(&scores);
        let update = "UPDATE tables SET state = $2 WHERE channel = $1";
        transaction
            .execute(update, &[&channel, &rated.to_json()?])
            .await?;
        Ok(rated)
    }

    /// A click sets only the columns that can change within a game, which spares their indexes.
    async fn write_row(&self, transaction: &mut Transaction<'_>) -> Result<(), Error> {
        let after = &self.after;
        let (wake_at, ended) = (after.wake_at(), after.is_over());
        let row = [stamp(after).as_slice(), &[&wake_at, &ended, &self.state]].concat();
        match &self.before {
            Some(before) if (before.id, before.parent) == (after.id, after.parent) => {
                let update = "UPDATE tables SET version = $3, since = $4, wake_at = $5, ended = $6, state = $7
                     WHERE channel = $1 AND game = $2 AND version = $8 AND since = $9";
                let with = [row, vec![&before.version, &before.since]].concat();
                transaction.execute_or_conflict(update, &with).await?;
                if before.named().eq(after.named()) {
                    return Ok(());
                }
                return self.mention(transaction, before.named().collect()).await;
            }
            Some(before) => remove(transaction, before).await?,
            None => {}
        }
        let insert = "INSERT INTO tables (channel, game, version, since, wake_at, ended, state, guild, parent)
             VALUES ($1, $2, $3, $4, $5, $6, $7, $8, $9) ON CONFLICT DO NOTHING";
        let guild = after.venue.guild_or_zero();
        let parent = after.parent.map(|parent| parent.0.cast_signed());
        let with = [row, vec![&guild, &parent]].concat();
        transaction.execute_or_conflict(insert, &with).await?;
        self.mention(transaction, BTreeSet::new()).await
    }

    async fn mention(
        &self,
        transaction: &mut Transaction<'_>,
        before: BTreeSet<UserId>,
    ) -> Result<(), Error> {
        let (table, after) = (&self.after, self.after.named().collect());
        Mentions::Table(table.id)
            .update(transaction, table.venue.channel, &before, &after)
            .await
    }
}
