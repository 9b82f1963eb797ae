//! Times start-up, `/ludo stats` and `/ludo leaderboard` on the release binary, before and after
//! its database is filled with finished games.

use std::time::{Duration, Instant};

use anyhow::{Context, Result, ensure};
use clap::Parser;
use ludo_bot::harness::aged_games::store_finished_game;
use ludo_bot::standin::{ChannelId, Config, GuildId, Standin, User, UserId};
use sqlx::{AnyConnection, Connection};
use tokio::process::{Child, Command};

const SAMPLES: usize = 200;

#[derive(Parser)]
#[command(about = "Times the league's commands and start-up with many finished games stored")]
struct Options {
    #[arg(long, default_value_t = 1_000_000)]
    games: i64,
    /// Rated people, all in the one server
    #[arg(long, default_value_t = 100_000)]
    people: i64,
    /// An empty database [default: a new SQLite file under target/]
    #[arg(long)]
    database_url: Option<String>,
    /// Passed by `cargo bench`, and not by `cargo test --all-targets`
    #[arg(long, hide = true)]
    bench: bool,
}

struct Server {
    discord: Standin,
    guild: GuildId,
    channel: ChannelId,
}

#[tokio::main(flavor = "current_thread")]
async fn main() -> Result<()> {
    let options = Options::parse();
    if !options.bench {
        return Ok(());
    }
    let folder = tempfile::tempdir_in(env!("CARGO_TARGET_TMPDIR"))?;
    let sqlite = format!("sqlite://{}", folder.path().join("league.db").display());
    let database = options.database_url.as_ref().unwrap_or(&sqlite);
    let discord = Standin::start(Config::default()).await?;
    let guild = discord.add_guild("en-US");
    let server = Server {
        channel: discord.add_channel(guild, "ludo"),
        discord,
        guild,
    };
    let people = ["Ayesha", "Ben", "Chitra", "Dmitri"];
    let people = people.map(|name| server.discord.add_user(User::named(name)));
    store_finished_game(database, &server.discord, &(guild, server.channel, people)).await?;

    println!("With 1 finished game:");
    server.measure(database, people[0]).await?;
    let started = Instant::now();
    fill(database, &options).await?;
    println!(
        "With {} more, and {} more rated people, all ranked above the one who asks (stored in {:.0?}):",
        options.games,
        options.people,
        started.elapsed()
    );
    server.measure(database, people[0]).await
}

/// Copies the one game and the winner's standing under other ids, each in the order of its key.
async fn fill(database: &str, options: &Options) -> Result<()> {
    macro_rules! for_each_n {
        ($insert:literal) => {
            sqlx::query(concat!("WITH RECURSIVE counter (n) AS (SELECT CAST(1 AS BIGINT) UNION ALL SELECT n + 1 FROM counter WHERE n < $1) ", $insert))
        };
    }

    let mut connection = AnyConnection::connect(database).await?;
    if database.starts_with("sqlite") {
        // With a log, every page would be written twice. The bot turns it on again.
        let unlogged = "PRAGMA journal_mode = OFF; PRAGMA cache_size = -100000";
        sqlx::raw_sql(unlogged).execute(&mut connection).await?;
    }
    let Options { games, people, .. } = *options;
    for insert in [
        for_each_n!("INSERT INTO games SELECT n, channel + n % 1000, n, state, guild FROM counter, (SELECT * FROM games LIMIT 1) AS one").bind(games),
        for_each_n!("INSERT INTO players SELECT (n - 1) * $2 / $1 + 1, n % ($1 / 4) + 1 FROM counter").bind(games * 4).bind(people),
        for_each_n!("INSERT INTO standings SELECT n, guild, points + 1 + n % 900, state FROM counter, (SELECT * FROM standings ORDER BY points DESC LIMIT 1) AS one").bind(people),
    ] {
        insert.execute(&mut connection).await?;
    }
    Ok(connection.close().await?)
}

impl Server {
    async fn measure(&self, database: &str, asker: UserId) -> Result<()> {
        let started = Instant::now();
        let bot = self.start(database).await?;
        println!("  start-up {:.0?}", started.elapsed());
        for command in ["/ludo stats", "/ludo leaderboard", "/ludo export"] {
            let mut times = Vec::new();
            for _ in 0..SAMPLES {
                times.push(self.answer(asker, command).await?);
            }
            times.sort_unstable();
            println!(
                "  {command:18} median {:.1?}, slowest {:.1?}",
                times[SAMPLES / 2],
                times[SAMPLES - 1]
            );
        }
        self.stop(bot).await
    }

    async fn start(&self, database: &str) -> Result<Child> {
        let settings = [
            ("DISCORD_API_URL", self.discord.url()),
            ("DISCORD_TOKEN", self.discord.token()),
            ("DATABASE_URL", database.to_owned()),
            ("RUST_LOG", "warn".to_owned()),
        ];
        let mut bot = Command::new(env!("CARGO_BIN_EXE_ludo-bot"))
            .envs(settings)
            .stdout(std::process::Stdio::null())
            .kill_on_drop(true)
            .spawn()?;
        let is_ready = |discord: &Standin| {
            discord.connected_sessions(self.guild) > 0 && !discord.commands(self.channel).is_empty()
        };
        tokio::select! {
            () = self.discord.wait_for(|discord| is_ready(discord).then_some(())) => Ok(bot),
            status = bot.wait() => anyhow::bail!("the bot ended at start-up with {}", status?),
        }
    }

    async fn stop(&self, mut bot: Child) -> Result<()> {
        bot.kill().await?;
        self.discord
            .wait_for(|discord| (discord.connected_sessions(self.guild) == 0).then_some(()))
            .await;
        Ok(())
    }

    /// How long a command takes to get a real answer, which is public or has a file.
    async fn answer(&self, user: UserId, command: &str) -> Result<Duration> {
        let started = Instant::now();
        let reply = self
            .discord
            .command(user, self.channel, command)?
            .response()
            .await;
        let message = reply
            .and_then(|reply| reply.message)
            .with_context(|| format!("no answer to {command}"))?;
        ensure!(
            message.private_to.is_none() || !message.attachments.is_empty(),
            "{command} was refused: {}",
            message.content
        );
        Ok(started.elapsed())
    }
}
