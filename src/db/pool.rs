//! The connections to the database.

use std::sync::Arc;
use std::time::Duration;

use parking_lot::Mutex;
use sqlx::any::{AnyConnectOptions, AnyPoolOptions};
use sqlx::{AnyConnection, AnyPool, Executor};
use tokio::time::timeout;

use super::Error;
use super::lock::Hold;
use super::migrations::{latest, schema_of};
use super::open_error::OpenError;

/// Nothing waits longer than this for a database that has stopped answering.
pub(super) const TIME_LIMIT: Duration = Duration::from_secs(5);
pub(super) const LONG_TIME_LIMIT: Duration = Duration::from_secs(30);

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Engine {
    Sqlite,
    Postgres,
}

impl Engine {
    pub(super) fn of(connection: &AnyConnection) -> Self {
        match connection.backend_name() {
            "SQLite" => Self::Sqlite,
            _ => Self::Postgres,
        }
    }

    /// What each new connection runs first.
    pub(super) const fn setup(self) -> &'static str {
        match self {
            // `synchronous = FULL` makes a commit survive a power cut. `secure_delete` blanks
            // whatever is deleted; at `FAST` it would leave whole pages as they were.
            Self::Sqlite => {
                "PRAGMA journal_mode = WAL; PRAGMA synchronous = FULL; PRAGMA secure_delete = ON;"
            }
            // The server would keep the locks of a connection that died silently for hours.
            Self::Postgres => {
                "SET idle_in_transaction_session_timeout = '5s'; SET tcp_keepalives_idle = 30; SET tcp_keepalives_interval = 5"
            }
        }
    }

    pub(super) const fn begin(self) -> &'static str {
        match self {
            // It must take its write lock up front, or it fails instead of waiting for it.
            Self::Sqlite => "BEGIN IMMEDIATE",
            Self::Postgres => "BEGIN",
        }
    }

    /// A slow disk is worth waiting for, and a silent connection is not.
    pub(super) const fn write_time_limit(self) -> Duration {
        match self {
            Self::Sqlite => LONG_TIME_LIMIT,
            Self::Postgres => TIME_LIMIT,
        }
    }
}

/// A pool that can be replaced whole. In sqlx's own, a connection that died silently never gives
/// its place back.
#[derive(Clone)]
pub(super) struct Pool {
    pub engine: Engine,
    current: Arc<Mutex<AnyPool>>,
}

impl Pool {
    pub fn new(engine: Engine, options: AnyConnectOptions) -> Self {
        let pool = AnyPoolOptions::new()
            .max_connections(4)
            .acquire_timeout(TIME_LIMIT)
            // A server can drop a connection; a file cannot.
            .test_before_acquire(engine == Engine::Postgres)
            .after_connect(move |connection, _| Box::pin(prepare(connection, engine)))
            .connect_lazy_with(options);
        Self {
            engine,
            current: Arc::new(Mutex::new(pool)),
        }
    }

    pub fn current(&self) -> AnyPool {
        self.current.lock().clone()
    }

    /// Gives up every connection to a server, since what killed one has usually killed them all.
    pub fn reconnect(&self) {
        let mut current = self.current.lock();
        if self.engine == Engine::Postgres && !current.is_closed() {
            let options = AnyConnectOptions::clone(&current.connect_options());
            let new = current.options().clone().connect_lazy_with(options);
            let old = std::mem::replace(&mut *current, new);
            tokio::spawn(async move { timeout(TIME_LIMIT, old.close()).await });
        }
    }
}

async fn prepare(connection: &mut AnyConnection, engine: Engine) -> sqlx::Result<()> {
    connection.execute(engine.setup()).await?;
    if engine == Engine::Postgres {
        let refuse = |error: OpenError| sqlx::Error::Configuration(error.into());
        Hold::Shared.take(connection).await.map_err(refuse)?;
        // It may have been upgraded while this process had no connection, and so held no lock.
        if schema_of(connection).await? > latest() {
            return Err(refuse(OpenError::NewerSchema));
        }
    }
    Ok(())
}

/// Gives up on a statement that hangs, so that whoever waits for it can answer.
pub(super) async fn within<T>(
    limit: Duration,
    statement: impl Future<Output = sqlx::Result<T>>,
) -> Result<T, Error> {
    let answered = timeout(limit, statement).await;
    Ok(answered.map_err(|_| Error::TimedOut)??)
}
