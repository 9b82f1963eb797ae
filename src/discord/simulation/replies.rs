//! What a board that is posted by a follow-up shows as a reply to.

use super::scenarios::scenario;
use super::{Bot, pass};
use crate::discord::commands::intent::{Intent, Query};

impl Bot {
    /// Checks that the live board has a sound heading, and counts the stubs that it took.
    fn stubs_under_a_sound_board(&self) -> usize {
        let (live, _) = self.board(1);
        let mut discord = self.world.discord();
        let channel = discord.channel(1);
        assert!(channel.replies.contains_key(&live) && !channel.is_orphan(live));
        let messages = channel.messages.values();
        messages.filter(|it| it.text.contains("See below")).count()
    }
}

#[test]
fn a_reminder_replies_to_a_public_message_that_stays_until_nothing_live_replies_to_it() {
    scenario(async |bot| {
        bot.begin(1, 30).await;
        for _ in 0..4 {
            bot.take_turn(1);
            pass(2.0).await;
            // Its token is the latest, and its answer is private.
            bot.type_in(10, 1, Intent::Ask(Query::Help));
            pass(17.0).await;
            assert_eq!(bot.stubs_under_a_sound_board(), 1);
        }
        // The next reminder takes the same token.
        pass(30.0).await;
        assert_eq!(bot.stubs_under_a_sound_board(), 1);
        assert_eq!(bot.world.discord().channel_requests, []);
    });
}

#[test]
fn a_board_that_a_moderator_deleted_is_not_replied_to() {
    scenario(async |bot| {
        bot.begin(1, 30).await;
        bot.take_turn(1);
        pass(2.0).await;
        let (deleted, _) = bot.board(1);
        bot.world.discord().delete(1, deleted, true);
        pass(17.0).await;
        let (live, _) = bot.board(1);
        assert!(!bot.world.discord().channel(1).is_orphan(live));
    });
}
