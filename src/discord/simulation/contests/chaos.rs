//! A contest among no-shows and leavers, under every kind of fault, and what must hold at its end.

use std::collections::BTreeMap;
use std::sync::atomic::Ordering;
use std::time::Duration;

use rand::rngs::Xoshiro256PlusPlus;
use rand::seq::IndexedRandom;
use rand::{RngExt, SeedableRng};

use super::{HOME, NAME, ORGANISER};
use crate::contests::contest::{Action, Conclusion};
use crate::discord::commands::intent::{Intent, Query};
use crate::discord::simulation::chaos::{check_answers, check_history, for_each_seed};
use crate::discord::simulation::{Bot, World, pass};
use crate::discord::view::{self, Message, Restrictions};
use crate::id::{ChannelId, UserId};
use crate::tables::Unseen;
use crate::tables::table::{self, ContestKind, StartOptions};

#[test]
fn every_contest_ends_fairly_under_every_fault() {
    let mut outcomes = BTreeMap::<_, usize>::new();
    let mut tables = 0;
    let seeds = for_each_seed(simulate, |world| {
        let contest = world.contest();
        let outcome = match contest.outcome {
            Some(Conclusion::Won(_)) => {
                format!("{:?} won by {}", contest.kind(), contest.podium()[0].len())
            }
            Some(Conclusion::Walkover { .. }) => "a walkover".to_owned(),
            other => format!("{other:?}"),
        };
        *outcomes.entry(outcome).or_default() += 1;
        tables += world.database.audit.lock().unwrap().tables_opened();
    });
    println!("seeds {seeds}: {tables} tables, {outcomes:?}");
}

fn simulate(world: &World, seed: u64) {
    let mut rng = Xoshiro256PlusPlus::seed_from_u64(!seed);
    let kind = [ContestKind::Night, ContestKind::Tournament][seed as usize % 2];
    let turn = *[10, 30].choose(&mut rng).unwrap();
    let fault_rate = *[0.02, 0.1, 0.3].choose(&mut rng).unwrap();
    let restarts = *[0, 1, 6].choose(&mut rng).unwrap();
    world.discord().thread_wait = Duration::from_secs(*[0, 0, 219].choose(&mut rng).unwrap());
    let mut crowd = Crowd {
        people: rng.random_range(2..=14),
        no_shows: (0..2).map(|_| rng.random_range(1..20)).collect(),
        entries: BTreeMap::new(),
        rng,
    };
    world.live(Duration::ZERO, async |bot| {
        bot.open_contest_of(kind, turn, seed % 6 >= 4);
        while !world.database.has_a_contest() {
            pass(0.01).await;
        }
        pass(crowd.rng.random_range(0.0..2.0)).await;
    });
    world.discord().fault_rate = fault_rate;
    for _ in 0..restarts {
        let downtime = Duration::from_secs(crowd.rng.random_range(0..60));
        let steps = crowd.rng.random_range(1..60);
        world.live(downtime, async |bot| crowd.run(&bot, steps).await);
    }
    world.live(Duration::from_secs(5), async |bot| {
        crowd.run(&bot, 250).await;
        world.discord().fault_rate = 0.0;
        world.discord().fail_for(Duration::ZERO);
        world.database.is_down.store(false, Ordering::Relaxed);
        bot.set_connected(true);
        pass(30.0).await;
        // Everybody goes home. A tournament that could not be drawn is called off.
        bot.ask_contest(ORGANISER, Action::Draw);
        pass(5.0).await;
        let contest = world.contest();
        if contest.kind() == ContestKind::Tournament && contest.wake_at().is_some() {
            bot.ask_contest(ORGANISER, Action::Cancel);
        }
        // The clock may have been set back by some hours.
        for _ in 0..300 {
            if !world.contest().is_over() {
                pass(60.0).await;
            }
        }
        pass(240.0).await;
    });
    check_the_end(world);
    let audit = world.database.audit.lock().unwrap();
    assert_eq!(audit.violations, [""; 0]);
    audit.check_results(&world.stored());
    for (user, &seatings) in audit.seatings.iter().filter(|_| kind == ContestKind::Night) {
        assert!(
            seatings <= crowd.entries[&user.0],
            "{user} was queued without pressing"
        );
    }
    drop(audit);
    check_answers(world);
    check_history(world);
}

/// It has a champion or is cancelled, its one message says so, and nothing of it is left stored.
fn check_the_end(world: &World) {
    let contest = world.contest();
    assert!(contest.is_over(), "it never ended: {contest:?}");
    assert!(!world.database.has_a_contest());
    if contest.name().is_none() {
        for thread in contest.misnamed_threads() {
            let is_out_of_reach = world.discord().channel(thread.0).meddled_with;
            assert!(
                is_out_of_reach || !world.shows(thread.0, NAME),
                "{thread} keeps its name"
            );
        }
    }
    let announcements = world.announcements();
    let (rounds, words) = (world.posted("⚔️ **"), world.posted("no table is coming"));
    let words = [words, world.posted("Thank you for waiting")].concat();
    let mut discord = world.discord();
    let home = discord.channel(HOME);
    if home.deleted || home.meddled_with {
        return;
    }
    assert_eq!(
        announcements.len(),
        usize::from(!contest.champions().is_empty())
    );
    assert!(
        words.len() <= 1
            && rounds
                .iter()
                .all(|it| rounds.iter().filter(|&other| other == it).count() == 1)
    );
    let is_its_own = |it: &&Message| it.text.starts_with("### ") && it.pings.is_empty();
    let shown: Vec<_> = home.messages.values().filter(is_its_own).collect();
    assert_eq!(shown, [&view::contest(&contest, Restrictions::default())]);
}

struct Crowd {
    rng: Xoshiro256PlusPlus,
    people: u64,
    /// They enter, and never come to a table.
    no_shows: Vec<u64>,
    /// How often each person has asked to play.
    entries: BTreeMap<u64, usize>,
}

impl Crowd {
    async fn run(&mut self, bot: &Bot, steps: u32) {
        for _ in 0..steps {
            pass(self.rng.random_range(0.0..2.0)).await;
            let contest = bot.world.contest();
            if contest.is_over() {
                return;
            }
            for table in contest.matches.iter() {
                if table.stage.thread().is_some_and(|it| is_there(bot, it)) {
                    bot.attend(table, |user| !self.no_shows.contains(&user));
                }
            }
            let user = self.rng.random_range(1..=self.people);
            let threads = bot.world.threads();
            let thread = threads.choose(&mut self.rng).copied();
            let thread = thread.filter(|&thread| is_there(bot, thread));
            match self.rng.random_range(0..100) {
                _ if !is_there(bot, ChannelId(HOME)) => {}
                0..50 => {
                    *self.entries.entry(user).or_default() += 1;
                    let again = thread.and_then(|thread| bot.press_in(user, thread.0, "enter"));
                    again.or_else(|| bot.press_in(user, HOME, "enter"));
                }
                50..53 => drop(bot.press_in(ORGANISER, HOME, "draw")),
                53..56 => drop(bot.press_in(user, HOME, "exit")),
                56 => self.take_out(bot, user),
                57..82 => self.at_a_table(bot, user, thread),
                82..90 => self.break_something(bot),
                90..93 => self.meddle(bot, thread),
                93.. if contest.is_in_pairs() => {
                    // Asking enters them too. Neighbours often ask each other.
                    *self.entries.entry(user).or_default() += 1;
                    let wanted = UserId((user ^ 1) + self.rng.random_range(0..4) / 3);
                    bot.ask_contest(user, Action::Ask(wanted));
                }
                _ => {}
            }
        }
    }

    fn take_out(&mut self, bot: &Bot, user: u64) {
        match self.rng.random_range(0..16) {
            0..5 => bot.ask_contest(user, Action::Leave { confirmed: true }),
            5..10 => bot.ask_contest(ORGANISER, Action::Remove(UserId(user))),
            10..15 => {
                let mut audit = bot.world.database.audit.lock().unwrap();
                audit.forgotten.insert(UserId(user));
                drop(audit);
                bot.type_in(user, HOME, Intent::Ask(Query::Forget { confirmed: true }))
            }
            _ => bot.ask_contest(ORGANISER, Action::Cancel),
        };
    }

    fn at_a_table(&mut self, bot: &Bot, user: u64, thread: Option<ChannelId>) {
        let intent = match self.rng.random_range(0..20) {
            0 => Intent::Open(StartOptions::default()),
            1..9 => Intent::Act(None, table::Action::Leave),
            9..14 => Intent::Act(None, table::Action::Stop),
            _ => Intent::Act(None, table::Action::Show),
        };
        if let Some(thread) = thread.filter(|_| !self.no_shows.contains(&user)) {
            bot.type_in(user, thread.0, intent);
        }
    }

    fn break_something(&mut self, bot: &Bot) {
        let world = &bot.world;
        match self.rng.random_range(0..24) {
            0..12 => {
                let is_down = self.rng.random_bool(0.15);
                world.database.is_down.store(is_down, Ordering::Relaxed);
            }
            12..20 => bot.set_connected(self.rng.random_bool(0.7)),
            20..23 => {
                let outage = Duration::from_secs(self.rng.random_range(1..90));
                world.discord().fail_for(outage);
            }
            _ => {
                let change = *[-3_600_000, 60_000].choose(&mut self.rng).unwrap();
                world.clock_error.fetch_add(change, Ordering::Relaxed);
            }
        }
    }

    /// What moderators do, which the gateway may or may not tell of.
    fn meddle(&mut self, bot: &Bot, thread: Option<ChannelId>) {
        let (contest, message) = (bot.world.contest(), bot.world.contest_message());
        let mut discord = bot.world.discord();
        let (channel, unseen) = match (self.rng.random_range(0..60), thread) {
            (0, _) => (ChannelId(HOME), Unseen::ForGood),
            (1..3, _) => {
                return message
                    .into_iter()
                    .for_each(|it| discord.delete(HOME, it, true));
            }
            (3..15, Some(thread)) => (thread, Unseen::ForGood),
            (15..35, Some(thread)) => (thread, Unseen::ForNow),
            _ => return,
        };
        let meddled = discord.channel(channel.0);
        meddled.meddled_with = true;
        meddled.archived = unseen == Unseen::ForNow;
        meddled.locked = meddled.archived && self.rng.random();
        meddled.deleted = unseen == Unseen::ForGood;
        if self.rng.random_bool(0.7) {
            bot.dispatcher.note_unseen(contest.venue(channel), unseen);
        }
    }
}

fn is_there(bot: &Bot, channel: ChannelId) -> bool {
    let mut discord = bot.world.discord();
    let channel = discord.channel(channel.0);
    !channel.deleted && !channel.locked
}
