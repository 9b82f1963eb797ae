//! `ludo-bot copy-to`: moves to another database, such as from SQLite to PostgreSQL.

use std::io::{self, Write};

use anyhow::ensure;
use indicatif::{ProgressBar, ProgressFinish, ProgressStyle};

use super::run::block_on_until_stopped;
use super::settings;
use crate::db::transfer;

pub fn run(target: &str) -> anyhow::Result<()> {
    ensure!(
        settings::is_database_url(target),
        "the target must be sqlite://PATH or postgres://…"
    );
    let source = settings::load_database_url()?;
    ensure!(
        source != target,
        "that is the database that DATABASE_URL names"
    );
    let style =
        ProgressStyle::with_template("{wide_bar} {human_pos}/{human_len} rows, {eta} left")?;
    let bar = ProgressBar::no_length()
        .with_style(style)
        .with_finish(ProgressFinish::AndClear);
    block_on_until_stopped(async {
        let progress = move |done, total| {
            bar.set_length(total);
            bar.set_position(done);
        };
        let rows = transfer(&source, target, progress).await?;
        writeln!(
            io::stdout(),
            "Copied {rows} rows, and every table's count agrees. Set DATABASE_URL to the copy, and start the bot"
        )
        .ok();
        Ok(())
    })
}
