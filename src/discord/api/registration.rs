//! Registering the commands, and finding copies that would show beside them.

use std::num::NonZeroU64;

use serde::Deserialize;
use serde_json::{Value, json};
use serenity::all::GuildId;
use serenity::http::{LightMethod as Method, Request, Route};

use super::requests::{id, with_body};
use super::{Application, Rest, SetupError};
use crate::discord::commands;

/// With Activities on, Discord refuses a list that leaves out their entry-point command.
const ENTRY_POINT_MISSING: u64 = 50240;
const ENTRY_POINT_TYPE: u64 = 4;

/// One list of an application's commands: the global one, or a server's.
#[derive(Clone, Copy)]
pub struct CommandList<'a> {
    pub rest: &'a Rest,
    pub application: &'a Application,
    pub guild: Option<NonZeroU64>,
}

impl CommandList<'_> {
    /// Replaces the whole list by the bot's commands, in one request.
    pub async fn register(self) -> Result<(), SetupError> {
        let (installs, contexts) = self.application.reach();
        let mut commands: Vec<_> = commands::definitions()
            .into_iter()
            .map(|command| match self.guild {
                Some(_) => command,
                None => command
                    .integration_types(installs.clone())
                    .contexts(contexts.clone()),
            })
            .map(|command| json!(command))
            .collect();
        match self.replace(&commands).await {
            Err(SetupError::Refused {
                code: ENTRY_POINT_MISSING,
                ..
            }) => {
                commands.extend(self.read().await?.into_iter().filter(is_entry_point));
                self.replace(&commands).await
            }
            result => result,
        }
    }

    pub async fn has_commands(self) -> Result<bool, SetupError> {
        Ok(!self.read().await?.iter().all(is_entry_point))
    }

    /// Empties the list, and says whether it held anything.
    pub async fn clear(self) -> Result<bool, SetupError> {
        let had_commands = self.has_commands().await?;
        if had_commands {
            self.replace(&[]).await?;
        }
        Ok(had_commands)
    }

    async fn read(self) -> Result<Vec<Value>, SetupError> {
        self.rest.get(self.route()).await
    }

    async fn replace(self, commands: &[Value]) -> Result<(), SetupError> {
        let request = with_body(Request::new(self.route(), Method::Put), &json!(commands));
        self.rest.ask::<Value>(request).await.map(drop)
    }

    fn route(self) -> Route<'static> {
        let application_id = id(self.application.id());
        match self.guild {
            Some(guild) => Route::GuildCommands {
                application_id,
                guild_id: guild.into(),
            },
            None => Route::Commands { application_id },
        }
    }
}

fn is_entry_point(command: &Value) -> bool {
    command["type"] == ENTRY_POINT_TYPE
}

impl Rest {
    /// The bot's servers, or the first 200 of them.
    pub async fn servers(&self) -> Result<Vec<NonZeroU64>, SetupError> {
        #[derive(Deserialize)]
        struct Server {
            id: GuildId,
        }

        let servers: Vec<Server> = self.get(Route::UserMeGuilds).await?;
        Ok(servers.into_iter().map(|server| server.id.into()).collect())
    }
}
