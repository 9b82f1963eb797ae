//! The real table, runner and delivery code on virtual time, between a pretend Discord and a
//! pretend database that both misbehave as a seed dictates.

mod answers;
mod chaos;
mod clocks;
mod club;
mod commit_audit;
mod contests;
mod database;
mod discord;
mod friends;
mod gateway;
mod group_dms;
mod latecomers;
mod notes;
mod query_plans;
mod removals;
mod replies;
mod retention;
mod scenarios;
mod second_taps;
mod shards;

use std::sync::atomic::{AtomicI64, AtomicU8, Ordering};
use std::sync::{Arc, Mutex, MutexGuard};
use std::time::Duration;

use async_trait::async_trait;
use rand::SeedableRng;
use rand::rngs::Xoshiro256PlusPlus;
use tokio::sync::Notify;
use tokio::time::{Instant, sleep};

use self::database::{Contents, Database};
use self::discord::{Discord, Timing, Wire};
use crate::db;
use crate::discord::api::{Click, Client, Interaction, Permissions, Token};
use crate::discord::commands::button;
use crate::discord::commands::intent::Intent;
use crate::discord::dispatch::Dispatcher;
use crate::discord::dispatch::slow_work::{Maker, Showpiece};
use crate::discord::view::Message;
use crate::id::{ChannelId, GuildId, InteractionId, MessageId, Shard, Venue};
use crate::tables::Services;
use crate::tables::table::SeededTable;
use crate::tables::table::tests::person;
use crate::time::{Clock, Moment};

const SHARD: Shard = Shard { id: 0, count: 1 };
const MAKING_TAKES: Duration = Duration::from_secs(2);

/// Takes virtual time over a review or a replay, and draws nothing.
struct Pretender;

#[async_trait]
impl Maker for Pretender {
    async fn make(&self, _: Showpiece) -> anyhow::Result<Message> {
        sleep(MAKING_TAKES).await;
        Ok(Message {
            text: "made".to_owned(),
            ..Message::default()
        })
    }
}

/// Everything that outlives a process.
#[derive(Clone)]
struct World {
    discord: Arc<Mutex<Discord>>,
    database: Arc<Database>,
    seeds: Arc<AtomicU8>,
    /// By how many milliseconds the machine's clock is ahead.
    clock_error: Arc<AtomicI64>,
    /// The bot's share of the request budget.
    share: f64,
}

/// One process of the bot, and the means to use it as a player does.
#[derive(Clone)]
struct Bot {
    world: World,
    dispatcher: Arc<Dispatcher>,
    clock: Clock,
    /// Asks its gateway for an extra heartbeat.
    probe: Arc<Notify>,
}

impl World {
    fn new(seed: u64) -> Self {
        let discord = Arc::new(Mutex::new(Discord::new(Xoshiro256PlusPlus::seed_from_u64(
            seed,
        ))));
        Self {
            database: Arc::new(Database::new(discord.clone())),
            discord,
            seeds: Arc::new(AtomicU8::new(seed as u8)),
            clock_error: Arc::default(),
            share: 1.0,
        }
    }

    fn discord(&self) -> MutexGuard<'_, Discord> {
        self.discord.lock().unwrap()
    }

    fn stored(&self) -> MutexGuard<'_, Contents> {
        self.database.stored()
    }

    fn table(&self, channel: u64) -> Option<SeededTable> {
        self.stored().tables.get(&ChannelId(channel)).cloned()
    }

    /// Starts a process after that much downtime, and kills it when `script` ends.
    fn live<T>(&self, downtime: Duration, script: impl AsyncFnOnce(Bot) -> T) -> T {
        let runtime = tokio::runtime::Builder::new_current_thread()
            .enable_time()
            .start_paused(true)
            .build()
            .unwrap();
        runtime.block_on(async {
            let true_clock = Clock::starting_at(self.discord().now() + downtime);
            let clock = Clock::following({
                let true_clock = true_clock.clone();
                let error = self.clock_error.clone();
                move || {
                    Moment(
                        true_clock
                            .now()
                            .0
                            .saturating_add_signed(error.load(Ordering::Relaxed)),
                    )
                }
            });
            let seeds = self.seeds.clone();
            let services = Services {
                database: db::Database::new(self.database.clone()),
                clock: clock.clone(),
                seeds: Box::new(move || Some([seeds.fetch_add(1, Ordering::Relaxed); 32].into())),
            };
            let client = Arc::new(Client::new(
                Arc::new(Wire(self.discord.clone())),
                self.share,
            ));
            let dispatcher = Dispatcher::start(services, client, Box::new(Pretender));
            self.discord()
                .connect(dispatcher.clone(), true_clock, clock.clone());
            let bot = Bot {
                world: self.clone(),
                dispatcher,
                clock,
                probe: Arc::default(),
            };
            bot.reconnect();
            tokio::spawn(bot.clone().send_heartbeats());
            let result = script(bot).await;
            self.discord().disconnect();
            assert_eq!(self.discord().violations, [""; 0]);
            result
        })
    }
}

impl Bot {
    fn now(&self) -> Moment {
        self.clock.now()
    }

    /// What Discord makes of a command or a click, not yet delivered. By the times in the ids,
    /// nobody clicks within a second of what they last did.
    fn interaction(
        &self,
        user: u64,
        channel: u64,
        click: Option<(MessageId, &str)>,
    ) -> Interaction {
        let timing = click.map_or(Timing::Now, |_| Timing::AfterReading);
        self.timed_interaction(user, channel, click, timing)
    }

    fn timed_interaction(
        &self,
        user: u64,
        channel: u64,
        click: Option<(MessageId, &str)>,
        timing: Timing,
    ) -> Interaction {
        let channel = ChannelId(channel);
        let click = click.map(|(message, control)| Click {
            message,
            is_private: false,
            is_menu: false,
            control: control.to_owned(),
        });
        let mut discord = self.world.discord();
        let (id, restrictions) = discord.issue(user, channel, click.clone(), timing);
        Interaction {
            token: Token {
                application: 1,
                interaction: id,
                secret: "".into(),
                received: Instant::now(),
            },
            venue: Venue {
                guild: Some(GuildId(1)),
                channel,
            },
            person: person(user),
            chosen_language: None,
            locale: None,
            server_locale: None,
            moderator: false,
            manager: false,
            permissions: Permissions::default(),
            roles: Vec::new(),
            app_permissions: discord.channel(channel.0).permissions(),
            restrictions,
            forced_private: false,
            can_open_thread: false,
            can_post_in_threads: true,
            upload_limit: 0,
            click,
        }
    }

    fn send(&self, interaction: Interaction, intent: Intent) -> InteractionId {
        let id = interaction.token.interaction;
        self.dispatcher.submit(interaction, intent);
        self.hear_if_reachable();
        id
    }

    fn type_in(&self, user: u64, channel: u64, intent: Intent) -> InteractionId {
        self.send(self.interaction(user, channel, None), intent)
    }

    fn press(&self, user: u64, channel: u64, message: MessageId, control: &str) -> InteractionId {
        self.send(
            self.interaction(user, channel, Some((message, control))),
            button::parse(control, &[]),
        )
    }
}

async fn pass(seconds: f64) {
    sleep(Duration::from_secs_f64(seconds)).await;
}
