//! The requests of start-up and `check`, whose failures are explained to the operator.

use std::time::Duration;

use backon::{ExponentialBuilder, Retryable};
use serde::Deserialize;
use serde::de::DeserializeOwned;
use serenity::http::{LightMethod as Method, Request, Route};
use tokio::time::timeout;

use super::gateway::LoginLimit;
use super::rest::RequestError;
use super::{Application, Failure, Rest};

/// The longest wait for an answer, or for a rate limit to pass.
const TIME_LIMIT: Duration = Duration::from_secs(10);
const RETRIES: ExponentialBuilder = ExponentialBuilder::new()
    .with_min_delay(Duration::from_millis(500))
    .with_max_times(2);

/// Why a request at start-up failed.
#[derive(Debug, thiserror::Error)]
pub enum SetupError {
    #[error("Discord rejected the token")]
    Token,
    /// `reason` has Discord's own words.
    #[error("Discord answered with {reason}")]
    Refused {
        failure: Failure,
        code: u64,
        reason: String,
    },
    #[error(
        "SHARD_COUNT={count} is too low for {servers} servers. Raise it, or leave it unset to take Discord's advice at each start"
    )]
    TooFewShards { count: u32, servers: u64 },
    #[error("{0}")]
    Unreachable(String),
}

impl SetupError {
    pub const fn failure(&self) -> Failure {
        match *self {
            Self::Token => Failure::Unauthorised,
            Self::Refused { failure, .. } => failure,
            Self::TooFewShards { .. } => Failure::Rejected,
            Self::Unreachable(_) => Failure::Uncertain,
        }
    }

    /// How long Discord asked the bot to wait.
    pub const fn retry_after(&self) -> Duration {
        match self.failure() {
            Failure::RateLimited { retry_after, .. } => retry_after,
            _ => Duration::ZERO,
        }
    }
}

impl From<RequestError> for SetupError {
    fn from(error: RequestError) -> Self {
        match (error.failure, error.code) {
            (Failure::Unauthorised, _) => Self::Token,
            (failure, Some(code)) => Self::Refused {
                failure,
                code,
                reason: error.cause,
            },
            (_, None) => Self::Unreachable(error.cause),
        }
    }
}

/// What Discord says about connecting.
#[derive(Deserialize)]
pub struct GatewayAdvice {
    pub url: String,
    pub shards: u32,
    #[serde(rename = "session_start_limit")]
    pub logins: LoginLimit,
}

impl Rest {
    pub async fn gateway(&self) -> Result<GatewayAdvice, SetupError> {
        self.get(Route::GatewayBot).await
    }

    pub async fn application(&self) -> Result<Application, SetupError> {
        let application: Application = self.get(Route::Oauth2ApplicationCurrent).await?;
        self.own_id.get_or_init(|| application.id());
        Ok(application)
    }

    pub(super) async fn get<T: DeserializeOwned>(&self, route: Route<'_>) -> Result<T, SetupError> {
        self.ask(Request::new(route, Method::Get)).await
    }

    /// Sends a request that is safe to repeat, a few times if need be.
    pub(super) async fn ask<T: DeserializeOwned>(
        &self,
        request: Request<'_>,
    ) -> Result<T, SetupError> {
        (|| self.ask_once(request.clone()))
            .retry(RETRIES)
            .adjust(|error: &SetupError, pause| match error.failure() {
                Failure::RateLimited { retry_after, .. } if retry_after <= TIME_LIMIT => {
                    pause.and(Some(retry_after))
                }
                Failure::Uncertain => pause,
                _ => None,
            })
            .await
    }

    pub(super) async fn ask_once<T: DeserializeOwned>(
        &self,
        request: Request<'_>,
    ) -> Result<T, SetupError> {
        let body = timeout(TIME_LIMIT, self.send(request, false, None))
            .await
            .map_err(|_| SetupError::Unreachable("no answer in time".to_owned()))??;
        let json: &[u8] = if body.is_empty() { b"null" } else { &body };
        serde_json::from_slice(json).map_err(|error| {
            SetupError::Unreachable(format!("the answer is not Discord's: {error}"))
        })
    }
}
