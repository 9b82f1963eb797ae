//! The application as the developer portal has it, and which of its switches are in the way.

use std::collections::HashMap;

use serde::Deserialize;
use serenity::all::{ApplicationFlags, ApplicationId, InstallationContext, InteractionContext};

use super::{ApiError, Permission, Permissions};

/// Everything that the bot uses.
const PERMISSIONS: [Permission; 8] = [
    Permission::ViewChannel,
    Permission::SendMessages,
    Permission::AttachFiles,
    Permission::CreatePublicThreads,
    Permission::SendMessagesInThreads,
    Permission::PinMessages,
    Permission::CreateEvents,
    Permission::ManageRoles,
];
const PRIVILEGED_INTENTS: ApplicationFlags = ApplicationFlags::GATEWAY_PRESENCE
    .union(ApplicationFlags::GATEWAY_PRESENCE_LIMITED)
    .union(ApplicationFlags::GATEWAY_GUILD_MEMBERS)
    .union(ApplicationFlags::GATEWAY_GUILD_MEMBERS_LIMITED)
    .union(ApplicationFlags::GATEWAY_MESSAGE_CONTENT)
    .union(ApplicationFlags::GATEWAY_MESSAGE_CONTENT_LIMITED);
/// Discord refuses the login of a shard with more.
const SERVERS_PER_SHARD: u64 = 2500;
/// The kinds of install, as the keys of an object.
pub(super) const GUILD_INSTALL: &str = "0";
const USER_INSTALL: &str = "1";

#[derive(Deserialize)]
pub struct Application {
    id: ApplicationId,
    pub name: String,
    approximate_guild_count: Option<u64>,
    bot_public: Option<bool>,
    bot_require_code_grant: Option<bool>,
    interactions_endpoint_url: Option<String>,
    flags: Option<ApplicationFlags>,
    integration_types_config: Option<HashMap<String, Option<Install>>>,
}

#[derive(Deserialize)]
struct Install {
    oauth2_install_params: Option<InstallDefaults>,
}

#[derive(Deserialize)]
struct InstallDefaults {
    scopes: Vec<String>,
    permissions: Permissions,
}

impl InstallDefaults {
    /// The names of the permissions that the bot uses and these leave out.
    fn missing(&self) -> String {
        let left_out = self.permissions.missing(PERMISSIONS);
        Vec::from_iter(left_out.iter().map(Permission::to_string)).join(", ")
    }
}

/// A switch that is set wrongly: what follows from it, and the cure.
pub struct Finding {
    pub severity: Severity,
    pub text: String,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Severity {
    /// Nobody can play.
    Fatal,
    /// The invite link does not work.
    BlocksInvite,
    Advice,
}

impl Application {
    pub fn id(&self) -> u64 {
        self.id.get()
    }

    /// The link that adds the bot to a server, with just the permissions that it uses.
    pub fn invite_link(&self) -> String {
        format!(
            "https://discord.com/oauth2/authorize?client_id={}&scope=bot+applications.commands&permissions={}",
            self.id,
            Permissions::from_iter(PERMISSIONS).0
        )
    }

    /// The link that adds the commands to a person's account, if User Install is on.
    pub fn personal_link(&self) -> Option<String> {
        self.offers(USER_INSTALL).then(|| {
            format!(
                "https://discord.com/oauth2/authorize?client_id={}&integration_type=1&scope=applications.commands",
                self.id
            )
        })
    }

    /// The kinds of install and of channel to register commands for: all that the portal allows.
    pub(super) fn reach(&self) -> (Vec<InstallationContext>, Vec<InteractionContext>) {
        let mut installs = Vec::new();
        let mut contexts = vec![InteractionContext::Guild, InteractionContext::BotDm];
        if self.offers(GUILD_INSTALL) {
            installs.push(InstallationContext::Guild);
        }
        if self.offers(USER_INSTALL) {
            installs.push(InstallationContext::User);
            contexts.push(InteractionContext::PrivateChannel);
        }
        (installs, contexts)
    }

    /// An application that lists no kind of install has only the server's.
    fn offers(&self, kind: &str) -> bool {
        match &self.integration_types_config {
            Some(installs) if !installs.is_empty() => installs.contains_key(kind),
            _ => kind == GUILD_INSTALL,
        }
    }

    pub fn check_shard_count(&self, count: u32) -> Result<(), ApiError> {
        match self.approximate_guild_count {
            Some(servers) if servers > u64::from(count) * SERVERS_PER_SHARD => {
                Err(ApiError::too_few_shards(count, &servers.to_string()))
            }
            _ => Ok(()),
        }
    }

    /// The worst come first.
    pub fn findings(&self) -> Vec<Finding> {
        let installs = self.integration_types_config.as_ref();
        let defaults = installs.and_then(|installs| {
            installs
                .get(GUILD_INSTALL)?
                .as_ref()?
                .oauth2_install_params
                .as_ref()
        });
        let adds_bot = defaults.map(|defaults| defaults.scopes.iter().any(|scope| scope == "bot"));
        let missing = defaults
            .filter(|_| adds_bot == Some(true))
            .map(InstallDefaults::missing)
            .unwrap_or_default();
        let switches = [
            (
                self.interactions_endpoint_url
                    .as_ref()
                    .is_some_and(|url| !url.is_empty()),
                Severity::Fatal,
                "an Interactions Endpoint URL is set, so Discord sends every command there instead of to the bot. Clear it under General Information",
            ),
            (
                !self.offers(GUILD_INSTALL),
                Severity::BlocksInvite,
                "Guild Install is off, so no server can add the bot. Tick it under Installation",
            ),
            (
                self.bot_require_code_grant == Some(true),
                Severity::BlocksInvite,
                "Requires OAuth2 Code Grant is on, so the invite link is refused. Turn it off under Bot",
            ),
            (
                adds_bot == Some(false),
                Severity::Advice,
                "the profile's Add App button adds the commands without the bot, which then cannot post reminders. Under Installation, add the scope `bot` to Guild Install",
            ),
            (
                !missing.is_empty(),
                Severity::Advice,
                &format!(
                    "the profile's Add App button does not ask for {missing}. Under Installation, add that to Guild Install's permissions"
                ),
            ),
            (
                self.bot_public == Some(false),
                Severity::Advice,
                "Public Bot is off, so only you can use the invite link. To let others, turn it on under Bot",
            ),
            (
                self.flags
                    .is_some_and(|flags| flags.intersects(PRIVILEGED_INTENTS)),
                Severity::Advice,
                "a privileged intent is on, and the bot uses none. Turn them off under Bot",
            ),
        ];
        let set_wrongly = switches.into_iter().filter(|&(is_wrong, ..)| is_wrong);
        set_wrongly
            .map(|(_, severity, text)| Finding {
                severity,
                text: text.to_owned(),
            })
            .collect()
    }
}
