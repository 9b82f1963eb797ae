//! The command line: one module for each subcommand.

pub mod analyse;
mod backup;
mod check;
mod copy_to;
#[cfg(feature = "standin")]
mod demo;
mod duel;
mod monitor;
pub mod record_file;
mod registration;
mod render;
mod restore;
mod run;
mod seeds;
pub mod settings;
mod setup;
pub mod text_file;
mod train;
mod verify;

use std::path::PathBuf;
use std::process::ExitCode;

use clap::{Parser, Subcommand};

const SETTINGS_HELP: &str = "\
Settings, from the environment or a .env file:
  DISCORD_TOKEN           The bot's token (required to run)
  DATABASE_URL            sqlite://PATH or postgres://… [default: sqlite://ludo.db]
  DISCORD_GUILD_ID        Register the commands in this one server only
  DISCORD_API_URL         An origin that takes every request in Discord's place
  SHARD_IDS, SHARD_COUNT  This process's shards, as 0-3, out of how many
  METRICS_ADDR            Serve /healthz and /metrics there
  RUST_LOG                Log filter [default: info]";

/// Ludo for Discord.
#[derive(Parser)]
#[command(version, after_help = SETTINGS_HELP)]
struct Cli {
    #[command(subcommand)]
    command: Option<Command>,
}

#[derive(Subcommand)]
enum Command {
    /// Run the bot (the default)
    Run,
    /// Play on a local page, with no token and no Discord
    #[cfg(feature = "standin")]
    Demo(demo::Args),
    /// Check the settings, the token, the developer portal and the database, and print the install links
    Check(check::Args),
    /// Copy a SQLite database to a new file, whole, even while the bot runs
    Backup {
        /// A file that does not exist yet, or a folder for a dated one
        file: PathBuf,
    },
    /// Put a backup in the SQLite database's place, and keep what was there beside it
    Restore {
        /// A file from `ludo-bot backup`
        file: PathBuf,
    },
    /// Copy the whole database to an empty one, between SQLite and PostgreSQL either way
    CopyTo {
        /// sqlite://PATH or postgres://…, whose password can be in PGPASSWORD
        url: String,
    },
    /// Check a game record's dice, moves and places
    Verify {
        /// A file from `/ludo export`
        record: PathBuf,
    },
    /// Answer positions on standard input, one line of JSON for each
    Analyse(analyse::Args),
    /// Draw a game record as boards or as an animated replay
    Render(render::Args),
    /// Play computer players against each other and print their win rates
    Duel(duel::Args),
    /// Learn the hard player's weights by self-play
    Train(train::Args),
}

/// Runs the program with the process's arguments, and gives its exit status.
pub fn main() -> ExitCode {
    let done = match Cli::parse().command.unwrap_or(Command::Run) {
        Command::Run => run::run(),
        #[cfg(feature = "standin")]
        Command::Demo(args) => demo::run(&args),
        Command::Check(args) => check::run(&args),
        Command::Backup { file } => backup::run(&file),
        Command::Restore { file } => restore::run(&file),
        Command::CopyTo { url } => copy_to::run(&url),
        Command::Verify { record } => verify::run(&record),
        Command::Analyse(args) => analyse::run(&args),
        Command::Render(args) => render::run(&args),
        Command::Duel(args) => duel::run(&args),
        Command::Train(args) => train::run(&args),
    };
    match done {
        Ok(()) => ExitCode::SUCCESS,
        Err(error) => {
            eprintln!("error: {}", shortened(&format!("{error:#}")));
            ExitCode::FAILURE
        }
    }
}

/// Text that may quote a file, made fit for a terminal: its two ends, without control characters.
fn shortened(text: &str) -> String {
    const END: usize = 300;
    let length = text.chars().count();
    let mut short = String::new();
    for (index, character) in text.chars().enumerate() {
        if index < END || index + END >= length {
            short.push(if character.is_control() {
                ' '
            } else {
                character
            });
        } else if index == END {
            short.push('…');
        }
    }
    short
}
