//! Registering the commands, and finding copies that would show beside them.

use std::num::NonZeroU64;

use reqwest::Method;
use serde_json::{Value, json};
use serenity::all::CreateCommand;

use super::http_request::HttpRequest;
use super::{ApiError, Application, Rest};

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
    /// Replaces the whole list by those commands, in one request.
    pub async fn register(self, commands: Vec<CreateCommand>) -> Result<(), ApiError> {
        let (installs, contexts) = self.application.reach();
        let mut commands: Vec<_> = commands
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
            Err(ApiError::Refused {
                code: ENTRY_POINT_MISSING,
                ..
            }) => {
                commands.extend(self.read().await?.into_iter().filter(is_entry_point));
                self.replace(&commands).await
            }
            result => result,
        }
    }

    pub async fn has_commands(self) -> Result<bool, ApiError> {
        Ok(!self.read().await?.iter().all(is_entry_point))
    }

    /// Empties the list, and says whether it held anything.
    pub async fn clear(self) -> Result<bool, ApiError> {
        let had_commands = self.has_commands().await?;
        if had_commands {
            self.replace(&[]).await?;
        }
        Ok(had_commands)
    }

    async fn read(self) -> Result<Vec<Value>, ApiError> {
        self.rest.get(&self.path()).await
    }

    async fn replace(self, commands: &[Value]) -> Result<(), ApiError> {
        let request = HttpRequest::new(Method::PUT, self.path()).json(commands);
        self.rest.ask::<Value>(request).await.map(drop)
    }

    fn path(self) -> String {
        let application = self.application.id();
        match self.guild {
            Some(guild) => format!("/applications/{application}/guilds/{guild}/commands"),
            None => format!("/applications/{application}/commands"),
        }
    }
}

fn is_entry_point(command: &Value) -> bool {
    command["type"] == ENTRY_POINT_TYPE
}
