//! Everything that the stand-in remembers.

use std::collections::{BTreeMap, HashMap, HashSet, VecDeque};
use std::net::SocketAddr;
use std::time::Duration;

use super::Config;
use super::application::Application;
use super::clock::Clock;
use super::commands::Command;
use super::error::{ApiError, ApiResult};
use super::faults::Fault;
use super::interactions::Interactions;
use super::model::{BOT, Channel, ChannelId, Guild, GuildId, MessageId, Permissions, User, UserId};
use super::rest::{GlobalLimit, Request};
use super::route_limits::RouteLimits;
use super::sessions::Sessions;

pub(super) struct World {
    pub config: Config,
    pub address: SocketAddr,
    pub gateway_url: String,
    pub clock: Clock,
    pub application: Application,
    pub users: BTreeMap<UserId, User>,
    pub guilds: BTreeMap<GuildId, Guild>,
    pub guilds_added: u64,
    pub guilds_without_bot: HashMap<GuildId, Guild>,
    /// The people who have installed the application to their accounts.
    pub installers: HashSet<UserId>,
    pub channels: HashMap<ChannelId, Channel>,
    /// The commands offered everywhere.
    pub commands: Vec<Command>,
    pub interactions: Interactions,
    pub sessions: Sessions,
    /// Recent nonces with their times and messages, oldest first.
    pub nonces: VecDeque<(String, Duration, ChannelId, MessageId)>,
    pub global_limit: GlobalLimit,
    pub route_limits: RouteLimits,
    pub faults: Vec<Fault>,
    pub requests: Vec<Request>,
    pub refusals: u64,
}

impl World {
    pub fn new(config: Config, address: SocketAddr, gateway: SocketAddr) -> Self {
        Self {
            config,
            address,
            gateway_url: format!("ws://{gateway}"),
            clock: Clock::new(),
            application: Application::new(),
            users: BTreeMap::from([(BOT, User::named("Bot"))]),
            guilds: BTreeMap::new(),
            guilds_added: 0,
            guilds_without_bot: HashMap::new(),
            installers: HashSet::new(),
            channels: HashMap::new(),
            commands: Vec::new(),
            interactions: Interactions::default(),
            sessions: Sessions::default(),
            nonces: VecDeque::new(),
            global_limit: GlobalLimit::default(),
            route_limits: RouteLimits::default(),
            faults: Vec::new(),
            requests: Vec::new(),
            refusals: 0,
        }
    }

    pub fn channel(&self, id: ChannelId) -> ApiResult<&Channel> {
        self.channels.get(&id).ok_or(ApiError::UnknownChannel)
    }

    pub fn channel_mut(&mut self, id: ChannelId) -> ApiResult<&mut Channel> {
        self.channels.get_mut(&id).ok_or(ApiError::UnknownChannel)
    }

    /// A server that has the bot.
    pub fn guild(&self, id: GuildId) -> ApiResult<&Guild> {
        self.guilds.get(&id).ok_or(ApiError::MissingAccess)
    }

    /// A server, whether or not it has the bot.
    pub fn guild_mut(&mut self, id: GuildId) -> ApiResult<&mut Guild> {
        let guild = self.guilds.get_mut(&id);
        let guild = guild.or(self.guilds_without_bot.get_mut(&id));
        guild.ok_or(ApiError::MissingAccess)
    }

    pub fn guild_of(&self, channel: &Channel) -> Option<&Guild> {
        let id = channel.guild?;
        self.guilds.get(&id).or(self.guilds_without_bot.get(&id))
    }

    /// The bot's permissions in a channel. A thread has those of its parent.
    pub fn app_permissions(&self, channel: &Channel) -> Permissions {
        let parent = channel
            .thread
            .and_then(|thread| self.channels.get(&thread.parent));
        parent.unwrap_or(channel).app_permissions
    }

    pub fn member_permissions(&self, channel: &Channel, user: UserId) -> Permissions {
        let special = self
            .guild_of(channel)
            .and_then(|guild| guild.permissions.get(&user));
        let by_roles = self
            .guild_of(channel)
            .map(|it| it.roles.permissions_of(user));
        special
            .copied()
            .or(by_roles)
            .unwrap_or(Permissions::ORDINARY)
    }
}
