//! Marking the tables of a backup that is being restored.

use futures_util::future::try_join_all;

use super::TableStore;
use crate::db::Error;
use crate::id::ChannelId;

/// This many share a commit, and so wait for the disk once.
const AT_ONCE: usize = 100;

impl TableStore {
    /// Marks every table whose seed was still a secret, and says how many there are.
    pub async fn mark_restored(&self) -> Result<usize, Error> {
        let select = "SELECT CAST(channel AS BIGINT) FROM tables WHERE ended = 0";
        let channels = self.0.numbers(select, &[]).await?;
        for batch in channels.chunks(AT_ONCE) {
            try_join_all(batch.iter().map(|&[channel]| self.mark(ChannelId(channel)))).await?;
        }
        Ok(channels.len())
    }

    async fn mark(&self, channel: ChannelId) -> Result<(), Error> {
        if let Some(table) = self.load(channel).await? {
            self.commit(Some(&table), Some(&table.clone().restored()))
                .await?;
        }
        Ok(())
    }
}
