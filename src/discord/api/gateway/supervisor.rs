//! Keeps one shard connected, and says truthfully whether it is.

use std::sync::Arc;
use std::time::Duration;

use backon::{BackoffBuilder, ExponentialBackoff, ExponentialBuilder};
use serenity::all::GatewayError;
use tokio::time::{Instant, sleep, sleep_until, timeout};
use tokio_util::sync::CancellationToken;

use super::connection::{Connection, Session, Start};
use super::{Gateway, GatewayEvent};
use crate::discord::api::SetupError;
use crate::id::Shard;

/// serenity announces neither an answered heartbeat nor a lost connection, so both are polled.
const POLL_INTERVAL: Duration = Duration::from_millis(100);
/// Discord's own interval would leave a silence unnoticed for longer than a turn. This uses a
/// quarter of the 120 payloads that a connection may send in a minute.
const HEARTBEAT_INTERVAL: Duration = Duration::from_secs(2);
/// The silence after which the shard counts as disconnected.
const DOWN_AFTER: Duration = Duration::from_secs(5);
/// The silence after which the connection, or the attempt to make it, is given up.
const ABANDON_AFTER: Duration = Duration::from_secs(10);
/// A connection that has served this long was no failure, so the pauses start again from the least.
const STABLE_AFTER: Duration = Duration::from_mins(1);
const CLOSE_LIMIT: Duration = Duration::from_secs(1);
/// After this many in a row, the fault may be with the session's own address.
const MOST_UNANSWERED_RESUMES: u32 = 3;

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

pub struct Supervisor {
    gateway: Arc<Gateway>,
    shard: Shard,
    connection: Option<Connection>,
    is_up: bool,
    session: Option<Session>,
    unanswered_resumes: u32,
    pauses: Pauses,
}

/// How a connection ended.
struct Ending {
    cause: Cause,
    /// When it first served, if it ever did.
    up_since: Option<Instant>,
}

enum Cause {
    Silent,
    /// Discord closed the connection, or refused the login or the session.
    Closed,
    Failed(serenity::Error),
}

impl Supervisor {
    pub fn new(gateway: Arc<Gateway>, shard: Shard) -> Self {
        Self {
            gateway,
            shard,
            connection: None,
            is_up: false,
            session: None,
            unanswered_resumes: 0,
            pauses: Pauses::new(),
        }
    }

    pub async fn run(mut self, stop: CancellationToken) {
        if let Some(error) = stop.run_until_cancelled(self.keep_connected()).await {
            self.gateway.send(GatewayEvent::Failed(error));
        }
        if let Some(connection) = self.connection.take() {
            timeout(CLOSE_LIMIT, connection.close()).await.ok();
        }
    }

    /// Ends only with an error that no further attempt can cure.
    async fn keep_connected(&mut self) -> SetupError {
        loop {
            match self.connect_and_serve().await {
                Err(error) => return error,
                Ok(reason) => tracing::warn!(shard = self.shard.id, "{reason}; trying again"),
            }
            sleep(self.pauses.before_attempt()).await;
        }
    }

    /// Makes one attempt, and says why it is over.
    async fn connect_and_serve(&mut self) -> Result<String, SetupError> {
        let start = match self.session.clone() {
            Some(session) => Start::Resume(Box::new(session)),
            None => {
                sleep_until(self.pauses.next_login).await;
                match self.gateway.logins.wait_for_turn(self.shard).await {
                    Ok(url) => Start::Login { url },
                    Err(SetupError::Token) => return Err(SetupError::Token),
                    Err(error) => {
                        sleep(error.retry_after()).await;
                        return Ok(format!("cannot ask how many logins are left: {error}"));
                    }
                }
            }
        };
        let is_login = self.session.is_none();
        let started = Instant::now();
        let connection = match Connection::open(self.gateway.clone(), self.shard, start) {
            Ok(connection) => connection,
            Err(error) => return Ok(format!("cannot start a thread: {error}")),
        };
        self.connection = Some(connection);
        let Ending { cause, up_since } = self.watch().await;
        self.report_up(false);
        let connection = self.connection.take();
        if is_login && connection.as_ref().is_some_and(Connection::was_opened) {
            self.pauses.count_login(started);
        }
        if up_since.is_some_and(|since| since.elapsed() >= STABLE_AFTER) {
            self.pauses = Pauses::new();
        }
        self.unanswered_resumes = match up_since {
            None if !is_login => self.unanswered_resumes + 1,
            _ => 0,
        };
        let was_refused = up_since.is_none() && matches!(cause, Cause::Closed);
        self.session = connection
            .and_then(|connection| connection.session())
            .filter(|_| !was_refused && self.unanswered_resumes < MOST_UNANSWERED_RESUMES);
        Ok(match cause {
            Cause::Silent => "the gateway does not answer".to_owned(),
            Cause::Closed if was_refused && is_login => {
                // serenity hides the close code that says that the bot has outgrown its shards.
                if let Ok(application) = self.gateway.rest.application().await {
                    application.check_shard_count(self.shard.count)?;
                }
                "the gateway refused the login, perhaps because another process was logging in"
                    .to_owned()
            }
            Cause::Closed => "the gateway ended the connection".to_owned(),
            Cause::Failed(serenity::Error::Gateway(GatewayError::InvalidAuthentication)) => {
                return Err(SetupError::Token);
            }
            Cause::Failed(serenity::Error::Gateway(
                error @ (GatewayError::InvalidGatewayIntents
                | GatewayError::DisallowedGatewayIntents),
            )) => return Err(SetupError::Unreachable(error.to_string())),
            Cause::Failed(error) => format!("cannot reach the gateway: {error}"),
        })
    }

    /// Sends heartbeats and reports their answers, until the connection ends or falls silent.
    async fn watch(&mut self) -> Ending {
        let mut up_since = None;
        let mut last_answer = None;
        let mut heard_at = Instant::now();
        let mut sent_at = Instant::now();
        let cause = loop {
            let Some(connection) = &mut self.connection else {
                break Cause::Closed;
            };
            if let Ok(ended) = timeout(POLL_INTERVAL, connection.ended()).await {
                break ended.map_or_else(Cause::Failed, |()| Cause::Closed);
            }
            if sent_at.elapsed() >= HEARTBEAT_INTERVAL {
                connection.send_heartbeat();
                sent_at = Instant::now();
            }
            let answer = connection.last_answer().await;
            if answer.is_some() && answer != last_answer {
                heard_at = Instant::now();
                up_since.get_or_insert(heard_at);
                self.gateway.send(GatewayEvent::Heard(self.shard));
            }
            last_answer = answer;
            self.report_up(answer.is_some() && heard_at.elapsed() < DOWN_AFTER);
            if heard_at.elapsed() >= ABANDON_AFTER {
                break Cause::Silent;
            }
        };
        Ending { cause, up_since }
    }

    fn report_up(&mut self, is_up: bool) {
        if std::mem::replace(&mut self.is_up, is_up) != is_up {
            self.gateway
                .send(GatewayEvent::Connection(self.shard, is_up));
        }
    }
}

struct Pauses {
    attempts: ExponentialBackoff,
    logins: ExponentialBackoff,
    next_login: Instant,
}

impl Pauses {
    fn new() -> Self {
        Self {
            attempts: ATTEMPT_PAUSES.build(),
            logins: LOGIN_PAUSES.build(),
            next_login: Instant::now(),
        }
    }

    fn before_attempt(&mut self) -> Duration {
        self.attempts.next().unwrap_or_default()
    }

    fn count_login(&mut self, at: Instant) {
        self.next_login = at + self.logins.next().unwrap_or_default();
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_shard_whose_every_login_fails_makes_under_300_a_day() {
        let mut pauses = Pauses::new();
        let day_over = pauses.next_login + Duration::from_hours(24);
        let mut logins = 0;
        while pauses.next_login < day_over {
            pauses.count_login(pauses.next_login);
            logins += 1;
            assert!(logins < 300);
        }
    }
}
