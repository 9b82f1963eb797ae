//! Each person's running totals in each server, so that the league never reads a game.

use std::collections::{BTreeMap, BTreeSet};

use super::LeagueStore;
use crate::db::{Error, Key, Parameter, Row, Transaction};
use crate::id::{GuildId, UserId};
use crate::tables::league::{self, Leaderboard, Standing};
use crate::tables::table::{ContestKind, Finished, Person, Placing, RatingChange, Seat};

const LEADERS: u32 = 10;

impl LeagueStore {
    pub async fn standing(&self, guild: GuildId, user: UserId) -> Result<Option<Standing>, Error> {
        self.0.get(StandingKey(guild, user)).await
    }

    async fn top(&self, guild: GuildId, most: u32) -> Result<Vec<[u64; 1]>, Error> {
        let top =
            "SELECT CAST(person AS BIGINT) FROM standings WHERE guild = $1 AND points IS NOT NULL
             ORDER BY points DESC, standings.person DESC LIMIT $2";
        self.0.numbers(top, &[&guild, &most]).await
    }

    pub async fn leaders(&self, guild: GuildId, most: u32) -> Result<Leaderboard, Error> {
        let leaders = self.top(guild, most).await?;
        let mut board = Leaderboard::new();
        for &[person] in &leaders {
            if let Some(standing) = self.standing(guild, UserId(person)).await? {
                let tied = board
                    .last()
                    .filter(|(_, above)| above.points() == standing.points());
                let rank = tied.map_or(board.len() + 1, |&(rank, _)| rank);
                board.push((rank, standing));
            }
        }
        Ok(board)
    }

    /// The server's best, and the viewer if they are further down.
    pub async fn leaderboard(&self, guild: GuildId, viewer: UserId) -> Result<Leaderboard, Error> {
        let mut board = self.leaders(guild, LEADERS).await?;
        if !self.top(guild, LEADERS).await?.contains(&[viewer.0])
            && let Some(standing) = self.standing(guild, viewer).await?
            && standing.rating.is_some()
        {
            let count = "SELECT COUNT(*) FROM standings WHERE guild = $1 AND points > $2";
            let ahead = self.0.number(count, &[&guild, &standing.points()]).await?;
            board.push((ahead.unwrap_or(0) as usize + 1, standing));
        }
        Ok(board)
    }
}

#[derive(Clone, Copy, Debug)]
pub(super) struct StandingKey(pub GuildId, pub UserId);

impl Key for StandingKey {
    type Value = Standing;

    const LOCATION: &str = "standings WHERE guild = $1 AND person = $2";
    const COLUMNS: &str = "CASE WHEN points IS NULL THEN 0 ELSE 1 END AS is_rated, state";
    const COPY: &str = "INSERT INTO damaged_rows SELECT 'standings', person, guild, state";

    fn parts(&self) -> Vec<&dyn Parameter> {
        vec![&self.0, &self.1]
    }

    fn parse(self, row: &Row) -> Result<Standing, Error> {
        let mut standing: Standing = row.state()?;
        // A new season, or a removal, clears only the column.
        if row.number("is_rated")? == 0 {
            standing.rating = None;
        }
        Ok(standing)
    }
}

/// Counts new places, and rates a game that has ended.
pub(super) async fn update(
    transaction: &mut Transaction<'_>,
    guild: GuildId,
    placings: &[Placing],
    finished: Option<&Finished>,
) -> Result<Vec<(UserId, RatingChange)>, Error> {
    let seats = finished.iter().flat_map(|finished| finished.seats.iter());
    let placed = placings.iter().map(|placing| placing.person.id);
    let users: BTreeSet<_> = placed.chain(seats.filter_map(Seat::owning_user)).collect();
    let mut standings = BTreeMap::new();
    for user in users {
        let stored = transaction.get(StandingKey(guild, user)).await?;
        standings.extend(stored.map(|standing| (user, standing)));
    }
    for placing in placings {
        let standing = standings.entry(placing.person.id).or_default();
        standing.count(placing);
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
        save(transaction, guild, user, &standing).await?;
    }
    Ok(changes)
}

/// Counts a game night or a tournament that a person has won.
pub async fn count_title(
    transaction: &mut Transaction<'_>,
    guild: GuildId,
    champion: &Person,
    kind: ContestKind,
) -> Result<(), Error> {
    let standing = transaction.get(StandingKey(guild, champion.id)).await?;
    let mut standing = standing.unwrap_or_default();
    standing.rename(champion);
    standing.count_title(kind);
    save(transaction, guild, champion.id, &standing).await
}

pub(super) async fn save(
    transaction: &mut Transaction<'_>,
    guild: GuildId,
    user: UserId,
    standing: &Standing,
) -> Result<(), Error> {
    let upsert = "INSERT INTO standings (person, guild, points, state) VALUES ($1, $2, $3, $4)
         ON CONFLICT (person, guild) DO UPDATE SET points = $3, state = $4";
    let state = serde_json::to_string(standing)?;
    let row: [&dyn Parameter; _] = [&user, &guild, &standing.points(), &state];
    transaction.execute(upsert, &row).await.map(drop)
}
