//! Notify me.

use super::{CLUB, control};
use crate::discord::commands::intent::{Intent, Query};
use crate::discord::simulation::scenarios::scenario;
use crate::discord::simulation::{Bot, pass};
use crate::discord::view::limit;
use crate::tables::table::Action;

const HOUR: f64 = 3600.0;

impl Bot {
    /// That person waits alone for half a minute. Says who was pinged meanwhile.
    async fn want_a_game(&self, user: u64) -> Vec<u64> {
        self.world.discord().channel(CLUB).pings.clear();
        self.press_in_club(user, "play").await;
        pass(29.0).await;
        let pinged = self.world.pinged();
        self.type_in(user, CLUB, Intent::Act(None, Action::Leave));
        pass(1.0).await;
        pinged
    }

    async fn subscribe(&self, users: impl IntoIterator<Item = u64>) {
        for user in users {
            self.press_in_club(user, "notify").await;
        }
    }
}

#[test]
fn only_those_who_asked_and_are_not_playing_are_pinged() {
    scenario(async |bot| {
        bot.set_up_club().await;
        // 3 turns it off again, 4 is forgotten, 9 is the caller and 10 is playing.
        bot.subscribe([1, 2, 3, 3, 4, 9, 10]).await;
        bot.type_in(4, CLUB, Intent::Ask(Query::Forget { confirmed: true }));
        bot.begin(1, 600).await;
        assert_eq!(bot.want_a_game(9).await, [1, 2]);
        let (_, ping) = bot.world.with_button(CLUB, "mute").remove(0);
        assert!(control(&ping, "play").is_some());
        bot.press_in_club(2, "mute").await;
        bot.type_in(10, 1, Intent::Act(None, Action::Leave));
        pass(HOUR).await;
        assert_eq!(bot.want_a_game(8).await, [1, 9, 10]);
    });
}

#[test]
fn a_lone_hosts_lobby_calls_them_too_and_one_with_company_does_not() {
    scenario(async |bot| {
        bot.set_up_club().await;
        bot.subscribe([1]).await;
        bot.open(3, 1, 30).await;
        bot.press_in_club(8, "friends").await;
        bot.press_in_club(7, "join").await;
        pass(30.0).await;
        assert!(!bot.world.pinged().contains(&1));
        assert!(bot.world.discord().channel(3).pings.is_empty());
        bot.press_in_club(9, "friends").await;
        pass(30.0).await;
        assert!(bot.world.pinged().contains(&1));
    });
}

#[test]
fn a_person_is_pinged_once_an_hour_and_half_as_often_after_ignoring_three() {
    scenario(async |bot| {
        bot.set_up_club().await;
        bot.subscribe([1]).await;
        let mut half_hours = Vec::new();
        for half_hour in 0..14 {
            if bot.want_a_game(100 + half_hour).await == [1] {
                half_hours.push(half_hour);
            }
            pass(HOUR / 2.0).await;
        }
        assert_eq!(half_hours, [0, 2, 4, 8, 12]);
        // Coming to play mends the rate, and turning it off and on does not beat the hour.
        bot.want_a_game(1).await;
        assert_eq!(bot.want_a_game(200).await, [1]);
        bot.subscribe([1, 1]).await;
        assert_eq!(bot.want_a_game(201).await, [0; 0]);
    });
}

#[test]
fn a_caller_gets_one_call_an_hour_and_a_server_four() {
    scenario(async |bot| {
        bot.set_up_club().await;
        let mut calls = Vec::new();
        for (subscriber, caller) in (1..).zip([100, 100, 101, 102, 103, 104]) {
            bot.subscribe([subscriber]).await;
            calls.push(!bot.want_a_game(caller).await.is_empty());
            pass(90.0).await;
        }
        assert_eq!(calls, [true, false, true, true, true, false]);
    });
}

#[test]
fn a_thousand_are_pinged_within_half_a_minute_unless_somebody_comes() {
    scenario(async |bot| {
        bot.set_up_club().await;
        let first = 1_400_000_000_000_000_000_u64;
        let rows: Vec<_> = (first..first + 1000)
            .map(|it| format!("({it}, 1, 1, 0, 0, 0)"))
            .collect();
        let insert = format!("INSERT INTO subscribers VALUES {}", rows.join(","));
        bot.world.database.query::<()>(&insert);
        assert!(bot.want_a_game(1).await.into_iter().eq(first..first + 1000));
        let pings = bot.world.with_button(CLUB, "mute");
        assert!(
            pings
                .iter()
                .all(|(_, it)| it.text.len() <= limit::TEXT && it.pings.len() <= 100)
        );
        pass(HOUR).await;
        bot.press_in_club(2, "play").await;
        pass(8.0).await;
        bot.press_in_club(3, "play").await;
        pass(30.0).await;
        assert!(bot.world.with_button(CLUB, "mute").len() <= pings.len() + 2);
    });
}

#[test]
fn a_ping_stops_naming_its_caller_once_they_have_gone() {
    scenario(async |bot| {
        bot.set_up_club().await;
        bot.subscribe([1]).await;
        bot.want_a_game(9).await;
        assert!(bot.world.shows(CLUB, "Player 9"));
        pass(70.0).await;
        assert!(!bot.world.shows(CLUB, "Player 9"));
        assert_eq!(bot.world.with_button(CLUB, "mute").len(), 1);
    });
}

#[test]
fn somebody_waiting_hears_of_lobbies_every_few_minutes_whatever_calls_have_been_made() {
    scenario(async |bot| {
        bot.set_up_club().await;
        bot.press_in_club(1, "play").await;
        for _ in 0..5 {
            bot.press_in_club(2, "friends").await;
            pass(10.0).await;
            bot.type_in(2, CLUB, Intent::Act(None, Action::Leave));
            pass(50.0).await;
        }
        assert_eq!(bot.world.pinged(), [1, 1]);
    });
}
