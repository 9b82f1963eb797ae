//! What a server's managers do to its league. A rating counts only while its row has `points`, so
//! that ending a season is one statement however many people have played.

use super::LeagueStore;
use super::standings::{self, StandingKey};
use crate::db::{Error, Key, Parameter, Row, Transaction};
use crate::id::{GuildId, UserId};
use crate::tables::league::{LeagueChange, Season, Standing};

impl LeagueStore {
    /// The number of the season in progress, from 1.
    pub async fn season_number(&self, guild: GuildId) -> Result<u64, Error> {
        let select =
            "SELECT CAST(COALESCE(MAX(season), 0) AS BIGINT) FROM seasons WHERE guild = $1";
        let ended = self.0.number(select, &[&guild]).await?;
        Ok(ended.unwrap_or(0).saturating_add(1))
    }

    /// The last season that ended with anybody on its podium.
    pub async fn last_season(&self, guild: GuildId) -> Result<Option<Season>, Error> {
        let select = "SELECT CAST(season AS BIGINT), CAST(person AS BIGINT) FROM season_leaders
             WHERE guild = $1 AND season = (SELECT MAX(season) FROM season_leaders WHERE guild = $1)
             ORDER BY place, person LIMIT 10";
        let podium = self.0.numbers(select, &[&guild]).await?;
        let mut leaders = Vec::new();
        for &[season, person] in &podium {
            leaders.extend(self.0.get(LeaderKey(guild, season, UserId(person))).await?);
        }
        Ok(podium
            .first()
            .map(|&[number, _]| Season { number, leaders }))
    }

    pub async fn change(&self, guild: GuildId, change: LeagueChange) -> Result<(), Error> {
        let changed = self.0.write(async move |mut transaction| match change {
            LeagueChange::Rename(person) => {
                // Otherwise it could put back a row that another process has just changed or deleted.
                let lock = "UPDATE standings SET points = points WHERE guild = $1 AND person = $2";
                transaction.execute(lock, &[&guild, &person.id]).await?;
                let Some(mut standing) = transaction.get(StandingKey(guild, person.id)).await?
                else {
                    return Ok(());
                };
                standing.rename(&person);
                standings::save(&mut transaction, guild, person.id, &standing).await
            }
            LeagueChange::Remove(user) => {
                let update = "UPDATE standings SET points = NULL WHERE guild = $1 AND person = $2";
                transaction
                    .execute(update, &[&guild, &user])
                    .await
                    .map(drop)
            }
            LeagueChange::EndSeason(season) => end_season(&mut transaction, guild, season).await,
        });
        changed.await
    }
}

/// A server, a season, and somebody on its podium.
#[derive(Clone, Copy, Debug)]
struct LeaderKey(GuildId, u64, UserId);

impl Key for LeaderKey {
    type Value = (usize, Standing);

    const LOCATION: &str = "season_leaders WHERE guild = $1 AND season = $2 AND person = $3";
    const COLUMNS: &str = "place, state";
    const COPY: &str = "INSERT INTO damaged_rows SELECT 'season_leaders', person, guild, state";

    fn parts(&self) -> Vec<&dyn Parameter> {
        vec![&self.0, &self.1, &self.2]
    }

    fn parse(self, row: &Row) -> Result<(usize, Standing), Error> {
        let place = u8::try_from(row.number("place")?).or(Err(Error::Contradictory))?;
        Ok((place.into(), row.state()?))
    }
}

/// Does nothing if that season has already ended, so a second confirmation cannot end the next.
async fn end_season(
    transaction: &mut Transaction<'_>,
    guild: GuildId,
    season: u64,
) -> Result<(), Error> {
    let insert = "INSERT INTO seasons (guild, season) VALUES ($1, $2) ON CONFLICT DO NOTHING";
    if transaction.execute(insert, &[&guild, &season]).await? == 0 {
        return Ok(());
    }
    transaction.allow_long_statements();
    let keep = "INSERT INTO season_leaders (guild, season, person, place, state)
         SELECT guild, $2, person, place, state FROM (
             SELECT guild, person, state, RANK() OVER (ORDER BY points DESC) AS place
             FROM standings WHERE guild = $1 AND points IS NOT NULL
         ) AS ranked WHERE place <= 3";
    transaction.execute(keep, &[&guild, &season]).await?;
    let reset = "UPDATE standings SET points = NULL WHERE guild = $1 AND points IS NOT NULL";
    transaction.execute(reset, &[&guild]).await?;
    // Another process may have forgotten one of the leaders before that locked their rows.
    let delete = "DELETE FROM season_leaders WHERE guild = $1 AND season = $2 AND NOT EXISTS (
         SELECT 1 FROM standings WHERE guild = $1 AND person = season_leaders.person)";
    transaction
        .execute(delete, &[&guild, &season])
        .await
        .map(drop)
}
