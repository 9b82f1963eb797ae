//! Getting the commands registered at start-up, once each.

use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};
use std::time::Duration;

use backon::{BackoffBuilder, ExponentialBuilder};
use tokio::time::sleep;

use super::setup::Setup;
use crate::discord::api::ApiError;

const PAUSES: ExponentialBuilder = ExponentialBuilder::new()
    .with_min_delay(Duration::from_secs(2))
    .with_max_delay(Duration::from_mins(5))
    .without_max_times();
/// Looking for copies takes a request for each server, at every start.
const MOST_SERVERS_SEARCHED: usize = 10;

/// Registers the commands, and sets `is_done`. After a failure that may pass it goes on trying in
/// the background, since the last start's commands and buttons still work.
pub async fn register(setup: &Arc<Setup>, is_done: Arc<AtomicBool>) -> anyhow::Result<()> {
    let Err(mut error) = attempt(setup, &is_done).await else {
        return Ok(());
    };
    if let Some(lasting) = setup.lasting_command_error(&error) {
        return Err(lasting);
    }
    let setup = setup.clone();
    tokio::spawn(async move {
        for pause in PAUSES.build() {
            let pause = pause.max(error.retry_after());
            tracing::error!(%error, "cannot register the commands; trying again in {} seconds", pause.as_secs());
            sleep(pause).await;
            match attempt(&setup, &is_done).await {
                Ok(()) => return,
                Err(next) => error = next,
            }
        }
    });
    Ok(())
}

async fn attempt(setup: &Setup, is_done: &AtomicBool) -> Result<(), ApiError> {
    setup.register().await?;
    is_done.store(true, Ordering::Relaxed);
    tracing::info!("commands registered");
    if let Err(error) = remove_copies(setup).await {
        tracing::warn!(%error, "cannot look for commands that show twice; {CURE}");
    }
    Ok(())
}

const CURE: &str = "`ludo-bot check --channel ID` clears the copies in that channel's server";

/// A server lists its own commands, left by an earlier `DISCORD_GUILD_ID`, beside the global ones.
async fn remove_copies(setup: &Setup) -> Result<(), ApiError> {
    if setup.settings.guild.is_some() {
        if let Some(warning) = setup.global_copies().await? {
            tracing::warn!("{warning}");
        }
        return Ok(());
    }
    let servers = setup.rest.servers().await?;
    if servers.len() > MOST_SERVERS_SEARCHED {
        tracing::info!("if commands show twice, {CURE}");
        return Ok(());
    }
    for guild in servers {
        if setup.commands(Some(guild)).clear().await? {
            tracing::info!(%guild, "cleared a server's own commands, which showed twice");
        }
    }
    Ok(())
}
