//! Opening the database and bringing its schema up to date.

use std::io::ErrorKind;
use std::path::{Path, PathBuf};
use std::time::Duration;

use backon::{ConstantBuilder, Retryable};
use sqlx::any::AnyConnectOptions;
use sqlx::migrate::{Migration, MigrationType, Migrator};
use sqlx::{AnyConnection, AnyPool, Connection, Executor, SqlSafeStr};
use tokio::time::timeout;

use super::pool::{Engine, Pool, TIME_LIMIT};
use super::writer::Writer;
use super::{Error, OpenError, backup, forgetting};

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
    (
        "contests",
        include_str!("../../../assets/migrations/0005_contests.sql"),
    ),
    (
        "ratings",
        include_str!("../../../assets/migrations/0006_ratings.sql"),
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
    /// The copy that opening made before it changed the schema.
    pub copy_before_upgrade: Option<PathBuf>,
}

impl SqlStore {
    /// Opens `sqlite://PATH`, creating the file if need be, or `postgres://…`.
    pub async fn open(url: &str) -> Result<Self, OpenError> {
        sqlx::any::install_default_drivers();
        let location = SqliteLocation::of(url)?;
        let (engine, url) = match &location {
            Some(location) => (Engine::Sqlite, location.url.as_str()),
            None => (Engine::Postgres, url),
        };
        let explain = |error| OpenError::new(engine, &error);
        let options: AnyConnectOptions = url.parse().map_err(explain)?;
        // A pool would hide every cause behind its own time-out.
        let mut connection = timeout(TIME_LIMIT * 2, connect(engine, &options))
            .await
            .map_err(|_| OpenError::NoAnswer)?
            .map_err(explain)?;
        let copy_before_upgrade = match &location {
            Some(location) => copy_and_migrate(&mut connection, &location.file).await?,
            None => {
                migrate(&mut connection, engine).await?;
                None
            }
        };
        // It changes nothing, but fails in a database that can only be read.
        let write = connection.execute("DELETE FROM heartbeats WHERE shard_count = 0");
        write.await.map_err(explain)?;
        connection.close().await.map_err(explain)?;
        let pool = Pool::new(engine, options);
        let writer = Writer::spawn(pool.clone());
        if let Err(error) = writer.write(forgetting::CarryOver).await {
            tracing::error!(%error, "cannot carry over requests to be forgotten; the next start will");
        }
        Ok(Self {
            pool,
            writer,
            copy_before_upgrade,
        })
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

/// Copies a SQLite database of an older schema before it is migrated, and says where to.
async fn copy_and_migrate(
    connection: &mut AnyConnection,
    file: &Path,
) -> Result<Option<PathBuf>, OpenError> {
    let schema = backup::schema_of(connection).await;
    let schema = schema.map_err(|error| OpenError::new(Engine::Sqlite, &error))?;
    if !(1..MIGRATIONS.len() as i64).contains(&schema) {
        return migrate(connection, Engine::Sqlite).await.map(|()| None);
    }
    let copy = backup::copy_beside(connection, file, schema).await;
    let copy = copy.map_err(OpenError::NoCopy)?;
    let migrated = migrate(connection, Engine::Sqlite).await;
    // Otherwise a service that keeps restarting would fill the disk with copies.
    if migrated.is_err() && backup::schema_of(connection).await.ok() == Some(schema) {
        std::fs::remove_file(&copy).ok();
    } else {
        tracing::warn!(copy = %copy.display(), "copied the database before updating its schema");
    }
    migrated.map(|()| Some(copy))
}

async fn migrate(connection: &mut AnyConnection, engine: Engine) -> Result<(), OpenError> {
    let migrations = (1..).zip(MIGRATIONS).map(|(version, &(name, sql))| {
        let sql = sql.into_sql_str();
        Migration::new(version, name.into(), MigrationType::Simple, sql, false)
    });
    let migrator = Migrator::with_migrations(migrations.collect());
    let migrated = migrator.run(connection).await;
    migrated.map_err(|error| OpenError::in_migration(engine, &error))
}

pub(super) struct SqliteLocation {
    pub file: PathBuf,
    /// As sqlx wants it.
    pub url: String,
}

impl SqliteLocation {
    /// `None` for another engine's URL. The path is taken literally: `sqlite://ludo.db` is a file
    /// here, not a host.
    pub fn of(url: &str) -> Result<Option<Self>, OpenError> {
        let Some(location) = url.strip_prefix("sqlite:") else {
            return Ok(None);
        };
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
        Ok(Some(Self {
            file: file.into(),
            url: format!("sqlite:{path}?{}", options.join("&")),
        }))
    }
}

/// Gives up on a statement that hangs, so that its table can answer.
pub async fn in_time<T>(statement: impl Future<Output = sqlx::Result<T>>) -> Result<T, Error> {
    let answered = timeout(TIME_LIMIT, statement).await;
    Ok(answered.map_err(|_| Error::TimedOut)??)
}
