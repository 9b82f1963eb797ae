//! Finished games.

use super::TableStore;
use crate::db::{Error, Key, Parameter, Row, Transaction, require};
use crate::id::{ChannelId, GameId, UserId, Venue};
use crate::tables::table::Finished;
use crate::time::Moment;

/// Few enough that a click which shares the commit does not notice.
const GAMES_IN_A_WRITE: u32 = 32;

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
            Some(game) => Ok(self
                .0
                .get(GameKey(GameId(game)))
                .await?
                .map(|it| it.finished)),
            None => Ok(None),
        }
    }

    /// Takes a person out of every finished game. The games are replayed here, not in the writer.
    pub(super) async fn forget_in_games(&self, user: UserId) -> Result<(), Error> {
        let select = "SELECT CAST(game AS BIGINT) FROM players WHERE person = $1 LIMIT $2";
        loop {
            let games = self.0.numbers(select, &[&user, &GAMES_IN_A_WRITE]).await?;
            let mut rewrites = Vec::new();
            for [game] in games {
                rewrites.push(Rewrite::new(
                    GameId(game),
                    self.0.get(GameKey(GameId(game))).await?,
                    user,
                )?);
            }
            if rewrites.is_empty() {
                return Ok(());
            }
            let written = self.0.write(async move |mut transaction| {
                for rewrite in rewrites {
                    rewrite.apply(&mut transaction, user).await?;
                }
                Ok(())
            });
            written.await?;
        }
    }
}

#[derive(Clone, Copy, Debug)]
struct GameKey(GameId);

struct StoredGame {
    finished: Finished,
    state: String,
}

impl Key for GameKey {
    type Value = StoredGame;

    const LOCATION: &str = "games WHERE game = $1";
    const COPY: &str = "INSERT INTO damaged_rows SELECT 'games', game, guild, state";

    fn parts(&self) -> Vec<&dyn Parameter> {
        vec![&self.0]
    }

    fn parse(self, row: &Row) -> Result<StoredGame, Error> {
        let finished: Finished = row.state()?;
        let is_sound = finished.id == self.0 && finished.seats.colours() == finished.game.seats();
        let state = row.text("state")?.to_owned();
        require(is_sound, StoredGame { finished, state })
    }
}

pub(super) async fn add(
    transaction: &mut Transaction<'_>,
    venue: Venue,
    ended_at: Moment,
    finished: &Finished,
) -> Result<(), Error> {
    let game = finished.id;
    let insert = "INSERT INTO games (game, channel, ended_at, state, guild)
         VALUES ($1, $2, $3, $4, $5) ON CONFLICT DO NOTHING";
    let row: [&dyn Parameter; _] = [
        &game,
        &venue.channel,
        &ended_at,
        &serde_json::to_string(finished)?,
        &venue.guild_or_zero(),
    ];
    if transaction.execute(insert, &row).await? == 0 {
        transaction
            .set_aside(GameKey(game), &Error::Contradictory)
            .await?;
        transaction.execute(insert, &row).await?;
    }
    for user in finished.seats.users().collect::<Vec<_>>() {
        let insert = "INSERT INTO players (person, game) VALUES ($1, $2) ON CONFLICT DO NOTHING";
        transaction.execute(insert, &[&user, &game]).await?;
    }
    Ok(())
}

/// A game's text with a person and without, unless the game is damaged or gone.
#[derive(Clone)]
struct Rewrite(GameId, Option<[String; 2]>);

impl Rewrite {
    fn new(game: GameId, stored: Option<StoredGame>, user: UserId) -> Result<Self, Error> {
        let Some(StoredGame {
            mut finished,
            state,
        }) = stored
        else {
            return Ok(Self(game, None));
        };
        finished.forget(user);
        Ok(Self(game, Some([state, serde_json::to_string(&finished)?])))
    }

    /// A game that has changed since it was read stays among the person's, to be read again.
    async fn apply(self, transaction: &mut Transaction<'_>, user: UserId) -> Result<(), Error> {
        let Self(game, states) = self;
        let update = "UPDATE games SET state = $3 WHERE game = $1 AND CAST(state AS TEXT) = $2";
        if let Some([before, after]) = &states
            && transaction.execute(update, &[&game, before, after]).await? == 0
        {
            return Ok(());
        }
        let delete = "DELETE FROM damaged_rows WHERE id = $1 AND source = 'games'";
        transaction.execute(delete, &[&game]).await?;
        let delete = "DELETE FROM players WHERE person = $1 AND game = $2";
        // Otherwise the row's key is damaged, and it would be read again for ever.
        match transaction.execute(delete, &[&user, &game]).await? {
            0 => {
                let delete = "DELETE FROM players WHERE person = $1 AND CAST(game AS BIGINT) = $2";
                transaction.execute(delete, &[&user, &game]).await.map(drop)
            }
            _ => Ok(()),
        }
    }
}
