//! Sends requests to Discord's REST API, or to the origin that takes its place.

use std::sync::OnceLock;

use async_trait::async_trait;
use reqwest::Method;
use reqwest::header::{
    AUTHORIZATION, CONTENT_LENGTH, CONTENT_TYPE, HeaderMap, HeaderValue, RETRY_AFTER,
};
use reqwest::multipart::{Form, Part};
use serde::Deserialize;
use serde::de::IgnoredAny;
use serenity::all::{GenericId, USER_AGENT};

use super::http_request::HttpRequest;
use super::route_limits::RouteLimits;
use super::{ApiError, Call, Failure, Lookup, Transport, drawing};

const DISCORD: &str = "https://discord.com";

pub struct Rest {
    client: reqwest::Client,
    pub(super) token: String,
    pub(super) origin: Option<String>,
    limits: RouteLimits,
    /// The id of the application, and of its bot, once Discord has given it.
    pub(super) own_id: OnceLock<u64>,
}

impl Rest {
    /// With an `origin`, every request goes there in Discord's place. It goes nowhere else: no
    /// redirect is followed, and the origin is reached without the system's proxy.
    pub fn new(token: &str, origin: Option<&str>) -> anyhow::Result<Self> {
        let mut authorization = HeaderValue::try_from(format!("Bot {token}"))?;
        authorization.set_sensitive(true);
        let mut client = reqwest::Client::builder()
            .user_agent(USER_AGENT)
            .default_headers(HeaderMap::from_iter([(AUTHORIZATION, authorization)]))
            .redirect(reqwest::redirect::Policy::none());
        if origin.is_some() {
            client = client.no_proxy();
        }
        Ok(Self {
            client: client.build()?,
            token: token.to_owned(),
            origin: origin.map(|origin| origin.trim_end_matches('/').to_owned()),
            limits: RouteLimits::default(),
            own_id: OnceLock::new(),
        })
    }

    /// Gives the body of a success.
    pub(super) async fn send(&self, request: HttpRequest<'_>) -> Result<Vec<u8>, ApiError> {
        let origin = self.origin.as_deref().unwrap_or(DISCORD);
        let url = format!("{origin}/api/v10{}", request.path);
        let is_put = request.method == Method::PUT;
        let bare = self.client.request(request.method, url);
        let whole = match (request.json, request.file) {
            // A server may refuse a PUT that states no length.
            (None, _) if is_put => bare.header(CONTENT_LENGTH, 0),
            (None, _) => bare,
            (Some(json), None) => bare.header(CONTENT_TYPE, "application/json").body(json),
            (Some(json), Some(file)) => {
                let kind = mime_guess::from_path(&file.name).first_or_octet_stream();
                let part = Part::bytes(drawing::bytes(&file.content).await)
                    .file_name(file.name.clone())
                    .mime_str(kind.as_ref())?;
                bare.multipart(
                    Form::new()
                        .part("files[0]", part)
                        .text("payload_json", json),
                )
            }
        };
        let response = whole.send().await?;
        let (status, headers) = (response.status(), response.headers());
        if let Some(key) = request.limit {
            self.limits.note(key, headers);
        }
        if status.is_success() {
            return Ok(response.bytes().await?.into());
        }
        let is_global = headers.contains_key("x-ratelimit-global");
        let wait = headers
            .get(RETRY_AFTER)
            .and_then(|wait| wait.to_str().ok()?.parse().ok());
        let body = response.bytes().await?;
        Err(ApiError::refusal(status.as_u16(), wait, is_global, &body))
    }

    async fn send_within_limit(&self, request: HttpRequest<'_>) -> Result<Vec<u8>, Failure> {
        if let Some(retry_after) = request.limit.and_then(|key| self.limits.wait(key)) {
            return Err(Failure::RateLimited {
                retry_after,
                global: false,
            });
        }
        self.send(request).await.map_err(|error| {
            let failure = error.failure();
            if let Failure::Rejected | Failure::Unauthorised | Failure::Uncertain = failure {
                tracing::warn!(%error, "a request to Discord failed");
            }
            failure
        })
    }
}

#[async_trait]
impl Transport for Rest {
    async fn call(&self, call: Call<'_>) -> Result<Option<u64>, Failure> {
        let answer = self.send_within_limit(call.into()).await?;
        Ok(match call {
            Call::FindThread(new) => new.find_in(&answer, self.own_id()),
            _ => serde_json::from_slice(&answer)
                .ok()
                .as_ref()
                .and_then(Made::id),
        })
    }

    async fn look_up(&self, lookup: Lookup) -> Result<Vec<u8>, Failure> {
        self.send_within_limit(lookup.into()).await
    }

    fn own_id(&self) -> Option<u64> {
        self.own_id.get().copied()
    }
}

/// The message or thread that a call made or changed.
#[derive(Default, Deserialize)]
#[serde(default)]
pub struct Made {
    id: Option<GenericId>,
    attachments: Vec<IgnoredAny>,
    /// A first response names its message in one of these two.
    resource: Option<Resource>,
    interaction: Option<Answered>,
}

#[derive(Deserialize)]
struct Resource {
    message: Option<Box<Made>>,
}

#[derive(Deserialize)]
struct Answered {
    response_message_id: Option<GenericId>,
}

impl Made {
    pub fn id(&self) -> Option<u64> {
        let created = || self.resource.as_ref()?.message.as_ref()?.id;
        let promised = || self.interaction.as_ref()?.response_message_id;
        self.id.or_else(created).or_else(promised).map(u64::from)
    }

    pub const fn files(&self) -> usize {
        self.attachments.len()
    }
}
