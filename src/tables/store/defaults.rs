//! Each server's default options in SQL.

use async_trait::async_trait;
use sqlx::{AnyConnection, AnyPool, query_scalar};

use super::connect::in_time;
use super::writer::Write;
use super::{Error, int, statement};
use crate::id::GuildId;
use crate::tables::table::Options;

pub(super) async fn read(pool: &AnyPool, guild: GuildId) -> Result<Options, Error> {
    let select =
        query_scalar("SELECT state FROM server_defaults WHERE guild = $1").bind(int(guild.0));
    let state: Option<String> = in_time(select.fetch_optional(pool)).await?;
    Ok(state
        .as_deref()
        .map(serde_json::from_str)
        .transpose()?
        .unwrap_or_default())
}

pub(super) struct Save(pub GuildId, pub Options);

#[async_trait]
impl Write for Save {
    async fn apply(&self, connection: &mut AnyConnection) -> Result<(), Error> {
        let Self(guild, options) = self;
        let upsert = "INSERT INTO server_defaults (guild, state) VALUES ($1, $2) ON CONFLICT (guild) DO UPDATE SET state = $2";
        statement(upsert, [guild.0])
            .bind(serde_json::to_string(options)?)
            .execute(connection)
            .await?;
        Ok(())
    }
}
