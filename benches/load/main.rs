//! Drives the release binary through the stand-in with an evening's play: games of every age on
//! the default clock, reminders, chat, and games that end and are reviewed. Then a crowd presses
//! Play at a game night. Linux only: CPU time and memory are read from `/proc`.

#[path = "../../tests/e2e/support/board.rs"]
mod board;
mod crowd;
mod evening;
mod process;
mod tables;
mod tally;

use std::num::NonZeroU32;
use std::path::PathBuf;
use std::time::{Duration, Instant};

use anyhow::{Result, ensure};
use clap::Parser;
use ludo_bot::harness::aged_games::store_aged_games;
use ludo_bot::standin::{Config, Endpoint, Standin};

use process::Bot;
use tables::Table;

// The stand-in shares the cores, and should take as little of them as it can.
#[global_allocator]
static ALLOCATOR: mimalloc::MiMalloc = mimalloc::MiMalloc;

const TABLES_PER_SERVER: usize = 10;
/// Discord recommends a shard for about this many servers.
const SERVERS_PER_SHARD: usize = 1000;
/// Discord publishes no limits for single routes. These are five requests in that many seconds, for
/// each channel or token, beside the global limit that the stand-in always enforces.
const ROUTE_LIMITS: [(Endpoint, u64); 8] = [
    (Endpoint::CreateMessage, 5),
    (Endpoint::EditMessage, 5),
    (Endpoint::DeleteMessage, 5),
    (Endpoint::FollowUp, 2),
    (Endpoint::EditOriginal, 2),
    (Endpoint::DeleteOriginal, 2),
    (Endpoint::EditFollowUp, 2),
    (Endpoint::DeleteFollowUp, 2),
];

#[derive(Parser)]
#[command(about = "Drives ludo-bot through the local stand-in with an evening's play")]
struct Options {
    /// Games in play, each with four people
    #[arg(long, default_value = "5000")]
    tables: NonZeroU32,
    /// Clicks a second. Below a tenth of the tables, ordinary waits come near their reminders
    #[arg(long, default_value = "1000")]
    rate: NonZeroU32,
    #[arg(long, default_value = "60")]
    seconds: NonZeroU32,
    /// Seconds of the same play beforehand, which are not counted
    #[arg(long, default_value_t = 20)]
    warm_up: u32,
    /// An empty database [default: a new SQLite file under target/]
    #[arg(long)]
    database_url: Option<String>,
    /// Another build of the bot, such as the archive's
    #[arg(long, default_value = env!("CARGO_BIN_EXE_ludo-bot"), hide_default_value = true)]
    program: PathBuf,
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
    for (endpoint, seconds) in ROUTE_LIMITS {
        discord.limit_route(endpoint, 5, Duration::from_secs(seconds));
    }
    let tables = Table::add_all(&discord, count, TABLES_PER_SERVER);

    // Not the system's temporary folder, which may be memory and make commits free.
    let folder = tempfile::tempdir_in(env!("CARGO_TARGET_TMPDIR"))?;
    let sqlite = format!("sqlite://{}", folder.path().join("load.db").display());
    let database = options.database_url.as_ref().unwrap_or(&sqlite);
    let started = Instant::now();
    let seatings: Vec<_> = tables.iter().map(Table::seating).collect();
    let program = options.program.canonicalize()?;
    process::create_database(&program, &discord, database, folder.path()).await?;
    store_aged_games(database, &discord, &seatings).await?;
    let start = async |tables: &[Table]| {
        Bot::start(&program, &discord, tables, database, folder.path()).await
    };
    let mut bot = start(&tables).await?;
    let tables = tables::each(tables, Table::show).await?;
    println!(
        "{count} tables on {shards} shard(s), {}, bot's pid {}, set up in {:.1?}",
        database.split(':').next().unwrap_or_default(),
        bot.pid,
        started.elapsed()
    );

    let (tables, tally) = evening::run(&options, &discord, tables, bot.pid).await?;
    tally.print();
    crowd::run(&discord).await?;

    bot.kill(&discord, &tables).await?;
    let started = Instant::now();
    let _bot = start(&tables).await?;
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
