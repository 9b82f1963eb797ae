//! Unruly players and every kind of fault at once, and what must hold at the end of it.
//! `SIMULATION_SEEDS=0..10000` chooses the seeds; a failure names the one that repeats it.

use std::collections::HashSet;
use std::panic::{AssertUnwindSafe, catch_unwind};
use std::sync::atomic::Ordering;
use std::time::Duration;

use rand::rngs::Xoshiro256PlusPlus;
use rand::seq::{IndexedRandom, IteratorRandom};
use rand::{RngExt, SeedableRng};

use super::discord::{Timing, controls, game_of};
use super::{Bot, World, pass};
use crate::discord::api::Interaction;
use crate::discord::commands::button;
use crate::discord::commands::intent::{Intent, Query};
use crate::discord::view::{self, Content, Restrictions};
use crate::game::rules::{Arms, Colour, Die, Game, Mode, Piece, Rules};
use crate::id::{ChannelId, GuildId, Install, MessageId, UserId, Venue};
use crate::tables::Unseen;
use crate::tables::table::tests::person;
use crate::tables::table::{Action, Player, SeededTable, Selection, StartOptions, TurnLength};

const CHANNELS: [u64; 4] = [1, 2, 3, 4];

#[test]
fn the_invariants_hold_under_every_fault() {
    let mut interactions = 0;
    let mut games = 0;
    let mut time_outs = 0;
    let (mut substitutes, mut removed, mut large) = (0, 0, 0);
    let seeds = for_each_seed(simulate, |world| {
        time_outs += world.discord().time_outs;
        interactions += world.discord().interactions.len();
        games += world.stored().games.len();
        for seat in world
            .stored()
            .games
            .iter()
            .flat_map(|(_, game)| game.seats.iter())
        {
            large += usize::from(seat.colour == Colour::Orange);
            substitutes += usize::from(seat.is_taken_over());
            removed += usize::from(matches!(seat.owner(), Player::Removed(_)));
        }
    });
    println!(
        "seeds {seeds}: {interactions} interactions, {time_outs} time-outs, {games} games ended, \
         with {substitutes} substitutes, {removed} removed and {large} in orange"
    );
}

/// Runs a simulation in a new world for each seed, and says which seeds those were.
pub fn for_each_seed(simulate: fn(&World, u64), mut count: impl FnMut(&World)) -> String {
    let range = std::env::var("SIMULATION_SEEDS").unwrap_or_else(|_| "0..24".to_owned());
    let (first, end) = range
        .split_once("..")
        .expect("SIMULATION_SEEDS is a range such as 0..100");
    let failed: Vec<u64> = (first.parse().unwrap()..end.parse().unwrap())
        .filter(|&seed| {
            let world = World::new(seed);
            let held = catch_unwind(AssertUnwindSafe(|| simulate(&world, seed))).is_ok();
            if held {
                count(&world);
            }
            !held
        })
        .take(5)
        .collect();
    assert!(
        failed.is_empty(),
        "repeat these with SIMULATION_SEEDS=N..N+1: {failed:?}"
    );
    range
}

fn simulate(world: &World, seed: u64) {
    let mut crowd = Crowd {
        rng: Xoshiro256PlusPlus::seed_from_u64(!seed),
        memories: Vec::new(),
    };
    // Short games, so that ends and rematches meet faults as often as turns do.
    let rules = Rules {
        start_out: crowd.rng.random_range(1..=4),
        pieces_to_win: crowd.rng.random_range(1..=2),
        ..[Mode::Classic, Mode::Desi][seed as usize / 2 % 2].rules()
    };
    world.database.set_default_rules(rules);
    // In every other run, one channel that moderators meddle with and one other lack the bot.
    if seed % 2 == 1 {
        for channel in [2, 4] {
            world.discord().channel(channel).install = Install::Personal;
        }
    }
    let fault_rate = *[0.02, 0.1, 0.3].choose(&mut crowd.rng).unwrap();
    world.discord().fault_rate = fault_rate;
    let restarts = *[0, 0, 1, 4].choose(&mut crowd.rng).unwrap();

    for _ in 0..restarts {
        let (downtime, is_clean) = (
            Duration::from_secs(crowd.rng.random_range(0..600)),
            crowd.rng.random_bool(0.3),
        );
        world.live(downtime, async |bot| {
            crowd.run(&bot, 80).await;
            if is_clean {
                tokio::time::timeout(Duration::from_secs(7), bot.dispatcher.close())
                    .await
                    .ok();
            }
        });
    }
    world.live(Duration::from_secs(5), async |bot| {
        // Further play would repair a wrong board, so the storm has lulls in which to look.
        for _ in 0..8 {
            world.discord().fault_rate = fault_rate;
            crowd.run(&bot, 52).await;
            // Some storms end in an outage that outlasts the last presses, and short turns.
            let outage = *[0, 0, 40].choose(&mut crowd.rng).unwrap();
            world.discord().fail_for(Duration::from_secs(outage));
            crowd.run(&bot, 8).await;
            pass(outage as f64).await;
            calm_down(&bot).await;
            check_boards(world, bot.now(), restarts == 0);
        }
        // Everybody has gone home: a lobby's life, or two missed turns each.
        for _ in 0..40 {
            let open = tables(world)
                .into_iter()
                .filter(|table| !table.is_over() && !table.is_paused());
            if let Some(latest) = open.map(|table| table.deadline()).max() {
                tokio::time::sleep(latest - bot.now() + Duration::from_mins(1)).await;
            }
        }
        pass(120.0).await;
        for table in tables(world) {
            assert!(
                table.is_over() || table.is_paused(),
                "game {} neither ended nor paused",
                table.id
            );
        }
        bring_tokens(&bot);
        pass(40.0).await;
        check_boards(world, bot.now(), restarts == 0);
    });
    check_answers(world);
    check_history(world);
}

/// Ends every fault. Where a moderator has meddled, somebody types a command, as only that can
/// tell the bot that it is welcome again or that its board is gone.
async fn calm_down(bot: &Bot) {
    bot.world.discord().fault_rate = 0.0;
    bot.world.database.is_down.store(false, Ordering::Relaxed);
    bot.world.discord().fail_for(Duration::ZERO);
    bot.set_connected(true);
    pass(25.0).await;
    for channel in CHANNELS {
        let word = {
            let mut discord = bot.world.discord();
            let channel = discord.channel(channel);
            channel.restrictions = Restrictions::default();
            let word = if std::mem::take(&mut channel.lost_a_message) {
                Intent::Act(None, Action::Show)
            } else {
                Intent::Ask(Query::Help)
            };
            (std::mem::take(&mut channel.needs_a_word) && !channel.deleted).then_some(word)
        };
        if let Some(word) = word {
            let moderator = Interaction {
                moderator: true,
                ..bot.interaction(9, channel, None)
            };
            bot.send(moderator, word);
        }
    }
    pass(2.0).await;
    bring_tokens(bot);
    pass(150.0).await;
}

/// Where the bot is not in the channel, its last token may be gone. A spectator's press, or else a
/// command, must be all that it needs.
fn bring_tokens(bot: &Bot) {
    const SPECTATOR: u64 = 8;
    for number in CHANNELS {
        let mut discord = bot.world.discord();
        let channel = discord.channel(number);
        if channel.install == Install::Bot || channel.deleted {
            continue;
        }
        let mut newest_first = channel.messages.iter().rev();
        let button = newest_first.find_map(|(&id, it)| Some((id, controls(it).next()?.to_owned())));
        drop(discord);
        match button {
            Some((message, control)) => bot.press(SPECTATOR, number, message, &control),
            None => bot.type_in(SPECTATOR, number, Intent::Ask(Query::Help)),
        };
    }
}

struct Crowd {
    rng: Xoshiro256PlusPlus,
    /// Buttons that were pressed, to be pressed again much too late.
    memories: Vec<(u64, u64, MessageId, String)>,
}

impl Crowd {
    async fn run(&mut self, bot: &Bot, steps: u32) {
        for _ in 0..steps {
            let lull = if self.rng.random_bool(0.01) {
                60.0
            } else {
                0.5
            };
            pass(self.rng.random_range(0.0..lull)).await;
            let channel = *CHANNELS.choose(&mut self.rng).unwrap();
            if bot.world.discord().channel(channel).deleted {
                continue;
            }
            match self.rng.random_range(0..100) {
                0..72 => self.press(bot, channel),
                72..86 => self.command(bot, channel),
                86..90 => {
                    if let Some((user, channel, message, control)) =
                        self.memories.choose(&mut self.rng)
                        && !bot.world.discord().channel(*channel).deleted
                    {
                        bot.press(*user, *channel, *message, control);
                    }
                }
                90..95 => (0..3).for_each(|_| bot.world.discord().chat(channel)),
                _ => self.meddle(bot, channel),
            }
        }
    }

    /// Mostly the right person presses a main button of the latest message.
    fn press(&mut self, bot: &Bot, channel: u64) {
        let messages = bot
            .world
            .discord()
            .channel(channel)
            .messages
            .iter()
            .rev()
            .filter(|(_, message)| !message.rows.is_empty())
            .take(2)
            .map(|(&id, message)| (id, message.clone()))
            .collect::<Vec<_>>();
        let Some((id, message)) = (if self.rng.random_bool(0.95) {
            messages.first()
        } else {
            messages.last()
        }) else {
            return self.command(bot, channel);
        };
        let is_main = |control: &&str| {
            [
                "roll", "move", "join", "begin", "fast", "finish", "rematch", "ready", "back",
                "admit", "seats",
            ]
            .contains(&control.split(':').nth(1).unwrap())
        };
        let is_wayward = self.rng.random_bool(0.1);
        let Some(control) = controls(message)
            .filter(|control| is_wayward || is_main(control))
            .choose(&mut self.rng)
        else {
            return;
        };
        let user = self.someone(bot, channel);
        // A second tap lands on the same button or on any other.
        let other = controls(message).choose(&mut self.rng).unwrap();
        let second = *[control, other].choose(&mut self.rng).unwrap();
        let taps = [(control, Timing::AfterReading), (second, Timing::Now)];
        for &(control, timing) in &taps[..*[1, 1, 1, 1, 1, 1, 2].choose(&mut self.rng).unwrap()] {
            self.deliver(
                bot,
                bot.timed_interaction(user, channel, Some((*id, control)), timing),
                button::parse(control, &[]),
            );
        }
        self.memories.push((user, channel, *id, control.to_owned()));
    }

    fn command(&mut self, bot: &Bot, channel: u64) {
        let table = bot.world.table(channel);
        let arms = *[Arms::Four, Arms::Four, Arms::Six]
            .choose(&mut self.rng)
            .unwrap();
        let requested = StartOptions {
            seats: Some(arms),
            computers: Some(self.rng.random_range(0..u8::from(arms))),
            auto_roll: Some(self.rng.random_bool(0.3)),
            turn: TurnLength::from_seconds(*[10, 30, 600, 3600].choose(&mut self.rng).unwrap()),
            ..StartOptions::default()
        };
        let member = channel * 10 + self.rng.random_range(0..6);
        let act = |action| Intent::Act(None, action);
        let intent = match (self.rng.random_range(0..16), &table) {
            (_, None) | (0, _) => Intent::Open(requested),
            (1, Some(table)) => Intent::Replace(table.id, requested),
            (2, _) => act(Action::Leave),
            (3, _) => act(Action::Stop),
            (4, _) => act(Action::Show),
            (5, _) => act(Action::Join(None)),
            (12, _) => Intent::Invite(person(member), StartOptions::default()),
            (13, _) => {
                let moderator = Interaction {
                    moderator: true,
                    ..bot.interaction(9, channel, None)
                };
                return self.deliver(bot, moderator, act(Action::Remove(UserId(member))));
            }
            (14 | 15, _) => {
                return self.deliver(
                    bot,
                    bot.interaction(member, channel, None),
                    act(Action::Join(None)),
                );
            }
            (6..9, _) => act(Action::Roll { step: None }),
            _ => act(Action::Move {
                selection: Selection {
                    piece: *Piece::ALL.choose(&mut self.rng).unwrap(),
                    die: Die::ALL
                        .choose(&mut self.rng)
                        .copied()
                        .filter(|_| self.rng.random_bool(0.2)),
                    pair: self.rng.random_bool(0.1),
                },
                step: None,
            }),
        };
        let user = self.someone(bot, channel);
        self.deliver(bot, bot.interaction(user, channel, None), intent);
    }

    /// Usually whoever the table waits for.
    fn someone(&mut self, bot: &Bot, channel: u64) -> u64 {
        let table = bot.world.table(channel);
        let host = table.as_ref().and_then(|table| Some(table.lobby()?.host.0));
        host.or_else(|| table?.awaited())
            .filter(|_| self.rng.random_bool(0.75))
            .unwrap_or(channel * 10 + self.rng.random_range(0..3))
    }

    /// A little late, so that interactions overtake each other, and sometimes twice.
    fn deliver(&mut self, bot: &Bot, interaction: Interaction, intent: Intent) {
        let is_doubled = self.rng.random_bool(0.03);
        for _ in 0..=u8::from(is_doubled) {
            let (bot, mut interaction, intent, delay) = (
                bot.clone(),
                interaction.clone(),
                intent.clone(),
                self.rng.random_range(0.0..0.4),
            );
            tokio::spawn(async move {
                pass(delay).await;
                interaction.token.received = tokio::time::Instant::now();
                bot.send(interaction, intent);
            });
        }
    }

    /// What moderators and machines do.
    fn meddle(&mut self, bot: &Bot, number: u64) {
        let (mut discord, announced) = (bot.world.discord(), self.rng.random_bool(0.7));
        let channel = discord.channel(number);
        let is_heard = announced && channel.install == Install::Bot;
        let report = |problem| {
            is_heard.then(|| {
                bot.dispatcher.tables.report(
                    Venue {
                        guild: Some(GuildId(1)),
                        channel: ChannelId(number),
                    },
                    problem,
                )
            })
        };
        match self.rng.random_range(0..43) {
            0..12 => {
                return bot
                    .world
                    .database
                    .is_down
                    .store(self.rng.random_bool(0.15), Ordering::Relaxed);
            }
            12..20 => {
                drop(discord);
                return bot.set_connected(self.rng.random_bool(0.7));
            }
            20..22 => return discord.fail_for(Duration::from_secs(self.rng.random_range(1..45))),
            22 => {
                let change = *[-3_600_000, 3_600_000].choose(&mut self.rng).unwrap();
                bot.world.clock_error.fetch_add(change, Ordering::Relaxed);
                return;
            }
            _ if number > 2 => return,
            23..33 => {
                channel.restrictions = Restrictions {
                    cannot_attach: self.rng.random(),
                    cannot_post: self.rng.random(),
                    words_refused: self.rng.random_bool(0.2),
                    ..Restrictions::default()
                }
            }
            33..39 => {
                if let Some(&latest) = channel.messages.keys().next_back() {
                    discord.delete(number, latest, announced);
                }
            }
            39..42 => {
                channel.archived = true;
                report(Unseen::ForNow);
            }
            _ => {
                channel.deleted = true;
                report(Unseen::ForGood);
            }
        }
        let channel = discord.channel(number);
        (channel.meddled_with, channel.needs_a_word) = (true, true);
    }
}

fn tables(world: &World) -> Vec<SeededTable> {
    CHANNELS
        .into_iter()
        .filter_map(|channel| world.table(channel))
        .collect()
}

/// A table that has stood still for a while is shown as it is. Without a kill, in one place only.
fn check_boards(world: &World, now: crate::time::Moment, never_killed: bool) {
    for table in tables(world)
        .into_iter()
        .filter(|table| now - table.since > Duration::from_secs(45))
    {
        let live = world.database.live_message(&table);
        let mut discord = world.discord();
        let channel = discord.channel(table.venue.channel.0);
        let is_just_reminded = table.ping.is_some()
            && now - (table.since + table.options.turn.duration() / 2) < Duration::from_secs(5);
        let shown = live.and_then(|live| channel.messages.get(&live));
        // A moderator who deletes a finished game's board is not argued with.
        if channel.deleted
            || is_just_reminded
                && table.wake_at() == table.deadline()
                && !table.options.turn.is_long()
            || (shown.is_none() && table.is_over() && channel.meddled_with)
        {
            continue;
        }
        // A new process cannot know what its board replies to, and a group DM may have no choice.
        let is_orphan = live.is_some_and(|live| channel.is_orphan(live));
        assert!(
            !is_orphan
                || !never_killed
                || channel.meddled_with
                || channel.may_have_orphans
                || channel.install == Install::Personal,
            "channel {}'s board replies to nothing",
            table.venue.channel
        );
        let current = view::table(&table, Restrictions::default());
        let shown = shown.unwrap_or_else(|| panic!("channel {} has no board", table.venue.channel));
        // The "I'm back" button holds a time that downtime moves.
        let buttons = |message| {
            controls(message)
                .filter(|id| !id.starts_with("v1:back"))
                .collect::<Vec<_>>()
        };
        assert_eq!(
            buttons(shown),
            buttons(&current),
            "the last board shown in channel {} is not the current one: {}",
            table.venue.channel,
            shown.text
        );
        if let (Some(Content::Board(scene)), Some(game)) =
            (shown.file.as_ref().map(|file| &file.content), table.game())
        {
            assert_eq!(
                scene.state,
                *game.state(),
                "the last picture shown is not the current one"
            );
        }
        // Without message events, a follow-up whose answer was lost is never found.
        if never_killed && !channel.meddled_with && channel.install == Install::Bot {
            let boards: Vec<_> = channel
                .messages
                .iter()
                .filter(|(_, message)| game_of(message) == Some(table.id))
                .map(|(&id, _)| id)
                .collect();
            assert!(
                boards.iter().all(|&id| Some(id) == live),
                "channel {} has live boards {boards:?}, not just {live:?}",
                table.venue.channel
            );
        }
    }
}

/// Only a fault can cost an interaction its first response, and not even that its ending.
pub fn check_answers(world: &World) {
    let discord = world.discord();
    for (id, issued) in &discord.interactions {
        if issued.interrupted || discord.channels[&issued.channel].deleted {
            continue;
        }
        assert!(
            issued.responses == 1 || issued.response_faulted,
            "interaction {id} was not answered exactly once"
        );
        assert!(
            !issued.owes_message,
            "interaction {id} was deferred and never ended"
        );
    }
}

/// The dice of what is stored verify, and all that was shown is in it.
pub fn check_history(world: &World) {
    let contents = world.stored();
    for (_, finished) in &contents.games {
        assert_eq!(
            finished.record().verify().as_ref(),
            Ok(&finished.game),
            "a record does not verify"
        );
    }
    for (id, channel) in &world.discord().channels {
        let ended = contents
            .games
            .iter()
            .filter(|(at, _)| at == id)
            .map(|(_, finished)| &finished.game);
        let games: Vec<&Game> = ended
            .chain(contents.tables.get(id).and_then(|table| table.game()))
            .collect();
        let moments = games.iter().flat_map(|game| {
            game.history()
                .flat_map(|(outcome, state)| [(state, Some(outcome)), (state, None)])
                .chain([(*game.opening(), None)])
        });
        assert!(
            channel.shown.is_subset(&moments.collect::<HashSet<_>>()),
            "a roll that was shown in channel {id} changed"
        );
    }
}
