//! Why a database cannot be opened, and what to do about it.

use std::path::PathBuf;

use sqlx::migrate::MigrateError;

use super::backup::BackupError;
use super::pool::Engine;

/// It never quotes the URL, which may hold a password.
#[derive(Debug, thiserror::Error)]
pub enum OpenError {
    #[error("it names no file, so every game would be lost; use a path such as sqlite://ludo.db")]
    NoFile,
    #[error("the folder {} does not exist; create it, or choose another path", .0.display())]
    NoFolder(PathBuf),
    #[error("{} is a folder; add a file's name, such as ludo.db", .0.display())]
    IsFolder(PathBuf),
    #[error("there is no database at {}; check the path, and the current folder", .0.display())]
    Missing(PathBuf),
    #[error("it holds no database of this program's")]
    NotOurs,
    #[error("another bot, or another program, is using it; stop that first")]
    InUse,
    #[error("its schema needs updating, but a bot or a copy is using it; stop that first")]
    InUseBeforeUpgrade,
    #[error("cannot lock it: {0}; let the bot's user write to the file and to its folder")]
    NoLock(std::io::Error),
    #[error("the server did not answer; check the host, the port and any firewall")]
    NoAnswer,
    #[error("a newer release has changed its schema; run that release, or restore a backup")]
    NewerSchema,
    #[error("its schema is another program's; give the bot an empty database")]
    ForeignSchema,
    #[error("its schema is changed only after a copy has been made, which failed: {0}")]
    NoCopy(BackupError),
    #[error("{cause}; {cure}")]
    Refused { cause: String, cure: &'static str },
}

impl OpenError {
    pub(super) fn new(engine: Engine, error: &sqlx::Error) -> Self {
        let (cause, cure) = match error {
            sqlx::Error::Database(error) => {
                let code = error.code().unwrap_or_default();
                let cure = match engine {
                    Engine::Sqlite => sqlite_cure(code.parse().unwrap_or(0)),
                    Engine::Postgres => postgres_cure(&code),
                };
                (error.message().to_owned(), cure)
            }
            sqlx::Error::Io(error) => (
                error.to_string(),
                "check the host and the port, and that the server is running",
            ),
            sqlx::Error::Tls(error) => (
                error.to_string(),
                "check sslmode and sslrootcert against the server's certificate",
            ),
            sqlx::Error::Configuration(error) => (
                error.to_string(),
                "check the URL's form, and percent-encode any of @ : / ? # in a password",
            ),
            other => (other.to_string(), CHECK_THE_URL),
        };
        Self::Refused { cause, cure }
    }

    pub(super) fn in_upgrade(self) -> Self {
        match self {
            Self::InUse => Self::InUseBeforeUpgrade,
            other => other,
        }
    }

    pub(super) fn in_migration(engine: Engine, error: &MigrateError) -> Self {
        match error {
            MigrateError::VersionMissing(_) => Self::NewerSchema,
            MigrateError::VersionMismatch(_) => Self::ForeignSchema,
            MigrateError::ExecuteMigration(sqlx::Error::Database(error), _)
                if error.message().contains("already exists") =>
            {
                Self::ForeignSchema
            }
            MigrateError::Execute(error) | MigrateError::ExecuteMigration(error, _) => {
                Self::new(engine, error)
            }
            other => Self::Refused {
                cause: other.to_string(),
                cure: "restore a backup",
            },
        }
    }
}

const CHECK_THE_URL: &str = "check that the URL names the right database";

/// The low byte of a result code is its kind: <https://sqlite.org/rescode.html>.
const fn sqlite_cure(code: u32) -> &'static str {
    match code & 0xFF {
        3 | 8 | 14 => "let the bot's user write to the file and to its folder",
        5 | 6 => "close the program that holds it",
        10 | 13 => "check that the disk works and has room",
        11 => "restore a backup",
        26 => "choose another path, or move that file away",
        _ => CHECK_THE_URL,
    }
}

/// The codes are in appendix A of PostgreSQL's manual.
fn postgres_cure(code: &str) -> &'static str {
    match code {
        "28000" | "28P01" => "check the user and the password, and the server's pg_hba.conf",
        "3D000" => "create it with createdb, and the bot will make its tables",
        "3F000" | "42501" => "make the bot's user the database's owner",
        "25006" => "connect to the primary server, not a replica",
        "53300" => "raise max_connections: each process needs four",
        "08P01" | "26000" | "42P05" => {
            "PgBouncer needs pool_mode = session and ignore_startup_parameters = extra_float_digits"
        }
        _ => CHECK_THE_URL,
    }
}
