//! The bot as a child process, and what Linux says that a process has used.

use std::fs;
use std::path::Path;
use std::time::Duration;

use anyhow::{Context, Result, bail, ensure};
use ludo_bot::standin::Standin;
use tokio::process::{Child, Command};

use crate::tables::Table;

/// The unit of the times in `/proc`, which Linux fixes for user space.
const TICK: Duration = Duration::from_millis(10);

pub struct Bot {
    child: Child,
    pub pid: u32,
}

/// Has the program make its own schema, which another release would not share.
pub async fn create_database(
    program: &Path,
    discord: &Standin,
    database: &str,
    folder: &Path,
) -> Result<()> {
    let status = command(program, discord, database, folder)
        .arg("check")
        .status()
        .await?;
    ensure!(status.success(), "`ludo-bot check` ended with {status}");
    Ok(())
}

fn command(program: &Path, discord: &Standin, database: &str, folder: &Path) -> Command {
    let mut command = Command::new(program);
    command
        .current_dir(folder)
        .env("DISCORD_API_URL", discord.url())
        .env("DISCORD_TOKEN", discord.token())
        .env("DATABASE_URL", database)
        .env(
            "RUST_LOG",
            std::env::var("RUST_LOG").as_deref().unwrap_or("warn"),
        )
        .stdout(std::process::Stdio::null())
        .kill_on_drop(true);
    command
}

impl Bot {
    /// Starts the bot and waits until it serves every table. Its warnings go to the terminal.
    pub async fn start(
        program: &Path,
        discord: &Standin,
        tables: &[Table],
        database: &str,
        folder: &Path,
    ) -> Result<Self> {
        let mut child = command(program, discord, database, folder).spawn()?;
        let pid = child.id().context("the bot has no pid")?;
        tokio::select! {
            () = discord.wait_for(|_| tables.iter().all(Table::is_served).then_some(())) => {}
            status = child.wait() => bail!("the bot ended at start-up with {}", status?),
        }
        Ok(Self { child, pid })
    }

    pub async fn kill(&mut self, discord: &Standin, tables: &[Table]) -> Result<()> {
        self.child.kill().await?;
        discord
            .wait_for(|_| (!tables.iter().any(Table::is_served)).then_some(()))
            .await;
        Ok(())
    }
}

#[derive(Default)]
pub struct Usage {
    /// User and system time, over all threads.
    pub cpu: Duration,
    pub resident_mb: f64,
    pub peak_mb: f64,
}

impl Usage {
    pub fn of(pid: u32) -> Result<Self> {
        let read =
            |file| fs::read_to_string(format!("/proc/{pid}/{file}")).context("reading /proc");
        let stat = read("stat")?;
        let status = read("status")?;
        // utime and stime are the 12th and 13th fields after the program's name.
        let (_, fields) = stat.rsplit_once(')').context("no name in stat")?;
        let ticks = fields
            .split_whitespace()
            .skip(11)
            .take(2)
            .map(str::parse::<u32>);
        let megabytes = |key| -> Result<f64> {
            let line = status.lines().find_map(|line| line.strip_prefix(key));
            let kibibytes: f64 = line
                .context("the process has ended")?
                .trim_end_matches("kB")
                .trim()
                .parse()?;
            Ok(kibibytes * 1024.0 / 1e6)
        };
        Ok(Self {
            cpu: TICK * ticks.sum::<Result<u32, _>>()?,
            resident_mb: megabytes("VmRSS:")?,
            peak_mb: megabytes("VmHWM:")?,
        })
    }
}
