//! Keeps one shard connected: it chooses between resuming and logging in, and pauses before either.

use std::sync::Arc;
use std::time::Duration;

use backon::{BackoffBuilder, ExponentialBackoff, ExponentialBuilder};
use tokio::time::{Instant, sleep, sleep_until, timeout};
use tokio_util::sync::CancellationToken;

use super::connection::Connection;
use super::protocol::{Disconnect, Remedy, Session};
use super::{Gateway, Uplink};
use crate::discord::api::ApiError;
use crate::id::Shard;

/// A connection that has served this long was no failure, so the pauses start again from the least.
const STABLE_AFTER: Duration = Duration::from_mins(1);
const CLOSE_LIMIT: Duration = Duration::from_secs(1);
/// After this many in a row, the fault may be with the session or its own address.
const MOST_FAILED_RESUMES: u32 = 3;

/// Between any two attempts. Jitter lengthens each pause by up to as much again.
const ATTEMPT_PAUSES: ExponentialBuilder = ExponentialBuilder::new()
    .with_min_delay(Duration::from_millis(250))
    .with_max_delay(Duration::from_secs(8))
    .without_max_times()
    .with_jitter();
/// Between two logins, of which Discord allows 1,000 a day.
const LOGIN_PAUSES: ExponentialBuilder = ExponentialBuilder::new()
    .with_min_delay(Duration::from_secs(5))
    .with_max_delay(Duration::from_mins(5))
    .without_max_times();
/// The least pause after Discord has complained of too many payloads.
const RATE_LIMIT_PAUSE: Duration = Duration::from_secs(5);

pub struct Supervisor<U: Uplink> {
    gateway: Arc<Gateway<U>>,
    shard: Shard,
    /// Kept here while it serves, so that a stop can close it.
    connection: Option<Connection<U>>,
    session: Option<Session>,
    /// Where it logged in, or else the session's own address. It can resume at either.
    other_url: String,
    /// In a row. One counts from its greeting until it has served.
    failed_resumes: u32,
    attempt_pauses: ExponentialBackoff,
    login_pauses: ExponentialBackoff,
    next_login: Instant,
}

impl<U: Uplink> Supervisor<U> {
    pub fn new(gateway: Arc<Gateway<U>>, shard: Shard) -> Self {
        Self {
            gateway,
            shard,
            connection: None,
            session: None,
            other_url: String::new(),
            failed_resumes: 0,
            attempt_pauses: ATTEMPT_PAUSES.build(),
            login_pauses: LOGIN_PAUSES.build(),
            next_login: Instant::now(),
        }
    }

    pub async fn run(mut self, stop: CancellationToken) -> Result<(), ApiError> {
        let failed = stop.run_until_cancelled(self.keep_connected()).await;
        if let Some(connection) = self.connection {
            timeout(CLOSE_LIMIT, connection.close()).await.ok();
        }
        failed.map_or(Ok(()), Err)
    }

    /// Ends only with an error that no further attempt can cure.
    async fn keep_connected(&mut self) -> ApiError {
        loop {
            let least_pause = match self.attempt().await {
                Ok(pause) => pause,
                Err(error @ (ApiError::Token | ApiError::Incurable(_))) => return error,
                Err(error) => {
                    tracing::warn!(shard = self.shard.id, %error, "cannot ask how many logins are left; trying again");
                    error.retry_after()
                }
            };
            let pause = self.attempt_pauses.next().unwrap_or_default();
            sleep(pause.max(least_pause)).await;
        }
    }

    /// Serves the shard on one connection, and gives the least pause before the next.
    async fn attempt(&mut self) -> Result<Duration, ApiError> {
        let url = match &self.session {
            Some(session) => session.url.clone(),
            None => {
                sleep_until(self.next_login).await;
                let Gateway { logins, uplink, .. } = &*self.gateway;
                self.other_url = logins.wait_for_turn(&**uplink, self.shard).await?;
                self.other_url.clone()
            }
        };
        let (disconnect, served_for) = self.serve(url).await;
        let remedy = disconnect.remedy(self.shard, served_for.is_some())?;
        tracing::warn!(shard = self.shard.id, "{disconnect}; trying again");
        if served_for >= Some(STABLE_AFTER) {
            self.attempt_pauses = ATTEMPT_PAUSES.build();
            self.login_pauses = LOGIN_PAUSES.build();
            self.next_login = Instant::now();
        }
        if served_for.is_some() {
            self.failed_resumes = 0;
        }
        if remedy == Remedy::LogIn || self.failed_resumes >= MOST_FAILED_RESUMES {
            (self.session, self.failed_resumes) = (None, 0);
        }
        Ok(match remedy {
            Remedy::ResumeLater => RATE_LIMIT_PAUSE,
            Remedy::Resume | Remedy::LogIn => Duration::ZERO,
        })
    }

    /// Says how a connection to that address ended, and for how long it served if it ever did.
    async fn serve(&mut self, url: String) -> (Disconnect, Option<Duration>) {
        let connection = match Connection::open(self.gateway.clone(), self.shard, url).await {
            Ok(connection) => self.connection.insert(connection),
            // The network may be at fault, so the session is kept, and the other address tried.
            Err(disconnect) => {
                if let Some(session) = &mut self.session {
                    std::mem::swap(&mut session.url, &mut self.other_url);
                }
                return (disconnect, None);
            }
        };
        if self.session.is_some() {
            self.failed_resumes += 1;
        } else {
            self.next_login = Instant::now() + self.login_pauses.next().unwrap_or_default();
        }
        let disconnect = connection.serve(self.session.take()).await;
        let served_for = connection.served_since.map(|since| since.elapsed());
        self.session = self.connection.take().and_then(|ended| ended.session);
        (disconnect, served_for)
    }
}
