//! Finished games in SQL.

use sqlx::any::AnyRow;
use sqlx::{AnyConnection, query_scalar};

use super::connect::in_time;
use super::rows::{self, Row};
use super::{Error, SqlStore, int, statement};
use crate::id::{ChannelId, GameId, UserId};
use crate::tables::table::{Finished, Seat};
use crate::time::Moment;

#[derive(Clone, Copy, Debug)]
struct GameRow(GameId);

impl Row for GameRow {
    type Value = Finished;

    const LOCATION: &str = "games WHERE game = $1";
    const COPY: &str = "INSERT INTO damaged_rows (source, id, state) SELECT 'games', game, state";

    fn key(self) -> Vec<u64> {
        vec![self.0.0]
    }

    fn parse(self, row: &AnyRow) -> Result<Finished, Error> {
        let finished: Finished = rows::state(row)?;
        let is_sound = finished.id == self.0 && finished.seats.colours() == finished.game.seats();
        rows::require(is_sound, finished)
    }
}

pub(super) async fn add(
    connection: &mut AnyConnection,
    channel: ChannelId,
    ended_at: Moment,
    finished: &Finished,
) -> Result<(), Error> {
    let game = finished.id.0;
    let state = serde_json::to_string(finished)?;
    let insert = || {
        let sql = "INSERT INTO games (game, channel, ended_at, state) VALUES ($1, $2, $3, $4) ON CONFLICT DO NOTHING";
        statement(sql, [game, channel.0, ended_at.0]).bind(state.as_str())
    };
    if insert().execute(&mut *connection).await?.rows_affected() == 0 {
        rows::set_aside(connection, GameRow(finished.id), &Error::Contradictory).await?;
        insert().execute(&mut *connection).await?;
    }
    for user in finished.seats.iter().filter_map(Seat::user) {
        statement(
            "INSERT INTO players (person, game) VALUES ($1, $2) ON CONFLICT DO NOTHING",
            [user.0, game],
        )
        .execute(&mut *connection)
        .await?;
    }
    Ok(())
}

pub(super) async fn read(
    store: &SqlStore,
    channel: ChannelId,
    game: Option<GameId>,
) -> Result<Option<Finished>, Error> {
    let select = match game {
        Some(game) => query_scalar("SELECT game FROM games WHERE game = $1 AND channel = $2")
            .bind(int(game.0)),
        None => query_scalar(
            "SELECT CAST(game AS BIGINT) FROM games WHERE channel = $1 ORDER BY ended_at DESC, game DESC LIMIT 1",
        ),
    };
    let found: Option<i64> =
        in_time(select.bind(int(channel.0)).fetch_optional(&store.pool())).await?;
    match found {
        Some(game) => store.read(GameRow(GameId(game.cast_unsigned()))).await,
        None => Ok(None),
    }
}

/// Takes a person out of every finished game.
pub(super) async fn forget(connection: &mut AnyConnection, user: UserId) -> Result<(), Error> {
    let delete =
        query_scalar("DELETE FROM players WHERE person = $1 RETURNING CAST(game AS BIGINT)");
    let games: Vec<i64> = delete.bind(int(user.0)).fetch_all(&mut *connection).await?;
    for game in games {
        let row = GameRow(GameId(game.cast_unsigned()));
        if let Some(mut finished) = rows::read(connection, row).await? {
            finished.forget(user);
            statement(
                "UPDATE games SET state = $2 WHERE game = $1",
                [finished.id.0],
            )
            .bind(serde_json::to_string(&finished)?)
            .execute(&mut *connection)
            .await?;
        }
    }
    Ok(())
}
