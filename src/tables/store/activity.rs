//! How much a server plays.

use super::{LeagueStore, TableStore};
use crate::db::Error;
use crate::id::{GuildId, UserId, Venue};
use crate::tables::league::Turnout;
use crate::time::Moment;

/// Each has to be loaded to be looked at.
const MOST_ACTIVE: u32 = 12;

impl TableStore {
    /// The server's lobbies and games that have stirred most lately.
    pub async fn lately_active(&self, guild: GuildId) -> Result<Vec<Venue>, Error> {
        let select = "SELECT guild, CAST(channel AS BIGINT) FROM tables
             WHERE guild = $1 AND ended = 0 ORDER BY since DESC LIMIT $2";
        let rows = self.0.numbers(select, &[&guild, &MOST_ACTIVE]).await?;
        Ok(rows.into_iter().map(Venue::from_numbers).collect())
    }
}

impl LeagueStore {
    /// Of the games that have ended since then.
    pub async fn turnout(&self, guild: GuildId, since: Moment) -> Result<Turnout, Error> {
        let count = "SELECT COUNT(DISTINCT g.game), COUNT(DISTINCT p.person) FROM games g
             LEFT JOIN players p ON p.game = g.game WHERE g.guild = $1 AND g.ended_at >= $2";
        let row = self.0.numbers(count, &[&guild, &since]).await?.pop();
        let [games, players] = row.unwrap_or_default();
        Ok(Turnout { games, players })
    }

    /// Whether the server has a table in use, or has ended a game, since then.
    pub async fn has_played(&self, guild: GuildId, since: Moment) -> Result<bool, Error> {
        let select = "SELECT 1 FROM tables WHERE guild = $1 AND ended = 0 AND since >= $2
             UNION ALL SELECT 1 FROM games WHERE guild = $1 AND ended_at >= $2 LIMIT 1";
        Ok(!self.0.rows(select, &[&guild, &since]).await?.is_empty())
    }

    /// Those in which that person has figures.
    pub async fn servers_of(&self, user: UserId) -> Result<Vec<GuildId>, Error> {
        let select = "SELECT CAST(guild AS BIGINT) FROM standings WHERE person = $1";
        let rows = self.0.numbers(select, &[&user]).await?;
        Ok(rows.into_iter().map(|[guild]| GuildId(guild)).collect())
    }
}
