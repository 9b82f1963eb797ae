//! Somebody who is removed leaves no text of their choosing in a live message or a thread's name.

use std::time::Duration;

use super::discord::Fault;
use super::scenarios::scenario;
use super::{Bot, World, pass};
use crate::discord::api::Interaction;
use crate::discord::commands::intent::{Intent, Query};
use crate::id::UserId;
use crate::tables::table::{Action, StartOptions};

const LUCKY: &str = "rude words";

impl World {
    /// Whether a channel's name has that text, or any part of a message of the bot's in it.
    pub(super) fn shows(&self, channel: u64, text: &str) -> bool {
        let mut discord = self.discord();
        let channel = discord.channel(channel);
        format!("{:?} {:?}", channel.thread_name, channel.messages).contains(text)
    }
}

impl Bot {
    fn remove(&self, channel: u64, user: u64) {
        let moderator = Interaction {
            moderator: true,
            ..self.interaction(9, channel, None)
        };
        self.send(moderator, Intent::Act(None, Action::Remove(UserId(user))));
    }

    /// Person 20 opens a lobby in a thread, which this gives, and 21 and 22 sit down.
    async fn gather_in_a_thread(&self) -> u64 {
        self.begin(1, 3600).await;
        let thread = self
            .open_in_a_thread(20, Intent::Open(StartOptions::default()))
            .await;
        for guest in [21, 22] {
            self.say(guest, thread, Intent::Act(None, Action::Join(None)))
                .await;
        }
        thread
    }
}

#[test]
fn a_host_who_is_removed_is_gone_from_the_lobby_its_signpost_and_its_threads_name() {
    scenario(async |bot| {
        let thread = bot.gather_in_a_thread().await;
        bot.remove(thread, 22);
        pass(5.0).await;
        assert!(bot.world.shows(thread, "Ludo 2 · Player 20") && bot.world.shows(1, "Player 20"));
        bot.remove(thread, 20);
        pass(5.0).await;
        assert!(!bot.world.shows(thread, "Player 20") && !bot.world.shows(1, "Player 20"));
        assert!(!bot.world.discord().channel(thread).archived);
        let again = bot.press_verb(20, thread, "join");
        pass(2.0).await;
        assert!(bot.answer(again).1.contains("You were removed"));
    });
}

#[test]
fn a_removal_in_play_takes_away_a_name_and_a_lucky_text_even_across_an_outage_and_a_kill() {
    let world = World::new(1);
    let thread = world.live(Duration::ZERO, async |bot| {
        let thread = bot.gather_in_a_thread().await;
        let begin = Action::Begin {
            lucky: Some(LUCKY.to_owned()),
            fast: false,
        };
        bot.say(20, thread, Intent::Act(None, begin)).await;
        bot.inject(thread, &[Fault::ServerError; 8]);
        bot.remove(thread, 20);
        pass(0.5).await;
        assert!(world.shows(thread, LUCKY) && world.shows(thread, "Ludo 2 · Player 20"));
        thread
    });
    world.live(Duration::from_secs(5), async |bot| {
        pass(25.0).await;
        let mut asked = vec![bot.press_verb(21, thread, "options")];
        asked.push(bot.say(22, thread, Intent::Ask(Query::Rules)).await);
        assert!(world.shows(thread, "Red was removed") && !world.shows(thread, "Player 20"));
        bot.say(22, thread, Intent::Act(None, Action::Leave)).await;
        asked.push(bot.press_verb(21, thread, "dice"));
        pass(5.0).await;
        for answer in asked.into_iter().map(|it| bot.answer(it).1) {
            assert!(
                answer.contains("Dice commitment") && !answer.contains(LUCKY),
                "{answer}"
            );
        }
        assert!(world.shows(thread, "Red · removed") && world.shows(thread, "Dice commitment"));
        assert!(!world.shows(thread, "Player 20") && !world.shows(thread, LUCKY));
        let record = bot.stored(thread).finished().unwrap().record();
        assert!(record.salt() == LUCKY && record.verify().is_ok());
    });
}
