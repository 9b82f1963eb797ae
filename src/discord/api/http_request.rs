//! Each call as a method, a path and a body.

use reqwest::Method;
use serde::Serialize;
use serde_json::json;

use super::route_limits::Key;
use super::{Call, Lookup, Response, Token, payload};
use crate::discord::message::File;
use crate::id::{ChannelId, GuildId};

/// The longest that Discord lets a thread stay open without a new message. Clicks do not count.
const THREAD_MINUTES: u32 = 7 * 24 * 60;
const PUBLIC_THREAD: u8 = 11;
const EVENTS: &str = "/scheduled-events";
const ORIGINAL: &str = "/messages/@original";

/// It has no `Debug`, because its path may hold an interaction's token.
#[derive(Clone)]
pub struct HttpRequest<'a> {
    pub method: Method,
    /// What follows the API's version.
    pub path: String,
    pub json: Option<String>,
    pub file: Option<&'a File>,
    /// What Discord counts it under, if its limit is followed.
    pub limit: Option<Key>,
}

impl HttpRequest<'_> {
    pub const fn new(method: Method, path: String) -> Self {
        Self {
            method,
            path,
            json: None,
            file: None,
            limit: None,
        }
    }

    pub fn json(self, body: impl Serialize) -> Self {
        // This fails only for a map whose keys are not text, and no body has one.
        let json = serde_json::to_string(&body).ok();
        Self { json, ..self }
    }
}

impl<'a> From<Call<'a>> for HttpRequest<'a> {
    fn from(call: Call<'a>) -> Self {
        let limited = |method, resource, path| Self {
            limit: Some(Key::new(call, resource)),
            ..Self::new(method, path)
        };
        let by_token = |method, token: &Token, tail: &str| {
            let path = format!("/webhooks/{}/{}{tail}", token.application, token.secret);
            limited(method, token.interaction.0, path)
        };
        let in_channel = |method, channel: ChannelId, tail: &str| {
            limited(method, channel.0, format!("/channels/{channel}{tail}"))
        };
        let in_server = |method, guild: GuildId, tail: &str| {
            limited(method, guild.0, format!("/guilds/{guild}{tail}"))
        };
        let posted = |id| format!("/messages/{id}");
        let worn = |user, role| format!("/members/{user}/roles/{role}");
        let request = match call {
            Call::Respond(token, response) => {
                Self::new(Method::POST, callback_path(token, response))
                    .json(payload::callback(response))
            }
            Call::FindResponse(token) => by_token(Method::GET, token, ORIGINAL),
            Call::EditResponse(token, message) => {
                by_token(Method::PATCH, token, ORIGINAL).json(payload::message(message))
            }
            Call::DeleteResponse(token) => by_token(Method::DELETE, token, ORIGINAL),
            Call::FollowUp(token, message) => {
                by_token(Method::POST, token, "").json(payload::reply(message))
            }
            Call::EditFollowUp(token, id, message) => {
                by_token(Method::PATCH, token, &posted(id)).json(payload::message(message))
            }
            Call::DeleteFollowUp(token, id) => by_token(Method::DELETE, token, &posted(id)),
            Call::Post { channel, nonce, message } => {
                in_channel(Method::POST, channel, "/messages").json(payload::post(message, nonce))
            }
            Call::Edit { channel, id, message } => {
                in_channel(Method::PATCH, channel, &posted(id)).json(payload::message(message))
            }
            Call::Delete { channel, id } => in_channel(Method::DELETE, channel, &posted(id)),
            Call::Pin { channel, id } => {
                in_channel(Method::PUT, channel, &format!("/messages/pins/{id}"))
            }
            Call::OpenThread { channel, name } => in_channel(Method::POST, channel, "/threads").json(
                json!({"name": name, "type": PUBLIC_THREAD, "auto_archive_duration": THREAD_MINUTES}),
            ),
            Call::FindThread(new) => in_server(Method::GET, new.guild, "/threads/active"),
            Call::GiveRole(guild, user, role) => in_server(Method::PUT, guild, &worn(user, role)),
            Call::TakeRole(guild, user, role) => {
                in_server(Method::DELETE, guild, &worn(user, role))
            }
            Call::CreateEvent(guild, channel, event) => {
                in_server(Method::POST, guild, EVENTS).json(event.json(guild, channel))
            }
            Call::DeleteEvent(guild, id) => {
                in_server(Method::DELETE, guild, &format!("{EVENTS}/{id}"))
            }
            Call::DeleteThread(thread) => in_channel(Method::DELETE, thread, ""),
            Call::ArchiveThread(thread) => {
                in_channel(Method::PATCH, thread, "").json(json!({"archived": true}))
            }
            Call::RenameThread(thread, name) => {
                in_channel(Method::PATCH, thread, "").json(json!({"name": name, "archived": false}))
            }
            Call::ReopenThread(thread) => {
                in_channel(Method::PATCH, thread, "").json(json!({"archived": false}))
            }
        };
        let file = call.message().and_then(|message| message.file.as_ref());
        Self { file, ..request }
    }
}

impl From<Lookup> for HttpRequest<'_> {
    fn from(lookup: Lookup) -> Self {
        let (guild, tail) = match lookup {
            Lookup::Server(guild) => (guild, String::new()),
            Lookup::Channels(guild) => (guild, "/channels".to_owned()),
            Lookup::Member(guild, user) => (guild, format!("/members/{user}")),
            Lookup::Events(guild) => (guild, EVENTS.to_owned()),
        };
        Self {
            limit: Some(Key::new(lookup, guild.0)),
            ..Self::new(Method::GET, format!("/guilds/{guild}{tail}"))
        }
    }
}

/// Only a new public message may be a board, whose id is needed.
fn callback_path(token: &Token, response: Response<'_>) -> String {
    let query = match response {
        Response::New(message) if !message.private => "?with_response=true",
        _ => "",
    };
    format!(
        "/interactions/{}/{}/callback{query}",
        token.interaction, token.secret
    )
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
