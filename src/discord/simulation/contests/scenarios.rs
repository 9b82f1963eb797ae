//! One kind of trouble at a contest, and its right result.

use std::time::Duration;

use super::{HOME, ORGANISER};
use crate::contests::contest::{Action, Cancelled, Conclusion, Contest, Format, Stage};
use crate::discord::commands::button;
use crate::discord::commands::intent::Intent;
use crate::discord::simulation::discord::Fault;
use crate::discord::simulation::scenarios::scenario;
use crate::discord::simulation::{Bot, World, pass};
use crate::id::{ChannelId, GuildId};
use crate::tables::table;
use crate::tables::table::ContestKind::{Night, Tournament};

impl Bot {
    /// The threads of the tables that are open and have pinged their players.
    pub(super) fn live_threads(&self) -> Vec<ChannelId> {
        let contest = self.world.contest();
        let open = contest
            .matches
            .iter()
            .filter_map(|table| match table.stage {
                Stage::Open(thread) => Some(thread),
                _ => None,
            });
        open.filter(|thread| !self.pings(thread.0).is_empty())
            .collect()
    }

    pub(super) fn contest_text(&self) -> String {
        let message = self.world.contest_message().unwrap();
        self.world.discord().channel(HOME).messages[&message]
            .text
            .clone()
    }
}

fn rounds_drawn(contest: &Contest) -> usize {
    match &contest.format {
        Format::Tournament(tournament) => tournament.rounds.len(),
        _ => 0,
    }
}

#[test]
fn a_tournament_of_64_stays_inside_discords_limits() {
    scenario(async |bot| {
        bot.gather(Tournament, 64).await;
        let drawn = bot.now();
        while bot.live_threads().len() < 16 {
            pass(0.1).await;
        }
        let opened_in = bot.now() - drawn;
        bot.play_until(Contest::is_over).await;
        let played_in = bot.now() - drawn;
        pass(10.0).await;
        assert_eq!(
            (bot.world.threads().len(), bot.world.announcements().len()),
            (16, 1)
        );
        let audit = bot.world.database.audit.lock().unwrap();
        audit.check_results(&bot.world.stored());
        assert_eq!((audit.tables_opened(), &audit.violations), (31, &vec![]));
        let discord = bot.world.discord();
        let limited = &discord.channel_requests;
        let busiest = (0..limited.len())
            .map(|first| {
                limited[first..].partition_point(|&at| at - limited[first] < Duration::from_secs(1))
            })
            .max();
        assert!(busiest <= Some(50));
        let all: usize = discord.channels.values().map(|it| it.requests.len()).sum();
        println!(
            "round 1 opened in {opened_in:?}; {played_in:?} in all; {} interactions; {all} requests, \
             of which {} count against the global limit, at most {busiest:?} in a second",
            discord.interactions.len(),
            limited.len(),
        );
    });
}

#[test]
fn while_new_threads_are_limited_tables_take_turns_in_the_old_and_presses_are_answered() {
    scenario(async |bot| {
        bot.world.discord().thread_wait = Duration::from_hours(1);
        bot.gather(Tournament, 13).await;
        pass(10.0).await;
        assert!(
            bot.contest_text()
                .contains("3 tables are waiting for a thread")
        );
        let press = bot.press_in(ORGANISER, HOME, "manage").unwrap();
        pass(0.5).await;
        assert!(bot.answer(press).1.contains("Cancel"));
        bot.play_until(|contest| rounds_drawn(contest) == 2).await;
        assert_eq!(bot.world.threads().len(), 1);
    });
}

#[test]
fn a_kill_at_any_moment_of_a_rounds_opening_makes_no_thread_or_table_twice() {
    for moment in 0..50 {
        let world = World::new(moment);
        world.live(Duration::ZERO, async |bot| {
            bot.gather(Tournament, 9).await;
            pass(0.02 + moment as f64 * 0.02).await;
        });
        world.live(Duration::from_secs(1), async |bot| {
            pass(10.0).await;
            assert_eq!(
                (bot.live_threads().len(), world.threads().len()),
                (3, 3),
                "{moment}"
            );
        });
        let audit = world.database.audit.lock().unwrap();
        assert_eq!((audit.tables_opened(), &audit.violations), (3, &vec![]));
    }
}

#[test]
fn nobody_is_marked_absent_from_a_table_that_they_could_not_see() {
    scenario(async |bot| {
        bot.open_contest(Tournament, 30);
        pass(2.0).await;
        let thread = bot.world.threads()[0].0;
        bot.world.discord().channel(thread).post_fault = Some(Fault::ServerError);
        for user in [1, 2] {
            bot.ask_contest(user, Action::Enter);
        }
        pass(1.0).await;
        bot.ask_contest(ORGANISER, Action::Draw);
        pass(300.0).await;
        assert!(bot.stored(thread).is_ready_check());
        bot.world.discord().channel(thread).post_fault = None;
        while bot.pings(thread).is_empty() {
            pass(0.5).await;
        }
        pass(55.0).await;
        assert!(bot.stored(thread).is_ready_check());
        pass(45.0).await;
        assert!(bot.stored(thread).play().is_some());
    });
}

#[test]
fn a_free_thread_that_has_gone_or_is_locked_is_not_played_in() {
    for is_deleted in [true, false] {
        scenario(async |bot| {
            bot.gather(Night, 2).await;
            let first = bot.world.threads()[0];
            bot.world.discord().channel(first.0).deleted = is_deleted;
            bot.world.discord().channel(first.0).locked = !is_deleted;
            pass(25.0).await;
            assert_eq!(bot.live_threads(), [bot.world.threads()[1]]);
        });
    }
}

#[test]
fn with_no_thread_to_be_had_or_no_channel_it_is_cancelled() {
    scenario(async |bot| {
        bot.gather(Night, 2).await;
        let first = bot.world.threads()[0];
        bot.world.discord().channel(first.0).deleted = true;
        bot.world.discord().channel(HOME).restrictions.cannot_post = true;
        pass(25.0).await;
        assert_eq!(
            bot.world.contest().outcome,
            Some(Conclusion::Cancelled(Cancelled::NoThreads))
        );
        assert!(bot.contest_text().contains("no thread"));
    });
    scenario(async |bot| {
        bot.gather(Night, 2).await;
        bot.world.discord().channel(HOME).deleted = true;
        pass(60.0).await;
        assert!(!bot.world.database.has_a_contest());
    });
}

#[test]
fn the_message_comes_back_when_deleted_and_leaves_out_words_that_automod_refuses() {
    scenario(async |bot| {
        bot.gather(Night, 1).await;
        pass(60.0).await;
        let first = bot.world.contest_message().unwrap();
        bot.world.discord().delete(HOME, first, true);
        bot.world.discord().channel(HOME).restrictions.words_refused = true;
        pass(5.0).await;
        assert!(bot.contest_text().contains("Waiting: …"));
        bot.press_in(2, HOME, "enter").unwrap();
        pass(0.3).await;
        assert!(bot.contest_text().contains("Waiting: …, …"));
        bot.world.discord().channel(HOME).restrictions.words_refused = false;
        bot.press_in(2, HOME, "exit").unwrap();
        pass(5.0).await;
        assert!(bot.contest_text().contains("Waiting: Player 1"));
    });
}

#[test]
fn a_thread_is_archived_soon_after_its_last_use_even_across_a_restart() {
    for restarts in [false, true] {
        let world = World::new(1);
        let is_archived = || {
            let thread = world.threads()[0];
            world.discord().channel(thread.0).archived
        };
        world.live(Duration::ZERO, async |bot| {
            bot.gather(Night, 1).await;
            assert!(is_archived(), "it has no table yet");
            bot.press_in(2, HOME, "enter").unwrap();
            pass(40.0).await;
            let thread = bot.live_threads()[0];
            bot.type_in(2, thread.0, Intent::Act(None, table::Action::Leave));
            pass(60.0).await;
            assert!(!is_archived());
            pass(if restarts { 0.0 } else { 300.0 }).await;
        });
        if restarts {
            world.live(Duration::ZERO, async |_| pass(360.0).await);
        }
        assert!(is_archived());
    }
}

#[test]
fn a_night_that_ends_while_the_bot_is_down_seats_nobody_afterwards() {
    let world = World::new(1);
    world.live(Duration::ZERO, async |bot| bot.gather(Night, 4).await);
    world.live(Duration::from_hours(1), async |_| pass(15.0).await);
    assert_eq!(
        world.contest().outcome,
        Some(Conclusion::Cancelled(Cancelled::NobodyPlayed))
    );
    let unused = world.threads()[0];
    assert!(world.discord().channel(unused.0).archived);
}

#[test]
fn a_contest_that_may_not_post_asks_seldom_and_ends_when_the_bot_is_removed() {
    scenario(async |bot| {
        bot.open_contest(Tournament, 30);
        while bot.world.threads().is_empty() {
            pass(0.005).await;
        }
        bot.world.discord().channel(HOME).restrictions.cannot_post = true;
        pass(3600.0).await;
        assert!(bot.requests(HOME) < 20, "{}", bot.requests(HOME));
        bot.dispatcher.close_server(GuildId(1));
        pass(10.0).await;
        assert!(!bot.world.database.has_a_contest());
    });
}

#[test]
fn a_deferred_press_cannot_write_over_the_end_of_a_contest() {
    scenario(async |bot| {
        bot.gather(Night, 1).await;
        pass(5.0).await;
        let (message, control) = bot.world.button(HOME, "enter").unwrap();
        let mut slow = bot.interaction(2, HOME, Some((message, &control)));
        slow.token.received -= Duration::from_secs(2);
        // The deferral goes through, and whatever follows it fails for a while.
        bot.world.discord().channel(HOME).edit_fault = Some(Fault::RateLimited { global: false });
        bot.send(slow, button::parse(&control, &[]));
        pass(12.0).await;
        bot.world.discord().channel(HOME).edit_fault = None;
        bot.ask_contest(ORGANISER, Action::Cancel);
        pass(60.0).await;
        assert!(bot.contest_text().contains("cancelled"));
    });
}
