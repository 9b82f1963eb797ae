//! Whole copies of a SQLite database: on request, and before its schema changes.

use std::fs::{self, File};
use std::io;
use std::path::{Path, PathBuf};

use sqlx::{AnyConnection, Connection, query};

use super::open::SqliteLocation;
use super::open_error::OpenError;

#[derive(Debug, thiserror::Error)]
pub enum BackupError {
    #[error(
        "this copies only SQLite. For PostgreSQL, run: pg_dump --format=custom --file=FILE \"$DATABASE_URL\""
    )]
    NotSqlite,
    #[error("there is no database at {}; run this in the bot's folder, or set DATABASE_URL", .0.display())]
    NoDatabase(PathBuf),
    #[error("{} exists, and is never overwritten; choose a new name", .0.display())]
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

/// Copies the database at `url` to a new file. It neither creates the database nor changes its
/// schema, and keeps no writer waiting.
pub async fn back_up(url: &str, to: &Path) -> Result<(), BackupError> {
    sqlx::any::install_default_drivers();
    let location = SqliteLocation::of(url)?.ok_or(BackupError::NotSqlite)?;
    if matches!(location.file.try_exists(), Ok(false)) {
        return Err(BackupError::NoDatabase(location.file));
    }
    let mut connection = AnyConnection::connect(&location.url).await?;
    copy(&mut connection, to).await?;
    Ok(connection.close().await?)
}

/// Copies `ludo.db` to `ludo.schema-3.db`, or to the first free name like it.
pub(super) async fn copy_beside(
    connection: &mut AnyConnection,
    file: &Path,
    schema: i64,
) -> Result<PathBuf, BackupError> {
    let mut to = file.with_extension(format!("schema-{schema}.db"));
    let mut number = 1;
    loop {
        match copy(connection, &to).await {
            Err(BackupError::Exists(_)) => number += 1,
            done => return done.map(|()| to),
        }
        to = file.with_extension(format!("schema-{schema}.{number}.db"));
    }
}

/// The copy gets its name only once it is whole and on the disk.
async fn copy(connection: &mut AnyConnection, to: &Path) -> Result<(), BackupError> {
    let unwritable = |cause: io::Error| match cause.kind() {
        io::ErrorKind::AlreadyExists => BackupError::Exists(to.into()),
        _ => BackupError::Unwritable {
            path: to.into(),
            cause,
        },
    };
    if to.symlink_metadata().is_ok() {
        return Err(BackupError::Exists(to.into()));
    }
    let partial = Partial::beside(to).map_err(unwritable)?;
    let vacuum = query("VACUUM INTO $1").bind(partial.path.as_str());
    vacuum.execute(connection).await?;
    partial.finish(to).map_err(unwritable)
}

/// A copy that is being written. It is deleted unless it is finished.
struct Partial {
    /// It is absolute, since SQLite would take a name that begins with `file:` for a URL.
    path: String,
    file: File,
}

impl Partial {
    fn beside(to: &Path) -> io::Result<Self> {
        let absolute = std::path::absolute(to)?;
        let name = absolute.to_str().ok_or(io::ErrorKind::InvalidFilename)?;
        let path = format!("{name}.{:08x}.partial", rand::random::<u32>());
        let file = create_private(path.as_ref())?;
        Ok(Self { path, file })
    }

    fn finish(self, to: &Path) -> io::Result<()> {
        self.file.sync_all()?;
        // Renaming would replace a file that has appeared meanwhile, so the name is claimed first.
        create_private(to)?;
        fs::rename(&self.path, to)
    }
}

impl Drop for Partial {
    fn drop(&mut self) {
        fs::remove_file(&self.path).ok();
    }
}

/// A copy holds names, and the seeds of games in play.
pub(super) fn create_private(path: &Path) -> io::Result<File> {
    let mut options = File::options();
    #[cfg(unix)]
    std::os::unix::fs::OpenOptionsExt::mode(&mut options, 0o600);
    options.write(true).create_new(true).open(path)
}
