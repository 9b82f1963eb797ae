//! The command line: one module for each subcommand.

mod analyse;
mod duel;
mod render;
mod train;
mod verify;

use std::fs::File;
use std::path::{Path, PathBuf};
use std::process::ExitCode;

use anyhow::Context;
use clap::{Parser, Subcommand};

use crate::record::Record;

/// Ludo for Discord.
#[derive(Parser)]
#[command(version)]
struct Cli {
    #[command(subcommand)]
    command: Command,
}

#[derive(Subcommand)]
enum Command {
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
    let done = match Cli::parse().command {
        Command::Verify { record } => verify::run(&record),
        Command::Analyse(args) => analyse::run(&args),
        Command::Render(args) => render::run(&args),
        Command::Duel(args) => duel::run(&args),
        Command::Train(args) => train::run(&args),
    };
    match done {
        Ok(()) => ExitCode::SUCCESS,
        Err(error) => {
            eprintln!("error: {error:#}");
            ExitCode::FAILURE
        }
    }
}

fn read_record(path: &Path) -> anyhow::Result<Record> {
    let file = File::open(path).with_context(|| format!("cannot open {}", path.display()))?;
    Record::read(file).map_err(|error| anyhow::anyhow!("cannot read {}: {error}", path.display()))
}
