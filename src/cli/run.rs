//! `ludo-bot run`: start-up and shutdown.

use std::io::{self, Write};
use std::ops::RangeInclusive;
use std::sync::Arc;
use std::sync::atomic::AtomicBool;
use std::time::Duration;

use anyhow::{bail, ensure};
use tokio::time::timeout;
use tokio_util::sync::CancellationToken;
use tracing::Level;
use tracing_subscriber::filter::{Targets, filter_fn};
use tracing_subscriber::prelude::*;

use super::monitor::Monitor;
use super::registration;
use super::settings::Settings;
use super::setup::Setup;
use crate::db::{Database, Ownership, Purpose};
use crate::discord::api::{Client, Severity, gateway};
use crate::discord::dispatch::Dispatcher;
use crate::discord::dispatch::slow_work::OnThread;
use crate::picture;
use crate::tables::Services;
use crate::time::Clock;

/// Under the ten seconds after which Docker kills.
const SHUTDOWN_LIMIT: Duration = Duration::from_secs(7);

pub fn run() -> anyhow::Result<()> {
    let settings = Settings::load()?;
    block_on(serve(settings, Clock::system))
}

pub fn block_on(work: impl Future<Output = anyhow::Result<()>>) -> anyhow::Result<()> {
    let runtime = tokio::runtime::Runtime::new()?;
    let done = runtime.block_on(work);
    // A replay that is still being drawn must not hold up the exit.
    runtime.shutdown_background();
    done
}

/// SIGTERM or Ctrl-C drops the work, so that it deletes what it has half made.
pub fn block_on_until_stopped(
    work: impl Future<Output = anyhow::Result<()>>,
) -> anyhow::Result<()> {
    block_on(async {
        let signal = stop_signal()?;
        tokio::select! {
            done = work => done,
            () = signal => bail!("it was interrupted"),
        }
    })
}

/// Runs the bot until SIGTERM or Ctrl-C.
pub async fn serve(settings: Settings, clock: impl FnOnce() -> Clock) -> anyhow::Result<()> {
    start_logging(settings.log_filter.clone());
    let mut signal = Box::pin(stop_signal()?);
    let Prepared {
        setup,
        database,
        _ownership,
        shards,
        shard_count,
    } = tokio::select! {
        prepared = prepare(settings) => prepared?,
        () = &mut signal => return Ok(()),
    };
    let own_shards = shards.clone().count();
    let services = Services {
        database: database.clone(),
        clock: clock(),
        seeds: Box::new(super::seeds::draw),
    };
    let share = own_shards as f64 / f64::from(shard_count);
    let client = Arc::new(Client::new(setup.rest.clone(), share));
    let dispatcher = Dispatcher::start(services, client, Box::new(OnThread));
    dispatcher.load_languages().await;
    let has_commands = Arc::new(AtomicBool::new(false));
    if let Some(address) = setup.settings.metrics_address {
        let tables = dispatcher.tables.clone();
        Monitor::serve(address, tables, own_shards, has_commands.clone()).await?;
    }
    // Before connecting, so that a wrong setting spends no login.
    tokio::select! {
        registered = registration::register(&setup, has_commands) => registered?,
        () = &mut signal => return Ok(()),
    }
    let disconnect = CancellationToken::new();
    let listener = dispatcher.clone();
    let mut gateway = tokio::spawn(gateway::run(
        setup.rest.clone(),
        shards,
        shard_count,
        disconnect.clone(),
        move |event| listener.hear(event),
    ));
    let ended = tokio::select! {
        ended = &mut gateway => Some(ended),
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
        None => timeout(Duration::from_secs(1), gateway)
            .await
            .unwrap_or(Ok(Ok(()))),
    };
    timeout(Duration::from_secs(1), async {
        dispatcher.close().await;
        database.close().await;
    })
    .await
    .ok();
    ended?.map_err(|error| setup.explain(&error))
}

struct Prepared {
    setup: Arc<Setup>,
    database: Database,
    _ownership: Option<Ownership>,
    shards: RangeInclusive<u32>,
    shard_count: u32,
}

/// Checks the token and the application before anything is created, then opens the database.
async fn prepare(settings: Settings) -> anyhow::Result<Prepared> {
    let setup = Setup::new(settings).await?;
    for finding in setup.application.findings() {
        let text = finding.text;
        ensure!(
            finding.severity != Severity::Fatal,
            "in the developer portal, {text}"
        );
        tracing::warn!("in the developer portal, {text}");
    }
    if setup.settings.prints_invite {
        for (way, link) in setup.install_links() {
            writeln!(io::stdout(), "{way}: {link}").ok();
        }
    }
    let (shards, shard_count) = setup.shards(&setup.gateway().await?)?;
    let opened = setup.open_database(Purpose::Run).await?;
    tokio::task::spawn_blocking(picture::warm_up).await?;
    Ok(Prepared {
        setup: Arc::new(setup),
        database: opened.database,
        _ownership: opened.ownership,
        shards,
        shard_count,
    })
}

fn start_logging(filter: Targets) {
    // Below warnings, the libraries log tokens, pictures and SQL values.
    let is_safe =
        filter_fn(|line| line.target().starts_with("ludo_bot") || *line.level() <= Level::WARN);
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

    let mut terminate = signal(SignalKind::terminate())?;
    let mut interrupt = signal(SignalKind::interrupt())?;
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
