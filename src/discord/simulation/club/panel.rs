//! The welcome and the standing panel.

use std::time::Duration;

use super::{CLUB, control};
use crate::discord::api::Permission;
use crate::discord::commands::club::ClubQuery;
use crate::discord::commands::intent::{Intent, Query};
use crate::discord::simulation::scenarios::scenario;
use crate::discord::simulation::{Bot, World, pass};
use crate::tables::table::Action;

impl Bot {
    /// Users 10 and 11 play in channel 1, until the second leaves.
    async fn play_a_rated_game(&self) {
        self.begin(1, 30).await;
        for _ in 0..12 {
            self.take_turn(1);
            pass(2.0).await;
        }
        assert!(self.world.panel().contains("In play: <#1>"));
        self.type_in(11, 1, Intent::Act(None, Action::Leave));
        pass(70.0).await;
    }
}

#[test]
fn a_server_is_welcomed_once_for_each_time_that_it_adds_the_bot() {
    let world = World::new(1);
    let welcomes = || world.with_button(CLUB, "solo");
    let joined_at = world.discord().now();
    for _ in 0..2 {
        world.live(Duration::from_mins(10), async |bot| {
            bot.hear_of_joining(joined_at, CLUB);
            bot.hear_of_joining(joined_at, CLUB);
            pass(5.0).await;
        });
    }
    // Discord would have merged a second by its nonce, but only for a few minutes.
    assert_eq!(world.discord().channel(CLUB).requests.len(), 1);
    let [(_, welcome)] = &welcomes()[..] else {
        panic!("{:?}", welcomes());
    };
    assert!(welcome.text.lines().count() == 3 && welcome.text.contains("/ludo setup"));
    assert!(welcome.file.is_some() && control(welcome, "play").is_some());
    world.live(Duration::from_hours(24), async |bot| {
        bot.hear_of_joining(bot.now(), CLUB);
        pass(5.0).await;
    });
    assert_eq!(welcomes().len(), 2);
}

#[test]
fn a_server_that_is_already_playing_is_not_welcomed() {
    scenario(async |bot| {
        let joined_at = bot.now();
        bot.begin(1, 30).await;
        bot.hear_of_joining(joined_at, CLUB);
        pass(5.0).await;
        assert_eq!(bot.world.with_button(CLUB, "solo"), []);
    });
}

#[test]
fn setup_is_for_managers_pins_the_panel_moves_it_and_names_what_is_missing() {
    scenario(async |bot| {
        bot.type_in(1, CLUB, Intent::Ask(Query::Club(ClubQuery::Setup)));
        pass(2.0).await;
        assert_eq!(bot.world.with_button(CLUB, "friends"), []);
        for _ in 0..2 {
            assert!(!bot.set_up_in(CLUB).await.text.contains('⚠'));
            let panels = bot.world.with_button(CLUB, "friends");
            assert_eq!(panels.len(), 1);
            assert!(
                bot.world
                    .discord()
                    .channel(CLUB)
                    .pinned
                    .contains(&panels[0].0)
            );
        }
        bot.play_a_rated_game().await;
        bot.world.discord().channel(CLUB + 1).denied = vec![Permission::PinMessages];
        let answer = bot.set_up_in(CLUB + 1).await.text;
        assert!(answer.contains("Pin Messages"), "{answer}");
        assert!(answer.contains("games **1**, players **2**"), "{answer}");
        let count = |channel| bot.world.with_button(channel, "friends").len();
        assert_eq!((count(CLUB), count(CLUB + 1)), (0, 1));
    });
}

#[test]
fn the_panel_follows_the_queue_the_games_and_the_league_across_a_restart_and_forgets() {
    let world = World::new(1);
    world.live(Duration::ZERO, async |bot| bot.set_up_club().await);
    world.live(Duration::from_hours(24 * 400), async |bot| {
        let before = world.discord().channel_requests.len();
        pass(60.0).await;
        assert_eq!(world.discord().channel_requests.len(), before);
        bot.press_in_club(7, "play").await;
        pass(3.0).await;
        assert!(
            world.panel().contains("Waiting: Player 7"),
            "{}",
            world.panel()
        );
        bot.play_a_rated_game().await;
        assert!(world.panel().contains("🥇 Player 10") && !world.panel().contains("In play"));
        for user in [7, 10] {
            bot.type_in(user, 1, Intent::Ask(Query::Forget { confirmed: true }));
            pass(70.0).await;
            assert!(!world.panel().contains(&format!("Player {user}")));
        }
    });
}

#[test]
fn a_busy_servers_panel_is_edited_about_once_a_minute() {
    scenario(async |bot| {
        bot.set_up_club().await;
        let (mut edits, mut shown) = (0, bot.world.panel());
        for channel in 1..=200 {
            bot.open(channel, 1, 30).await;
            pass(2.0).await;
            edits += usize::from(std::mem::replace(&mut shown, bot.world.panel()) != shown);
        }
        assert!((10..=16).contains(&edits), "{edits} edits in ten minutes");
    });
}

#[test]
fn a_panel_that_was_deleted_stays_gone() {
    scenario(async |bot| {
        bot.set_up_club().await;
        let (panel, _) = bot.world.with_button(CLUB, "friends").remove(0);
        bot.world.discord().delete(CLUB, panel, true);
        for channel in 1..=3 {
            bot.open(channel, 1, 30).await;
            pass(90.0).await;
        }
        assert!(bot.world.discord().channel(CLUB).messages.is_empty());
        assert_eq!(
            bot.world
                .database
                .query::<(i64,)>("SELECT guild FROM panels"),
            []
        );
    });
}
