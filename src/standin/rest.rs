//! Discord's REST API over HTTP: bodies, the token, the global rate limit, faults and the log.

use std::sync::Arc;
use std::time::{Duration, Instant};

use axum::body::Bytes;
use axum::extract::multipart::MultipartError;
use axum::extract::{DefaultBodyLimit, FromRequest, Multipart, Request as HttpRequest, State};
use axum::http::{HeaderName, HeaderValue, StatusCode, header};
use axum::response::{IntoResponse, Response};
use axum::{Json, Router};
use serde_json::{Value, json};

use super::draft::{Draft, Upload};
use super::error::{ApiError, ApiResult};
use super::faults::Effect;
use super::model::{BOT, ChannelId, MessageId};
use super::route::{Endpoint, Route};
use super::wire::channel_json;
use super::world::World;
use super::{Shared, Standin, limits};

/// An entry in the log of requests.
#[derive(Clone, Debug)]
pub struct Request {
    pub endpoint: Endpoint,
    /// The channel that it names, or that its interaction came from.
    pub channel: Option<ChannelId>,
    /// The body, or the `payload_json` of a multipart body.
    pub json: Value,
    pub files: usize,
    /// The HTTP status of the answer, or 0 if it got none.
    pub status: u16,
    /// The body of the answer, if it was refused.
    pub error: Option<Value>,
    /// Whether it met an injected fault.
    pub faulted: bool,
    pub at: Instant,
}

impl Standin {
    /// The logged requests from number `first` on, in the order in which they were dealt with.
    pub fn requests_from(&self, first: usize) -> Vec<Request> {
        self.shared
            .world()
            .requests
            .get(first..)
            .unwrap_or_default()
            .to_vec()
    }

    /// How many requests have been refused, whether or not they are logged.
    pub fn refusals(&self) -> u64 {
        self.shared.world().refusals
    }

    pub fn request_count(&self) -> usize {
        self.shared.world().requests.len()
    }
}

/// Counts requests in a one-second window that starts at the first request.
#[derive(Default)]
pub(super) struct GlobalLimit {
    closes: Duration,
    requests: u32,
}

impl GlobalLimit {
    pub fn admit(&mut self, now: Duration) -> ApiResult<()> {
        if now >= self.closes {
            *self = Self {
                closes: now + Duration::from_secs(1),
                requests: 0,
            };
        }
        self.requests += 1;
        if self.requests > limits::GLOBAL_REQUESTS {
            return Err(ApiError::RateLimited {
                retry_after: self.closes - now,
                global: true,
            });
        }
        Ok(())
    }
}

pub(super) fn router() -> Router<Arc<Shared>> {
    Router::new()
        .fallback(handle)
        .layer(DefaultBodyLimit::max(limits::REQUEST_BYTES))
}

/// A request, read off the wire.
struct Call {
    route: Route,
    authorization: Option<HeaderValue>,
    with_response: bool,
    body: ApiResult<(Value, Vec<Upload>)>,
}

async fn handle(State(shared): State<Arc<Shared>>, request: HttpRequest) -> Response {
    let Some(route) = Route::find(request.method().as_str(), request.uri().path()) else {
        return ApiError::NotFound.into_response();
    };
    let query = request.uri().query().unwrap_or_default();
    let call = Call {
        route,
        with_response: query.split('&').any(|pair| pair == "with_response=true"),
        authorization: request.headers().get(header::AUTHORIZATION).cloned(),
        body: read_body(request).await,
    };

    let (channel, fault) = {
        let mut world = shared.world();
        let of_interaction = route
            .interaction
            .and_then(|id| world.interactions.channel_of(id));
        let channel = route.channel.or(of_interaction);
        (channel, world.take_fault(route.endpoint, channel))
    };
    if let Some(Effect::Delay(wait)) = fault {
        // Wakes whoever waits for the fault to be met.
        shared.change(|_| ());
        tokio::time::sleep(wait).await;
    }
    let (answer, limit_headers) = shared.change(|world| {
        let answer = world.serve(call, channel, fault);
        (answer, world.route_limits.headers(route, world.clock.now()))
    });
    let response = match answer {
        Some(Ok(Some(json))) => Json(json).into_response(),
        Some(Ok(None)) => StatusCode::NO_CONTENT.into_response(),
        Some(Err(error)) => error.into_response(),
        None => {
            shared.stopped.cancelled().await;
            StatusCode::GATEWAY_TIMEOUT.into_response()
        }
    };
    (limit_headers, response).into_response()
}

async fn read_body(request: HttpRequest) -> ApiResult<(Value, Vec<Upload>)> {
    let content_type = request.headers().get(header::CONTENT_TYPE);
    let is = |kind: &str| content_type.is_some_and(|it| it.as_bytes().starts_with(kind.as_bytes()));
    if is("multipart/form-data") {
        let parts = Multipart::from_request(request, &()).await;
        return read_parts(parts.map_err(|error| ApiError::form("body", error))?).await;
    }
    let is_json = is("application/json");
    let bytes = Bytes::from_request(request, &())
        .await
        .map_err(|error| unreadable(error.status()))?;
    match (bytes.is_empty(), is_json) {
        (true, _) => Ok((Value::Null, Vec::new())),
        (false, true) => Ok((read_json(&bytes)?, Vec::new())),
        (false, false) => Err(ApiError::form(
            "body",
            "Expected JSON or multipart/form-data.",
        )),
    }
}

async fn read_parts(mut parts: Multipart) -> ApiResult<(Value, Vec<Upload>)> {
    let broken = |error: MultipartError| unreadable(error.status());
    let mut json = Value::Null;
    let mut uploads = Vec::new();
    while let Some(part) = parts.next_field().await.map_err(broken)? {
        let name = part.name().unwrap_or_default();
        let index = name
            .strip_prefix("files[")
            .and_then(|it| it.strip_suffix(']')?.parse().ok());
        if name == "payload_json" {
            json = read_json(&part.bytes().await.map_err(broken)?)?;
        } else if let (Some(index), Some(filename)) = (index, part.file_name()) {
            let filename = filename.to_owned();
            uploads.push(Upload {
                index,
                filename,
                bytes: part.bytes().await.map_err(broken)?,
            });
        } else {
            return Err(ApiError::form(
                "body",
                "Expected payload_json or a named file in files[n].",
            ));
        }
    }
    Ok((json, uploads))
}

fn read_json(bytes: &[u8]) -> ApiResult<Value> {
    serde_json::from_slice(bytes).map_err(|_| ApiError::InvalidJson)
}

fn unreadable(status: StatusCode) -> ApiError {
    match status {
        StatusCode::PAYLOAD_TOO_LARGE => ApiError::TooLarge,
        _ => ApiError::form("body", "The body is cut short or malformed."),
    }
}

/// The JSON of a success, if it has any.
type Answer = ApiResult<Option<Value>>;

impl World {
    /// Deals with a call and logs it. One that hangs gets no answer.
    fn serve(
        &mut self,
        call: Call,
        channel: Option<ChannelId>,
        fault: Option<Effect>,
    ) -> Option<Answer> {
        let endpoint = call.route.endpoint;
        let logged = self.config.keep_requests.then(|| match &call.body {
            Ok((json, uploads)) => (json.clone(), uploads.len()),
            Err(_) => (Value::Null, 0),
        });
        let answer = match fault {
            None | Some(Effect::Delay(_)) => Some(self.answer(call)),
            Some(Effect::Error { status, code }) => Some(Err(ApiError::Injected { status, code })),
            Some(Effect::RateLimit {
                retry_after,
                global,
            }) => Some(Err(ApiError::RateLimited {
                retry_after,
                global,
            })),
            Some(Effect::LoseResponse) => Some(self.answer(call).and(Err(ApiError::Injected {
                status: 502,
                code: 0,
            }))),
            Some(Effect::Hang) => None,
        };
        self.refusals += u64::from(matches!(answer, Some(Err(_))));
        if let Some((json, files)) = logged {
            let (status, error) = match &answer {
                None => (0, None),
                Some(Ok(Some(_))) => (200, None),
                Some(Ok(None)) => (204, None),
                Some(Err(error)) => (error.describe().0, Some(error.body())),
            };
            let faulted = fault.is_some();
            let at = Instant::now();
            self.requests.push(Request {
                endpoint,
                channel,
                json,
                files,
                status,
                error,
                faulted,
                at,
            });
        }
        answer
    }

    fn answer(&mut self, call: Call) -> Answer {
        let Call {
            route,
            authorization,
            with_response,
            body,
        } = call;
        if !route.endpoint.is_for_interaction() && route.endpoint != Endpoint::Gateway {
            if authorization.is_none_or(|given| given != format!("Bot {}", self.config.token)) {
                return Err(ApiError::Unauthorized);
            }
            self.global_limit.admit(self.clock.now())?;
        }
        self.route_limits.admit(route, self.clock.now())?;
        let (json, uploads) = body?;
        let channel = route.channel.ok_or(ApiError::UnknownChannel);
        let guild = route.guild.ok_or(ApiError::MissingAccess);
        let token = route.interaction.ok_or(ApiError::InvalidWebhookToken);
        let named = |world: &Self| {
            world.public_message(channel.clone()?, route.message.unwrap_or(MessageId(0)))
        };

        let message = match route.endpoint {
            Endpoint::Callback => {
                let id = route.interaction.ok_or(ApiError::UnknownInteraction)?;
                let reply = self.respond(id, &json, uploads)?;
                return Ok(with_response.then(|| self.callback_json(id, &json["type"], &reply)));
            }
            Endpoint::FollowUp => self.follow_up(token?, Draft::read(&json, uploads)?)?,
            Endpoint::GetOriginal | Endpoint::GetFollowUp => {
                self.message_by_token(token?, route.message)?
            }
            Endpoint::EditOriginal | Endpoint::EditFollowUp => {
                self.edit_by_token(token?, route.message, Draft::read(&json, uploads)?)?
            }
            Endpoint::DeleteOriginal | Endpoint::DeleteFollowUp => {
                return self
                    .delete_as_bot(&*self.message_by_token(token?, route.message)?)
                    .map(|()| None);
            }
            Endpoint::CreateMessage => {
                self.create_message(channel?, Draft::read(&json, uploads)?)?
            }
            Endpoint::GetMessage => named(self)?,
            Endpoint::EditMessage => {
                self.edit_message(&*named(self)?, Draft::read(&json, uploads)?)?
            }
            Endpoint::DeleteMessage => return self.delete_as_bot(&*named(self)?).map(|()| None),
            Endpoint::PinMessage => return self.pin(&*named(self)?).map(|()| None),
            Endpoint::GetChannel => {
                return channel
                    .and_then(|id| Ok(Some(channel_json(id, self.visible_channel(id)?))));
            }
            Endpoint::CreateThread => return self.create_thread(channel?, &json).map(Some),
            Endpoint::ModifyChannel => return self.modify_thread(channel?, &json).map(Some),
            Endpoint::DeleteChannel => return self.delete_thread(channel?).map(Some),
            Endpoint::GetActiveThreads => return Ok(Some(self.active_threads(route.guild))),
            Endpoint::GetGuild => return guild.and_then(|id| Ok(Some(self.guild(id)?.json(id)))),
            Endpoint::GetGuildChannels => return self.guild_channels_json(guild?).map(Some),
            Endpoint::GetMember => {
                let user = route.user.ok_or(ApiError::UnknownMember)?;
                return self.guild_member_json(guild?, user).map(Some);
            }
            Endpoint::GiveRole | Endpoint::TakeRole => {
                let held = route.user.zip(route.role).ok_or(ApiError::UnknownRole)?;
                let holds = route.endpoint == Endpoint::GiveRole;
                return self.set_held(guild?, held, holds).map(|()| None);
            }
            Endpoint::GetEvents => return self.events_json(guild?).map(Some),
            Endpoint::CreateEvent => return self.create_event(guild?, &json).map(Some),
            Endpoint::DeleteEvent => {
                let event = route.event.ok_or(ApiError::UnknownEvent)?;
                return self.delete_event(guild?, event).map(|()| None);
            }
            Endpoint::GetCommands | Endpoint::GetGuildCommands => {
                return self.commands_json(route.guild).map(Some);
            }
            Endpoint::SetCommands | Endpoint::SetGuildCommands => {
                return self.overwrite_commands(route.guild, &json).map(Some);
            }
            Endpoint::Gateway => return Ok(Some(json!({"url": self.gateway_url}))),
            Endpoint::GatewayBot => return Ok(Some(self.gateway_json())),
            Endpoint::CurrentGuilds => return Ok(Some(self.guilds_json())),
            Endpoint::CurrentUser => return Ok(Some(self.user_json(BOT))),
            Endpoint::CurrentApplication | Endpoint::OAuthApplication => {
                return Ok(Some(self.application_json()));
            }
        };
        Ok(Some(self.message_json(&message)))
    }
}

impl IntoResponse for ApiError {
    fn into_response(self) -> Response {
        let status = StatusCode::from_u16(self.describe().0).unwrap_or(StatusCode::BAD_GATEWAY);
        let mut response = (status, Json(self.body())).into_response();
        if let Self::RateLimited {
            retry_after,
            global,
        } = self
        {
            let headers = response.headers_mut();
            headers.insert(
                header::RETRY_AFTER,
                (retry_after.as_secs_f64().ceil() as u64).into(),
            );
            let mut set = |name, value: &str| {
                headers.extend(
                    value
                        .parse()
                        .ok()
                        .map(|it: HeaderValue| (HeaderName::from_static(name), it)),
                );
            };
            if global {
                set("x-ratelimit-global", "true");
                set("x-ratelimit-scope", "global");
            } else {
                set("x-ratelimit-scope", "user");
                set("x-ratelimit-remaining", "0");
                set(
                    "x-ratelimit-reset-after",
                    &format!("{:.3}", retry_after.as_secs_f64()),
                );
            }
        }
        response
    }
}
