//! A clock runs only while its player can play: each way in which they cannot, and its right result.

use std::sync::atomic::Ordering;
use std::time::Duration;

use super::discord::{Fault, controls};
use super::scenarios::scenario;
use super::{Bot, World, pass};
use crate::discord::commands::intent::Intent;
use crate::tables::table::Action;

const HOUR: i64 = 3_600_000;

impl Bot {
    fn seconds_left(&self, channel: u64) -> u64 {
        (self.stored(channel).deadline() - self.now()).as_secs()
    }

    /// Begins a game in each of that many channels, all within a few seconds.
    async fn begin_many(&self, tables: u64, turn_seconds: u32) {
        let begun = (1..=tables).map(async |channel| {
            pass(channel as f64 * 0.002).await;
            self.begin(channel, turn_seconds).await;
        });
        futures_util::future::join_all(begun).await;
    }

    fn reminded(&self) -> usize {
        let discord = self.world.discord();
        let channels = discord.channels.values();
        channels.filter(|channel| channel.pings.len() >= 2).count()
    }
}

#[test]
fn a_turn_that_cannot_be_shown_waits_and_then_has_its_whole_length() {
    // The longer outage outlasts both the retries and the interaction's token.
    for outage in [35, 7200] {
        scenario(async |bot| {
            bot.begin(1, 30).await;
            bot.world.discord().fail_for(Duration::from_secs(outage));
            bot.take_turn(1);
            pass(1.0).await;
            let step = bot.step(1);
            pass(outage as f64).await;
            while bot.shown_step(1) != step {
                pass(0.5).await;
            }
            pass(28.0).await;
            assert_eq!(bot.step(1), step);
            pass(70.0).await;
            assert!(bot.step(1) > step, "and then the clock runs again");
        });
    }
}

#[test]
fn a_reminder_that_cannot_be_sent_stops_the_clock_and_the_countdown_is_redrawn() {
    scenario(async |bot| {
        bot.begin(1, 30).await;
        bot.world.discord().fail_for(Duration::from_secs(35));
        while bot.pings(1).len() < 2 {
            pass(0.5).await;
        }
        pass(4.0).await;
        assert_eq!(bot.step(1), 0);
        let left = bot.seconds_left(1);
        assert!((11..=15).contains(&left), "{left}");
        let deadline = bot.stored(1).deadline().unix_seconds();
        assert!(bot.board(1).1.text.contains(&format!("<t:{deadline}:")));
    });
}

#[test]
fn a_last_board_has_no_deadline_and_still_arrives_after_a_long_outage() {
    scenario(async |bot| {
        bot.begin(1, 30).await;
        bot.world.discord().fail_for(Duration::from_mins(10));
        bot.type_in(10, 1, Intent::Act(None, Action::Leave));
        pass(670.0).await;
        assert!(controls(&bot.board(1).1).any(|control| control.starts_with("v1:rematch")));
    });
}

#[test]
fn a_turn_that_was_never_shown_is_not_lost_to_a_restart() {
    let world = World::new(1);
    let step = world.live(Duration::ZERO, async |bot| {
        bot.begin(1, 30).await;
        bot.world.discord().fail_for(Duration::from_secs(60));
        bot.take_turn(1);
        pass(59.0).await;
        bot.step(1)
    });
    world.live(Duration::from_secs(5), async |bot| {
        pass(28.0).await;
        bot.assert_current(1);
        assert_eq!(bot.step(1), step);
    });
}

#[test]
fn a_game_whose_board_cannot_come_back_pauses() {
    let world = World::new(1);
    world.live(Duration::ZERO, async |bot| {
        bot.begin(1, 3600).await;
        pass(900.0).await;
        let step = bot.step(1);
        let (id, _) = bot.board(1);
        bot.world.discord().channel(1).restrictions.cannot_post = true;
        bot.type_in(99, 1, Intent::Act(None, Action::Leave));
        pass(1.0).await;
        bot.world.discord().delete(1, id, true);
        pass(3600.0).await;
        assert!(bot.stored(1).is_paused() && bot.step(1) == step);
    });
}

#[test]
fn reminders_go_by_token_so_that_a_small_budget_delays_none() {
    // The longer turn's reminder comes after its table has left memory.
    for turn in [30, 600] {
        let world = World {
            share: 0.05,
            ..World::new(1)
        };
        world.live(Duration::ZERO, async |bot| {
            bot.begin_many(50, turn).await;
            pass(f64::from(turn) / 2.0).await;
            assert_eq!(bot.reminded(), 50);
            pass(2.0).await;
            assert_eq!(bot.world.discord().channel_requests, []);
        });
    }
}

#[test]
fn reminders_with_no_token_stay_under_the_limit_and_their_turns_wait_for_them() {
    const TABLES: u64 = 1000;
    let world = World::new(1);
    world.live(Duration::ZERO, async |bot| {
        bot.begin_many(TABLES, 30).await;
        bot.dispatcher.close().await;
    });
    world.live(Duration::ZERO, async |bot| {
        pass(20.0).await;
        assert_eq!(bot.pings(TABLES).len(), 1, "its reminder is in the queue");
        bot.take_turn(TABLES);
        pass(0.5).await;
        bot.assert_current(TABLES);
        assert_eq!(bot.pings(TABLES).len(), 1, "and is dropped once stale");
        pass(20.0).await;
        assert_eq!(bot.reminded(), TABLES as usize);
        assert_eq!(bot.step(TABLES - 1), 0);
        let discord = bot.world.discord();
        let mut bursts = discord.channel_requests.windows(51);
        assert!(bursts.all(|burst| burst[50] - burst[0] > Duration::from_secs(1)));
    });
}

#[test]
fn a_stale_press_on_the_live_message_gets_the_current_board() {
    for by_the_same_person in [true, false] {
        scenario(async |bot| {
            bot.begin(1, 600).await;
            let (id, board) = bot.board(1);
            let player = bot.to_act(1);
            bot.world.discord().fail_for(Duration::from_secs(8));
            bot.take_turn(1);
            pass(2.0).await;
            // Only a response can now bring the board up to date.
            bot.world.discord().channel(1).edit_fault = Some(Fault::RateLimited { global: false });
            pass(7.0).await;
            assert_eq!(bot.shown_step(1), 0);
            let presser = player ^ u64::from(!by_the_same_person);
            let again = bot.press(presser, 1, id, controls(&board).next().unwrap());
            pass(0.5).await;
            assert_eq!(bot.answer(again), (1, String::new()));
            bot.assert_current(1);
        });
    }
}

#[test]
fn a_press_gets_its_board_while_a_reminder_hangs() {
    scenario(async |bot| {
        bot.begin(1, 30).await;
        bot.inject(1, &[Fault::Hang]);
        pass(14.5).await;
        assert!(bot.world.discord().channel(1).faults.is_empty());
        bot.take_turn(1);
        pass(1.2).await;
        assert!(bot.shown_step(1) > 0);
    });
}

#[test]
fn an_old_board_that_cannot_be_removed_does_not_delay_the_reminder() {
    for fault in [
        Fault::Hang,
        Fault::ServerError,
        Fault::RateLimited { global: false },
    ] {
        scenario(async |bot| {
            bot.begin(1, 30).await;
            pass(12.4).await;
            bot.world.discord().channel(1).delete_fault = Some(fault);
            bot.type_in(10, 1, Intent::Act(None, Action::Show));
            let reminder = bot.stored(1).wake_at() - bot.now();
            pass(reminder.as_secs_f64() + 0.3).await;
            assert_eq!(bot.pings(1).len(), 2, "{fault:?}");
            bot.world.discord().channel(1).delete_fault = None;
            pass(12.0).await;
            bot.assert_current(1);
        });
    }
}

#[test]
fn setting_the_system_clock_neither_hangs_a_turn_nor_cuts_it_short() {
    for change in [-HOUR, HOUR] {
        for with_restart in [false, true] {
            let world = World::new(1);
            let begin = async |bot: &Bot| {
                bot.begin(1, 10).await;
                world.clock_error.store(change, Ordering::Relaxed);
            };
            if with_restart {
                world.live(Duration::ZERO, async |bot| begin(&bot).await);
            }
            world.live(Duration::ZERO, async |bot| {
                if !with_restart {
                    begin(&bot).await;
                }
                pass(8.0).await;
                assert_eq!(bot.step(1), 0, "{change} {with_restart}");
                pass(12.0).await;
                assert!(bot.step(1) > 0, "{change} {with_restart}");
            });
        }
    }
}

#[test]
fn a_turn_on_a_quiet_shard_times_out_as_soon_as_an_extra_heartbeat_is_answered() {
    scenario(async |bot| {
        bot.begin(1, 10).await;
        pass((bot.stored(1).deadline() - bot.now()).as_secs_f64() + 0.05).await;
        assert_eq!(bot.step(1), 0, "the answer is on its way");
        pass(0.5).await;
        assert!(bot.step(1) > 0);
    });
}

#[test]
fn no_turn_times_out_on_a_dead_connection_before_its_next_heartbeat_is_due() {
    scenario(async |bot| {
        bot.begin(1, 10).await;
        bot.set_connected(false);
        pass(20.0).await;
        assert_eq!(bot.dispatcher.tables.heartbeats.connected(), 0);
        bot.set_connected(true);
        pass(8.0).await;
        assert_eq!(bot.step(1), 0);
        pass(6.0).await;
        assert!(bot.step(1) > 0);
    });
}

#[test]
fn a_reconnection_that_was_asked_for_gives_back_no_more_than_it_took() {
    scenario(async |bot| {
        bot.begin(1, 600).await;
        pass(30.0).await;
        let left = bot.seconds_left(1);
        bot.hear_if_reachable();
        bot.reconnect();
        pass(1.0).await;
        assert!(bot.seconds_left(1) <= left);
    });
}
