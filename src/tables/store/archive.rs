//! Finished games in SQL, and taking a person out of them.

use async_trait::async_trait;
use sqlx::{AnyConnection, AnyPool, query_scalar};

use super::connect::in_time;
use super::writer::Write;
use super::{Error, int, statement};
use crate::id::{ChannelId, GameId, UserId};
use crate::tables::table::{Finished, Seat, SeededTable};
use crate::time::Moment;

pub(super) async fn add(
    connection: &mut AnyConnection,
    channel: ChannelId,
    ended_at: Moment,
    finished: &Finished,
) -> Result<(), Error> {
    let game = finished.id.0;
    let insert = statement(
        "INSERT INTO games (game, channel, ended_at, state) VALUES ($1, $2, $3, $4)",
        [game, channel.0, ended_at.0],
    );
    insert
        .bind(serde_json::to_string(finished)?)
        .execute(&mut *connection)
        .await?;
    for user in finished.seats.iter().filter_map(Seat::user) {
        statement(
            "INSERT INTO players (person, game) VALUES ($1, $2)",
            [user.0, game],
        )
        .execute(&mut *connection)
        .await?;
    }
    Ok(())
}

pub(super) async fn read(
    pool: &AnyPool,
    channel: ChannelId,
    game: Option<GameId>,
) -> Result<Option<Finished>, Error> {
    let select = match game {
        Some(game) => query_scalar("SELECT state FROM games WHERE game = $1 AND channel = $2")
            .bind(int(game.0)),
        None => query_scalar(
            "SELECT state FROM games WHERE channel = $1 ORDER BY ended_at DESC, game DESC LIMIT 1",
        ),
    };
    let state: Option<String> = in_time(select.bind(int(channel.0)).fetch_optional(pool)).await?;
    Ok(state.as_deref().map(serde_json::from_str).transpose()?)
}

/// Those who have asked to be forgotten during that game. Once it has `ended`, the list goes too.
pub(super) async fn to_forget(
    connection: &mut AnyConnection,
    game: GameId,
    ended: bool,
) -> Result<Vec<UserId>, Error> {
    let sql = if ended {
        "DELETE FROM to_forget WHERE game = $1 RETURNING person"
    } else {
        "SELECT person FROM to_forget WHERE game = $1"
    };
    let people: Vec<i64> = query_scalar(sql)
        .bind(int(game.0))
        .fetch_all(connection)
        .await?;
    Ok(people
        .into_iter()
        .map(|person| UserId(person.cast_unsigned()))
        .collect())
}

pub(super) struct Forget(pub UserId);

#[async_trait]
impl Write for Forget {
    async fn apply(&self, connection: &mut AnyConnection) -> Result<(), Error> {
        let Self(user) = *self;
        let select = query_scalar(
            "SELECT state FROM games WHERE game IN (SELECT game FROM players WHERE person = $1)",
        );
        let states: Vec<String> = select.bind(int(user.0)).fetch_all(&mut *connection).await?;
        for state in states {
            let mut finished: Finished = serde_json::from_str(&state)?;
            finished.forget(user);
            let update = statement(
                "UPDATE games SET state = $2 WHERE game = $1",
                [finished.id.0],
            );
            update
                .bind(serde_json::to_string(&finished)?)
                .execute(&mut *connection)
                .await?;
        }
        let select = query_scalar("SELECT state FROM tables WHERE ended = 0 AND state LIKE $1");
        let states: Vec<String> = select
            .bind(format!("%{user}%"))
            .fetch_all(&mut *connection)
            .await?;
        let tables = states
            .iter()
            .filter_map(|state| SeededTable::from_json(state).ok());
        for table in
            tables.filter(|table| table.play().is_some_and(|play| play.seats.of(user).is_ok()))
        {
            let insert =
                "INSERT INTO to_forget (game, person) VALUES ($1, $2) ON CONFLICT DO NOTHING";
            statement(insert, [table.id.0, user.0])
                .execute(&mut *connection)
                .await?;
        }
        for delete in [
            // A table outlives its game by a little, and still has the names.
            "DELETE FROM tables WHERE game IN (SELECT game FROM players WHERE person = $1)",
            "DELETE FROM players WHERE person = $1",
            "DELETE FROM standings WHERE person = $1",
        ] {
            statement(delete, [user.0])
                .execute(&mut *connection)
                .await?;
        }
        Ok(())
    }
}
