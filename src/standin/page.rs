//! The chat page and the few routes that it calls, for playing the people's part in a browser.

use std::sync::Arc;
use std::time::Duration;

use axum::extract::{Path, Query, Request, State};
use axum::http::uri::Authority;
use axum::http::{HeaderMap, StatusCode, header};
use axum::middleware::Next;
use axum::response::{IntoResponse, Response};
use axum::routing::{get, post};
use axum::{Json, Router};
use serde::Deserialize;
use serde_json::{Value, json};

use super::Shared;
use super::error::Refused;
use super::interactions::{Suggestion, Timing};
use super::model::{AttachmentId, BOT, ChannelId, Message, MessageId, UserId};
use super::people::Interaction;
use super::wire::{channel_json, iso_time};
use super::world::World;

/// A file of `assets/demo` with its path and its type.
macro_rules! asset {
    ($name:literal, $kind:literal) => {
        asset!($name, $kind, concat!("/", $name))
    };
    ($name:literal, $kind:literal, $path:expr) => {
        (
            $path,
            concat!("text/", $kind, "; charset=utf-8"),
            include_str!(concat!("../../assets/demo/", $name)),
        )
    };
}

const FILES: [(&str, &str, &str); 13] = [
    asset!("index.html", "html", "/"),
    asset!("style.css", "css"),
    asset!("api.js", "javascript"),
    asset!("chat.js", "javascript"),
    asset!("clock.js", "javascript"),
    asset!("composer.js", "javascript"),
    asset!("dom.js", "javascript"),
    asset!("markdown.js", "javascript"),
    asset!("message.js", "javascript"),
    asset!("saved.js", "javascript"),
    asset!("scroll.js", "javascript"),
    asset!("strip.js", "javascript"),
    asset!("suggest.js", "javascript"),
];
const POLICY: &str = "default-src 'self'; img-src 'self' data:; frame-ancestors 'none'";

/// The most messages that the page shows.
const SHOWN: usize = 100;
/// How long a request for the next view is held while nothing changes.
const LONG_POLL: Duration = Duration::from_secs(25);

pub(super) fn router() -> Router<Arc<Shared>> {
    let files = FILES
        .into_iter()
        .fold(Router::new(), |router, (path, kind, text)| {
            let headers = [
                (header::CONTENT_TYPE, kind),
                (header::CONTENT_SECURITY_POLICY, POLICY),
            ];
            router.route(path, get((headers, text)))
        });
    files
        .route("/page/view", get(view))
        .route("/page/send", post(send))
        .route("/page/suggest", post(suggest))
        .route("/page/advance", post(advance))
        .route("/page/use", post(use_component))
        .route("/attachments/{channel}/{message}/{id}", get(attachment))
}

/// Turns away other sites, whether they call across origins or point their own name at loopback.
pub(super) async fn refuse_other_sites(request: Request, next: Next) -> Response {
    if is_local(request.headers()) {
        next.run(request).await
    } else {
        (
            StatusCode::FORBIDDEN,
            "The stand-in answers only its own page, on loopback.",
        )
            .into_response()
    }
}

fn is_local(headers: &HeaderMap) -> bool {
    let host = headers
        .get(header::HOST)
        .and_then(|host| Authority::try_from(host.as_bytes()).ok());
    host.is_some_and(|host| {
        matches!(host.host(), "127.0.0.1" | "localhost")
            && headers
                .get(header::ORIGIN)
                .is_none_or(|origin| *origin == format!("http://{host}"))
    })
}

impl IntoResponse for Refused {
    fn into_response(self) -> Response {
        (StatusCode::UNPROCESSABLE_ENTITY, self.0).into_response()
    }
}

#[derive(Deserialize)]
struct ViewQuery {
    user: Option<UserId>,
    channel: Option<ChannelId>,
    /// The version that the page already shows.
    after: Option<u64>,
}

async fn view(
    State(shared): State<Arc<Shared>>,
    Query(wanted): Query<ViewQuery>,
) -> Result<Json<Value>, Refused> {
    let mut changes = shared.changes.subscribe();
    if Some(*changes.borrow()) == wanted.after {
        let changed = tokio::time::timeout(LONG_POLL, changes.changed());
        shared.stopped.run_until_cancelled(changed).await;
    }
    let version = *changes.borrow();
    shared.world().view(&wanted, version).map(Json)
}

impl World {
    /// What one person sees in one channel. Both default to the first there is.
    fn view(&self, wanted: &ViewQuery, version: u64) -> Result<Value, Refused> {
        let mut channels: Vec<_> = self.channels.iter().collect();
        channels.sort_unstable_by_key(|&(&id, it)| (it.thread.map_or(id, |it| it.parent), id));
        let chosen = channels.iter().find(|(id, _)| Some(**id) == wanted.channel);
        let people = self.users.keys().copied().filter(|&id| id != BOT);
        let user = people
            .clone()
            .find(|&id| Some(id) == wanted.user)
            .or(people.min());
        let (Some(&(id, channel)), Some(user)) = (chosen.or(channels.first()), user) else {
            return Err(Refused::new("There is no channel, or nobody in it."));
        };

        let visible = channel
            .messages
            .values()
            .filter(|it| it.private_to.is_none_or(|to| to == user));
        let mut messages: Vec<_> = visible.rev().take(SHOWN).map(|it| self.shown(it)).collect();
        messages.reverse();
        let guild = channel.guild.zip(self.guild_of(channel));
        let users = self.users.keys().map(|&id| {
            let mut json = self.user_json(id);
            json["roles"] = self.member_json(channel, id)["roles"].take();
            json
        });
        let events = guild.and_then(|(id, _)| self.events_json(id).ok());
        Ok(json!({
            "version": version,
            "now": iso_time(self.clock.now()),
            "roles": guild.map_or(json!([]), |(id, guild)| guild.roles.json(id)),
            "events": events.unwrap_or(json!([])),
            "user": user,
            "channel": id,
            "users": users.collect::<Value>(),
            "channels": channels.iter().map(|&(&id, it)| channel_json(id, it)).collect::<Value>(),
            "commands": self.commands_for(channel, user).collect::<Vec<_>>(),
            "examples": self.config.examples,
            "messages": messages,
        }))
    }

    fn shown(&self, message: &Message) -> Value {
        let mut json = self.message_json(message);
        json["edits"] = json!(message.edits);
        let is_orphan = |original| {
            !self
                .message(message.channel, original)
                .is_ok_and(|it| it.private_to.is_none())
        };
        json["orphan"] = json!(message.replies_to.is_some_and(is_orphan));
        if let Some((user, title)) = &message.answers {
            json["answers"] = json!({"user": user, "title": **title});
        }
        json
    }
}

#[derive(Deserialize)]
struct TypedText {
    user: UserId,
    channel: ChannelId,
    text: String,
}

async fn send(
    State(shared): State<Arc<Shared>>,
    Json(sent): Json<TypedText>,
) -> Result<(), Refused> {
    if sent.text.starts_with('/') {
        answered(shared.command(sent.user, sent.channel, &sent.text)?).await
    } else {
        shared.say(sent.user, sent.channel, &sent.text)
    }
}

async fn suggest(
    State(shared): State<Arc<Shared>>,
    Json(typed): Json<TypedText>,
) -> Result<Json<Vec<Suggestion>>, Refused> {
    let suggested = shared.suggestions(typed.user, typed.channel, &typed.text);
    suggested.await.map(Json)
}

#[derive(Deserialize)]
struct Skip {
    seconds: u32,
}

async fn advance(State(shared): State<Arc<Shared>>, Json(skip): Json<Skip>) {
    shared.change(|world| {
        world
            .clock
            .advance(Duration::from_secs(skip.seconds.into()))
    });
}

#[derive(Deserialize)]
struct ComponentUse {
    user: UserId,
    channel: ChannelId,
    message: MessageId,
    custom_id: String,
    values: Vec<String>,
}

/// Discord itself turns away a press on a button that has gone or been disabled since it was
/// drawn, and the bot never hears of it. The status tells the page that it is only behind.
async fn use_component(
    State(shared): State<Arc<Shared>>,
    Json(used): Json<ComponentUse>,
) -> Result<StatusCode, Refused> {
    let is_offered = |message: &Arc<Message>| {
        let mut usable = message.components().filter(|it| !it.disabled);
        usable.any(|it| it.custom_id == used.custom_id)
    };
    let message = shared.world().message(used.channel, used.message);
    let Some(message) = message.ok().filter(is_offered) else {
        return Ok(StatusCode::GONE);
    };
    let values: Vec<_> = used.values.iter().map(String::as_str).collect();
    answered(shared.choose(used.user, &message, &used.custom_id, &values, Timing::Now)?).await?;
    Ok(StatusCode::OK)
}

async fn answered(mut interaction: Interaction) -> Result<(), Refused> {
    interaction
        .response()
        .await
        .map(drop)
        .ok_or_else(|| Refused::new("This interaction failed."))
}

async fn attachment(
    State(shared): State<Arc<Shared>>,
    Path((channel, message, id)): Path<(ChannelId, MessageId, AttachmentId)>,
) -> Result<Response, StatusCode> {
    let message = shared
        .world()
        .message(channel, message)
        .map_err(|_| StatusCode::NOT_FOUND)?;
    let file = message
        .attachments
        .iter()
        .find(|file| file.id == id)
        .ok_or(StatusCode::NOT_FOUND)?;
    let headers = [
        (header::CONTENT_TYPE, file.content_type),
        (header::X_CONTENT_TYPE_OPTIONS, "nosniff"),
    ];
    Ok((headers, file.bytes.clone()).into_response())
}
