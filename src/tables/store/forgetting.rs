//! Taking a person out of tables, finished games and the league.

use super::live::{Replacement, TableKey};
use super::{TableStore, archive};
use crate::db::{Error, Transaction};
use crate::id::{ChannelId, UserId};
use crate::time::Moment;

impl TableStore {
    /// Gives the channels whose tables this may have changed.
    pub async fn forget(&self, user: UserId, now: Moment) -> Result<Vec<ChannelId>, Error> {
        let forgotten = self.0.write(async move |mut transaction| {
            transaction.allow_long_statements();
            // Tables go first, so that no game can end with the person in it after the rest is done.
            let select = "SELECT CAST(channel AS BIGINT) FROM tables WHERE state LIKE $1";
            let mut channels = Vec::new();
            for [channel] in transaction.numbers(select, &[&format!("%{user}%")]).await? {
                forget_at_table(&mut transaction, ChannelId(channel), user, now).await?;
                channels.push(ChannelId(channel));
            }
            archive::forget(&mut transaction, user).await?;
            for delete in [
                "DELETE FROM standings WHERE person = $1",
                "DELETE FROM season_leaders WHERE person = $1",
            ] {
                transaction.execute(delete, &[&user]).await?;
            }
            Ok(channels)
        });
        forgotten.await
    }
}

/// A conflict means that another process has just changed the table, so it is read again.
async fn forget_at_table(
    transaction: &mut Transaction<'_>,
    channel: ChannelId,
    user: UserId,
    now: Moment,
) -> Result<(), Error> {
    while let Some(table) = transaction.get(TableKey(channel)).await?
        && let Some(next) = table.forgetting(user, now)
    {
        match Replacement::new(Some(&table), &next)?
            .apply(transaction)
            .await
        {
            Err(Error::Conflict) => {}
            done => return done.map(drop),
        }
    }
    Ok(())
}
