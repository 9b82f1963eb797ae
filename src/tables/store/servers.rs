//! What a server keeps between its games, in SQL.

use async_trait::async_trait;

use super::{Error, ServerStore, SqlStore, archive, defaults, standings};
use crate::id::{GuildId, UserId};
use crate::tables::league::{Leaderboard, Standing};
use crate::tables::table::Options;

#[async_trait]
impl ServerStore for SqlStore {
    async fn standing(&self, guild: GuildId, user: UserId) -> Result<Option<Standing>, Error> {
        self.read(standings::StandingRow(guild, user)).await
    }

    async fn leaderboard(&self, guild: GuildId, viewer: UserId) -> Result<Leaderboard, Error> {
        standings::leaderboard(self, guild, viewer).await
    }

    async fn save_defaults(&self, guild: GuildId, options: Options) -> Result<(), Error> {
        self.writer.write(defaults::Save(guild, options)).await
    }

    async fn forget(&self, user: UserId) -> Result<(), Error> {
        self.writer.write(archive::Forget(user)).await
    }
}
