//! The league in SQL.

use std::collections::BTreeMap;

use sqlx::any::AnyRow;
use sqlx::{AnyConnection, Row as _, query_scalar};

use super::connect::in_time;
use super::rows::{self, Row};
use super::{Error, SqlStore, int, statement};
use crate::id::{GuildId, UserId};
use crate::tables::league::{self, Leaderboard, Standing};
use crate::tables::table::{ContestKind, Finished, Person, Placing, RatingChange, Seat};

const LEADERS: i64 = 10;

#[derive(Clone, Copy, Debug)]
pub(super) struct StandingRow(pub GuildId, pub UserId);

impl Row for StandingRow {
    type Value = Standing;

    const LOCATION: &str = "standings WHERE guild = $1 AND person = $2";
    const COLUMNS: &str =
        "CAST(CASE WHEN points IS NULL THEN 0 ELSE 1 END AS BIGINT) AS is_rated, state";
    const COPY: &str = "INSERT INTO damaged_rows SELECT 'standings', person, guild, state";

    fn key(self) -> Vec<u64> {
        vec![self.0.0, self.1.0]
    }

    fn parse(self, row: &AnyRow) -> Result<Standing, Error> {
        let mut standing: Standing = rows::state(row)?;
        // A new season, or a removal, clears only the column.
        let is_rated = row.try_get::<i64, _>("is_rated")? != 0;
        standing.rating.take_if(|_| !is_rated);
        Ok(standing)
    }
}

pub(super) async fn leaderboard(
    store: &SqlStore,
    guild: GuildId,
    viewer: UserId,
) -> Result<Leaderboard, Error> {
    let pool = &store.pool();
    let top = query_scalar(
        "SELECT CAST(person AS BIGINT) FROM standings WHERE guild = $1 AND points IS NOT NULL ORDER BY points DESC, person DESC LIMIT $2",
    );
    let leaders: Vec<i64> = in_time(top.bind(int(guild.0)).bind(LEADERS).fetch_all(pool)).await?;
    let mut board = Leaderboard::new();
    for person in &leaders {
        let row = StandingRow(guild, UserId(person.cast_unsigned()));
        if let Some(standing) = store.read(row).await? {
            let tied = board
                .last()
                .filter(|(_, above)| above.points() == standing.points());
            let rank = tied.map_or(board.len() + 1, |&(rank, _)| rank);
            board.push((rank, standing));
        }
    }
    if !leaders.contains(&int(viewer.0))
        && let Some(standing) = store.read(StandingRow(guild, viewer)).await?
        && let Some(rating) = standing.rating
    {
        let count = query_scalar("SELECT COUNT(*) FROM standings WHERE guild = $1 AND points > $2");
        let ahead: i64 = in_time(
            count
                .bind(int(guild.0))
                .bind(rating.points())
                .fetch_one(pool),
        )
        .await?;
        board.push((ahead as usize + 1, standing));
    }
    Ok(board)
}

/// Counts new places, and rates a game that has ended.
pub(super) async fn update(
    connection: &mut AnyConnection,
    guild: GuildId,
    placings: &[Placing],
    finished: Option<&Finished>,
) -> Result<Vec<(UserId, RatingChange)>, Error> {
    let rated = finished
        .iter()
        .flat_map(|finished| finished.seats.iter())
        .filter_map(Seat::user);
    let users: Vec<_> = placings
        .iter()
        .map(|placing| placing.person.id)
        .chain(rated)
        .collect();
    let mut standings = BTreeMap::new();
    for user in users {
        standings.extend(
            rows::read(connection, StandingRow(guild, user))
                .await?
                .map(|standing| (user, standing)),
        );
    }
    for placing in placings {
        standings
            .entry(placing.person.id)
            .or_default()
            .count(placing);
    }
    let ratings =
        finished.map(|finished| league::rate(finished, |user| standings.get(&user)?.rating));
    let mut changes = Vec::new();
    for (user, rating) in ratings.into_iter().flatten() {
        if let Some(standing) = standings.get_mut(&user) {
            changes.push((user, standing.rate(rating)));
        }
    }
    for (user, mut standing) in standings {
        standing.awaits_rating &= finished.is_none();
        save(connection, guild, user, &standing).await?;
    }
    Ok(changes)
}

/// Counts a game night or a tournament that a person has won.
pub async fn count_title(
    connection: &mut AnyConnection,
    guild: GuildId,
    champion: &Person,
    kind: ContestKind,
) -> Result<(), Error> {
    let standing = rows::read(connection, StandingRow(guild, champion.id)).await?;
    let mut standing = standing.unwrap_or_default();
    standing.rename(champion);
    standing.count_title(kind);
    save(connection, guild, champion.id, &standing).await
}

pub(super) async fn save(
    connection: &mut AnyConnection,
    guild: GuildId,
    user: UserId,
    standing: &Standing,
) -> Result<(), Error> {
    let upsert = "INSERT INTO standings (person, guild, points, state) VALUES ($1, $2, $3, $4)
         ON CONFLICT (person, guild) DO UPDATE SET points = $3, state = $4";
    statement(upsert, [user.0, guild.0])
        .bind(standing.points())
        .bind(serde_json::to_string(standing)?)
        .execute(connection)
        .await?;
    Ok(())
}
