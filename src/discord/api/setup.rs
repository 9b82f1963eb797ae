//! The requests of start-up and `check`. Unlike a game's, they keep Discord's reasons for failing.

use std::num::NonZeroU64;
use std::time::Duration;

use backon::{ExponentialBuilder, Retryable};
use reqwest::Method;
use serde::Deserialize;
use serde::de::DeserializeOwned;
use tokio::time::timeout;

use super::gateway::LoginLimit;
use super::http_request::HttpRequest;
use super::objects::{Channel, Server};
use super::{ApiError, Application, Call, Made, Rest};
use crate::id::ChannelId;

/// The longest wait for an answer, or for a rate limit to pass.
const TIME_LIMIT: Duration = Duration::from_secs(10);
const RETRIES: ExponentialBuilder = ExponentialBuilder::new()
    .with_min_delay(Duration::from_millis(500))
    .with_max_times(2);

/// What Discord says about connecting.
#[derive(Deserialize)]
pub struct GatewayAdvice {
    pub url: String,
    pub shards: u32,
    #[serde(rename = "session_start_limit")]
    pub logins: LoginLimit,
}

impl Rest {
    pub async fn gateway(&self) -> Result<GatewayAdvice, ApiError> {
        self.get("/gateway/bot").await
    }

    pub async fn application(&self) -> Result<Application, ApiError> {
        let application: Application = self.get("/oauth2/applications/@me").await?;
        self.own_id.get_or_init(|| application.id());
        Ok(application)
    }

    /// The bot's servers, or the first 200 of them.
    pub async fn servers(&self) -> Result<Vec<NonZeroU64>, ApiError> {
        let servers: Vec<Server> = self.get("/users/@me/guilds").await?;
        Ok(servers.into_iter().map(|server| server.id.into()).collect())
    }

    pub async fn channel(&self, channel: ChannelId) -> Result<Channel, ApiError> {
        self.get(&format!("/channels/{channel}")).await
    }

    pub async fn try_call(&self, call: Call<'_>) -> Result<Made, ApiError> {
        let made: Option<Made> = match call {
            // It has no nonce, so a second try could open a second thread.
            Call::OpenThread { .. } => self.ask_once(call.into()).await?,
            _ => self.ask(call.into()).await?,
        };
        Ok(made.unwrap_or_default())
    }

    pub(super) async fn get<T: DeserializeOwned>(&self, path: &str) -> Result<T, ApiError> {
        self.ask(HttpRequest::new(Method::GET, path.into())).await
    }

    /// Sends a request that is safe to repeat, a few times if need be.
    pub(super) async fn ask<T: DeserializeOwned>(
        &self,
        request: HttpRequest<'_>,
    ) -> Result<T, ApiError> {
        (|| self.ask_once(request.clone()))
            .retry(RETRIES)
            .adjust(|error: &ApiError, pause| {
                error
                    .failure()
                    .pause(pause)
                    .filter(|&pause| pause <= TIME_LIMIT)
            })
            .await
    }

    async fn ask_once<T: DeserializeOwned>(&self, request: HttpRequest<'_>) -> Result<T, ApiError> {
        let body = timeout(TIME_LIMIT, self.send(request))
            .await
            .map_err(|_| ApiError::Unreachable("no answer in time".to_owned()))??;
        let json: &[u8] = if body.is_empty() { b"null" } else { &body };
        serde_json::from_slice(json)
            .map_err(|error| ApiError::Unreachable(format!("the answer is not Discord's: {error}")))
    }
}
