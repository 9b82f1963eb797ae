//! Taking a person out of everything that is stored.

use async_trait::async_trait;
use sqlx::{Any, AnyConnection, Executor, query_as, query_scalar};

use super::tables::{Commit, TableRow};
use super::writer::Write;
use super::{Error, archive, rows, statement};
use crate::id::{ChannelId, UserId};
use crate::time::Moment;

/// The channels whose table may name that person.
pub(super) async fn channels_of(
    database: impl Executor<'_, Database = Any>,
    user: UserId,
) -> sqlx::Result<Vec<ChannelId>> {
    let select = query_scalar("SELECT CAST(channel AS BIGINT) FROM tables WHERE state LIKE $1");
    let channels: Vec<i64> = select.bind(format!("%{user}%")).fetch_all(database).await?;
    Ok(channels
        .into_iter()
        .map(|channel| ChannelId(channel.cast_unsigned()))
        .collect())
}

pub(super) struct Forget(pub UserId, pub Moment);

#[async_trait]
impl Write for Forget {
    async fn apply(&self, connection: &mut AnyConnection) -> Result<(), Error> {
        let Self(user, now) = *self;
        // Tables go first, so that no game can end with the person in it after the rest is done.
        for channel in channels_of(&mut *connection, user).await? {
            forget_at_table(connection, channel, user, now).await?;
        }
        archive::forget(connection, user).await?;
        for delete in [
            "DELETE FROM languages WHERE person = $1",
            "DELETE FROM standings WHERE person = $1",
            "DELETE FROM season_leaders WHERE person = $1",
        ] {
            statement(delete, [user.0])
                .execute(&mut *connection)
                .await?;
        }
        Ok(())
    }

    fn is_long(&self) -> bool {
        true
    }
}

/// A conflict means that another process has just changed the table, so it is read again.
async fn forget_at_table(
    connection: &mut AnyConnection,
    channel: ChannelId,
    user: UserId,
    now: Moment,
) -> Result<(), Error> {
    while let Some(table) = rows::read(connection, TableRow(channel)).await?
        && let Some(next) = table.forgetting(user, now)
    {
        match Commit::new(Some(&table), &next)?.apply(connection).await {
            Err(Error::Conflict) => {}
            done => return done,
        }
    }
    Ok(())
}

/// The first release listed in `to_forget` those who asked in mid-game. This marks their seats.
pub(super) struct CarryOver;

#[async_trait]
impl Write for CarryOver {
    async fn apply(&self, connection: &mut AnyConnection) -> Result<(), Error> {
        let select =
            "SELECT CAST(t.channel AS BIGINT), CAST(f.person AS BIGINT), CAST(t.since AS BIGINT)
             FROM to_forget f JOIN tables t ON t.game = f.game";
        let listed: Vec<(i64, i64, i64)> = query_as(select).fetch_all(&mut *connection).await?;
        for (channel, person, since) in listed {
            let [channel, person, since] = [channel, person, since].map(i64::cast_unsigned);
            forget_at_table(
                connection,
                ChannelId(channel),
                UserId(person),
                Moment(since),
            )
            .await?;
        }
        statement("DELETE FROM to_forget", [])
            .execute(connection)
            .await?;
        Ok(())
    }
}
