//! The bot's transport, which delays each request and lets it meet its fault.

use std::sync::{Arc, Mutex};

use async_trait::async_trait;
use tokio::time::sleep;

use super::requests::Request;
use super::server::{BOT, Change, NO_CHANNEL};
use super::{Discord, Fault};
use crate::discord::api::{Call, Failure, Lookup, Response, Token, Transport};
use crate::id::ChannelId;

/// The way from the bot to the pretend Discord.
pub struct Wire(pub Arc<Mutex<Discord>>);

#[async_trait]
impl Transport for Wire {
    async fn call(&self, call: Call<'_>) -> Result<Option<u64>, Failure> {
        let message = call.message().cloned().unwrap_or_default();
        let change = |change| (Err(NO_CHANNEL), Request::Change(change));
        let (by, request) = match call {
            Call::Respond(token, Response::New(_)) => {
                (Ok(token), Request::New(token.interaction, message))
            }
            Call::Respond(token, Response::Update(_)) => {
                (Ok(token), Request::Update(token.interaction, message))
            }
            Call::Respond(token, Response::Thinking { .. }) => {
                (Ok(token), Request::Thinking(token.interaction))
            }
            Call::Respond(token, _) => (Ok(token), Request::Acknowledge(token.interaction)),
            Call::FindResponse(token) => (Ok(token), Request::Find(token.interaction)),
            Call::EditResponse(token, _) => {
                (Ok(token), Request::EditResponse(token.interaction, message))
            }
            Call::FollowUp(token, _) => (Ok(token), Request::FollowUp(token.interaction, message)),
            Call::Post { channel, nonce, .. } => (Err(channel), Request::Post(nonce, message)),
            Call::Edit { channel, id, .. } => (Err(channel), Request::Edit(id, message)),
            Call::EditFollowUp(token, id, _) => (Ok(token), Request::Edit(id, message)),
            Call::Delete { channel, id } => (Err(channel), Request::Delete(id)),
            Call::Pin { channel, id } => (Err(channel), Request::Pin(id)),
            Call::DeleteFollowUp(token, id) => {
                (Ok(token), Request::DeleteFollowUp(token.interaction, id))
            }
            Call::DeleteResponse(token) => (Ok(token), Request::DeleteResponse(token.interaction)),
            Call::OpenThread { channel, name } => {
                (Err(channel), Request::OpenThread(name.to_owned()))
            }
            Call::ArchiveThread(thread) => (Err(thread), Request::Archive),
            Call::ReopenThread(thread) => (Err(thread), Request::Reopen(None)),
            Call::RenameThread(thread, name) => {
                (Err(thread), Request::Reopen(Some(name.to_owned())))
            }
            Call::FindThread(new) => (
                Err(new.channel),
                Request::FindThread(new.name.to_owned(), new.after),
            ),
            Call::GiveRole(_, user, role) => change(Change::Give(user, role)),
            Call::TakeRole(_, user, role) => change(Change::Take(user, role)),
            Call::CreateEvent(guild, channel, event) => {
                change(Change::CreateEvent(event.json(guild, channel)))
            }
            Call::DeleteEvent(_, id) => change(Change::DeleteEvent(id)),
            // The invite link does not ask for Manage Threads.
            Call::DeleteThread(_) => return Err(Failure::Forbidden),
        };
        self.send(by, request).await
    }

    async fn look_up(&self, lookup: Lookup) -> Result<Vec<u8>, Failure> {
        self.send(Err(NO_CHANNEL), Request::Lookup).await?;
        Ok(self
            .0
            .lock()
            .unwrap()
            .server
            .json(lookup)
            .to_string()
            .into())
    }

    fn own_id(&self) -> Option<u64> {
        Some(BOT.0)
    }
}

impl Wire {
    /// It goes by an interaction's token, or else straight to a channel.
    async fn send(
        &self,
        by: Result<&Token, ChannelId>,
        request: Request,
    ) -> Result<Option<u64>, Failure> {
        let channel = by.map_or_else(
            |channel| channel,
            |token| self.0.lock().unwrap().interactions[&token.interaction].channel,
        );
        let (fault, latency) = self.0.lock().unwrap().receive(
            channel,
            by.ok().map(|token| token.interaction),
            &request,
        );
        sleep(latency).await;
        let result = match fault {
            None => self.0.lock().unwrap().apply(channel, request),
            Some(Fault::RateLimited { global }) => Err(Failure::RateLimited {
                retry_after: latency * 40,
                global,
            }),
            Some(Fault::ServerError) => Err(Failure::Uncertain),
            Some(Fault::LostAnswer) => self
                .0
                .lock()
                .unwrap()
                .apply(channel, request)
                .and(Err(Failure::Uncertain)),
            Some(Fault::Hang) => std::future::pending().await,
            Some(Fault::LateLanding) => {
                let discord = self.0.clone();
                tokio::spawn(async move {
                    sleep(latency * 200).await;
                    discord.lock().unwrap().apply(channel, request).ok();
                });
                std::future::pending().await
            }
        };
        sleep(latency).await;
        result
    }
}
