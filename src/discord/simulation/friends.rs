//! Invitations, and the other pings that bring friends to a table.

use std::time::Duration;

use super::discord::{Fault, controls};
use super::scenarios::scenario;
use super::{Bot, World, pass};
use crate::discord::commands::button;
use crate::discord::commands::intent::{Intent, LeagueQuery, Query};
use crate::id::{InteractionId, MessageId};
use crate::tables::table::tests::person;
use crate::tables::table::{Action, StartOptions};

impl Bot {
    async fn invite(&self, host: u64, channel: u64, friend: u64) -> InteractionId {
        let intent = Intent::Invite(person(friend), StartOptions::default());
        self.say(host, channel, intent).await
    }

    /// Types a command, and waits for its effects.
    pub(super) async fn say(&self, user: u64, channel: u64, intent: Intent) -> InteractionId {
        let id = self.type_in(user, channel, intent);
        pass(3.0).await;
        id
    }

    /// Presses a button of the private answer to that interaction.
    pub(super) async fn press_privately(
        &self,
        user: u64,
        on: InteractionId,
        verb: &str,
    ) -> InteractionId {
        let (channel, note) = {
            let issued = &self.world.discord().interactions[&on];
            (issued.channel.0, issued.notes[0].clone())
        };
        let control = controls(&note)
            .find(|it| it.split(':').nth(1) == Some(verb))
            .unwrap();
        let mut interaction = self.interaction(user, channel, Some((MessageId(1), control)));
        interaction.click.as_mut().unwrap().is_private = true;
        let id = self.send(interaction, button::parse(control, &[]));
        pass(3.0).await;
        id
    }

    /// Somebody finds channel 1 busy and takes the thread that is offered, which this gives.
    pub(super) async fn open_in_a_thread(&self, user: u64, intent: Intent) -> u64 {
        let mut interaction = self.interaction(user, 1, None);
        interaction.can_open_thread = true;
        let offer = self.send(interaction, intent);
        pass(3.0).await;
        self.press_privately(user, offer, "thread").await;
        self.world.discord().channels.last_key_value().unwrap().0.0
    }

    fn times_pinged(&self, user: u64) -> usize {
        let discord = self.world.discord();
        let pings = discord.channels.values().flat_map(|it| &it.pings);
        pings.filter(|pinged| pinged.contains(&user)).count()
    }

    /// A game between people 10 and 11, which the second leaves once it counts.
    async fn lose_a_game(&self) {
        self.begin(1, 30).await;
        while !self.stored(1).result().unwrap().counts {
            self.take_turn(1);
            pass(2.0).await;
        }
        self.say(11, 1, Intent::Act(None, Action::Leave)).await;
    }

    /// The channel's newest public message.
    pub(super) fn newest(&self, channel: u64) -> String {
        let mut discord = self.world.discord();
        discord
            .channel(channel)
            .messages
            .values()
            .last()
            .unwrap()
            .text
            .clone()
    }
}

#[test]
fn a_friend_is_pinged_once_whatever_is_lost_and_their_seat_is_kept_across_a_kill() {
    let world = World::new(1);
    world.live(Duration::ZERO, async |bot| {
        bot.inject(1, &[Fault::LostAnswer]);
        bot.invite(10, 1, 11).await;
        pass(30.0).await;
        for _ in 0..2 {
            bot.press_verb(10, 1, "computer");
            pass(3.0).await;
        }
    });
    world.live(Duration::from_secs(5), async |bot| {
        bot.say(10, 1, Intent::Act(None, Action::Show)).await;
        assert!(bot.newest(1).contains("Seat kept for Player 11"));
        let stranger = bot.press_verb(12, 1, "join");
        pass(3.0).await;
        assert!(bot.answer(stranger).1.contains("kept for a friend"));
        pass(300.0).await;
        assert!(!bot.newest(1).contains("Player 11"));
        assert_eq!(bot.pings(1), [[11]]);
        bot.press_verb(12, 1, "join");
        pass(3.0).await;
        assert_eq!(bot.pings(1), [[11], [10]]);
        assert!(bot.board(1).1.text.contains("<@10>"));
    });
}

#[test]
fn invitations_are_bounded_for_each_pair_each_friend_and_each_host() {
    scenario(async |bot| {
        for channel in 1..=2 {
            bot.invite(10, channel, 11).await;
        }
        assert_eq!(bot.times_pinged(11), 1);
        assert!(bot.newest(2).contains("No ping"));
        for host in 20..30 {
            bot.invite(host, host, 11).await;
        }
        assert_eq!(bot.times_pinged(11), 6);
        for friend in 40..55 {
            bot.invite(12, friend, friend).await;
        }
        assert_eq!(
            (40..55)
                .map(|friend| bot.times_pinged(friend))
                .sum::<usize>(),
            10
        );
        pass(3600.0).await;
        bot.invite(10, 3, 11).await;
        assert_eq!(bot.times_pinged(11), 7);
    });
}

#[test]
fn an_invitation_goes_to_the_hosts_own_lobby_or_follows_them_to_a_thread() {
    scenario(async |bot| {
        bot.invite(10, 1, 11).await;
        bot.invite(10, 1, 12).await;
        assert_eq!(bot.pings(1), [[11], [12]]);
        let strangers = bot
            .open_in_a_thread(20, Intent::Open(StartOptions::default()))
            .await;
        let thread = bot
            .open_in_a_thread(30, Intent::Invite(person(31), StartOptions::default()))
            .await;
        assert_ne!(thread, strangers);
        assert_eq!(bot.pings(thread), [[30, 31]]);
    });
}

#[test]
fn a_rematch_that_is_closed_and_called_again_pings_nobody_again() {
    scenario(async |bot| {
        bot.lose_a_game().await;
        let (game, before) = (bot.stored(1).id, bot.times_pinged(11));
        for _ in 0..3 {
            bot.say(10, 1, Intent::Rematch(game)).await;
            assert!(bot.stored(1).lobby().is_some());
            bot.say(10, 1, Intent::Act(None, Action::Stop)).await;
        }
        assert_eq!(bot.times_pinged(11) - before, 1);
    });
}

#[test]
fn old_rivals_see_their_score_in_a_result_and_in_each_others_figures() {
    scenario(async |bot| {
        bot.lose_a_game().await;
        assert!(!bot.newest(1).contains('⚔'));
        bot.world.discord().channel(1).messages.clear();
        bot.lose_a_game().await;
        assert!(bot.newest(1).contains("So far: Player 10 2 · Player 11 0"));
        let stats = Intent::Ask(Query::League(LeagueQuery::Stats(Some(person(11)))));
        bot.say(10, 1, stats.clone()).await;
        assert!(bot.newest(1).contains("Player 11 **0** · Player 10 **2**"));
        bot.say(12, 1, stats).await;
        assert!(bot.newest(1).contains("No rated game against Player 12"));
    });
}
