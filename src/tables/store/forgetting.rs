//! Taking a person out of tables, finished games and the league. It takes many small writes, so
//! that no click waits for it, and any of them can be repeated.

use super::TableStore;
use crate::db::Error;
use crate::id::{ChannelId, UserId};
use crate::time::Moment;

/// A person's figures, and whatever named them when it was set aside as damaged. The order matters
/// on PostgreSQL: the first waits for a season that is ending, and the second then sees its podium.
const LAST_STEP: [&str; 8] = [
    "DELETE FROM standings WHERE person = $1",
    "DELETE FROM season_leaders WHERE person = $1",
    "DELETE FROM rivalries WHERE person = $1",
    "DELETE FROM rivalries WHERE rival = $1",
    "DELETE FROM damaged_rows WHERE id = $1 AND source IN ('standings', 'season_leaders')",
    "DELETE FROM damaged_rows WHERE (id, source) IN (SELECT id, source FROM mentions WHERE person = $1)",
    "DELETE FROM unreadable_tables WHERE channel IN (
         SELECT channel FROM mentions WHERE person = $1 AND source = 'tables'
         AND NOT EXISTS (SELECT 1 FROM tables WHERE tables.channel = mentions.channel AND game = id))",
    "DELETE FROM mentions WHERE person = $1
         AND NOT EXISTS (SELECT 1 FROM tables WHERE tables.channel = mentions.channel AND game = id)
         AND NOT EXISTS (SELECT 1 FROM contests WHERE contest = id)",
];

impl TableStore {
    /// Gives the channels whose tables this may have changed.
    pub async fn forget(&self, user: UserId, now: Moment) -> Result<Vec<ChannelId>, Error> {
        // Tables go first, so that no game can end with the person in it after the rest is done.
        let select =
            "SELECT CAST(channel AS BIGINT) FROM mentions WHERE person = $1 AND source = 'tables'";
        let mut channels = Vec::new();
        for [channel] in self.0.numbers(select, &[&user]).await? {
            self.forget_at_table(ChannelId(channel), user, now).await?;
            channels.push(ChannelId(channel));
        }
        self.forget_in_games(user).await?;
        let deleted = self.0.write(async move |mut transaction| {
            for delete in LAST_STEP {
                transaction.execute(delete, &[&user]).await?;
            }
            Ok(())
        });
        deleted.await.map(|()| channels)
    }

    /// A conflict means that the table has just changed, so it is read again.
    async fn forget_at_table(
        &self,
        channel: ChannelId,
        user: UserId,
        now: Moment,
    ) -> Result<(), Error> {
        while let Some(table) = self.load(channel).await?
            && let Some(next) = table.forgetting(user, now)
        {
            match self.commit(Some(&table), Some(&next)).await {
                Err(Error::Conflict) => {}
                done => return done.map(drop),
            }
        }
        Ok(())
    }
}
