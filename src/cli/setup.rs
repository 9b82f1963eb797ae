//! The steps that start-up and `check` share. Each failure names its cause and its cure.

use std::num::NonZeroU64;
use std::ops::RangeInclusive;
use std::sync::Arc;

use anyhow::{Context, anyhow};

use super::settings::{Settings, TOKEN_HELP};
use crate::db;
use crate::discord::api::{ApiError, Application, CommandList, Failure, GatewayAdvice, Rest};
use crate::discord::commands;

/// A token that Discord has accepted.
pub struct Setup {
    pub settings: Settings,
    pub rest: Arc<Rest>,
    pub application: Application,
}

impl Setup {
    pub async fn new(settings: Settings) -> anyhow::Result<Self> {
        let rest = Rest::new(&settings.token, settings.api_origin.as_deref())?;
        let application = rest.application().await;
        Ok(Self {
            application: application.map_err(|error| explain(&error, &settings))?,
            rest: rest.into(),
            settings,
        })
    }

    pub fn explain(&self, error: &ApiError) -> anyhow::Error {
        explain(error, &self.settings)
    }

    pub async fn gateway(&self) -> anyhow::Result<GatewayAdvice> {
        let advice = self.rest.gateway().await;
        advice.map_err(|error| self.explain(&error))
    }

    /// Each way to install the application, with its link or else what is in the way.
    pub fn install_links(&self) -> [(&'static str, String); 2] {
        let personal = match self.application.personal_link() {
            None => {
                "User Install is off. Tick it under Installation in the developer portal".to_owned()
            }
            Some(_) if self.settings.guild.is_some() => {
                "DISCORD_GUILD_ID keeps the commands to one server. Unset it".to_owned()
            }
            Some(link) => link,
        };
        [
            ("Invite the bot to a server", self.application.invite_link()),
            ("Add it to your account, for group DMs", personal),
        ]
    }

    /// This process's shards, and how many there are.
    pub fn shards(&self, advice: &GatewayAdvice) -> anyhow::Result<(RangeInclusive<u32>, u32)> {
        let advised = advice.shards.max(1);
        let Some((ids, count)) = self.settings.shards.clone() else {
            return Ok((0..=advised - 1, advised));
        };
        self.application.check_shard_count(count)?;
        Ok((ids, count))
    }

    pub async fn open_database(&self, purpose: db::Purpose) -> anyhow::Result<db::Opened> {
        db::open_to(purpose, &self.settings.database_url)
            .await
            .context("cannot open the database that DATABASE_URL names")
    }

    /// A server's commands, or else the global ones.
    pub fn commands(&self, guild: Option<NonZeroU64>) -> CommandList<'_> {
        CommandList {
            rest: &self.rest,
            application: &self.application,
            guild,
        }
    }

    /// Registers the commands where the settings say.
    pub async fn register(&self) -> Result<(), ApiError> {
        let list = self.commands(self.settings.guild);
        list.register(commands::definitions()).await
    }

    /// Explains an error about the commands that trying again would not cure.
    pub fn lasting_command_error(&self, error: &ApiError) -> Option<anyhow::Error> {
        match (error.failure(), self.settings.guild) {
            (Failure::Unauthorised, _) => Some(self.explain(error)),
            (Failure::Forbidden | Failure::ChannelGone, Some(guild)) => Some(anyhow!(
                "the bot is not in the server that DISCORD_GUILD_ID names ({guild}): {error}. Invite it there, or correct or unset the setting"
            )),
            _ => None,
        }
    }

    /// With `DISCORD_GUILD_ID`, a warning if there are global commands too. Those are never
    /// deleted, since other servers may be using them.
    pub async fn global_copies(&self) -> Result<Option<&'static str>, ApiError> {
        let has_copies =
            self.settings.guild.is_some() && self.commands(None).has_commands().await?;
        Ok(has_copies.then_some(
            "the application has global commands too, so each shows twice in DISCORD_GUILD_ID's server. Unset it and restart, or develop with a second application",
        ))
    }
}

fn explain(error: &ApiError, settings: &Settings) -> anyhow::Error {
    match (error, &settings.api_origin) {
        (ApiError::Token, _) => anyhow!(
            "Discord rejected DISCORD_TOKEN. It must be the bot's latest token, not the Application ID, Public Key or Client Secret. {TOKEN_HELP}"
        ),
        (ApiError::Incurable(_), _) => anyhow!("{error}"),
        (error, Some(origin)) => anyhow!(
            "cannot use DISCORD_API_URL ({origin}): {error}. Check that it is running, or unset it to use Discord"
        ),
        (error, None) => anyhow!(
            "cannot connect to Discord: {error}. Check the network, and https://discordstatus.com"
        ),
    }
}
