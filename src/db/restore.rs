//! Putting a backup in a SQLite database's place. It is prepared under another name, so that one
//! rename is the whole change.

use std::path::{Path, PathBuf};
use std::time::SystemTime;
use std::{fs, io};

use sqlx::{AnyConnection, Connection, query_scalar};

use super::Database;
use super::backup::{self, BackupError, unwritable};
use super::files::{Partial, SIDE_FILES, date_label, free_name, give_to_owner_of, suffixed};
use super::lock::{Ownership, Turn};
use super::migrations::migrate;
use super::open::{SqliteLocation, connect, is_busy, pooled};
use super::open_error::OpenError;
use super::pool::Engine;

/// Moves the log into the file and deletes it. It fails while any other program has the file open.
const END_THE_LOG: &str = "PRAGMA journal_mode = DELETE";

#[derive(Debug, thiserror::Error)]
pub enum RestoreError {
    #[error("it replaces only a SQLite database; for PostgreSQL, see Restore in docs/hosting.md")]
    NotSqlite,
    #[error("that is the database itself, and not a backup of it")]
    Itself,
    #[error("the backup cannot be used: {0}")]
    Unusable(OpenError),
    #[error("the backup is damaged; choose another")]
    Damaged,
    #[error("the database cannot be replaced: {0}")]
    Irreplaceable(#[from] OpenError),
    #[error(transparent)]
    Copy(#[from] BackupError),
}

/// A backup that has been checked, copied and upgraded. Dropping it leaves all as it was.
pub struct Restoration {
    /// The copy, for whatever must change before it takes the database's place.
    pub restored: Database,
    /// What is there now, if anything. It may be damaged, or of any schema.
    pub replaced: Option<Database>,
    partial: Partial,
    _ownership: Ownership,
    turn: Turn,
}

impl Restoration {
    pub async fn prepare(url: &str, backup: &Path) -> Result<Self, RestoreError> {
        let location = SqliteLocation::of(url)?.ok_or(RestoreError::NotSqlite)?;
        let turn = Turn::wait_for(&location.file).await?;
        let _ownership = turn.own()?;
        if backup.canonicalize().is_ok_and(|file| file == turn.file) {
            return Err(RestoreError::Itself);
        }
        let partial = checked_copy(backup, &turn).await?;
        give_to_owner_of(&turn.file, &partial.file);
        let restored = upgraded(partial.path.as_ref()).await;
        let restored = restored.map_err(RestoreError::Unusable)?;
        let replaced = SqliteLocation::at(&turn.file)?.options()?;
        Ok(Self {
            restored,
            replaced: (turn.file.exists()).then(|| pooled(Engine::Sqlite, replaced)),
            partial,
            _ownership,
            turn,
        })
    }

    /// Replaces the database, and says where the one that was there is kept.
    pub async fn finish(self) -> Result<Option<PathBuf>, RestoreError> {
        let file = &self.turn.file;
        self.restored.close().await;
        end_the_log(self.partial.path.as_ref()).await?;
        let kept = free_name(file, &format!("replaced-{}", date_label()));
        if let Some(replaced) = &self.replaced {
            replaced.close().await;
            // Any other failure may be the very damage that the backup is to mend.
            if let Err(OpenError::InUse) = end_the_log(file).await {
                return Err(OpenError::InUse.into());
            }
            let linked = fs::hard_link(file, &kept).or_else(|_| fs::copy(file, &kept).map(drop));
            linked.map_err(unwritable(&kept))?;
        }
        // SQLite would apply a log that is still here to the backup.
        for suffix in SIDE_FILES {
            match fs::rename(suffixed(file, suffix), suffixed(&kept, suffix)) {
                Err(error) if error.kind() == io::ErrorKind::NotFound => {}
                moved => moved.map_err(unwritable(&kept))?,
            }
        }
        // Its days are counted from now, however long ago the bot last wrote to it.
        for suffix in SIDE_FILES.into_iter().chain([""]) {
            let opened = fs::File::options()
                .write(true)
                .open(suffixed(&kept, suffix));
            opened
                .and_then(|it| it.set_modified(SystemTime::now()))
                .ok();
        }
        self.partial.replace(file).map_err(unwritable(file))?;
        Ok(self.replaced.map(|_| kept))
    }
}

async fn checked_copy(backup: &Path, turn: &Turn) -> Result<Partial, RestoreError> {
    let connected = async { SqliteLocation::at(backup)?.connect_to_ours().await };
    let mut connection = connected.await.map_err(RestoreError::Unusable)?;
    let copied = if is_sound(&mut connection).await {
        Ok(backup::copy(&mut connection, &turn.file, turn).await?)
    } else {
        Err(RestoreError::Damaged)
    };
    connection.close().await.map_err(BackupError::from)?;
    copied
}

async fn is_sound(connection: &mut AnyConnection) -> bool {
    let verdict = query_scalar::<_, String>("PRAGMA integrity_check(1)").fetch_one(connection);
    verdict.await.is_ok_and(|verdict| verdict == "ok")
}

async fn upgraded(file: &Path) -> Result<Database, OpenError> {
    let explain = |error| OpenError::new(Engine::Sqlite, &error);
    let options = SqliteLocation::at(file)?.options()?;
    let connected = connect(&options, Engine::Sqlite.setup()).await;
    let mut connection = connected.map_err(explain)?;
    let migrated = migrate(&mut connection, Engine::Sqlite).await;
    connection.close().await.map_err(explain)?;
    migrated.map(|()| pooled(Engine::Sqlite, options))
}

async fn end_the_log(file: &Path) -> Result<(), OpenError> {
    let options = SqliteLocation::at(file)?.options()?;
    match async { connect(&options, END_THE_LOG).await?.close().await }.await {
        Err(error) if is_busy(&error) => Err(OpenError::InUse),
        ended => ended.map_err(|error| OpenError::new(Engine::Sqlite, &error)),
    }
}
