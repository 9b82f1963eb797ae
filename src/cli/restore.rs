//! `ludo-bot restore`: puts a backup in the SQLite database's place.

use std::io::{self, Write};
use std::path::Path;

use anyhow::Context;

use super::run::block_on_until_stopped;
use super::settings;
use crate::contests::ContestStore;
use crate::contests::schedule::{ScheduleStore, WearerStore};
use crate::db::Restoration;
use crate::discord::retention::forget_again;
use crate::tables::store::TableStore;
use crate::time::Moment;

pub fn run(backup: &Path) -> anyhow::Result<()> {
    let url = settings::load_database_url()?;
    let done = block_on_until_stopped(restore(&url, backup));
    done.with_context(|| format!("{} was not restored", backup.display()))
}

async fn restore(url: &str, backup: &Path) -> anyhow::Result<()> {
    let restoration = Restoration::prepare(url, backup).await?;
    let restored = &restoration.restored;
    let tables = TableStore(restored.clone()).mark_restored().await?;
    ContestStore(restored.clone()).mark_restored().await?;
    ScheduleStore(restored.clone())
        .mark_restored(Moment::by_system_clock())
        .await?;
    let forgotten = match &restoration.replaced {
        Some(replaced) => {
            WearerStore(restored.clone()).copy_from(replaced).await?;
            forget_again(replaced, restored).await?
        }
        None => None,
    };
    let mut lines = vec![
        format!("Restored {}", backup.display()),
        format!("Live tables, which go on unrated since their dice may have been shown: {tables}"),
        match forgotten {
            Some(people) => format!("People forgotten again: {people}"),
            None => "No record could be read of who has since asked to be forgotten".to_owned(),
        },
    ];
    lines.push(match restoration.finish().await? {
        Some(kept) => format!("What it replaced is kept for 14 days, as {}", kept.display()),
        None => "There was no database to replace. If you expected one, check DATABASE_URL and the current folder".to_owned(),
    });
    writeln!(io::stdout(), "{}", lines.join("\n")).ok();
    Ok(())
}
