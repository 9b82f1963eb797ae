//! `ludo-bot run`: start-up, passing the gateway's news on, and shutdown.

use std::io::{self, Write};
use std::sync::Arc;
use std::time::Duration;

use anyhow::{Context, anyhow, ensure};
use tokio::sync::mpsc;
use tokio::task::JoinSet;
use tokio::time::timeout;
use tokio_util::sync::CancellationToken;
use tracing::Level;
use tracing_subscriber::filter::{Targets, filter_fn};
use tracing_subscriber::prelude::*;

use super::monitor::Monitor;
use super::settings::{Settings, TOKEN_HELP};
use crate::discord::api::Client;
use crate::discord::dispatch::Dispatcher;
use crate::discord::dispatch::slow_work::OnThread;
use crate::discord::{self, Gateway, GatewayEvent, Rest, SetupError};
use crate::picture;
use crate::tables::Services;
use crate::tables::store::SqlStore;
use crate::time::Clock;

/// Under the ten seconds after which Docker kills.
const SHUTDOWN_LIMIT: Duration = Duration::from_secs(7);

pub fn run() -> anyhow::Result<()> {
    let settings = Settings::load()?;
    block_on(serve(settings))
}

pub fn block_on(work: impl Future<Output = anyhow::Result<()>>) -> anyhow::Result<()> {
    let runtime = tokio::runtime::Runtime::new()?;
    let done = runtime.block_on(work);
    // A replay that is still being drawn must not hold up the exit.
    runtime.shutdown_background();
    done
}

/// Runs the bot until SIGTERM or Ctrl-C.
pub async fn serve(settings: Settings) -> anyhow::Result<()> {
    start_logging(settings.log_filter.clone());
    let mut signal = Box::pin(stop_signal()?);
    let rest = Arc::new(Rest::new(&settings.token, settings.api_origin.as_deref())?);
    let (gateway, store) = tokio::select! {
        prepared = prepare(&settings, &rest) => prepared?,
        () = &mut signal => return Ok(()),
    };
    let shards = gateway.shards.clone().count();
    let services = Services {
        store: Arc::new(store.clone()),
        clock: Clock::system(),
        seeds: Box::new(super::seeds::draw),
    };
    let share = shards as f64 / f64::from(gateway.shard_count);
    let client = Arc::new(Client::new(rest.clone(), share));
    let dispatcher = Dispatcher::start(
        services,
        Arc::new(store.clone()),
        client,
        Box::new(OnThread),
    );
    if let Some(address) = settings.metrics_address {
        Monitor::serve(address, dispatcher.tables.clone(), store.clone(), shards).await?;
    }
    let disconnect = CancellationToken::new();
    let mut relay = tokio::spawn(relay(
        gateway.open(disconnect.clone())?,
        dispatcher.clone(),
        rest,
        settings,
    ));
    let ended = tokio::select! {
        ended = &mut relay => Some(ended),
        () = signal => None,
    };
    // The gateway stays open meanwhile, so that a late click hears why nothing happens.
    tracing::info!("finishing what is in flight");
    if timeout(SHUTDOWN_LIMIT, dispatcher.close()).await.is_err() {
        tracing::warn!("some boards were not brought up to date; the next start repairs them");
    }
    disconnect.cancel();
    let ended = match ended {
        Some(ended) => ended,
        None => timeout(Duration::from_secs(1), relay)
            .await
            .unwrap_or(Ok(Ok(()))),
    };
    timeout(Duration::from_secs(1), async {
        dispatcher.close().await;
        store.close().await;
    })
    .await
    .ok();
    ended?
}

/// Checks the token before anything is created, then opens the database.
async fn prepare(settings: &Settings, rest: &Rest) -> anyhow::Result<(Gateway, SqlStore)> {
    let advice = rest
        .gateway()
        .await
        .map_err(|error| explain(error, settings))?;
    let (shards, shard_count) = settings
        .shards
        .clone()
        .unwrap_or((0..=advice.shards - 1, advice.shards));
    ensure!(
        advice.logins_left >= shards.clone().count() as u64,
        "the bot has used up today's gateway logins; one more would make Discord reset its token"
    );
    let store = open_database(settings).await?;
    tokio::task::spawn_blocking(picture::warm_up).await?;
    Ok((
        Gateway {
            token: settings.token.clone(),
            origin: settings.api_origin.clone(),
            url: advice.url,
            shards,
            shard_count,
        },
        store,
    ))
}

pub async fn open_database(settings: &Settings) -> anyhow::Result<SqlStore> {
    SqlStore::open(&settings.database_url)
        .await
        .context("cannot open the database that DATABASE_URL names")
}

pub fn explain(error: SetupError, settings: &Settings) -> anyhow::Error {
    match (error, &settings.api_origin) {
        (SetupError::Token, _) => anyhow!("Discord rejected DISCORD_TOKEN. {TOKEN_HELP}"),
        (error, Some(origin)) => anyhow!("cannot use DISCORD_API_URL ({origin}): {error}"),
        (error, None) => anyhow!("cannot connect to Discord: {error}"),
    }
}

/// Passes the gateway's news on until it closes or fails.
async fn relay(
    mut gateway: mpsc::UnboundedReceiver<GatewayEvent>,
    dispatcher: Arc<Dispatcher>,
    rest: Arc<Rest>,
    settings: Settings,
) -> anyhow::Result<()> {
    let (mut unregistered, mut registration) = (Some(rest), JoinSet::new());
    loop {
        let news = tokio::select! {
            news = gateway.recv() => news,
            Some(registered) = registration.join_next() => {
                after_registration(registered?, &settings)?;
                continue;
            }
        };
        match news {
            Some(GatewayEvent::Ready { application }) => {
                if let Some(rest) = unregistered.take() {
                    if settings.prints_invite {
                        writeln!(
                            io::stdout(),
                            "Invite the bot to a server: {}",
                            discord::invite_link(application)
                        )
                        .ok();
                    }
                    registration.spawn(async move {
                        rest.register_commands(application, settings.guild).await
                    });
                }
            }
            Some(GatewayEvent::Connection(shard, connected)) => {
                tracing::info!(
                    shard = shard.id,
                    of = shard.count,
                    "{}",
                    if connected {
                        "connected"
                    } else {
                        "disconnected"
                    }
                );
                dispatcher.tables.heartbeats.set_connected(shard, connected);
            }
            Some(GatewayEvent::Interaction(interaction, intent)) => {
                dispatcher.submit(*interaction, intent)
            }
            Some(GatewayEvent::Messages(channel, input)) => dispatcher.boards.tell(channel, input),
            Some(GatewayEvent::Unseen(venue, problem)) => dispatcher.tables.report(venue, problem),
            Some(GatewayEvent::Removed(guild)) => dispatcher.tables.close_server(guild),
            Some(GatewayEvent::Failed(error)) => return Err(explain(error, &settings)),
            None => return Ok(()),
        }
    }
}

fn after_registration(
    registered: Result<(), SetupError>,
    settings: &Settings,
) -> anyhow::Result<()> {
    match registered {
        Ok(()) => tracing::info!("commands registered"),
        Err(SetupError::Refused(403 | 404)) if settings.guild.is_some() => {
            anyhow::bail!(
                "the bot is not in the server that DISCORD_GUILD_ID names; invite it there first"
            )
        }
        // The commands from the last start still work, and so do the games.
        Err(error) => tracing::error!(%error, "cannot register the commands; restart to try again"),
    }
    Ok(())
}

fn start_logging(filter: Targets) {
    // Below warnings, the libraries log tokens, pictures and SQL values; serenity's socket code
    // logs whole payloads even in a warning.
    let is_safe = filter_fn(|line| {
        line.target().starts_with("ludo_bot")
            || (*line.level() <= Level::WARN && line.target() != "serenity::gateway::ws")
    });
    let output = tracing_subscriber::fmt::layer().with_writer(io::stderr);
    tracing_subscriber::registry()
        .with(filter)
        .with(is_safe)
        .with(output)
        .try_init()
        .ok();
}

#[cfg(unix)]
fn stop_signal() -> io::Result<impl Future<Output = ()>> {
    use tokio::signal::unix::{SignalKind, signal};

    let (mut terminate, mut interrupt) = (
        signal(SignalKind::terminate())?,
        signal(SignalKind::interrupt())?,
    );
    Ok(async move {
        tokio::select! {
            _ = terminate.recv() => {}
            _ = interrupt.recv() => {}
        }
    })
}

#[cfg(not(unix))]
fn stop_signal() -> io::Result<impl Future<Output = ()>> {
    Ok(async {
        tokio::signal::ctrl_c().await.ok();
    })
}
