//! A stand-in with one server and four people, and the checks that end every test.

use std::cell::RefCell;
use std::collections::BTreeSet;
use std::fs;
use std::path::Path;

use ludo_bot::standin::{
    ChannelId, Config, GuildId, INTERACTION_TOKEN_PREFIX, Request, Standin, User, UserId,
};
use tempfile::TempDir;
use tokio::process::Command;

use super::openapi::DESCRIPTION;
use super::{Bot, Database, Table, eventually, ludo_bot, served, text_of};

const LOG: &str = "bot.log";

/// When a stage is dropped, it fails the test if the bot panicked, logged a token, pinged a role or
/// everyone, sent a request that Discord's description forbids, or got an unexpected error.
pub struct Stage {
    pub discord: Standin,
    pub guild: GuildId,
    /// Ann, Bob, Cy and Di.
    pub people: [UserId; 4],
    first_channel: ChannelId,
    database: Database,
    folder: TempDir,
    expected_errors: RefCell<Vec<u64>>,
}

impl Stage {
    /// A stage with a running bot.
    pub async fn with_bot() -> (Self, Bot) {
        let stage = Self::new(Database::Sqlite).await;
        let bot = stage.start(&[]).await;
        (stage, bot)
    }

    pub async fn new(database: Database) -> Self {
        let discord = Standin::start(Config::default()).await.unwrap();
        let guild = discord.add_guild("en-US");
        Self {
            first_channel: discord.add_channel(guild, "general"),
            people: ["Ann", "Bob", "Cy", "Di"].map(|name| discord.add_user(User::named(name))),
            folder: tempfile::tempdir().unwrap(),
            expected_errors: RefCell::default(),
            discord,
            guild,
            database,
        }
    }

    pub fn folder(&self) -> &Path {
        self.folder.path()
    }

    /// The binary, with the settings for this stage.
    pub fn command(&self) -> Command {
        let mut command = ludo_bot(self.folder());
        command
            .env("DISCORD_API_URL", self.discord.url())
            .env("DISCORD_TOKEN", self.discord.token())
            .env("DATABASE_URL", self.database.url());
        command
    }

    /// Starts a bot with further `settings`, and waits until it has connected.
    pub async fn start(&self, settings: &[(&str, &str)]) -> Bot {
        self.launch(self.command().envs(settings.iter().copied()))
            .await
    }

    /// Starts a bot, waits until it is healthy, and gives the address of its `/healthz`.
    pub async fn start_monitored(&self, settings: &[(&str, &str)]) -> (Bot, String) {
        let monitored = [settings, &[("METRICS_ADDR", "127.0.0.1:0")]].concat();
        let mut bot = self.start(&monitored).await;
        let address = bot.prints("http://127.0.0.1:").await;
        served(&address, "/healthz", 200, "").await;
        (bot, address)
    }

    /// Starts a bot without waiting for it to connect, and gives the address of its `/healthz`.
    pub async fn spawn_monitored(&self, settings: &[(&str, &str)]) -> (Bot, String) {
        let mut command = self.command();
        command
            .env("METRICS_ADDR", "127.0.0.1:0")
            .envs(settings.iter().copied());
        let mut bot = Bot::spawn(&mut command, self.folder().join(LOG));
        let address = bot.prints("http://127.0.0.1:").await;
        (bot, address)
    }

    /// Runs the binary to its end, and gives its exit status and all that it printed.
    pub async fn run(&self, arguments: &[&str], settings: &[(&str, &str)]) -> (i32, String) {
        let mut command = self.command();
        command.args(arguments).envs(settings.iter().copied());
        let output = eventually("the program to end", command.output())
            .await
            .unwrap();
        (output.status.code().unwrap(), text_of(&output))
    }

    /// Runs the binary, which must succeed, and gives all that it printed.
    pub async fn succeed(&self, arguments: &[&str]) -> String {
        let (status, text) = self.run(arguments, &[]).await;
        assert_eq!(status, 0, "{text}");
        text
    }

    pub async fn launch(&self, command: &mut Command) -> Bot {
        let before = self.discord.identifies();
        let mut bot = Bot::spawn(command, self.folder().join(LOG));
        let connected = self.until("the bot to connect", |discord| {
            let has_commands = !discord.commands(self.first_channel).is_empty();
            (has_commands && discord.identifies() > before).then_some(())
        });
        tokio::select! {
            biased;
            () = connected => bot,
            status = bot.exit() => panic!("the bot ended at start-up with {status}"),
        }
    }

    /// A new channel in the first server.
    pub fn table(&self) -> Table<'_> {
        self.table_in(self.guild)
    }

    pub fn table_in(&self, guild: GuildId) -> Table<'_> {
        self.table_at(self.discord.add_channel(guild, "ludo"))
    }

    pub fn table_at(&self, channel: ChannelId) -> Table<'_> {
        Table {
            stage: self,
            channel,
            people: self.people,
        }
    }

    /// Waits until `find` returns a value.
    pub async fn until<T>(&self, what: &str, find: impl FnMut(&Standin) -> Option<T>) -> T {
        eventually(what, self.discord.wait_for(find)).await
    }

    /// Lets the bot run into these error codes of Discord's.
    pub fn expect_errors(&self, codes: &[u64]) {
        self.expected_errors.borrow_mut().extend(codes);
    }

    /// The output of every bot that has run here.
    pub fn log(&self) -> String {
        fs::read_to_string(self.folder().join(LOG)).unwrap_or_default()
    }

    /// The channels about which the bot has made requests.
    fn channels(&self) -> BTreeSet<ChannelId> {
        self.discord
            .requests_from(0)
            .iter()
            .filter_map(|request| request.channel)
            .collect()
    }

    fn problems(&self) -> Vec<String> {
        let log = self.log();
        let forbidden = ["panicked", INTERACTION_TOKEN_PREFIX, &self.discord.token()];
        let logged = forbidden.into_iter().filter(|word| log.contains(word));
        let mut problems: Vec<_> = logged.map(|word| format!("the log has {word:?}")).collect();

        let messages = self
            .channels()
            .into_iter()
            .flat_map(|channel| self.discord.messages(channel));
        problems.extend(
            messages
                .filter(|it| it.pinged_group)
                .map(|it| format!("{it:?} pinged a role or everyone")),
        );

        let expected = self.expected_errors.borrow();
        for request in self.discord.requests_from(0) {
            let code = request
                .error
                .as_ref()
                .map(|error| error["code"].as_u64().unwrap_or(0));
            if !request.faulted && code.is_some_and(|code| !expected.contains(&code)) {
                problems.push(format!("Discord refused {request:?}"));
            }
            let description = DESCRIPTION.as_ref().filter(|_| code.is_none());
            problems
                .extend(description.and_then(|it| it.violation(request.endpoint, &request.json)));
        }
        problems
    }

    fn print_diagnostics(&self) {
        for channel in self.channels() {
            eprintln!("The last requests for channel {channel}:");
            let requests = self.table_at(channel).requests_from(0);
            for Request {
                endpoint,
                status,
                json,
                ..
            } in &requests[requests.len().saturating_sub(4)..]
            {
                eprintln!("  {endpoint:?} -> {status} {json}");
            }
        }
        let log = self.log();
        let lines: Vec<_> = log.lines().collect();
        eprintln!("{}", lines[lines.len().saturating_sub(30)..].join("\n"));
    }
}

impl Drop for Stage {
    fn drop(&mut self) {
        if std::thread::panicking() {
            self.print_diagnostics();
        } else if let Some(problem) = self.problems().first() {
            self.print_diagnostics();
            panic!("{problem}");
        }
    }
}
