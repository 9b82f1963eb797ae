//! Who may use a database at the same time. Every lock ends with its process, however that ends.
//!
//! | | SQLite | PostgreSQL |
//! |---|---|---|
//! | Whoever opens it waits for | a [`Turn`] | sqlx's lock for migrations |
//! | A running bot holds | the [`Ownership`] | a [`Hold::Shared`] on each connection |
//! | Upgrading, restoring and copying need | the [`Ownership`] | a [`Hold::Alone`] |

use std::fs::{self, File, TryLockError};
use std::io;
use std::path::{Path, PathBuf};

use sqlx::{AnyConnection, AssertSqlSafe, Executor};

use super::files::{create_private, give_to_owner_of, suffixed};
use super::open_error::OpenError;
use super::pool::Engine;

/// "ludo" in ASCII, and the schema, since bots in different schemas share nothing.
const ADVISORY_KEY: &str = "1819632751, hashtext(current_schema())";
const LOCK_NOT_AVAILABLE: &str = "55P03";

/// While it lasts, no other process opens, copies or replaces that SQLite file.
pub(super) struct Turn {
    /// Without symbolic links, so that all its names have the same locks.
    pub file: PathBuf,
    _lock: File,
}

/// While it lasts, no other process runs a bot on that SQLite file or changes its schema.
pub struct Ownership {
    _lock: File,
}

impl Turn {
    pub async fn wait_for(file: &Path) -> Result<Self, OpenError> {
        let locked = async {
            let file = resolved(file)?;
            let lock = lock_file(&file, ".opening.lock")?;
            let locking = tokio::task::spawn_blocking(move || lock.lock().map(|()| lock));
            let _lock = locking.await??;
            Ok(Self { file, _lock })
        };
        locked.await.map_err(OpenError::NoLock)
    }

    /// It takes a turn to ask, so that a `check` which is upgrading is waited for, and is not
    /// mistaken for a bot.
    pub fn own(&self) -> Result<Ownership, OpenError> {
        let lock = lock_file(&self.file, ".running.lock").map_err(OpenError::NoLock)?;
        match lock.try_lock() {
            Ok(()) => Ok(Ownership { _lock: lock }),
            Err(TryLockError::WouldBlock) => Err(OpenError::InUse),
            Err(TryLockError::Error(error)) => Err(OpenError::NoLock(error)),
        }
    }
}

/// The database itself is never locked, since closing any descriptor of it would drop SQLite's own
/// locks. This file is never deleted, or two processes could each lock one of the same name.
fn lock_file(database: &Path, suffix: &str) -> io::Result<File> {
    let path = suffixed(database, suffix);
    match create_private(&path) {
        Ok(file) => {
            give_to_owner_of(database, &file);
            Ok(file)
        }
        Err(error) if error.kind() == io::ErrorKind::AlreadyExists => {
            File::options().write(true).open(path)
        }
        Err(error) => Err(error),
    }
}

/// Where a file is, or would be created.
fn resolved(file: &Path) -> io::Result<PathBuf> {
    match fs::canonicalize(file) {
        Err(error) if error.kind() == io::ErrorKind::NotFound => match fs::read_link(file) {
            Ok(target) => resolved(&file.with_file_name(target)),
            Err(_) => std::path::absolute(file),
        },
        found => found,
    }
}

/// A connection's claim on a PostgreSQL database.
#[derive(Clone, Copy)]
pub(super) enum Hold {
    Shared,
    Alone,
}

impl Hold {
    /// It waits a little, since a server takes a moment to notice that a process has ended.
    pub async fn take(self, connection: &mut AnyConnection) -> Result<(), OpenError> {
        let function = match self {
            Self::Shared => "pg_advisory_lock_shared",
            Self::Alone => "pg_advisory_lock",
        };
        let sql = format!(
            "DO $$ BEGIN SET LOCAL lock_timeout = '2s'; PERFORM {function}({ADVISORY_KEY}); END $$"
        );
        match connection.execute(AssertSqlSafe(sql)).await {
            Ok(_) => Ok(()),
            Err(sqlx::Error::Database(error))
                if error.code().as_deref() == Some(LOCK_NOT_AVAILABLE) =>
            {
                Err(OpenError::InUse)
            }
            Err(error) => Err(OpenError::new(Engine::Postgres, &error)),
        }
    }
}
