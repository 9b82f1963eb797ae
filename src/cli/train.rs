//! `ludo-bot train`: learns the `hard` player's weights.

use std::fs::{self, File};
use std::path::PathBuf;

use anyhow::Context;
use clap::builder::TypedValueParser;

use crate::computer::training;
use crate::game::rules::Arms;

#[derive(clap::Args)]
pub struct Args {
    /// Where to write the weights; the build embeds assets/hard.weights and hard-six.weights
    output: PathBuf,
    /// The board, 4 or 6; six arms start from the built-in weights for four
    #[arg(long, default_value = "4", value_parser = clap::value_parser!(i64).try_map(Arms::try_from))]
    arms: Arms,
    /// Games of self-play; the defaults give the weights that are built in
    #[arg(long, value_parser = clap::value_parser!(u32).range(1..))]
    games: Option<u32>,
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
    let games = args.games.unwrap_or(training::shipped_games(args.arms));
    let progress = super::duel::games_bar(games)?;
    let network = training::train(args.arms, games, args.seed, || progress.inc(1))?;
    progress.finish();
    fs::write(&args.output, network.into_bytes()).with_context(cannot_write)
}
