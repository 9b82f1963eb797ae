//! What a server's managers do to its league, in SQL. A rating counts only while its row has
//! `points`, so that ending a season is one statement however many people have played.

use async_trait::async_trait;
use sqlx::any::AnyRow;
use sqlx::{AnyConnection, Row as _, query_scalar};

use super::connect::in_time;
use super::rows::{self, Row};
use super::standings::{self, StandingRow};
use super::writer::Write;
use super::{Error, SqlStore, int, statement};
use crate::id::{GuildId, UserId};
use crate::tables::league::{LeagueChange, Season, Standing};

#[derive(Clone, Copy, Debug)]
struct LeaderRow {
    guild: GuildId,
    season: u64,
    person: UserId,
}

impl Row for LeaderRow {
    type Value = (usize, Standing);

    const LOCATION: &str = "season_leaders WHERE guild = $1 AND season = $2 AND person = $3";
    const COLUMNS: &str = "place, state";
    const COPY: &str = "INSERT INTO damaged_rows SELECT 'season_leaders', person, guild, state";

    fn key(self) -> Vec<u64> {
        vec![self.guild.0, self.season, self.person.0]
    }

    fn parse(self, row: &AnyRow) -> Result<(usize, Standing), Error> {
        let place = usize::try_from(row.try_get::<i64, _>("place")?);
        Ok((place.or(Err(Error::Contradictory))?, rows::state(row)?))
    }
}

pub(super) async fn number(store: &SqlStore, guild: GuildId) -> Result<u64, Error> {
    let select = query_scalar(
        "SELECT CAST(COALESCE(MAX(season), 0) AS BIGINT) FROM seasons WHERE guild = $1",
    );
    let ended: i64 = in_time(select.bind(int(guild.0)).fetch_one(&store.pool())).await?;
    Ok(ended.cast_unsigned().saturating_add(1))
}

pub(super) async fn last(store: &SqlStore, guild: GuildId) -> Result<Option<Season>, Error> {
    let pool = &store.pool();
    let select = query_scalar(
        "SELECT CAST(season AS BIGINT) FROM season_leaders WHERE guild = $1 ORDER BY season DESC LIMIT 1",
    );
    let number: Option<i64> = in_time(select.bind(int(guild.0)).fetch_optional(pool)).await?;
    let Some(number) = number else {
        return Ok(None);
    };
    let select = query_scalar(
        "SELECT CAST(person AS BIGINT) FROM season_leaders WHERE guild = $1 AND season = $2 ORDER BY place, person LIMIT 10",
    );
    let people: Vec<i64> = in_time(select.bind(int(guild.0)).bind(number).fetch_all(pool)).await?;
    let season = number.cast_unsigned();
    let mut leaders = Vec::new();
    for person in people {
        let person = UserId(person.cast_unsigned());
        leaders.extend(
            store
                .read(LeaderRow {
                    guild,
                    season,
                    person,
                })
                .await?,
        );
    }
    Ok(Some(Season {
        number: season,
        leaders,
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
