//! The REST routes that the stand-in serves, named as in Discord's OpenAPI description.

use super::interactions::id_in_token;
use super::model::{BOT, ChannelId, EventId, GuildId, InteractionId, MessageId, RoleId, UserId};

macro_rules! endpoints {
    ($($name:ident = $method:literal $path:literal,)*) => {
        /// A method and a path.
        #[derive(Clone, Copy, Debug, PartialEq, Eq)]
        pub enum Endpoint {
            $($name,)*
        }

        impl Endpoint {
            const ALL: &[Self] = &[$(Self::$name,)*];

            /// Its method and its path below `/api/v10`.
            pub fn template(self) -> (&'static str, &'static str) {
                match self {
                    $(Self::$name => ($method, $path),)*
                }
            }
        }
    };
}

// The first match wins, so the busiest route leads and `@original` comes before `{message_id}`.
endpoints! {
    Callback = "POST" "/interactions/{interaction_id}/{interaction_token}/callback",
    FollowUp = "POST" "/webhooks/{webhook_id}/{webhook_token}",
    GetOriginal = "GET" "/webhooks/{webhook_id}/{webhook_token}/messages/@original",
    EditOriginal = "PATCH" "/webhooks/{webhook_id}/{webhook_token}/messages/@original",
    DeleteOriginal = "DELETE" "/webhooks/{webhook_id}/{webhook_token}/messages/@original",
    GetFollowUp = "GET" "/webhooks/{webhook_id}/{webhook_token}/messages/{message_id}",
    EditFollowUp = "PATCH" "/webhooks/{webhook_id}/{webhook_token}/messages/{message_id}",
    DeleteFollowUp = "DELETE" "/webhooks/{webhook_id}/{webhook_token}/messages/{message_id}",
    GetChannel = "GET" "/channels/{channel_id}",
    ModifyChannel = "PATCH" "/channels/{channel_id}",
    DeleteChannel = "DELETE" "/channels/{channel_id}",
    CreateMessage = "POST" "/channels/{channel_id}/messages",
    GetMessage = "GET" "/channels/{channel_id}/messages/{message_id}",
    EditMessage = "PATCH" "/channels/{channel_id}/messages/{message_id}",
    DeleteMessage = "DELETE" "/channels/{channel_id}/messages/{message_id}",
    PinMessage = "PUT" "/channels/{channel_id}/messages/pins/{message_id}",
    CreateThread = "POST" "/channels/{channel_id}/threads",
    GetActiveThreads = "GET" "/guilds/{guild_id}/threads/active",
    GetGuild = "GET" "/guilds/{guild_id}",
    GetGuildChannels = "GET" "/guilds/{guild_id}/channels",
    GetMember = "GET" "/guilds/{guild_id}/members/{user_id}",
    GiveRole = "PUT" "/guilds/{guild_id}/members/{user_id}/roles/{role_id}",
    TakeRole = "DELETE" "/guilds/{guild_id}/members/{user_id}/roles/{role_id}",
    GetEvents = "GET" "/guilds/{guild_id}/scheduled-events",
    CreateEvent = "POST" "/guilds/{guild_id}/scheduled-events",
    DeleteEvent = "DELETE" "/guilds/{guild_id}/scheduled-events/{guild_scheduled_event_id}",
    GetCommands = "GET" "/applications/{application_id}/commands",
    SetCommands = "PUT" "/applications/{application_id}/commands",
    GetGuildCommands = "GET" "/applications/{application_id}/guilds/{guild_id}/commands",
    SetGuildCommands = "PUT" "/applications/{application_id}/guilds/{guild_id}/commands",
    Gateway = "GET" "/gateway",
    GatewayBot = "GET" "/gateway/bot",
    CurrentUser = "GET" "/users/@me",
    CurrentGuilds = "GET" "/users/@me/guilds",
    CurrentApplication = "GET" "/applications/@me",
    OAuthApplication = "GET" "/oauth2/applications/@me",
}

impl Endpoint {
    /// Whether an interaction's token authorises it, which exempts it from the global limit.
    pub fn is_for_interaction(self) -> bool {
        self.template().1.contains("_token}")
    }
}

/// An endpoint, with the ids that its path holds.
#[derive(Clone, Copy, Debug)]
pub(super) struct Route {
    pub endpoint: Endpoint,
    pub guild: Option<GuildId>,
    pub channel: Option<ChannelId>,
    pub message: Option<MessageId>,
    pub user: Option<UserId>,
    pub role: Option<RoleId>,
    pub event: Option<EventId>,
    /// Absent if the token is none of ours, or belongs to another interaction.
    pub interaction: Option<InteractionId>,
}

impl Route {
    pub fn find(method: &str, path: &str) -> Option<Self> {
        let path = path.strip_prefix("/api/v10")?.replace("%40", "@");
        Endpoint::ALL
            .iter()
            .find_map(|&endpoint| Self::read(endpoint, method, &path))
    }

    fn read(endpoint: Endpoint, method: &str, path: &str) -> Option<Self> {
        let (expected_method, template) = endpoint.template();
        if method != expected_method || path.split('/').count() != template.split('/').count() {
            return None;
        }
        let mut route = Self {
            endpoint,
            guild: None,
            channel: None,
            message: None,
            user: None,
            role: None,
            event: None,
            interaction: None,
        };
        for (expected, segment) in template.split('/').zip(path.split('/')) {
            match expected {
                "{guild_id}" => route.guild = Some(segment.parse().ok()?),
                "{channel_id}" => route.channel = Some(segment.parse().ok()?),
                "{message_id}" => route.message = Some(segment.parse().ok()?),
                "{user_id}" => route.user = Some(segment.parse().ok()?),
                "{role_id}" => route.role = Some(segment.parse().ok()?),
                "{guild_scheduled_event_id}" => route.event = Some(segment.parse().ok()?),
                "{interaction_id}" => route.interaction = Some(segment.parse().ok()?),
                "{interaction_token}" => {
                    route.interaction = route
                        .interaction
                        .filter(|&id| id_in_token(segment) == Some(id))
                }
                "{webhook_token}" => route.interaction = id_in_token(segment),
                "{application_id}" | "{webhook_id}" if segment.parse() == Ok(BOT) => {}
                _ if expected == segment => {}
                _ => return None,
            }
        }
        Some(route)
    }
}
