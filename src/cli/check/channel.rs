//! `check --channel`: does in a real channel what a game does, and removes what it made.

use std::num::NonZeroU64;
use std::time::Duration;

use anyhow::{Context, anyhow, bail, ensure};
use serenity::all::ChannelType;
use tokio::sync::mpsc::{UnboundedReceiver, unbounded_channel};
use tokio::time::timeout;
use tokio_util::sync::CancellationToken;

use super::Report;
use super::samples::Samples;
use crate::cli::setup::Setup;
use crate::discord::api::{ApiError, Call, Failure, GatewayEvent, Made, gateway};
use crate::discord::view::Message;
use crate::id::{ChannelId, GuildId, MessageId, Shard, Venue};

/// Long enough for a large shard's READY, after a first login that met another process's.
const CONNECT_LIMIT: Duration = Duration::from_mins(1);
const EVENT_LIMIT: Duration = Duration::from_secs(10);
const THREAD_NAME: &str = "Ludo set-up check";
/// Discord's number for a forum of pictures, for which serenity has no name.
const MEDIA_CHANNEL: ChannelType = ChannelType::Unknown(16);

/// The gateway's events, and last of all the error that ended it.
type Events = UnboundedReceiver<Result<GatewayEvent, ApiError>>;

pub async fn check(setup: &Setup, channel: ChannelId, report: &mut Report) {
    let mut trial = match Trial::find(setup, channel, report).await {
        Ok(trial) => trial,
        Err(error) => return report.fail("Channel", error),
    };
    report.step("Commands", trial.register().await);
    let stop = CancellationToken::new();
    let mut events = trial.connect(&stop).await;
    report.step(
        "Gateway",
        events
            .as_ref()
            .map(|_| "ok")
            .map_err(|error| anyhow!("{error:#}")),
    );
    match Samples::new(setup, trial.venue) {
        Ok(samples) => trial.play(&samples, report).await,
        Err(error) => report.fail("Lobby", error),
    }
    if let (Ok(events), Some(&message)) = (&mut events, trial.messages.first()) {
        report.step("Own message on the gateway", sees(events, message).await);
    }
    if let (Ok(events), Some(_)) = (&mut events, trial.thread) {
        let notice = |event| match event {
            GatewayEvent::Notice(its, id) if its == channel => Some(id),
            _ => None,
        };
        trial.messages.extend(first_event(events, notice).await);
    }
    report.step("Clean-up", trial.clean_up().await);
    stop.cancel();
    if let Ok(mut events) = events {
        while events.recv().await.is_some() {}
    }
    report.line(
        "Not proved",
        "that commands and clicks arrive and their answers are accepted. That takes a person: run the bot, type /ludo start there, and press a button",
    );
}

struct Trial<'a> {
    setup: &'a Setup,
    venue: Venue,
    guild: NonZeroU64,
    kind: ChannelType,
    /// What it has posted in the channel.
    messages: Vec<MessageId>,
    thread: Option<ChannelId>,
}

impl<'a> Trial<'a> {
    async fn find(setup: &'a Setup, id: ChannelId, report: &Report) -> anyhow::Result<Self> {
        let channel = setup.rest.channel(id).await.map_err(|error| match error.failure() {
            Failure::ChannelGone => anyhow!("{error}. Right-click the channel in Discord, choose Copy Link, and give that"),
            Failure::Forbidden => anyhow!("{error}. Invite the bot to that server by the link below, and give it View Channel there"),
            _ => setup.explain(&error),
        })?;
        let guild: NonZeroU64 = channel
            .guild_id
            .context("it is in no server; choose a server's text channel")?
            .into();
        ensure!(
            ![ChannelType::Category, ChannelType::Forum, MEDIA_CHANNEL].contains(&channel.kind),
            "a category or a forum holds no messages; choose a text channel or a thread"
        );
        report.line(
            "Channel",
            format!("ok, #{}", channel.name.unwrap_or_default()),
        );
        Ok(Self {
            setup,
            venue: Venue {
                guild: Some(GuildId(guild.get())),
                channel: id,
            },
            guild,
            kind: channel.kind,
            messages: Vec::new(),
            thread: None,
        })
    }

    async fn register(&self) -> anyhow::Result<&'static str> {
        let only_in = self.setup.settings.guild;
        self.setup.register().await?;
        match only_in {
            Some(guild) if guild == self.guild => Ok("ok, registered in this server"),
            Some(_) => bail!(
                "DISCORD_GUILD_ID names another server, so this channel has none. Correct or unset it"
            ),
            None if self.setup.commands(Some(self.guild)).clear().await? => {
                Ok("ok, registered everywhere, and this server's own copies cleared")
            }
            None => Ok("ok, registered everywhere"),
        }
    }

    /// Connects the one shard that serves the channel.
    async fn connect(&self, stop: &CancellationToken) -> anyhow::Result<Events> {
        let advice = self.setup.gateway().await?;
        ensure!(
            advice.logins.wait().is_zero(),
            "too few of today's logins are left to spend one"
        );
        let (_, count) = self.setup.shards(&advice)?;
        let id = (0..count)
            .find(|&id| Shard { id, count }.serves(self.venue))
            .unwrap_or(0);
        let (sender, mut events) = unbounded_channel();
        let failures = sender.clone();
        let listener = move |event| drop(sender.send(Ok(event)));
        let run = gateway::run(
            self.setup.rest.clone(),
            id..=id,
            count,
            stop.clone(),
            listener,
        );
        tokio::spawn(async move { run.await.map_err(|error| failures.send(Err(error)).ok()) });
        let connected = async {
            loop {
                match events.recv().await.context("the connection ended")? {
                    Ok(GatewayEvent::Connected(..)) => return Ok(()),
                    Ok(_) => {}
                    Err(error) => return Err(self.setup.explain(&error)),
                }
            }
        };
        let outcome = timeout(CONNECT_LIMIT, connected).await.unwrap_or_else(|_| {
            bail!(
                "no session with {} in {CONNECT_LIMIT:?}. Allow WebSocket connections to it",
                advice.url
            )
        });
        outcome.inspect_err(|_| stop.cancel()).map(|()| events)
    }

    /// Goes on past a failure wherever a later step could name another missing permission.
    async fn play(&mut self, samples: &Samples, report: &mut Report) {
        let posting = match self.kind {
            ChannelType::PublicThread | ChannelType::PrivateThread | ChannelType::NewsThread => {
                "Send Messages in Threads"
            }
            ChannelType::Voice | ChannelType::Stage => "Connect and Send Messages",
            _ => "Send Messages",
        };
        let lobby = self.post(&samples.lobby, posting).await;
        let needed = match lobby {
            Ok(_) => "Attach Files".to_owned(),
            Err(_) => format!("{posting}, and Attach Files,"),
        };
        report.step("Lobby", lobby.map(|_| "ok, posted"));
        match self.post(&samples.board, &needed).await {
            Ok(board) => {
                report.line("Board", "ok, posted with its picture");
                report.step(
                    "New picture",
                    self.replace_picture(board, &samples.next_board).await,
                );
            }
            Err(error) => report.fail("Board", error),
        }
        report.step("Thread", self.try_thread(&samples.lobby).await);
    }

    async fn post(&mut self, message: &Message, needed: &str) -> anyhow::Result<MessageId> {
        let posted = self
            .call(post_in(self.venue.channel, message), needed)
            .await?;
        let id = MessageId(id_of(&posted)?);
        self.messages.push(id);
        Ok(id)
    }

    async fn replace_picture(
        &self,
        id: MessageId,
        message: &Message,
    ) -> anyhow::Result<&'static str> {
        let channel = self.venue.channel;
        let edited = self
            .call(
                Call::Edit {
                    channel,
                    id,
                    message,
                },
                "Attach Files",
            )
            .await?;
        ensure!(
            edited.files() == 1,
            "the board now has {} pictures",
            edited.files()
        );
        Ok("ok, in place of the old one")
    }

    async fn try_thread(&mut self, lobby: &Message) -> anyhow::Result<&'static str> {
        if self.kind != ChannelType::Text {
            return Ok("not tried: the bot opens threads only in text channels");
        }
        let open = Call::OpenThread {
            channel: self.venue.channel,
            name: THREAD_NAME,
        };
        let thread = ChannelId(id_of(&self.call(open, "Create Public Threads").await?)?);
        self.thread = Some(thread);
        let posted = self
            .call(post_in(thread, lobby), "Send Messages in Threads")
            .await?;
        let delete = Call::Delete {
            channel: thread,
            id: MessageId(id_of(&posted)?),
        };
        self.call(delete, "View Channel").await?;
        Ok("ok, opened and posted in")
    }

    /// Tries everything, and names all that is left.
    async fn clean_up(&self) -> anyhow::Result<&'static str> {
        let rest = &self.setup.rest;
        let channel = self.venue.channel;
        let mut left = Vec::new();
        for &id in &self.messages {
            match rest.try_call(Call::Delete { channel, id }).await {
                Err(error) if error.failure() != Failure::MessageGone => {
                    left.push(format!("message {id} ({error})"))
                }
                _ => {}
            }
        }
        let mut outcome = "ok";
        if let Some(thread) = self.thread
            && rest.try_call(Call::DeleteThread(thread)).await.is_err()
        {
            outcome = "ok. The empty thread is archived, since deleting one takes Manage Threads";
            if let Err(error) = rest.try_call(Call::ArchiveThread(thread)).await {
                left.push(format!("the thread \"{THREAD_NAME}\" ({error})"));
            }
        }
        ensure!(left.is_empty(), "delete by hand {}", left.join(", "));
        Ok(outcome)
    }

    async fn call(&self, call: Call<'_>, needed: &str) -> anyhow::Result<Made> {
        let made = self.setup.rest.try_call(call).await;
        made.map_err(|error| with_cure(&error, needed))
    }
}

fn id_of(made: &Made) -> anyhow::Result<u64> {
    made.id()
        .context("the answer is not Discord's: it has no id")
}

fn post_in(channel: ChannelId, message: &Message) -> Call<'_> {
    Call::Post {
        channel,
        nonce: rand::random(),
        message,
    }
}

fn with_cure(error: &ApiError, needed: &str) -> anyhow::Error {
    let cure = match error.failure() {
        Failure::Forbidden => format!("Give the bot {needed} in this channel"),
        Failure::Archived => "Unlock the thread".to_owned(),
        Failure::Censored => "Exempt the bot's role from the server's AutoMod rules".to_owned(),
        Failure::TooLarge => "Discord is limiting this server's uploads".to_owned(),
        Failure::TooManyThreads => "Close some of the server's threads".to_owned(),
        Failure::RateLimited { retry_after, .. } => {
            format!("Try again in {} seconds", retry_after.as_secs() + 1)
        }
        Failure::Uncertain => "Try again".to_owned(),
        _ => return anyhow!("{error}"),
    };
    anyhow!("{error}. {cure}")
}

async fn sees(events: &mut Events, message: MessageId) -> anyhow::Result<&'static str> {
    let is_it = |event| matches!(event, GatewayEvent::Posted(_, id, _) if id == message);
    ensure!(
        first_event(events, |event| is_it(event).then_some(()))
            .await
            .is_some(),
        "it did not arrive in {EVENT_LIMIT:?}, so a buried or deleted board would go unnoticed. Check any proxy in front of the gateway"
    );
    Ok("ok")
}

async fn first_event<T>(
    events: &mut Events,
    find: impl Fn(GatewayEvent) -> Option<T>,
) -> Option<T> {
    let found = async {
        loop {
            if let Some(found) = find(events.recv().await?.ok()?) {
                return Some(found);
            }
        }
    };
    timeout(EVENT_LIMIT, found).await.ok()?
}
