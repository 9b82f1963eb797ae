//! Play, Friends and Solo.

use std::time::Duration;

use super::{CLUB, MANAGER, control, people};
use crate::discord::api::Permission;
use crate::discord::commands::button;
use crate::discord::commands::intent::Intent;
use crate::discord::simulation::scenarios::scenario;
use crate::discord::simulation::{Bot, World, pass};
use crate::game::rules::Mode;
use crate::id::UserId;
use crate::tables::table::{Action, ContestKind, SeededTable};

impl Bot {
    fn only_table(&self) -> SeededTable {
        let mut tables = self.world.tables_in_use();
        assert_eq!(tables.len(), 1);
        tables.remove(0)
    }

    async fn all_press(&self, users: &[u64], verb: &str) {
        for &user in users {
            self.press_in_club(user, verb).await;
        }
    }

    async fn all_ready(&self, users: &[u64]) {
        for &user in users {
            self.answer_roll_call(user).unwrap();
            pass(1.0).await;
        }
    }
}

#[test]
fn two_who_press_play_within_a_quarter_of_an_hour_get_a_fast_game_under_the_servers_rules() {
    scenario(async |bot| {
        bot.world.database.set_default_rules(Mode::Modern.rules());
        bot.set_up_club().await;
        let alone = bot.world.last_note(bot.press_in_club(1, "play").await);
        assert!(control(&alone, "solo").is_some() && control(&alone, "exit").is_some());
        pass(897.0).await;
        bot.press_in_club(2, "play").await;
        pass(24.0).await;
        let thread = bot.only_table().venue.channel.0;
        assert_ne!(thread, CLUB);
        assert_eq!(bot.world.discord().channel(thread).pings.concat().len(), 2);
        bot.all_ready(&[1, 2]).await;
        let table = bot.only_table();
        assert_eq!(table.played().rules().mode(), Some(Mode::Modern));
        assert!(table.played().rules().first_home_ends && table.options.rolls_automatically());
        pass(130.0).await;
        assert!(!bot.world.database.has_a_contest());
        assert_eq!(bot.world.discord().channel(CLUB).messages.len(), 1);
    });
}

#[test]
fn somebody_alone_lapses_and_is_not_seated_later() {
    scenario(async |bot| {
        bot.set_up_club().await;
        bot.press_in_club(1, "play").await;
        pass(901.0).await;
        bot.press_in_club(2, "play").await;
        pass(60.0).await;
        assert_eq!(bot.world.tables_in_use(), []);
    });
}

#[test]
fn a_roll_call_drops_whoever_has_wandered_off() {
    scenario(async |bot| {
        bot.set_up_club().await;
        bot.all_press(&[1, 2, 3], "play").await;
        pass(22.0).await;
        bot.all_ready(&[1, 3]).await;
        pass(62.0).await;
        let table = bot.only_table();
        assert!(table.play().is_some());
        assert_eq!(people(&table), [1, 3]);
    });
}

#[test]
fn whoever_is_left_alone_by_a_roll_call_keeps_a_place_in_the_queue() {
    for leaves in [false, true] {
        scenario(async |bot| {
            bot.set_up_club().await;
            bot.all_press(&[1, 2], "play").await;
            pass(22.0).await;
            if leaves {
                let thread = bot.only_table().venue.channel.0;
                bot.type_in(1, thread, Intent::Act(None, Action::Leave));
            } else {
                bot.all_ready(&[2]).await;
            }
            pass(70.0).await;
            assert_eq!(bot.world.tables_in_use(), []);
            bot.press_in_club(3, "play").await;
            pass(25.0).await;
            assert_eq!(people(&bot.only_table()), [2, 3]);
        });
    }
}

#[test]
fn the_queue_survives_a_kill_and_can_be_left_by_a_command_or_a_button() {
    let world = World::new(1);
    world.live(Duration::ZERO, async |bot| {
        bot.set_up_club().await;
        bot.all_press(&[1, 2, 3, 4], "play").await;
        bot.type_in(3, CLUB, Intent::Act(None, Action::Leave));
        bot.press_in_club(4, "exit").await;
    });
    world.live(Duration::from_secs(5), async |bot| {
        pass(20.0).await;
        assert_eq!(people(&bot.only_table()), [1, 2]);
    });
}

#[test]
fn without_threads_tables_take_turns_in_the_channel() {
    scenario(async |bot| {
        bot.world.discord().channel(CLUB).denied = vec![Permission::CreatePublicThreads];
        bot.set_up_club().await;
        bot.press_in_club(9, "friends").await;
        bot.all_press(&[1, 2], "play").await;
        pass(60.0).await;
        assert_eq!(people(&bot.only_table()), [9]);
        bot.type_in(9, CLUB, Intent::Act(None, Action::Leave));
        pass(8.0).await;
        let table = bot.only_table();
        assert_eq!((table.venue.channel.0, people(&table)), (CLUB, vec![1, 2]));
    });
}

#[test]
fn a_long_wait_for_a_thread_does_not_delay_a_game() {
    scenario(async |bot| {
        bot.world.discord().thread_wait = Duration::from_secs(219);
        bot.set_up_club().await;
        for pair in [[1, 2], [3, 4]] {
            bot.all_press(&pair, "play").await;
            pass(25.0).await;
            bot.all_ready(&pair).await;
        }
        assert_eq!(bot.world.tables_in_use().len(), 2);
    });
}

#[test]
fn a_queue_runs_beside_a_game_night() {
    scenario(async |bot| {
        bot.open_contest(ContestKind::Night, 30);
        pass(2.0).await;
        let home = bot.world.database.audit.lock().unwrap().latest.clone();
        let home = home.unwrap().channel.0;
        bot.set_up_in(home).await;
        for user in [1, 2] {
            bot.press_first(user, home, "play").unwrap();
        }
        pass(25.0).await;
        assert!(bot.only_table().policy.sequel.contest().is_none());
    });
}

#[test]
fn solo_and_friends_take_the_channel_and_then_threads_of_their_own() {
    scenario(async |bot| {
        bot.set_up_club().await;
        bot.press_in_club(1, "solo").await;
        let solo = bot.only_table();
        assert_eq!(
            (solo.venue.channel.0, solo.played().seats().len()),
            (CLUB, 4)
        );
        assert!(
            !solo.played().events().is_empty(),
            "one tap rolls the first die"
        );
        bot.all_press(&[2, 3], "friends").await;
        bot.all_press(&[4, 1], "solo").await;
        pass(2.0).await;
        let mut seated: Vec<_> = bot.world.tables_in_use().iter().map(people).collect();
        seated.sort();
        assert_eq!(seated, [[1], [2], [3], [4]]);
    });
}

#[test]
fn somebody_in_the_queue_and_a_host_in_a_lobby_find_each_other_either_way_round() {
    scenario(async |bot| {
        bot.set_up_club().await;
        bot.press_in_club(1, "play").await;
        pass(300.0).await;
        bot.press_in_club(2, "friends").await;
        pass(10.0).await;
        assert_eq!(bot.world.pinged(), [1]);
        bot.press_in_club(1, "sit").await;
        assert_eq!(people(&bot.only_table()), [1, 2]);
        // The first has left the queue, so the next is alone there.
        let note = bot.world.last_note(bot.press_in_club(3, "play").await);
        assert!(control(&note, "sit").is_some());
    });
}

#[test]
fn without_threads_a_solo_game_that_is_left_paused_gives_way() {
    scenario(async |bot| {
        bot.world.discord().channel(CLUB).denied = vec![Permission::CreatePublicThreads];
        bot.set_up_club().await;
        bot.all_press(&[1], "solo").await;
        bot.all_press(&[1, 2], "play").await;
        pass(40.0).await;
        assert_eq!(people(&bot.only_table()), [1]);
        assert!(bot.world.panel().contains("Player 2"));
        pass(80.0).await;
        assert_eq!(people(&bot.only_table()), [1, 2]);
    });
}

#[test]
fn whoever_lets_two_tables_down_sits_out_and_so_cannot_pester_somebody_waiting() {
    scenario(async |bot| {
        bot.set_up_club().await;
        bot.all_press(&[1], "play").await;
        let mut tables = Vec::new();
        for _ in 0..13 {
            bot.all_press(&[2], "play").await;
            pass(29.0).await;
            let table = bot.world.tables_in_use().pop();
            tables.push(table.is_some());
            if let Some(table) = table {
                bot.type_in(2, table.venue.channel.0, Intent::Act(None, Action::Leave));
            }
            pass(1.0).await;
        }
        let opened = (0..).zip(tables).filter_map(|(at, is)| is.then_some(at));
        assert_eq!(Vec::from_iter(opened), [0, 1, 12]);
    });
}

#[test]
fn only_a_moderator_removes_somebody_from_the_queue_and_they_then_sit_out() {
    scenario(async |bot| {
        bot.set_up_club().await;
        bot.all_press(&[1], "play").await;
        for (user, is_gone) in [(2, false), (MANAGER, true)] {
            let remove = Intent::Act(None, Action::Remove(UserId(1)));
            bot.send(bot.as_member(user, CLUB, None), remove);
            pass(1.0).await;
            bot.all_press(&[1], "play").await;
            pass(20.0).await;
            assert_eq!(!bot.world.shows(CLUB, "Player 1"), is_gone);
        }
    });
}

#[test]
fn a_game_with_other_people_ends_a_wait_and_one_with_computers_does_not() {
    scenario(async |bot| {
        bot.set_up_club().await;
        bot.all_press(&[1], "play").await;
        bot.all_press(&[2], "friends").await;
        bot.all_press(&[1], "join").await;
        bot.all_press(&[2], "begin").await;
        bot.all_press(&[3], "play").await;
        bot.all_press(&[3], "solo").await;
        pass(60.0).await;
        let panel = bot.world.panel();
        assert!(panel.contains("Player 3") && !panel.contains("Player 1"));
    });
}

#[test]
fn the_second_to_press_friends_is_offered_the_firsts_table_in_place_of_their_own() {
    scenario(async |bot| {
        bot.set_up_club().await;
        bot.all_press(&[1], "friends").await;
        let pressed = bot.press_in_club(2, "friends").await;
        pass(2.0).await;
        let note = bot.world.last_note(pressed);
        let sit = button::parse(control(&note, "sit").unwrap(), &[]);
        bot.send(bot.as_member(2, CLUB, None), sit);
        pass(2.0).await;
        assert_eq!(people(&bot.only_table()), [1, 2]);
    });
}
