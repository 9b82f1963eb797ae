//! Each call as one of serenity's requests. A board is drawn here, as it is about to be sent.

use std::num::NonZeroU64;
use std::time::Instant;

use serde_json::{Value, json};
use serenity::all::CreateAttachment;
use serenity::http::{LightMethod as Method, Multipart, MultipartUpload, Request, Route};

use super::payload;
use crate::discord::api::{Call, Response};
use crate::discord::view::{Content, File};
use crate::picture;

pub fn build(call: Call<'_>) -> Request<'_> {
    let (route, method, body) = describe(call);
    let request = Request::new(route, method);
    match body {
        Some(body) => with_body(
            request,
            &body,
            call.message().and_then(|message| message.file.as_ref()),
        ),
        None => request,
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
        Call::FindResponse(token) | Call::EditResponse(token, _) => {
            let route = Route::WebhookOriginalInteractionResponse {
                application_id: id(token.application),
                token: &token.secret,
            };
            (
                route,
                if call.message().is_some() {
                    Method::Patch
                } else {
                    Method::Get
                },
                call.message().map(payload::message),
            )
        }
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
            id: message_id,
            message,
        } => (
            Route::ChannelMessage {
                channel_id: id(channel.0),
                message_id: id(message_id.0),
            },
            Method::Patch,
            Some(payload::message(message)),
        ),
        Call::OpenThread { channel, name } => (
            Route::ChannelThreads {
                channel_id: id(channel.0),
            },
            Method::Post,
            Some(json!({"name": name, "type": 11})),
        ),
    }
}

/// One of serenity's ids, whose own constructors panic on zero.
pub fn id<T: From<NonZeroU64>>(number: u64) -> T {
    NonZeroU64::new(number).unwrap_or(NonZeroU64::MIN).into()
}

pub fn with_body<'a>(request: Request<'a>, json: &Value, file: Option<&File>) -> Request<'a> {
    let Some(file) = file else {
        return request.body(Some(json.to_string().into_bytes()));
    };
    let bytes = match &file.content {
        Content::Bytes(bytes) => bytes.clone(),
        Content::Board(scene) => {
            let started = Instant::now();
            let png = picture::board_png(scene);
            metrics::histogram!("ludo_drawing_seconds").record(started.elapsed());
            png
        }
    };
    let upload = MultipartUpload::Attachments(vec![CreateAttachment::bytes(bytes, &file.name)]);
    request.multipart(Some(Multipart {
        upload,
        fields: Vec::new(),
        payload_json: Some(json.to_string()),
    }))
}
