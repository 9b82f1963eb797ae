//! Finished games.

use super::TableStore;
use crate::db::{Error, Key, Parameter, Row, Transaction, require};
use crate::id::{ChannelId, GameId, UserId};
use crate::tables::table::{Finished, Seat};
use crate::time::Moment;

impl TableStore {
    /// That finished game of the channel, or else its last.
    pub async fn finished(
        &self,
        channel: ChannelId,
        game: Option<GameId>,
    ) -> Result<Option<Finished>, Error> {
        let that = "SELECT game FROM games WHERE channel = $1 AND game = $2";
        let last = "SELECT CAST(game AS BIGINT) FROM games WHERE channel = $1
             ORDER BY games.ended_at DESC, games.game DESC LIMIT 1";
        let found = match game {
            Some(game) => self.0.number(that, &[&channel, &game]).await?,
            None => self.0.number(last, &[&channel]).await?,
        };
        match found {
            Some(game) => self.0.get(GameKey(GameId(game))).await,
            None => Ok(None),
        }
    }
}

#[derive(Clone, Copy, Debug)]
struct GameKey(GameId);

impl Key for GameKey {
    type Value = Finished;

    const LOCATION: &str = "games WHERE game = $1";
    const COPY: &str = "INSERT INTO damaged_rows (source, id, state) SELECT 'games', game, state";

    fn parts(&self) -> Vec<&dyn Parameter> {
        vec![&self.0]
    }

    fn parse(self, row: &Row) -> Result<Finished, Error> {
        let finished: Finished = row.state()?;
        let is_sound = finished.id == self.0 && finished.seats.colours() == finished.game.seats();
        require(is_sound, finished)
    }
}

pub(super) async fn add(
    transaction: &mut Transaction<'_>,
    channel: ChannelId,
    ended_at: Moment,
    finished: &Finished,
) -> Result<(), Error> {
    let game = finished.id;
    let insert = "INSERT INTO games (game, channel, ended_at, state) VALUES ($1, $2, $3, $4) ON CONFLICT DO NOTHING";
    let row: [&dyn Parameter; _] = [
        &game,
        &channel,
        &ended_at,
        &serde_json::to_string(finished)?,
    ];
    if transaction.execute(insert, &row).await? == 0 {
        transaction
            .set_aside(GameKey(game), &Error::Contradictory)
            .await?;
        transaction.execute(insert, &row).await?;
    }
    for user in finished.seats.iter().filter_map(Seat::user) {
        let insert = "INSERT INTO players (person, game) VALUES ($1, $2) ON CONFLICT DO NOTHING";
        transaction.execute(insert, &[&user, &game]).await?;
    }
    Ok(())
}

/// Takes a person out of every finished game.
pub(super) async fn forget(transaction: &mut Transaction<'_>, user: UserId) -> Result<(), Error> {
    let delete = "DELETE FROM players WHERE person = $1 RETURNING CAST(game AS BIGINT)";
    for [game] in transaction.numbers(delete, &[&user]).await? {
        if let Some(mut finished) = transaction.get(GameKey(GameId(game))).await? {
            finished.forget(user);
            let update = "UPDATE games SET state = $2 WHERE game = $1";
            let state = serde_json::to_string(&finished)?;
            transaction.execute(update, &[&game, &state]).await?;
        }
    }
    Ok(())
}
