//! Each call as one of serenity's requests.

use std::num::NonZeroU64;

use serde_json::{Value, json};
use serenity::all::CreateAttachment;
use serenity::http::{LightMethod as Method, Multipart, MultipartUpload, Request, Route};

use super::{drawing, payload};
use crate::discord::api::{Call, Response, Token};
use crate::id::{ChannelId, MessageId};

/// The longest that Discord lets a thread stay open without a new message. Clicks do not count.
const THREAD_MINUTES: u32 = 7 * 24 * 60;

pub async fn build(call: Call<'_>) -> Request<'_> {
    let (route, method, body) = describe(call);
    let request = Request::new(route, method);
    let file = call.message().and_then(|message| message.file.as_ref());
    match (body, file) {
        (None, _) => request,
        (Some(body), None) => with_body(request, &body),
        (Some(body), Some(file)) => {
            let attachment =
                CreateAttachment::bytes(drawing::bytes(&file.content).await, &file.name);
            request.multipart(Some(Multipart {
                upload: MultipartUpload::Attachments(vec![attachment]),
                fields: Vec::new(),
                payload_json: Some(body.to_string()),
            }))
        }
    }
}

fn describe(call: Call<'_>) -> (Route<'_>, Method, Option<Value>) {
    match call {
        Call::Respond(token, response) => {
            let body = match response {
                Response::New(message) => json!({"type": 4, "data": payload::reply(message)}),
                Response::Thinking { private } => {
                    json!({"type": 5, "data": {"flags": if private { payload::PRIVATE } else { 0 }}})
                }
                Response::Acknowledge => json!({"type": 6}),
                Response::Update(message) => json!({"type": 7, "data": payload::message(message)}),
            };
            (
                Route::InteractionResponse {
                    interaction_id: id(token.interaction.0),
                    token: &token.secret,
                },
                Method::Post,
                Some(body),
            )
        }
        Call::FindResponse(token) => (response(token), Method::Get, None),
        Call::EditResponse(token, message) => (
            response(token),
            Method::Patch,
            Some(payload::message(message)),
        ),
        Call::DeleteResponse(token) => (response(token), Method::Delete, None),
        Call::EditFollowUp(token, id, message) => (
            follow_up(token, id),
            Method::Patch,
            Some(payload::message(message)),
        ),
        Call::DeleteFollowUp(token, id) => (follow_up(token, id), Method::Delete, None),
        Call::FollowUp(token, message) => {
            let route = Route::WebhookFollowupMessages {
                application_id: id(token.application),
                token: &token.secret,
            };
            (route, Method::Post, Some(payload::reply(message)))
        }
        Call::Post {
            channel,
            nonce,
            message,
        } => {
            let mut body = payload::message(message);
            body["nonce"] = nonce.to_string().into();
            body["enforce_nonce"] = true.into();
            (
                Route::ChannelMessages {
                    channel_id: id(channel.0),
                },
                Method::Post,
                Some(body),
            )
        }
        Call::Edit {
            channel,
            id,
            message,
        } => (
            posted(channel, id),
            Method::Patch,
            Some(payload::message(message)),
        ),
        Call::Delete { channel, id } => (posted(channel, id), Method::Delete, None),
        Call::OpenThread { channel, name } => (
            Route::ChannelThreads {
                channel_id: id(channel.0),
            },
            Method::Post,
            Some(json!({"name": name, "type": 11, "auto_archive_duration": THREAD_MINUTES})),
        ),
        Call::FindThread(new) => {
            let guild_id = id(new.guild.0);
            (Route::GuildThreadsActive { guild_id }, Method::Get, None)
        }
        Call::DeleteThread(thread) => (channel(thread), Method::Delete, None),
        Call::ArchiveThread(thread) | Call::ReopenThread(thread) => (
            channel(thread),
            Method::Patch,
            Some(json!({"archived": matches!(call, Call::ArchiveThread(_))})),
        ),
    }
}

fn response(token: &Token) -> Route<'_> {
    Route::WebhookOriginalInteractionResponse {
        application_id: id(token.application),
        token: &token.secret,
    }
}

fn follow_up(token: &Token, message: MessageId) -> Route<'_> {
    Route::WebhookFollowupMessage {
        application_id: id(token.application),
        token: &token.secret,
        message_id: id(message.0),
    }
}

fn posted(channel: ChannelId, message: MessageId) -> Route<'static> {
    Route::ChannelMessage {
        channel_id: id(channel.0),
        message_id: id(message.0),
    }
}

fn channel(channel: ChannelId) -> Route<'static> {
    let channel_id = id(channel.0);
    Route::Channel { channel_id }
}

/// One of serenity's ids, whose own constructors panic on zero.
pub fn id<T: From<NonZeroU64>>(number: u64) -> T {
    NonZeroU64::new(number).unwrap_or(NonZeroU64::MIN).into()
}

pub fn with_body<'a>(request: Request<'a>, json: &Value) -> Request<'a> {
    request.body(Some(json.to_string().into_bytes()))
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::discord::api::{Failure, Rest, Transport};
    use crate::standin::{Config, Permissions, Standin};

    #[tokio::test]
    async fn a_thread_can_be_archived_by_its_maker_and_deleted_only_with_manage_threads() {
        let discord = Standin::start(Config::default()).await.unwrap();
        let parent = discord.add_channel(discord.add_guild("en-US"), "general");
        let thread = ChannelId(discord.add_thread(parent, "Ludo").unwrap().0);
        let rest = Rest::new(&discord.token(), Some(&discord.url())).unwrap();
        let delete = Call::DeleteThread(thread);
        assert_eq!(rest.call(delete).await, Err(Failure::Forbidden));
        assert!(rest.call(Call::ArchiveThread(thread)).await.is_ok());
        let manager = Permissions::ORDINARY | Permissions::MANAGE_THREADS;
        discord.set_app_permissions(parent, manager).unwrap();
        assert!(rest.call(delete).await.is_ok());
        assert_eq!(discord.threads(parent), []);
    }
}
