//! `ludo-bot backup`: a whole copy of a SQLite database, even while the bot runs.

use std::io::{self, Write};
use std::path::Path;

use super::run::block_on;
use super::settings;
use crate::db::back_up;

pub fn run(file: &Path) -> anyhow::Result<()> {
    let url = settings::load_database_url()?;
    block_on(async { Ok(back_up(&url, file).await?) })?;
    writeln!(io::stdout(), "Copied the database to {}", file.display()).ok();
    Ok(())
}
