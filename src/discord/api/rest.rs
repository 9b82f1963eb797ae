//! Discord's REST API. serenity builds each request and reqwest sends it, because serenity's own
//! sending retries a 429 without limit or else loses `Retry-After`, and skips a configured origin.

use std::sync::OnceLock;
use std::time::Duration;

use async_trait::async_trait;
use reqwest::header::RETRY_AFTER;
use serde::Deserialize;
use serde_json::Value;
use serenity::http::Request;

use super::requests;
use super::route_limits::{Key, LONGEST_WAIT, RouteLimits};
use crate::discord::api::{Call, Failure, NewThread, Response, Transport};

/// In characters. A form's errors can list every field.
const LONGEST_REASON: usize = 600;

pub struct Rest {
    client: reqwest::Client,
    pub(super) authorization: String,
    pub(super) origin: Option<String>,
    limits: RouteLimits,
    /// The id of the application, and of its bot, once Discord has given it.
    pub(super) own_id: OnceLock<u64>,
}

pub(super) struct RequestError {
    pub failure: Failure,
    /// Discord's error code, or `None` if no answer came.
    pub code: Option<u64>,
    pub cause: String,
}

impl RequestError {
    const fn unanswered(cause: String) -> Self {
        Self {
            failure: Failure::Uncertain,
            code: None,
            cause,
        }
    }
}

impl Rest {
    /// With an `origin`, every request goes there in Discord's place.
    pub fn new(token: &str, origin: Option<&str>) -> reqwest::Result<Self> {
        Ok(Self {
            client: client_builder(origin.is_some()).build()?,
            authorization: format!("Bot {token}"),
            origin: origin.map(str::to_owned),
            limits: RouteLimits::default(),
            own_id: OnceLock::new(),
        })
    }

    pub(super) async fn send(
        &self,
        request: Request<'_>,
        with_response: bool,
        key: Option<Key>,
    ) -> Result<Vec<u8>, RequestError> {
        let unanswered = |error: reqwest::Error| {
            metrics::counter!("ludo_discord_errors_total", "code" => "network").increment(1);
            // The address holds an interaction's token.
            RequestError::unanswered(format!("{:#}", anyhow::Error::from(error.without_url())))
        };
        let built = request.build(&self.client, &self.authorization, self.origin.as_deref());
        let mut built = built.map_err(|_| RequestError {
            failure: Failure::Rejected,
            code: None,
            cause: "the request cannot be built".to_owned(),
        })?;
        if with_response {
            built = built.query(&[("with_response", "true")]);
        }
        let response = built.send().await.map_err(unanswered)?;
        let status = response.status();
        if let Some(key) = key {
            self.limits.note(key, response.headers());
        }
        let is_global = response.headers().contains_key("x-ratelimit-global");
        let header = response
            .headers()
            .get(RETRY_AFTER)
            .and_then(|value| value.to_str().ok()?.parse().ok());
        let body = response.bytes().await.map_err(unanswered)?;
        if status.is_success() {
            Ok(body.into())
        } else {
            Err(request_error(status.as_u16(), header, is_global, &body))
        }
    }
}

/// A client that goes only where it is sent: it follows no redirect, and reaches a configured
/// origin without the system's proxy.
fn client_builder(has_origin: bool) -> reqwest::ClientBuilder {
    let builder = reqwest::Client::builder()
        .use_rustls_tls()
        .redirect(reqwest::redirect::Policy::none());
    if has_origin {
        builder.no_proxy()
    } else {
        builder
    }
}

fn request_error(
    status: u16,
    retry_header: Option<f64>,
    global_header: bool,
    body: &[u8],
) -> RequestError {
    #[derive(Default, Deserialize)]
    #[serde(default)]
    struct Body {
        code: u64,
        retry_after: Option<f64>,
        global: bool,
        message: Option<String>,
        errors: Option<Value>,
    }

    let Body {
        code,
        retry_after,
        global,
        message,
        errors,
    } = serde_json::from_slice(body).unwrap_or_default();
    let label = if code == 0 { u64::from(status) } else { code }.to_string();
    metrics::counter!("ludo_discord_errors_total", "code" => label).increment(1);
    let failure = match Failure::from_status(status, code) {
        Failure::Rejected if status == 429 => {
            let seconds = retry_after
                .into_iter()
                .chain(retry_header)
                .reduce(f64::max)
                .unwrap_or(1.0);
            Failure::RateLimited {
                retry_after: Duration::try_from_secs_f64(seconds)
                    .unwrap_or(Duration::from_secs(1))
                    .min(LONGEST_WAIT),
                global: global || global_header,
            }
        }
        failure => failure,
    };
    let words = message
        .into_iter()
        .chain(errors.map(|errors| errors.to_string()));
    let cause = words.fold(format!("status {status}, code {code}"), |cause, words| {
        format!("{cause}: {words}")
    });
    RequestError {
        failure,
        code: Some(code),
        cause: cause.chars().take(LONGEST_REASON).collect(),
    }
}

#[async_trait]
impl Transport for Rest {
    async fn call(&self, call: Call<'_>) -> Result<Option<u64>, Failure> {
        let key = Key::of(call);
        if let Some(retry_after) = key.and_then(|key| self.limits.wait(key)) {
            return Err(Failure::RateLimited {
                retry_after,
                global: false,
            });
        }
        let request = requests::build(call).await;
        let makes_a_board =
            matches!(call, Call::Respond(_, Response::New(message)) if !message.private);
        let answer = self.send(request, makes_a_board, key).await.map_err(
            |RequestError { failure, cause, .. }| {
                if matches!(
                    failure,
                    Failure::Rejected | Failure::Unauthorised | Failure::Uncertain
                ) {
                    tracing::warn!(cause, "a request to Discord failed");
                }
                failure
            },
        )?;
        let answer: Value = serde_json::from_slice(&answer).unwrap_or_default();
        if let Call::FindThread(new) = call {
            return Ok(new_empty_thread(&answer, new, self.own_id.get().copied()));
        }
        let id = [
            "/resource/message/id",
            "/interaction/response_message_id",
            "/id",
        ]
        .into_iter()
        .find_map(|path| answer.pointer(path)?.as_str());
        Ok(id.and_then(|id| id.parse().ok()))
    }
}

/// Of a server's active threads, the one that [`Call::FindThread`] asks for.
fn new_empty_thread(active: &Value, new: NewThread<'_>, bot: Option<u64>) -> Option<u64> {
    let id = |thread: &Value, field| thread[field].as_str()?.parse::<u64>().ok();
    let threads = active["threads"].as_array()?.iter();
    threads
        .filter(|thread| id(thread, "parent_id") == Some(new.channel.0))
        .filter(|thread| id(thread, "owner_id") == bot && thread["name"] == new.name)
        .filter(|thread| thread["message_count"].as_u64().unwrap_or(0) == 0)
        .filter_map(|thread| id(thread, "id"))
        .filter(|&thread| thread > new.after)
        .max()
}

#[cfg(test)]
mod tests {
    use serde_json::json;

    use super::*;

    #[test]
    fn a_429_waits_for_the_longer_of_header_and_body_and_survives_nonsense() {
        let wait =
            |header, body: &str| match request_error(429, header, false, body.as_bytes()).failure {
                Failure::RateLimited {
                    retry_after,
                    global,
                } => (retry_after.as_millis(), global),
                other => panic!("{other:?}"),
            };
        assert_eq!(
            wait(Some(2.0), r#"{"retry_after": 1.25, "global": true}"#),
            (2000, true)
        );
        assert_eq!(wait(None, r#"{"retry_after": 0.25}"#), (250, false));
        assert_eq!(wait(Some(-1.0), "<html>"), (1000, false));
        assert_eq!(wait(Some(1e12), ""), (3_600_000, false));
        let by_header = request_error(429, None, true, b"").failure;
        assert!(matches!(
            by_header,
            Failure::RateLimited { global: true, .. }
        ));
    }

    #[test]
    fn a_refusal_keeps_discords_own_words() {
        let body =
            json!({"code": 50035, "message": "Invalid Form Body", "errors": {"name": "long"}});
        assert_eq!(
            request_error(400, None, false, body.to_string().as_bytes()).cause,
            r#"status 400, code 50035: Invalid Form Body: {"name":"long"}"#
        );
    }

    #[test]
    fn each_error_code_has_its_meaning() {
        for (status, codes, failure) in [
            (404, &[10015, 10062][..], Failure::TokenVoid),
            (401, &[50027], Failure::TokenVoid),
            (400, &[40094], Failure::TokenVoid),
            (400, &[40060], Failure::AlreadyAnswered),
            (404, &[10008], Failure::MessageGone),
            (404, &[10003, 10004], Failure::ChannelGone),
            (403, &[50083, 160_005], Failure::Archived),
            (403, &[50001, 50013], Failure::Forbidden),
            (429, &[30046], Failure::TooOld),
            (413, &[40005, 0], Failure::TooLarge),
            (400, &[400_001], Failure::TooLarge),
            (400, &[160_006], Failure::TooManyThreads),
            (400, &[200_000, 200_001], Failure::Censored),
            (400, &[50035], Failure::Rejected),
            (401, &[0], Failure::Unauthorised),
            (502, &[0], Failure::Uncertain),
        ] {
            for code in codes {
                assert_eq!(
                    request_error(
                        status,
                        None,
                        false,
                        json!({"code": code}).to_string().as_bytes()
                    )
                    .failure,
                    failure,
                    "{code}"
                );
            }
        }
    }
}
