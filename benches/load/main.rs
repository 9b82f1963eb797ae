//! Drives the release binary through the stand-in with clicks at a fixed rate.
//!
//! The clicks come on schedule whether or not earlier ones have been answered, and each is timed
//! from when it was due, so a stall counts against every click that it holds up. Linux only: CPU
//! time and memory are read from `/proc`.

#[path = "../../tests/e2e/support/board.rs"]
mod board;
mod process;
mod tables;
mod tally;

use std::num::NonZeroU32;
use std::time::{Duration, Instant};

use anyhow::{Result, ensure};
use clap::Parser;
use ludo_bot::standin::{Config, Standin};
use tokio::task::JoinSet;

use process::{Bot, Usage};
use tables::{Click, Table};
use tally::Tally;

const TABLES_PER_SERVER: usize = 10;
/// Discord recommends a shard for about this many servers.
const SERVERS_PER_SHARD: usize = 1000;
/// How often progress and memory are printed during a run.
const SAMPLES: u32 = 10;

#[derive(Parser)]
#[command(about = "Drives ludo-bot through the local stand-in at a fixed rate of clicks")]
struct Options {
    /// Games in play, each with four people
    #[arg(long, default_value = "10000")]
    tables: NonZeroU32,
    /// Clicks a second
    #[arg(long, default_value = "500")]
    rate: NonZeroU32,
    #[arg(long, default_value = "60")]
    seconds: NonZeroU32,
    /// An empty database [default: a new SQLite file under target/]
    #[arg(long)]
    database_url: Option<String>,
    /// The time for a turn. Below twice the time between a table's clicks, reminders join the load
    #[arg(long, default_value_t = 1800)]
    turn_seconds: u32,
    /// Clicks played at an average table before the run, to get past the opening
    #[arg(long, default_value_t = 0)]
    warm_up: usize,
    /// Passed by `cargo bench`, and not by `cargo test --all-targets`
    #[arg(long, hide = true)]
    bench: bool,
}

#[tokio::main(flavor = "current_thread")]
async fn main() -> Result<()> {
    let options = Options::parse();
    if !options.bench {
        return Ok(());
    }
    let count = options.tables.get() as usize;
    let shards = count
        .div_ceil(TABLES_PER_SERVER)
        .div_ceil(SERVERS_PER_SHARD) as u32;
    let lean = Config {
        shards,
        keep_files: false,
        keep_history: false,
        keep_requests: false,
        ..Config::default()
    };
    let discord = Standin::start(lean).await?;
    let tables = Table::add_all(&discord, count, TABLES_PER_SERVER, options.turn_seconds);

    // Not the system's temporary folder, which may be memory and make commits free.
    let folder = tempfile::tempdir_in(env!("CARGO_TARGET_TMPDIR"))?;
    let sqlite = format!("sqlite://{}", folder.path().join("load.db").display());
    let database = options.database_url.as_ref().unwrap_or(&sqlite);
    let mut bot = Bot::start(&discord, &tables, database, folder.path()).await?;
    println!(
        "{count} tables on {shards} shard(s), {}, bot's pid {}",
        database.split(':').next().unwrap_or_default(),
        bot.pid
    );

    let started = Instant::now();
    let tables = tables::each(tables, |table| table.open(options.warm_up)).await?;
    let usage = Usage::of(bot.pid)?;
    println!(
        "set up in {:.1?}; the bot holds {:.0} MB",
        started.elapsed(),
        usage.resident_mb
    );

    let tables = run(&options, tables, bot.pid).await?;

    bot.kill(&discord, &tables).await?;
    let started = Instant::now();
    let _bot = Bot::start(&discord, &tables, database, folder.path()).await?;
    println!(
        "after kill -9, connected again in {:.1?}",
        started.elapsed()
    );
    let kept = tables::each(tables, Table::has_kept_what_it_showed).await?;
    let behind = kept.iter().filter(|&&kept| !kept).count();
    println!(
        "tables behind what they had shown: {behind} of {}",
        kept.len()
    );
    ensure!(behind == 0, "something that was shown has been lost");
    Ok(())
}

/// Clicks the tables in rotation, which is the worst case for caches, and prints the figures.
async fn run(options: &Options, tables: Vec<Table>, bot: u32) -> Result<Vec<Table>> {
    let clicks = options.rate.get().saturating_mul(options.seconds.get());
    let mut free = std::collections::VecDeque::from(tables);
    let mut busy = JoinSet::<Result<(Table, Option<Click>)>>::new();
    let mut tally = Tally::default();
    let bot_before = Usage::of(bot)?;
    let own_before = Usage::of(std::process::id())?;
    let started = Instant::now();

    for number in 1..=clicks {
        let due = started + Duration::from_secs(number.into()) / options.rate.get();
        tokio::time::sleep_until(due.into()).await;
        while let Some(done) = busy.try_join_next() {
            let (table, click) = done??;
            tally.add(click);
            free.push_back(table);
        }
        let ready = (0..free.len()).find_map(|_| {
            let table = free.pop_front()?;
            if let Some(turn) = table.turn() {
                return Some((table, turn));
            }
            busy.spawn(async { Ok((table.wait_for_turn().await?, None)) });
            None
        });
        match ready {
            Some((table, turn)) => drop(busy.spawn(async move {
                let click = table.click(&turn, due).await?;
                Ok((table, Some(click)))
            })),
            None => tally.unsent += 1,
        }
        if number % clicks.div_ceil(SAMPLES) == 0 {
            let seconds = started.elapsed().as_secs_f64();
            let resident = Usage::of(bot)?.resident_mb;
            println!(
                "{seconds:6.0} s {number:9} clicks {:6} in flight {resident:6.0} MB",
                busy.len()
            );
        }
    }
    while let Some(done) = busy.join_next().await {
        let (table, click) = done??;
        tally.add(click);
        free.push_back(table);
    }

    let bot_after = Usage::of(bot)?;
    let own_after = Usage::of(std::process::id())?;
    let replaced: u32 = free.iter().map(|table| table.games - 1).sum();
    println!(
        "\n{clicks} clicks due at {} a second; {replaced} finished games replaced",
        options.rate
    );
    tally.print(
        bot_after.cpu - bot_before.cpu,
        own_after.cpu - own_before.cpu,
    );
    println!(
        "peak memory: the bot {:.0} MB, the stand-in {:.0} MB\n",
        bot_after.peak_mb, own_after.peak_mb
    );
    Ok(free.into())
}
