//! Opening the database that a URL names.

use std::io::ErrorKind;
use std::path::{Path, PathBuf};
use std::sync::Arc;
use std::time::Duration;

use backon::{ConstantBuilder, Retryable};
use sqlx::any::AnyConnectOptions;
use sqlx::migrate::Migrate;
use sqlx::{AnyConnection, Connection, Executor};
use tokio::time::timeout;

use super::files::Partial;
use super::lock::{Hold, Ownership, Turn};
use super::migrations::{copy_and_migrate, latest, migrate, own_schema, schema_of};
use super::open_error::OpenError;
use super::pool::{Engine, Pool, TIME_LIMIT};
use super::writer::Connected;
use super::{Database, privacy};

/// For a server that is still starting, or a file that another process is creating.
const CONNECT_RETRIES: ConstantBuilder = ConstantBuilder::new()
    .with_delay(Duration::from_millis(500))
    .with_max_times(8);
const SQLITE_BUSY: &str = "5";

pub struct Opened {
    pub database: Database,
    /// Opening made its tables.
    pub is_new: bool,
    /// The copy that opening made before it changed the schema.
    pub copy_before_upgrade: Option<PathBuf>,
    /// A bot keeps it for as long as it runs.
    pub ownership: Option<Ownership>,
}

/// Why a database is opened.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Purpose {
    /// Only one bot runs on a SQLite file.
    Run,
    /// This can be done beside a running bot.
    Visit,
}

#[cfg(any(fuzzing, test, feature = "standin"))]
pub async fn open(url: &str) -> Result<Opened, OpenError> {
    open_to(Purpose::Visit, url).await
}

/// Opens `sqlite://PATH`, creating the file if need be, or `postgres://…`.
pub async fn open_to(purpose: Purpose, url: &str) -> Result<Opened, OpenError> {
    match SqliteLocation::of(url)? {
        Some(location) => open_sqlite(purpose, &location).await,
        None => open_postgres(url).await,
    }
}

async fn open_sqlite(purpose: Purpose, location: &SqliteLocation) -> Result<Opened, OpenError> {
    let engine = Engine::Sqlite;
    let turn = Turn::wait_for(&location.file).await?;
    let ownership = (purpose == Purpose::Run).then(|| turn.own()).transpose()?;
    Partial::clear(&turn.file, &turn);
    privacy::restrict(location);
    let mut connection = connect_in_time(engine, &location.url, engine.setup()).await?;
    let schema = schema_of(&mut connection).await;
    let schema = schema.map_err(|error| OpenError::new(engine, &error))?;
    // Nobody can take it before this turn ends, so it is enough that nobody has it now.
    if schema < latest() && ownership.is_none() {
        turn.own().map_err(OpenError::in_upgrade)?;
    }
    let copy_before_upgrade = copy_and_migrate(&mut connection, &turn, schema).await?;
    Ok(Opened {
        database: hand_over(connection, &location.url).await?,
        is_new: schema == 0,
        copy_before_upgrade,
        ownership,
    })
}

async fn open_postgres(url: &str) -> Result<Opened, OpenError> {
    let engine = Engine::Postgres;
    let mut connection = connect_in_time(engine, url, engine.setup()).await?;
    let locked = connection.lock().await;
    locked.map_err(|error| OpenError::in_migration(engine, &error))?;
    Hold::Shared.take(&mut connection).await?;
    let schema = schema_of(&mut connection).await;
    let schema = schema.map_err(|error| OpenError::new(engine, &error))?;
    if schema < latest() {
        let held = Hold::Alone.take(&mut connection).await;
        held.map_err(OpenError::in_upgrade)?;
    }
    migrate(&mut connection, engine).await?;
    Ok(Opened {
        database: hand_over(connection, url).await?,
        is_new: schema == 0,
        copy_before_upgrade: None,
        ownership: None,
    })
}

/// Closes the connection that opened a database, and gives a pool in its place.
async fn hand_over(mut connection: AnyConnection, url: &str) -> Result<Database, OpenError> {
    let engine = Engine::of(&connection);
    let explain = |error| OpenError::new(engine, &error);
    // It changes nothing, but fails in a database that can only be read.
    let write = connection.execute("DELETE FROM _sqlx_migrations WHERE version = 0");
    write.await.map_err(explain)?;
    connection.close().await.map_err(explain)?;
    Ok(pooled(engine, options(engine, url)?))
}

pub(super) fn pooled(engine: Engine, options: AnyConnectOptions) -> Database {
    Database::new(Arc::new(Connected::new(Pool::new(engine, options))))
}

fn options(engine: Engine, url: &str) -> Result<AnyConnectOptions, OpenError> {
    sqlx::any::install_default_drivers();
    url.parse().map_err(|error| OpenError::new(engine, &error))
}

/// One connection, since a pool would hide every cause behind its own time-out.
pub(super) async fn connect_in_time(
    engine: Engine,
    url: &str,
    setup: &'static str,
) -> Result<AnyConnection, OpenError> {
    timeout(TIME_LIMIT * 2, connect(&options(engine, url)?, setup))
        .await
        .map_err(|_| OpenError::NoAnswer)?
        .map_err(|error| OpenError::new(engine, &error))
}

pub(super) async fn connect(
    options: &AnyConnectOptions,
    setup: &'static str,
) -> sqlx::Result<AnyConnection> {
    let attempt = || async {
        let mut connection = AnyConnection::connect_with(options).await?;
        connection.execute(setup).await?;
        Ok(connection)
    };
    let may_pass = |error: &sqlx::Error| match error {
        sqlx::Error::Io(error) => error.kind() == ErrorKind::ConnectionRefused,
        sqlx::Error::Database(cause) => cause.is_transient_in_connect_phase() || is_busy(error),
        _ => false,
    };
    attempt.retry(CONNECT_RETRIES).when(may_pass).await
}

pub(super) fn is_busy(error: &sqlx::Error) -> bool {
    let code = error.as_database_error().and_then(|error| error.code());
    code.as_deref() == Some(SQLITE_BUSY)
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
        Ok(Some(Self {
            file: file.into(),
            url: format!("sqlite:{}?{}", escaped(path), options.join("&")),
        }))
    }

    /// A file that connecting does not create.
    pub fn at(file: &Path) -> Result<Self, OpenError> {
        if file.is_dir() {
            return Err(OpenError::IsFolder(file.into()));
        }
        // SQLite would take a name that begins with `file:` for a URL.
        let absolute = std::path::absolute(file).or(Err(OpenError::Missing(file.into())))?;
        Ok(Self {
            file: file.into(),
            url: format!("sqlite:{}?mode=rw", escaped(&absolute.to_string_lossy())),
        })
    }

    pub fn options(&self) -> Result<AnyConnectOptions, OpenError> {
        options(Engine::Sqlite, &self.url)
    }

    /// Connects in order to read, and so only to a database that this program has made.
    pub async fn connect_to_ours(&self) -> Result<AnyConnection, OpenError> {
        if matches!(self.file.try_exists(), Ok(false)) {
            return Err(OpenError::Missing(self.file.clone()));
        }
        let mut connection = connect_in_time(Engine::Sqlite, &self.url, "").await?;
        if let Err(error) = own_schema(&mut connection).await {
            connection.close().await.ok();
            return Err(error);
        }
        Ok(connection)
    }
}

fn escaped(path: &str) -> String {
    path.replace('%', "%25")
        .replace('#', "%23")
        .replace('?', "%3F")
}
