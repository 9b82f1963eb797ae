//! Each server's default options.

use super::TableStore;
use crate::db::{Error, Key, Parameter, Row, require};
use crate::id::GuildId;
use crate::tables::table::{Options, TurnLength};

impl TableStore {
    pub async fn defaults(&self, guild: GuildId) -> Result<Options, Error> {
        Ok(self.0.get(DefaultsKey(guild)).await?.unwrap_or_default())
    }

    pub async fn save_defaults(&self, guild: GuildId, options: Options) -> Result<(), Error> {
        let upsert = "INSERT INTO server_defaults (guild, state) VALUES ($1, $2)
             ON CONFLICT (guild) DO UPDATE SET state = $2";
        let state = serde_json::to_string(&options)?;
        self.0.execute(upsert, &[&guild, &state]).await
    }
}

#[derive(Clone, Copy, Debug)]
struct DefaultsKey(GuildId);

impl Key for DefaultsKey {
    type Value = Options;

    const LOCATION: &str = "server_defaults WHERE guild = $1";
    const COPY: &str = "INSERT INTO damaged_rows SELECT 'server_defaults', guild, guild, state";

    fn parts(&self) -> Vec<&dyn Parameter> {
        vec![&self.0]
    }

    fn parse(self, row: &Row) -> Result<Options, Error> {
        let options: Options = row.state()?;
        let is_playable = options.rules.checked().is_ok()
            && TurnLength::SECONDS.contains(&options.turn.seconds());
        require(is_playable, options)
    }
}
