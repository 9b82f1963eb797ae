//! Tables in channels that the bot is not in, where it has only interactions' tokens. Any other
//! request there fails the test.

use std::time::Duration;

use super::discord::{Fault, controls};
use super::{Bot, World, pass};
use crate::discord::commands::intent::{Intent, Query};
use crate::id::{Install, InteractionId};
use crate::tables::table::{Action, StartOptions, Wait};

fn group_dm() -> World {
    let world = World::new(1);
    world.discord().channel(1).install = Install::Personal;
    world
}

impl Bot {
    /// The player whose turn it is not presses the first button.
    fn press_out_of_turn(&self) -> InteractionId {
        let (id, board) = self.board(1);
        self.press(self.to_act(1) ^ 1, 1, id, controls(&board).next().unwrap())
    }

    fn most_follow_ups(&self) -> u32 {
        let discord = self.world.discord();
        let issued = discord.interactions.values();
        issued.map(|issued| issued.follow_ups).max().unwrap()
    }
}

#[test]
fn five_reminders_go_by_one_token_and_later_turns_are_edited_in() {
    group_dm().live(Duration::ZERO, async |bot| {
        bot.open(1, 4, 30).await;
        bot.press_verb(10, 1, "begin");
        pass(600.0).await;
        assert_eq!(bot.world.discord().time_outs, 8);
        assert_eq!(bot.most_follow_ups(), 5);
        assert_eq!(bot.pings(1).len(), 1 + 5, "the start, and the reminders");
        assert!(bot.board(1).1.text.contains("Paused"));
    });
}

#[test]
fn a_token_outlasts_its_tables_time_in_memory_and_the_clock_stops_when_it_expires() {
    group_dm().live(Duration::ZERO, async |bot| {
        bot.begin(1, 600).await;
        pass(610.0).await;
        assert_eq!(bot.world.discord().time_outs, 1);
        bot.assert_current(1);
        let step = bot.step(1);
        pass(7200.0).await;
        assert!(bot.stored(1).is_paused() && bot.step(1) == step);

        bot.take_turn(1);
        pass(1.0).await;
        assert!(!bot.stored(1).is_paused() && bot.step(1) > step);
        bot.assert_current(1);
    });
}

#[test]
fn a_turn_with_no_reminder_does_not_time_out_without_a_token_either() {
    group_dm().live(Duration::ZERO, async |bot| {
        bot.begin(1, 3600).await;
        pass(120.0).await;
        let step = bot.step(1);
        pass(3700.0).await;
        assert!(bot.stored(1).is_paused() && bot.step(1) == step);
    });
}

#[test]
fn after_a_restart_even_a_refused_press_redraws_the_board_and_starts_the_clock() {
    let world = group_dm();
    world.live(Duration::ZERO, async |bot| bot.begin(1, 30).await);
    world.live(Duration::from_secs(5), async |bot| {
        let requests = bot.requests(1);
        pass(300.0).await;
        assert_eq!((bot.step(1), bot.requests(1)), (0, requests));

        let (id, _) = bot.board(1);
        let refused = bot.press_out_of_turn();
        pass(2.0).await;
        assert!(bot.answer(refused).1.contains("not your turn"));
        let deadline = bot.stored(1).deadline().unix_seconds();
        assert_eq!(bot.board(1).0, id);
        assert!(bot.board(1).1.text.contains(&format!("<t:{deadline}:")));
        pass(35.0).await;
        assert_eq!(bot.world.discord().time_outs, 1);
        bot.assert_current(1);
    });
}

#[test]
fn a_table_that_was_never_shown_is_not_posted_by_the_next_process() {
    let world = group_dm();
    world.live(Duration::ZERO, async |bot| {
        bot.inject(1, &[Fault::Hang]);
        bot.type_in(10, 1, Intent::Open(StartOptions::default()));
        pass(1.0).await;
    });
    world.live(Duration::ZERO, async |bot| {
        pass(200.0).await;
        assert!(bot.world.discord().channel(1).messages.is_empty());
        bot.type_in(11, 1, Intent::Ask(Query::Help));
        pass(2.0).await;
        assert!(controls(&bot.board(1).1).any(|control| control.starts_with("v1:join")));
    });
}

#[test]
fn a_lobby_from_before_a_restart_still_keeps_the_commitment() {
    let world = group_dm();
    world.live(Duration::ZERO, async |bot| bot.open(1, 2, 30).await);
    world.live(Duration::ZERO, async |bot| {
        let (lobby, _) = bot.board(1);
        bot.press_verb(10, 1, "begin");
        pass(2.0).await;
        bot.assert_current(1);
        assert!(
            bot.world.discord().channel(1).messages[&lobby]
                .text
                .contains("commitment")
        );
    });
}

#[test]
fn an_old_board_that_no_token_reaches_goes_when_it_is_pressed() {
    let world = group_dm();
    world.live(Duration::ZERO, async |bot| bot.begin(1, 600).await);
    world.live(Duration::ZERO, async |bot| {
        let (old, board) = bot.board(1);
        let roll = Action::Roll { step: None };
        bot.type_in(bot.to_act(1), 1, Intent::Act(None, roll));
        pass(5.0).await;
        assert!(bot.world.discord().channel(1).messages.contains_key(&old));
        bot.press(10, 1, old, controls(&board).next().unwrap());
        pass(2.0).await;
        bot.assert_current(1);
    });
}

#[test]
fn a_board_that_a_restart_left_on_the_computers_turn_can_be_pressed() {
    let world = group_dm();
    world.live(Duration::ZERO, async |bot| {
        let alone = StartOptions {
            computers: Some(3),
            auto_roll: Some(true),
            ..StartOptions::default()
        };
        bot.type_in(10, 1, Intent::Open(alone));
        pass(1.0).await;
        while bot.stored(1).play().unwrap().wait != Wait::Automatic {
            bot.take_turn(1);
            pass(0.5).await;
        }
    });
    world.live(Duration::ZERO, async |bot| {
        pass(120.0).await;
        bot.press_verb(10, 1, "die");
        pass(1.0).await;
        bot.assert_current(1);
    });
}
