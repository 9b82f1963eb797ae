//! The real binary as a child process.

use std::fs::{self, File};
use std::path::{Path, PathBuf};
use std::process::{ExitStatus, Output, Stdio};

use tokio::process::{Child, Command};

use super::eventually;

const SETTINGS: [&str; 8] = [
    "DATABASE_URL",
    "DISCORD_API_URL",
    "DISCORD_GUILD_ID",
    "DISCORD_TOKEN",
    "METRICS_ADDR",
    "RUST_LOG",
    "SHARD_COUNT",
    "SHARD_IDS",
];

/// The binary, to be run in `folder` with none of the developer's own settings.
pub fn ludo_bot(folder: &Path) -> Command {
    let mut command = Command::new(env!("CARGO_BIN_EXE_ludo-bot"));
    command
        .current_dir(folder)
        .stdin(Stdio::null())
        .kill_on_drop(true);
    for setting in SETTINGS {
        command.env_remove(setting);
    }
    command
}

/// Everything that a finished command printed.
pub fn text_of(output: &Output) -> String {
    String::from_utf8_lossy(&[&output.stdout[..], &output.stderr].concat()).into_owned()
}

/// A running bot. It is killed when dropped.
pub struct Bot {
    child: Child,
    log: PathBuf,
}

impl Bot {
    /// Runs `command` with its output added to the file `log`.
    pub fn spawn(command: &mut Command, log: PathBuf) -> Self {
        let file = File::options()
            .create(true)
            .append(true)
            .open(&log)
            .unwrap();
        let child = command
            .stdout(file.try_clone().unwrap())
            .stderr(file)
            .spawn()
            .unwrap();
        Self { child, log }
    }

    pub fn log(&self) -> String {
        fs::read_to_string(&self.log).unwrap()
    }

    /// The first word of the output that starts with `prefix`, once there is one.
    pub async fn prints(&mut self, prefix: &str) -> String {
        let found = async {
            loop {
                let log = self.log();
                let whole_lines = log.rsplit_once('\n').unwrap_or_default().0;
                if let Some(start) = whole_lines.find(prefix) {
                    return whole_lines[start..]
                        .split_whitespace()
                        .next()
                        .unwrap()
                        .to_owned();
                }
                assert!(
                    self.child.try_wait().unwrap().is_none(),
                    "the bot has ended:\n{log}"
                );
                // Polls, since nothing signals that a file has grown.
                tokio::time::sleep(std::time::Duration::from_millis(20)).await;
            }
        };
        eventually(prefix, found).await
    }

    /// As `kill -9` does.
    pub async fn kill(&mut self) {
        self.child.kill().await.unwrap();
    }

    /// Sends a signal such as `TERM`.
    #[cfg(unix)]
    pub async fn signal(&self, name: &str) {
        let script = format!("kill -s {name} {}", self.child.id().unwrap());
        assert!(
            Command::new("sh")
                .args(["-c", &script])
                .status()
                .await
                .unwrap()
                .success()
        );
    }

    pub async fn exit(&mut self) -> ExitStatus {
        eventually("the bot to exit", self.child.wait())
            .await
            .unwrap()
    }
}
