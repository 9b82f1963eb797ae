//! Whole copies of a SQLite database: on request, and before its schema changes.

use std::path::{Path, PathBuf};
use std::{fs, io};

use sqlx::{AnyConnection, Connection, query};

use super::files::{Partial, date_label, free_name};
use super::lock::Turn;
use super::open::SqliteLocation;
use super::open_error::OpenError;

#[derive(Debug, thiserror::Error)]
pub enum BackupError {
    #[error(
        "this copies only SQLite. For PostgreSQL, run: pg_dump --format=custom --file=FILE postgres://USER@HOST/DATABASE"
    )]
    NotSqlite,
    #[error("{} exists, and is never overwritten; choose a new name, or a folder", .0.display())]
    Exists(PathBuf),
    #[error("cannot write {}: {cause}", path.display())]
    Unwritable { path: PathBuf, cause: io::Error },
    #[error("cannot copy the database: {0}")]
    Database(String),
}

impl From<sqlx::Error> for BackupError {
    fn from(error: sqlx::Error) -> Self {
        Self::Database(error.to_string())
    }
}

impl From<OpenError> for BackupError {
    fn from(error: OpenError) -> Self {
        Self::Database(error.to_string())
    }
}

/// Copies the database at `url` to a new file, or to a dated one if `to` is a folder, and says
/// where to. It neither creates the database nor changes its schema, and keeps no writer waiting.
pub async fn back_up(url: &str, to: &Path) -> Result<PathBuf, BackupError> {
    let location = SqliteLocation::of(url)?.ok_or(BackupError::NotSqlite)?;
    // Before the turn, so that a mistake leaves no lock file behind.
    location.connect_to_ours().await?.close().await?;
    let is_folder = to.is_dir() || to.to_string_lossy().ends_with(std::path::is_separator);
    if is_folder {
        fs::create_dir_all(to).map_err(unwritable(to))?;
    } else if to.symlink_metadata().is_ok() {
        return Err(BackupError::Exists(to.into()));
    } else {
        fs::metadata(to.with_file_name(".")).map_err(unwritable(to))?;
    }
    let turn = Turn::wait_for(&location.file).await?;
    let to = match location.file.file_name() {
        Some(name) if is_folder => free_name(&to.join(name), &date_label()),
        _ => to.into(),
    };
    let mut connection = location.connect_to_ours().await?;
    let copied = copy(&mut connection, &to, &turn).await;
    connection.close().await?;
    copied?.finish(&to).map_err(unwritable(&to))?;
    Ok(to)
}

/// Copies `ludo.db` to `ludo.schema-3.db`, or to the first free name like it.
pub(super) async fn copy_beside(
    connection: &mut AnyConnection,
    turn: &Turn,
    schema: i64,
) -> Result<PathBuf, BackupError> {
    let to = free_name(&turn.file, &format!("schema-{schema}"));
    let partial = copy(connection, &to, turn).await?;
    partial.finish(&to).map_err(unwritable(&to))?;
    Ok(to)
}

/// A whole copy, which has yet to be named `to`.
pub(super) async fn copy(
    connection: &mut AnyConnection,
    to: &Path,
    turn: &Turn,
) -> Result<Partial, BackupError> {
    let partial = Partial::beside(to, turn).map_err(unwritable(to))?;
    let vacuum = query("VACUUM INTO $1").bind(partial.path.as_str());
    vacuum.execute(connection).await?;
    Ok(partial)
}

pub(super) fn unwritable(path: &Path) -> impl Fn(io::Error) -> BackupError {
    move |cause| match cause.kind() {
        io::ErrorKind::AlreadyExists => BackupError::Exists(path.into()),
        _ => BackupError::Unwritable {
            path: path.into(),
            cause,
        },
    }
}
