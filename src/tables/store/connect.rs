//! Opening the database and bringing its schema up to date.

use std::time::Duration;

use sqlx::any::AnyPoolOptions;
use sqlx::migrate::{Migration, MigrationType, Migrator};
use sqlx::{AnyPool, Executor, SqlSafeStr};

use super::Error;
use super::writer::Writer;

/// Released migrations never change: their checksums are stored.
const MIGRATIONS: &[(&str, &str)] = &[(
    "initial",
    include_str!("../../../assets/migrations/0001_initial.sql"),
)];

/// `synchronous = FULL` makes a commit survive a power cut. `secure_delete` blanks what
/// `/ludo forget` removes, where that costs no extra writes.
const SQLITE_SETUP: &str =
    "PRAGMA journal_mode = WAL; PRAGMA synchronous = FULL; PRAGMA secure_delete = FAST;";

/// No reader waits longer than this for a database that has stopped answering.
pub(super) const PATIENCE: Duration = Duration::from_secs(5);

/// The SQL store. Clones share its connections, and other modules keep their own rows through them.
#[derive(Clone)]
pub struct SqlStore {
    pub pool: AnyPool,
    pub writer: Writer,
}

impl SqlStore {
    /// Opens `sqlite://PATH`, creating the file if need be, or `postgres://…`.
    pub async fn open(url: &str) -> Result<Self, Error> {
        sqlx::any::install_default_drivers();
        let sqlite = url.starts_with("sqlite:");
        let url = if sqlite {
            creating_if_missing(url)
        } else {
            url.to_owned()
        };
        let pool = AnyPoolOptions::new()
            .max_connections(4)
            .acquire_timeout(PATIENCE)
            // A server can drop a connection behind our back; a file cannot.
            .test_before_acquire(!sqlite)
            .after_connect(move |connection, _| {
                Box::pin(async move {
                    if sqlite {
                        connection.execute(SQLITE_SETUP).await?;
                    }
                    Ok(())
                })
            })
            .connect(&url)
            .await?;
        let migration = |(version, &(name, sql)): (i64, &(&'static str, &'static str))| {
            Migration::new(
                version,
                name.into(),
                MigrationType::Simple,
                sql.into_sql_str(),
                false,
            )
        };
        let migrator = Migrator::with_migrations((1..).zip(MIGRATIONS).map(migration).collect());
        migrator
            .run(&pool)
            .await
            .map_err(|error| Error::Database(error.to_string()))?;
        // SQLite must take its write lock up front, or it fails instead of waiting for it.
        let writer = Writer::spawn(
            pool.clone(),
            if sqlite { "BEGIN IMMEDIATE" } else { "BEGIN" },
        );
        Ok(Self { pool, writer })
    }

    pub async fn close(&self) {
        self.pool.close().await;
    }
}

/// The path is taken literally: `sqlite://ludo.db` is a file here, not a host.
fn creating_if_missing(url: &str) -> String {
    let rest = url.trim_start_matches("sqlite:");
    let rest = rest.strip_prefix("//").unwrap_or(rest);
    let (path, options) = rest.split_once('?').unwrap_or((rest, "mode=rwc"));
    format!(
        "sqlite:{}?{options}",
        path.replace('%', "%25").replace('#', "%23")
    )
}

/// Gives up on a read that hangs, so that its table can answer.
pub async fn in_time<T>(read: impl Future<Output = Result<T, sqlx::Error>>) -> Result<T, Error> {
    let answered = tokio::time::timeout(PATIENCE, read).await;
    Ok(answered.map_err(|_| Error::TimedOut)??)
}
