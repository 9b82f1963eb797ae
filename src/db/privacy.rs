//! Keeping SQLite's files from other users, and what has been deleted out of them.

use std::fs;
use std::path::{Path, PathBuf};
use std::time::{Duration, SystemTime};

use sqlx::{AnyConnection, AnyPool, Executor, query_scalar};

use super::files::{SIDE_FILES, create_private, suffixed};
use super::open::SqliteLocation;
use super::open_error::OpenError;
use super::pool::{Engine, LONG_TIME_LIMIT, TIME_LIMIT, within};
use super::{Backend, Error, gaps};
use crate::time::Moment;

pub const COPIES_KEPT_FOR: Duration = Duration::from_hours(14 * 24);
/// Releases before this schema left deleted rows in the file.
const FIRST_BLANKED_SCHEMA: i64 = 8;
/// In bytes. Rewriting holds up the writer, at this size for up to 0.2 seconds.
const LARGEST_REWRITTEN: i64 = 8 << 20;

/// How far a purge goes.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Purge {
    /// The write-ahead log, which holds earlier versions of pages.
    Log,
    /// Also the database. When SQLite rearranges a page, it now and then leaves a
    /// piece of a row in the unused part, which deleting that row does not blank.
    LogAndFile,
}

/// Creates a database's file for its owner alone, or takes away others' access to it and to its
/// copies. SQLite gives a new side file the mode of the database.
pub(super) fn restrict(SqliteLocation { file, url }: &SqliteLocation) {
    if url.contains("mode=rwc") {
        // If it cannot be made, SQLite says why.
        create_private(file).ok();
    }
    let Ok(real) = file.canonicalize() else {
        return;
    };
    let side_files = SIDE_FILES.map(|suffix| suffixed(&real, suffix));
    for path in copies_of(&real).chain(side_files).chain([real.clone()]) {
        if let Err(error) = keep_to_owner(&path) {
            tracing::warn!(file = %path.display(), %error, "cannot keep other users from reading it");
        }
    }
}

#[cfg(unix)]
fn keep_to_owner(path: &Path) -> std::io::Result<()> {
    use std::os::unix::fs::PermissionsExt;

    match path.metadata().map(|it| it.permissions().mode()) {
        Ok(mode) if mode & 0o177 != 0 => {
            fs::set_permissions(path, fs::Permissions::from_mode(mode & 0o600))
        }
        _ => Ok(()),
    }
}

/// A file has the access list of its folder.
#[cfg(not(unix))]
fn keep_to_owner(_: &Path) -> std::io::Result<()> {
    Ok(())
}

/// Rewrites a file of an old schema. It comes before the migration, so that a kill cannot skip it.
pub(super) async fn blank_old_deletions(
    connection: &mut AnyConnection,
    schema: i64,
) -> Result<(), OpenError> {
    if schema < FIRST_BLANKED_SCHEMA {
        let rewritten = connection.execute("VACUUM").await;
        rewritten.map_err(|error| OpenError::new(Engine::Sqlite, &error))?;
    }
    Ok(())
}

/// Deletes old copies, and the traces of deleted rows.
pub(super) async fn purge(
    backend: &dyn Backend,
    pool: &AnyPool,
    what: Purge,
    now: Moment,
) -> Result<(), Error> {
    let cleaned = match what {
        Purge::Log => Ok(()),
        Purge::LogAndFile => clean_file(backend, pool).await,
    };
    let emptied = within(LONG_TIME_LIMIT, purge_side_files(pool, now)).await;
    emptied.and(cleaned)
}

async fn clean_file(backend: &dyn Backend, pool: &AnyPool) -> Result<(), Error> {
    let size = "SELECT page_count * page_size FROM pragma_page_count, pragma_page_size";
    let size: i64 = within(TIME_LIMIT, query_scalar(size).fetch_one(pool)).await?;
    if size > LARGEST_REWRITTEN {
        return gaps::blank(backend).await;
    }
    within(LONG_TIME_LIMIT, pool.execute("VACUUM"))
        .await
        .map(drop)
}

async fn purge_side_files(pool: &AnyPool, now: Moment) -> sqlx::Result<()> {
    // The connection is not given back, since its time limit is changed.
    let mut connection = pool.acquire().await?;
    connection.close_on_drop();
    let file = query_scalar("SELECT file FROM pragma_database_list WHERE name = 'main'");
    let file: String = file.fetch_one(&mut *connection).await?;
    delete_old_copies(file.as_ref(), now);
    // Emptying the log holds up the writer, so most of the copying is done first, and a long
    // reader such as a backup is not waited for.
    let empty = "PRAGMA busy_timeout = 50; PRAGMA wal_checkpoint(PASSIVE); PRAGMA wal_checkpoint(TRUNCATE);";
    connection.execute(empty).await.map(drop)
}

fn delete_old_copies(file: &Path, now: Moment) {
    let is_old = |copy: &PathBuf| {
        let made = copy.metadata().and_then(|it| it.modified()).ok();
        let made = made.and_then(|made| made.duration_since(SystemTime::UNIX_EPOCH).ok());
        made.is_some_and(|made| now - (Moment(0) + made) >= COPIES_KEPT_FOR)
    };
    for copy in copies_of(file).filter(is_old) {
        match fs::remove_file(&copy) {
            Ok(()) => tracing::info!(copy = %copy.display(), "deleted an old copy"),
            Err(error) => {
                tracing::warn!(copy = %copy.display(), %error, "cannot delete an old copy")
            }
        }
    }
}

/// The copies that the bot has made of `ludo.db` by itself, such as `ludo.schema-3.2.db`, and
/// what restoring has replaced, with the side files of one that was damaged.
fn copies_of(file: &Path) -> impl Iterator<Item = PathBuf> {
    let is_a_copy = |name: &str| {
        let ending = name.strip_prefix(file.file_stem()?.to_str()?)?;
        let (label, side) = ending.rsplit_once(".db")?;
        let numbers = label
            .strip_prefix(".schema-")
            .or(label.strip_prefix(".replaced-"))?;
        let is_numbered = numbers
            .split(['.', '-'])
            .all(|part| part.parse::<u32>().is_ok());
        Some(is_numbered && (side.is_empty() || SIDE_FILES.contains(&side)))
    };
    let entries = fs::read_dir(file.with_file_name(".")).into_iter().flatten();
    entries
        .flatten()
        .filter(move |entry| entry.file_name().to_str().and_then(is_a_copy) == Some(true))
        .map(|entry| entry.path())
}
