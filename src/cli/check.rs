//! `ludo-bot check`: tries the settings, the token and the database.

use std::io::{self, Write};

use super::run::{block_on, explain, open_database};
use super::settings::Settings;
use crate::discord::{self, Rest};

pub fn run() -> anyhow::Result<()> {
    let settings = Settings::load()?;
    let mut out = io::stdout();
    writeln!(out, "Settings: ok")?;
    block_on(async {
        let rest = Rest::new(&settings.token, settings.api_origin.as_deref())?;
        let (application, name) = rest
            .identity()
            .await
            .map_err(|error| explain(error, &settings))?;
        writeln!(out, "Token: ok, for {name}")?;
        let store = open_database(&settings).await?;
        writeln!(
            out,
            "Database: ok, with {} live tables",
            store.live_tables().await?
        )?;
        store.close().await;
        writeln!(
            out,
            "Invite the bot to a server: {}",
            discord::invite_link(application)
        )?;
        Ok(())
    })
}
