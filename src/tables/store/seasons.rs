//! What a server's managers do to its league, in SQL. A rating counts only while its row has
//! `points`, so that ending a season is one statement however many people have played.

use async_trait::async_trait;
use sqlx::{AnyConnection, query_as, query_scalar};

use super::connect::in_time;
use super::standings::{self, StandingRow};
use super::writer::Write;
use super::{Error, SqlStore, int, rows, statement};
use crate::id::GuildId;
use crate::tables::league::{LeagueChange, Season};

pub(super) async fn last(store: &SqlStore, guild: GuildId) -> Result<Option<Season>, Error> {
    let pool = &store.pool();
    let select =
        query_scalar("SELECT season FROM seasons WHERE guild = $1 ORDER BY season DESC LIMIT 1");
    let number: Option<i64> = in_time(select.bind(int(guild.0)).fetch_optional(pool)).await?;
    let Some(number) = number else {
        return Ok(None);
    };
    let select = query_as(
        "SELECT place, state FROM season_leaders WHERE guild = $1 AND season = $2 ORDER BY place, person LIMIT 10",
    );
    let rows: Vec<(i64, String)> =
        in_time(select.bind(int(guild.0)).bind(number).fetch_all(pool)).await?;
    let leaders = rows.into_iter().filter_map(|(place, state)| {
        let standing = serde_json::from_str(&state)
            .inspect_err(|_| tracing::error!(%guild, season = number, place, "leaving out a damaged row of season_leaders"));
        Some((usize::try_from(place).ok()?, standing.ok()?))
    });
    Ok(Some(Season {
        number: number.cast_unsigned(),
        leaders: leaders.collect(),
    }))
}

pub(super) struct Apply(pub GuildId, pub LeagueChange);

#[async_trait]
impl Write for Apply {
    async fn apply(&self, connection: &mut AnyConnection) -> Result<(), Error> {
        let guild = self.0;
        match self.1 {
            LeagueChange::Rename(ref person) => {
                if let Some(mut standing) =
                    rows::read(connection, StandingRow(guild, person.id)).await?
                {
                    standing.rename(person);
                    standings::save(connection, guild, person.id, &standing).await?;
                }
            }
            LeagueChange::Remove(user) => {
                let update = "UPDATE standings SET points = NULL WHERE guild = $1 AND person = $2";
                statement(update, [guild.0, user.0])
                    .execute(connection)
                    .await?;
            }
            LeagueChange::EndSeason(number) => end_season(connection, guild, number).await?,
        }
        Ok(())
    }

    fn is_long(&self) -> bool {
        matches!(self.1, LeagueChange::EndSeason(_))
    }
}

/// Does nothing if that season has already ended, so a second confirmation cannot end the next.
async fn end_season(
    connection: &mut AnyConnection,
    guild: GuildId,
    number: u64,
) -> Result<(), Error> {
    let insert = "INSERT INTO seasons (guild, season) VALUES ($1, $2) ON CONFLICT DO NOTHING";
    if statement(insert, [guild.0, number])
        .execute(&mut *connection)
        .await?
        .rows_affected()
        == 0
    {
        return Ok(());
    }
    let keep = "INSERT INTO season_leaders (guild, season, person, place, state)
         SELECT guild, $2, person, place, state FROM (
             SELECT guild, person, state, RANK() OVER (ORDER BY points DESC) AS place
             FROM standings WHERE guild = $1 AND points IS NOT NULL
         ) AS ranked WHERE place <= 3";
    statement(keep, [guild.0, number])
        .execute(&mut *connection)
        .await?;
    let reset = "UPDATE standings SET points = NULL WHERE guild = $1 AND points IS NOT NULL";
    statement(reset, [guild.0]).execute(connection).await?;
    Ok(())
}
