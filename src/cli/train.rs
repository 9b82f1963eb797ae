//! `ludo-bot train`: learns the `hard` player's weights.

use std::fs::{self, File};
use std::path::PathBuf;

use anyhow::Context;

use crate::computer::training;

#[derive(clap::Args)]
pub struct Args {
    /// Where to write the weights; the build embeds assets/hard.weights
    output: PathBuf,
    /// Games of self-play; the defaults give the weights that are built in
    #[arg(long, default_value_t = 90_000, value_parser = clap::value_parser!(u32).range(1..))]
    games: u32,
    /// Decides the first weights and every roll
    #[arg(long, default_value_t = 1)]
    seed: u64,
}

pub fn run(args: &Args) -> anyhow::Result<()> {
    let cannot_write = || format!("cannot write {}", args.output.display());
    // A bad path fails now and not after the training, and an interrupted run spoils no weights.
    File::options()
        .append(true)
        .create(true)
        .open(&args.output)
        .with_context(cannot_write)?;
    let progress = super::duel::games_bar(args.games)?;
    let network = training::train(args.games, args.seed, || progress.inc(1))?;
    progress.finish();
    fs::write(&args.output, network.into_bytes()).with_context(cannot_write)
}
