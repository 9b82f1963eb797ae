//! `ludo-bot backup`: a whole copy of a SQLite database, even while the bot runs.

use std::io::{self, Write};
use std::path::Path;

use super::run::block_on_until_stopped;
use super::settings;
use crate::db::back_up;

pub fn run(to: &Path) -> anyhow::Result<()> {
    let url = settings::load_database_url()?;
    block_on_until_stopped(async {
        let copy = back_up(&url, to).await?;
        writeln!(io::stdout(), "Copied the database to {}", copy.display()).ok();
        Ok(())
    })
}
