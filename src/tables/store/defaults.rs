//! Each server's default options in SQL.

use async_trait::async_trait;
use sqlx::AnyConnection;
use sqlx::any::AnyRow;

use super::rows::{self, Row};
use super::writer::Write;
use super::{Error, statement};
use crate::id::GuildId;
use crate::tables::table::{Options, TurnLength};

#[derive(Clone, Copy, Debug)]
pub(super) struct DefaultsRow(pub GuildId);

impl Row for DefaultsRow {
    type Value = Options;

    const LOCATION: &str = "server_defaults WHERE guild = $1";
    const COPY: &str = "INSERT INTO damaged_rows SELECT 'server_defaults', guild, guild, state";

    fn key(self) -> Vec<u64> {
        vec![self.0.0]
    }

    fn parse(self, row: &AnyRow) -> Result<Options, Error> {
        let options: Options = rows::state(row)?;
        let is_playable = options.rules.checked().is_ok()
            && TurnLength::SECONDS.contains(&options.turn.seconds());
        rows::require(is_playable, options)
    }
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
