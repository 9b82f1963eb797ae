//! Asking for a seat during play, as players see it.

use std::time::Duration;

use super::scenarios::scenario;
use super::{Bot, World, pass};
use crate::discord::commands::intent::Intent;
use crate::id::UserId;
use crate::tables::table::{Action, StartOptions};

impl Bot {
    /// Everybody but that person takes their turns, until that holds of channel 1.
    async fn play_without(&self, idle: u64, is_done: impl Fn(&Self) -> bool) {
        while !is_done(self) {
            if self.stored(1).awaited().is_some_and(|user| user != idle) {
                self.take_turn(1);
            }
            pass(3.0).await;
        }
    }
}

#[test]
fn a_spectator_is_offered_a_seat_and_their_request_outlasts_a_kill() {
    let world = World::new(1);
    world.live(Duration::ZERO, async |bot| {
        let solo = StartOptions {
            computers: Some(3),
            ..StartOptions::default()
        };
        bot.say(10, 1, Intent::Open(solo)).await;
        let refused = bot.press_verb(20, 1, "roll");
        pass(3.0).await;
        bot.press_privately(20, refused, "seat").await;
        assert!(bot.board(1).1.text.contains("Player 20 asks for"));
    });
    world.live(Duration::from_secs(5), async |bot| {
        let own = bot.press_verb(20, 1, "admit");
        pass(3.0).await;
        assert!(bot.answer(own).1.contains("Only somebody who is playing"));
        bot.press_verb(10, 1, "admit");
        pass(3.0).await;
        assert!(bot.board(1).1.text.contains("Player 20 took over"));
        bot.play_without(0, |bot| bot.stored(1).awaited() == Some(20))
            .await;
        bot.assert_current(1);
    });
}

#[test]
fn an_owner_takes_their_seat_back_with_a_button_and_a_result_lists_both() {
    scenario(async |bot| {
        bot.begin(1, 10).await;
        let is_open = |bot: &Bot| bot.stored(1).may_be_joined_late_by(UserId(99));
        for (substitute, comes_back) in [(20, true), (21, false)] {
            bot.play_without(11, is_open).await;
            bot.say(substitute, 1, Intent::Act(None, Action::Join(None)))
                .await;
            bot.press_verb(10, 1, "admit");
            pass(3.0).await;
            assert!(
                bot.board(1)
                    .1
                    .text
                    .contains(&format!("Player {substitute} plays for Player 11"))
            );
            if comes_back {
                bot.press_verb(11, 1, "back");
                pass(3.0).await;
                assert!(bot.stored(1).has_a_game_for(UserId(11)));
                bot.assert_current(1);
            }
        }
        bot.play_without(11, |bot| bot.stored(1).is_over()).await;
        let result = bot.newest(1);
        assert!(result.contains("<@21> · took over, unrated"), "{result}");
        assert!(result.contains("💤 🌙 Player 11"), "{result}");
    });
}
