//! What is kept between games, in SQL.

use std::collections::HashMap;

use async_trait::async_trait;

use super::{
    Error, ServerStore, SqlStore, defaults, forgetting, in_time, languages, seasons, standings,
};
use crate::id::{ChannelId, GuildId, UserId};
use crate::language::Language;
use crate::tables::league::{Leaderboard, LeagueChange, Season, Standing};
use crate::tables::table::Options;
use crate::time::Moment;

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

    async fn season_number(&self, guild: GuildId) -> Result<u64, Error> {
        seasons::number(self, guild).await
    }

    async fn last_season(&self, guild: GuildId) -> Result<Option<Season>, Error> {
        seasons::last(self, guild).await
    }

    async fn change_league(&self, guild: GuildId, change: LeagueChange) -> Result<(), Error> {
        self.writer.write(seasons::Apply(guild, change)).await
    }

    async fn forget(&self, user: UserId, now: Moment) -> Result<Vec<ChannelId>, Error> {
        let channels = in_time(forgetting::channels_of(&self.pool(), user)).await?;
        self.writer.write(forgetting::Forget(user, now)).await?;
        Ok(channels)
    }

    async fn languages(&self) -> Result<HashMap<UserId, Language>, Error> {
        languages::all(self).await
    }

    async fn save_language(&self, user: UserId, language: Language) -> Result<(), Error> {
        self.writer.write(languages::Save(user, language)).await
    }
}
