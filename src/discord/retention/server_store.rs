//! The rows of servers that have removed the bot, and deleting what is kept about them.

use std::time::Duration;

use crate::db::{Database, Error, Transaction};
use crate::id::{GuildId, Shard};
use crate::time::Moment;

pub const KEPT_FOR: Duration = Duration::from_hours(90 * 24);
/// Few enough that a click which shares the commit does not notice.
const ROWS_IN_A_WRITE: u32 = 100;

/// What a server has few of. Its tables are not here: they close, and then expire.
const LAST_STEP: &[&str] = &[
    "DELETE FROM mentions WHERE (source, id) IN (
         SELECT 'contests', contest FROM contests WHERE guild = $1
         UNION ALL SELECT 'tables', game FROM unreadable_tables WHERE guild = $1
         UNION ALL SELECT source, id FROM damaged_rows WHERE guild = $1)",
    "DELETE FROM players WHERE game IN (SELECT id FROM damaged_rows WHERE guild = $1 AND source = 'games')",
    "DELETE FROM contests WHERE guild = $1",
    "DELETE FROM schedules WHERE guild = $1",
    "DELETE FROM champion_roles WHERE guild = $1",
    "DELETE FROM unreadable_tables WHERE guild = $1",
    "DELETE FROM damaged_rows WHERE guild = $1",
    "DELETE FROM season_leaders WHERE guild = $1",
    "DELETE FROM seasons WHERE guild = $1",
    "DELETE FROM server_defaults WHERE guild = $1",
    "DELETE FROM welcomes WHERE guild = $1",
    "DELETE FROM panels WHERE guild = $1",
    "DELETE FROM subscribers WHERE guild = $1",
    "DELETE FROM calls WHERE guild = $1",
    "DELETE FROM thread_renames WHERE guild = $1",
    "DELETE FROM removed_servers WHERE guild = $1",
];

pub struct ServerStore(pub Database);

impl ServerStore {
    pub async fn note_removed(&self, guild: GuildId, at: Moment) -> Result<(), Error> {
        let upsert = "INSERT INTO removed_servers (guild, removed_at) VALUES ($1, $2)
             ON CONFLICT (guild) DO UPDATE SET removed_at = $2";
        self.0.execute(upsert, &[&guild, &at]).await
    }

    /// It reads first, since this is said of every server at every login.
    pub async fn note_present(&self, guild: GuildId) -> Result<(), Error> {
        let select = "SELECT 1 FROM removed_servers WHERE guild = $1";
        if self.0.number(select, &[&guild]).await?.is_some() {
            let delete = "DELETE FROM removed_servers WHERE guild = $1";
            self.0.execute(delete, &[&guild]).await?;
        }
        Ok(())
    }

    /// Deletes some of the data of one of the shard's servers whose time is up, if there is one.
    pub async fn delete_some(&self, shard: Shard, now: Moment) -> Result<bool, Error> {
        let select = "SELECT guild FROM removed_servers
             WHERE (guild >> 22) % $1 = $2 AND removed_at <= $3 LIMIT 1";
        let limit = now - KEPT_FOR;
        let due = self
            .0
            .number(select, &[&shard.count, &shard.id, &limit])
            .await?;
        let Some(guild) = due.map(GuildId) else {
            return Ok(false);
        };
        let is_gone = self.0.write(async move |mut transaction| {
            if delete_games(&mut transaction, guild).await?
                || delete_figures(&mut transaction, guild).await?
            {
                return Ok(false);
            }
            for delete in LAST_STEP {
                transaction.execute(delete, &[&guild]).await?;
            }
            Ok(true)
        });
        if is_gone.await? {
            tracing::info!(%guild, "deleted the data of a server that removed the bot 90 days ago");
        }
        Ok(true)
    }
}

/// A channel's oldest go first: they may not record their server, and only its later ones tell it.
async fn delete_games(transaction: &mut Transaction<'_>, guild: GuildId) -> Result<bool, Error> {
    let delete = "DELETE FROM games WHERE game IN (
         SELECT game FROM games WHERE channel = (SELECT channel FROM games WHERE guild = $1 LIMIT 1)
         ORDER BY ended_at LIMIT $2) RETURNING CAST(game AS BIGINT)";
    let games = transaction
        .numbers(delete, &[&guild, &ROWS_IN_A_WRITE])
        .await?;
    for [game] in &games {
        transaction
            .execute("DELETE FROM players WHERE game = $1", &[game])
            .await?;
    }
    Ok(!games.is_empty())
}

async fn delete_figures(transaction: &mut Transaction<'_>, guild: GuildId) -> Result<bool, Error> {
    let mut deleted = 0;
    for delete in [
        "DELETE FROM standings WHERE (person, guild) IN (
             SELECT person, guild FROM standings WHERE guild = $1 LIMIT $2)",
        "DELETE FROM rivalries WHERE (guild, person, rival) IN (
             SELECT guild, person, rival FROM rivalries WHERE guild = $1 LIMIT $2)",
    ] {
        deleted += transaction
            .execute(delete, &[&guild, &ROWS_IN_A_WRITE])
            .await?;
    }
    Ok(deleted > 0)
}
