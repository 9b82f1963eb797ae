//! `ludo-bot check`: finds what would go wrong, and prints a line for each step.

mod channel;
mod samples;

use std::fmt::Display;
use std::io::{self, Write};
use std::net::TcpListener;
use std::num::NonZeroU64;

use anyhow::ensure;

use super::run::block_on;
use super::settings::Settings;
use super::setup::Setup;
use crate::db::{Opened, Purpose};
use crate::discord::api::Severity;
use crate::id::ChannelId;
use crate::tables::store::TableStore;

#[derive(clap::Args)]
pub struct Args {
    /// Also register the commands, and post, edit and delete a real board in this channel
    #[arg(long, value_name = "ID", value_parser = channel_id)]
    channel: Option<ChannelId>,
}

/// Takes a channel's link too, which needs no Developer Mode to copy.
fn channel_id(text: &str) -> Result<ChannelId, &'static str> {
    let id = match text.split_once("/channels/") {
        Some((_, path)) => path.split('/').nth(1).unwrap_or_default(),
        None => text,
    };
    let id = id.parse::<NonZeroU64>();
    id.map(|id| ChannelId(id.get())).or(Err(
        "give a channel's id or link: right-click the channel in Discord and choose Copy Link",
    ))
}

pub fn run(args: &Args) -> anyhow::Result<()> {
    let mut report = Report::default();
    let settings = Settings::load()?;
    report.line("Settings", "ok");
    block_on(async {
        let setup = Setup::new(settings).await?;
        report.line("Token", format!("ok, for {}", setup.application.name));
        portal(&setup, &mut report);
        report.step("Logins", logins(&setup).await);
        report.step("Database", database(&setup).await);
        if setup.settings.guild.is_some() {
            report.step("DISCORD_GUILD_ID", development_server(&setup).await);
        }
        if let Some(address) = setup.settings.metrics_address {
            report.step("METRICS_ADDR", metrics_address(TcpListener::bind(address)));
        }
        if let Some(channel) = args.channel {
            channel::check(&setup, channel, &mut report).await;
        }
        for (way, link) in setup.install_links() {
            report.line(way, link);
        }
        ensure!(
            report.failures == 0,
            "{} of the steps above failed",
            report.failures
        );
        Ok(())
    })
}

/// Prints the steps, and counts those that failed.
#[derive(Default)]
struct Report {
    failures: usize,
}

impl Report {
    fn line(&self, step: &str, text: impl Display) {
        // The exit status still tells whoever has closed the pipe.
        writeln!(io::stdout(), "{step}: {text}").ok();
    }

    fn fail(&mut self, step: &str, why: impl Display) {
        self.failures += 1;
        self.line(step, format!("FAILED: {why:#}"));
    }

    fn step(&mut self, step: &str, outcome: anyhow::Result<impl Display>) {
        match outcome {
            Ok(text) => self.line(step, text),
            Err(error) => self.fail(step, error),
        }
    }
}

fn portal(setup: &Setup, report: &mut Report) {
    const STEP: &str = "Developer portal";
    let findings = setup.application.findings();
    if findings.is_empty() {
        report.line(STEP, "ok");
    }
    for finding in findings {
        match finding.severity {
            Severity::Advice => report.line(STEP, format!("note: {}", finding.text)),
            Severity::Fatal | Severity::BlocksInvite => report.fail(STEP, finding.text),
        }
    }
}

async fn logins(setup: &Setup) -> anyhow::Result<String> {
    let advice = setup.gateway().await?;
    setup.shards(&advice)?;
    let logins = advice.logins;
    let left = format!("{} of today's {} left", logins.remaining, logins.total);
    ensure!(
        logins.wait().is_zero(),
        "only {left}, so the next would wait {} seconds. Look for a process that keeps restarting",
        logins.wait().as_secs()
    );
    Ok(format!("ok, {left}"))
}

async fn database(setup: &Setup) -> anyhow::Result<String> {
    let Opened {
        database,
        is_new,
        copy_before_upgrade,
        ..
    } = setup.open_database(Purpose::Visit).await?;
    let live = TableStore(database.clone()).count_live().await;
    database.close().await;
    let state = format!("ok, with {} live tables", live?);
    Ok(match copy_before_upgrade {
        Some(copy) => format!(
            "{state}. Its schema was updated, after a copy to {}",
            copy.display()
        ),
        None if is_new => "note: it is new, and was created just now. If you expected your games, check DATABASE_URL and the current folder".to_owned(),
        None => state,
    })
}

async fn development_server(setup: &Setup) -> anyhow::Result<String> {
    let explain = |error| {
        let lasting = setup.lasting_command_error(&error);
        lasting.unwrap_or_else(|| setup.explain(&error))
    };
    let commands = setup.commands(setup.settings.guild);
    commands.has_commands().await.map_err(explain)?;
    let warning = setup.global_copies().await.map_err(explain)?;
    Ok(warning.map_or("ok".to_owned(), |warning| format!("note: {warning}")))
}

fn metrics_address(bound: io::Result<TcpListener>) -> anyhow::Result<&'static str> {
    match bound {
        Ok(_) => Ok("ok"),
        Err(error) if error.kind() == io::ErrorKind::AddrInUse => {
            Ok("note: the port is in use. Unless that is the running bot, choose another")
        }
        Err(error) => anyhow::bail!("{error}. {}", super::monitor::ADDRESS_HELP),
    }
}
