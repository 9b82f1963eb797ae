//! The league in SQL.

use std::collections::BTreeMap;

use sqlx::{Any, AnyConnection, AnyPool, Executor, query_as, query_scalar};

use super::connect::in_time;
use super::{Error, int, statement};
use crate::id::{GuildId, UserId};
use crate::tables::league::{self, Leaderboard, Rating, Standing};
use crate::tables::table::{Finished, Placing, Seat};

const LEADERS: i64 = 10;

pub(super) async fn read(
    pool: &AnyPool,
    guild: GuildId,
    user: UserId,
) -> Result<Option<Standing>, Error> {
    parse(in_time(select(pool, guild, user)).await?)
}

pub(super) async fn leaderboard(
    pool: &AnyPool,
    guild: GuildId,
    viewer: UserId,
) -> Result<Leaderboard, Error> {
    let top = query_as(
        "SELECT person, state FROM standings WHERE guild = $1 AND points IS NOT NULL ORDER BY points DESC, person DESC LIMIT $2",
    );
    let rows: Vec<(i64, String)> =
        in_time(top.bind(int(guild.0)).bind(LEADERS).fetch_all(pool)).await?;
    let mut board = Leaderboard::new();
    for (rank, (_, state)) in (1..).zip(&rows) {
        board.push((rank, serde_json::from_str(state)?));
    }
    if rows.iter().all(|&(person, _)| person != int(viewer.0))
        && let Some(standing) = read(pool, guild, viewer).await?
        && let Some(rating) = standing.rating
    {
        let count = query_scalar(
            "SELECT COUNT(*) FROM standings WHERE guild = $1 AND (points, person) > ($2, $3)",
        );
        let ahead: i64 = in_time(
            count
                .bind(int(guild.0))
                .bind(rating.points())
                .bind(int(viewer.0))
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
) -> Result<(), Error> {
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
            parse(select(&mut *connection, guild, user).await?)?.map(|standing| (user, standing)),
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
    for (user, rating) in ratings.into_iter().flatten() {
        standings
            .entry(user)
            .and_modify(|standing| standing.rating = Some(rating));
    }
    for (user, standing) in standings {
        let upsert = "INSERT INTO standings (person, guild, points, state) VALUES ($1, $2, $3, $4)
             ON CONFLICT (person, guild) DO UPDATE SET points = $3, state = $4";
        let upsert = statement(upsert, [user.0, guild.0]).bind(standing.rating.map(Rating::points));
        upsert
            .bind(serde_json::to_string(&standing)?)
            .execute(&mut *connection)
            .await?;
    }
    Ok(())
}

async fn select(
    database: impl Executor<'_, Database = Any>,
    guild: GuildId,
    user: UserId,
) -> sqlx::Result<Option<String>> {
    let select = query_scalar("SELECT state FROM standings WHERE person = $1 AND guild = $2");
    select
        .bind(int(user.0))
        .bind(int(guild.0))
        .fetch_optional(database)
        .await
}

fn parse(state: Option<String>) -> Result<Option<Standing>, Error> {
    Ok(state.as_deref().map(serde_json::from_str).transpose()?)
}
