//! Opening the database that a URL names.

use std::io::ErrorKind;
use std::path::{Path, PathBuf};
use std::sync::Arc;
use std::time::Duration;

use backon::{ConstantBuilder, Retryable};
use sqlx::any::AnyConnectOptions;
use sqlx::{AnyConnection, Connection, Executor};
use tokio::time::timeout;

use super::migrations::{copy_and_migrate, migrate};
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
    /// The copy that opening made before it changed the schema.
    pub copy_before_upgrade: Option<PathBuf>,
}

/// Opens `sqlite://PATH`, creating the file if need be, or `postgres://…`.
pub async fn open(url: &str) -> Result<Opened, OpenError> {
    sqlx::any::install_default_drivers();
    let location = SqliteLocation::of(url)?;
    let (engine, url) = match &location {
        Some(location) => (Engine::Sqlite, location.url.as_str()),
        None => (Engine::Postgres, url),
    };
    let explain = |error| OpenError::new(engine, &error);
    let options: AnyConnectOptions = url.parse().map_err(explain)?;
    if let Some(location) = &location {
        privacy::restrict(location);
    }
    // A pool would hide every cause behind its own time-out.
    let mut connection = timeout(TIME_LIMIT * 2, connect(engine, &options))
        .await
        .map_err(|_| OpenError::NoAnswer)?
        .map_err(explain)?;
    let copy_before_upgrade = match &location {
        Some(location) => copy_and_migrate(&mut connection, &location.file).await?,
        None => migrate(&mut connection, engine).await.map(|()| None)?,
    };
    // It changes nothing, but fails in a database that can only be read.
    let write = connection.execute("DELETE FROM _sqlx_migrations WHERE version = 0");
    write.await.map_err(explain)?;
    connection.close().await.map_err(explain)?;
    Ok(Opened {
        database: Database::new(Arc::new(Connected::new(Pool::new(engine, options)))),
        copy_before_upgrade,
    })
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
