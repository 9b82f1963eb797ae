//! Opening the database and bringing its schema up to date.

use std::io::ErrorKind;
use std::path::Path;
use std::time::Duration;

use backon::{ConstantBuilder, Retryable};
use sqlx::any::AnyConnectOptions;
use sqlx::migrate::{Migration, MigrationType, Migrator};
use sqlx::{AnyConnection, AnyPool, Connection, Executor, SqlSafeStr};
use tokio::time::timeout;

use super::pool::{Engine, Pool, TIME_LIMIT};
use super::writer::Writer;
use super::{Error, OpenError, forgetting};

/// Released migrations never change: their checksums are stored.
const MIGRATIONS: &[(&str, &str)] = &[
    (
        "initial",
        include_str!("../../../assets/migrations/0001_initial.sql"),
    ),
    (
        "damaged rows",
        include_str!("../../../assets/migrations/0002_damaged_rows.sql"),
    ),
    (
        "seasons",
        include_str!("../../../assets/migrations/0003_seasons.sql"),
    ),
    (
        "languages",
        include_str!("../../../assets/migrations/0004_languages.sql"),
    ),
];

/// For a server that is still starting, or a file that another process is creating.
const CONNECT_RETRIES: ConstantBuilder = ConstantBuilder::new()
    .with_delay(Duration::from_millis(500))
    .with_max_times(8);
const SQLITE_BUSY: &str = "5";

/// The SQL store. Clones share its connections, and other modules keep their own rows through them.
#[derive(Clone)]
pub struct SqlStore {
    pool: Pool,
    pub writer: Writer,
}

impl SqlStore {
    /// Opens `sqlite://PATH`, creating the file if need be, or `postgres://…`.
    pub async fn open(url: &str) -> Result<Self, OpenError> {
        sqlx::any::install_default_drivers();
        let (engine, url) = match url.strip_prefix("sqlite:") {
            Some(location) => (Engine::Sqlite, sqlite_url(location)?),
            None => (Engine::Postgres, url.to_owned()),
        };
        let explain = |error| OpenError::new(engine, &error);
        let options: AnyConnectOptions = url.parse().map_err(explain)?;
        // A pool would hide every cause behind its own time-out.
        let mut connection = timeout(TIME_LIMIT * 2, connect(engine, &options))
            .await
            .map_err(|_| OpenError::NoAnswer)?
            .map_err(explain)?;
        migrator()
            .run(&mut connection)
            .await
            .map_err(|error| OpenError::in_migration(engine, &error))?;
        // It changes nothing, but fails in a database that can only be read.
        let write = connection.execute("DELETE FROM heartbeats WHERE shard_count = 0");
        write.await.map_err(explain)?;
        connection.close().await.map_err(explain)?;
        let pool = Pool::new(engine, options);
        let writer = Writer::spawn(pool.clone());
        if let Err(error) = writer.write(forgetting::CarryOver).await {
            tracing::error!(%error, "cannot carry over requests to be forgotten; the next start will");
        }
        Ok(Self { pool, writer })
    }

    /// The connections for one read. They are replaced when they die, so do not keep them.
    pub fn pool(&self) -> AnyPool {
        self.pool.current()
    }

    pub async fn close(&self) {
        self.pool().close().await;
    }
}

async fn connect(engine: Engine, options: &AnyConnectOptions) -> sqlx::Result<AnyConnection> {
    let attempt = || async {
        let mut connection = AnyConnection::connect_with(options).await?;
        connection.execute(engine.setup()).await?;
        Ok(connection)
    };
    let may_pass = |error: &sqlx::Error| match error {
        sqlx::Error::Io(error) => error.kind() == ErrorKind::ConnectionRefused,
        sqlx::Error::Database(error) => {
            error.is_transient_in_connect_phase() || error.code().as_deref() == Some(SQLITE_BUSY)
        }
        _ => false,
    };
    attempt.retry(CONNECT_RETRIES).when(may_pass).await
}

fn migrator() -> Migrator {
    let migrations = (1..).zip(MIGRATIONS).map(|(version, &(name, sql))| {
        let sql = sql.into_sql_str();
        Migration::new(version, name.into(), MigrationType::Simple, sql, false)
    });
    Migrator::with_migrations(migrations.collect())
}

/// The path is taken literally: `sqlite://ludo.db` is a file here, not a host.
fn sqlite_url(location: &str) -> Result<String, OpenError> {
    let location = location.strip_prefix("//").unwrap_or(location);
    let (path, options) = location.split_once('?').unwrap_or((location, ""));
    let mut options: Vec<_> = options.split_terminator('&').collect();
    if matches!(path, "" | ":memory:") || options.contains(&"mode=memory") {
        return Err(OpenError::NoFile);
    }
    let file = Path::new(path);
    if file.is_dir() {
        return Err(OpenError::IsFolder(file.into()));
    }
    if let Some(folder) = file.parent()
        && !folder.as_os_str().is_empty()
        && matches!(folder.try_exists(), Ok(false))
    {
        return Err(OpenError::NoFolder(folder.into()));
    }
    if !options.iter().any(|option| option.starts_with("mode=")) {
        options.push("mode=rwc");
    }
    let path = path.replace('%', "%25").replace('#', "%23");
    Ok(format!("sqlite:{path}?{}", options.join("&")))
}

/// Gives up on a statement that hangs, so that its table can answer.
pub async fn in_time<T>(statement: impl Future<Output = sqlx::Result<T>>) -> Result<T, Error> {
    let answered = timeout(TIME_LIMIT, statement).await;
    Ok(answered.map_err(|_| Error::TimedOut)??)
}
