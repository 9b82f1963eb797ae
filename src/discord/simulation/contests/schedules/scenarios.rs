//! A schedule with one kind of trouble at a time.

use super::*;
use crate::contests::contest::{Action, Cancelled, Conclusion, Format};
use crate::discord::simulation::discord::{Fault, NO_CHANNEL, Server};
use crate::id::{ChannelId, GuildId, Venue};
use crate::tables::Unseen;
use crate::tables::table::ContestKind;

const TOURNAMENT: &str = "kind:tournament day:friday time:20:30 zone:Asia/Karachi ping:10";

fn tonight() -> World {
    let world = World::for_schedules(1);
    world.with_schedule(HOME, TONIGHT);
    world
}

fn shown(moment: Moment) -> String {
    format!("<t:{}:F>", moment.unix_seconds())
}

impl World {
    /// Runs a process over the opening of that week.
    fn open_week(&self, week: u32) {
        self.live_at(friday(week), -2, async |_| pass(10.0).await);
    }
}

#[test]
fn it_opens_on_time_and_its_event_gives_way_to_the_next_once_it_has_ended() {
    let world = World::for_schedules(1);
    world.live_at(friday(0), -200, async |bot| {
        assert!(
            bot.schedule(HOME, TONIGHT)
                .await
                .text
                .contains(&shown(friday(0)))
        );
        bot.until(Moment(friday(0).0 - 100)).await;
        assert!(world.openings(HOME).is_empty());
        pass(1.0).await;
        assert!(world.button(HOME, "enter").is_some());
        assert_eq!((world.role_pings(), world.events()), (1, vec![friday(0)]));
        pass(605.0).await;
        assert_eq!((world.role_pings(), world.events()), (1, vec![friday(1)]));
    });
}

#[test]
fn it_waits_for_its_gateway_and_missed_weeks_never_open() {
    let world = tonight();
    world.live_at(friday(0), -100, async |bot| {
        pass(1.0).await;
        bot.set_connected(false);
        pass(400.0).await;
        bot.set_connected(true);
        pass(5.0).await;
    });
    world.live_at(friday(3), 3600, async |bot| {
        let panel = bot.schedule(HOME, "").await.text;
        assert!(
            panel.contains(&shown(friday(4))) && panel.contains("offline"),
            "{panel}"
        );
    });
    assert_eq!((world.openings(HOME).len(), world.role_pings()), (0, 0));
    assert_eq!(world.events(), [friday(4)]);
}

#[test]
fn a_ping_in_doubt_is_not_repeated_once_discord_has_forgotten_its_nonce() {
    let world = tonight();
    world.discord().channel(HOME).post_fault = Some(Fault::LostAnswer);
    world.open_week(0);
    world.discord().channel(HOME).post_fault = None;
    world.live_at(friday(0), 200, async |_| pass(60.0).await);
    assert_eq!(world.role_pings(), 1);
}

#[test]
fn a_week_can_be_skipped_and_ending_it_asks_first_and_leaves_nothing() {
    let world = tonight();
    let theirs = serde_json::json!({
        "id": "5", "creator_id": "6", "name": "Quiz", "scheduled_start_time": "2027-01-15T15:30:00Z",
        "entity_metadata": {"location": format!("https://discord.com/channels/1/{HOME}")},
    });
    world.live_at(friday(0), -30, async |bot| {
        let panel = bot
            .press_at_panel(&bot.schedule(HOME, "").await, "skip")
            .await;
        assert!(panel.text.contains(&shown(friday(1))));
        pass(60.0).await;
        assert_eq!(
            (world.openings(HOME).len(), world.events()),
            (0, vec![friday(1)])
        );
        world.discord().server.events.insert(5, theirs);
        let question = bot.press_at_panel(&panel, "unschedule").await;
        assert!(world.has_a_schedule());
        bot.press_at_panel(&question, "unschedule").await;
    });
    assert!(!world.has_a_schedule());
    assert_eq!(
        Vec::from_iter(world.discord().server.events.keys().copied()),
        [5]
    );
}

#[test]
fn only_what_is_typed_changes_and_a_button_takes_the_ping_away() {
    let world = tonight();
    let changed = world.with_schedule(HOME, "day:saturday").text;
    assert!(
        changed.contains("Saturday at 20:30") && changed.contains("<@&10>"),
        "{changed}"
    );
    let moved = world.with_schedule(HOME, "day:monday time:9pm zone:utc");
    assert!(moved.text.contains("Monday at 21:00") && moved.text.contains("<@&10>"));
    let silent = world.live(Duration::ZERO, async |bot| {
        bot.press_at_panel(&moved, "unping").await
    });
    assert!(!silent.text.contains("<@&10>"));
    assert_eq!(world.events(), [utc("2027-01-18 21:00")]);
}

#[test]
fn a_tournament_takes_sign_ups_for_half_an_hour_and_draws_itself_or_says_why_not() {
    let world = World::for_schedules(1);
    world.with_schedule(HOME, TOURNAMENT);
    let is_drawn = || matches!(world.contest().format, Format::Tournament(it) if it.is_drawn());
    for (week, people, back_after, cancelled) in [
        (0, 1, -2, Some((Cancelled::TooFew, "too few"))),
        (1, 2, 1800, Some((Cancelled::MissedDraw, "offline"))),
        (2, 2, -2, None),
    ] {
        world.live_at(friday(week), -1802, async |bot| {
            pass(1.9).await;
            assert_eq!(world.openings(HOME).len(), week as usize);
            pass(2.0).await;
            for user in 1..=people {
                bot.press_in(user, HOME, "enter").unwrap();
            }
            pass(1.0).await;
            let draw = super::super::ContestQuery::Act(world.contest().id, Action::Draw);
            bot.send(bot.manager(HOME), draw.into());
            pass(1.0).await;
            assert!(!is_drawn() && world.button(HOME, "draw").is_none());
        });
        world.live_at(friday(week), back_after, async |_| pass(8.0).await);
        assert_eq!(
            world.contest().outcome,
            cancelled.map(|(why, _)| Conclusion::Cancelled(why))
        );
        assert!(cancelled.map_or_else(is_drawn, |(_, words)| world.saying(words) == 1));
    }
    assert_eq!(world.role_pings(), 3);
}

#[test]
fn after_four_empty_weeks_it_stops_pinging_and_says_how_to_start_again() {
    let world = tonight();
    // Each night is still stored as running at the next, since no process has seen it end.
    (0..6).for_each(|week| world.open_week(week));
    assert_eq!((world.openings(HOME).len(), world.role_pings()), (6, 4));
    assert_eq!(
        (world.saying("Ping again"), world.saying("another contest")),
        (2, 0)
    );
    world.live_at(friday(5), 3600, async |bot| {
        bot.press_at_panel(&bot.schedule(HOME, "").await, "reping")
            .await;
    });
    world.open_week(6);
    assert_eq!(world.role_pings(), 5);
}

#[test]
fn it_waits_for_another_contest_to_end_and_says_so_once() {
    let world = tonight();
    world.live_at(friday(0), -10, async |bot| {
        bot.open_contest(ContestKind::Tournament, 30);
        pass(2.0).await;
        for user in [1, 2] {
            bot.ask_contest(user, Action::Enter);
        }
        pass(200.0).await;
        assert_eq!(
            (world.saying("another contest"), world.role_pings()),
            (1, 0)
        );
        bot.ask_contest(ORGANISER, Action::Cancel);
        pass(2.0).await;
        assert_eq!((world.openings(HOME).len(), world.role_pings()), (2, 1));
    });
}

#[test]
fn a_contest_that_nobody_has_entered_makes_way() {
    let world = tonight();
    world.live_at(friday(0), -10, async |bot| {
        bot.open_contest(ContestKind::Tournament, 30);
        pass(15.0).await;
        assert_eq!((world.saying("made way"), world.role_pings()), (1, 1));
    });
}

#[test]
fn moving_the_time_on_the_night_does_not_open_it_again() {
    let world = tonight();
    world.open_week(0);
    let moved = world.with_schedule(HOME, "time:21:30").text;
    assert!(moved.contains(&shown(friday(1) + Duration::from_hours(1))));
}

#[test]
fn a_channel_that_refuses_messages_costs_a_few_requests_a_week_until_it_takes_them_again() {
    let world = tonight();
    world.discord().channel(HOME).restrictions.cannot_post = true;
    let before = world.discord().channel_requests.len();
    world.live_at(friday(0), -2, async |_| pass(590.0).await);
    let requests = world.discord().channel_requests.len() - before;
    assert!(requests <= 6, "{requests}");
    assert!(world.events().is_empty() && !world.database.has_a_contest());
    world.discord().channel(HOME).restrictions.cannot_post = false;
    world.open_week(1);
    assert_eq!(world.role_pings(), 1);
}

#[test]
fn it_ends_with_its_channel_or_its_server() {
    let (guild, channel) = (GuildId(1), ChannelId(HOME));
    let unannounced = tonight();
    unannounced.discord().channel(HOME).deleted = true;
    unannounced.open_week(0);
    let [announced, removed] = [tonight(), tonight()];
    announced.live(Duration::ZERO, async |bot| {
        bot.dispatcher.note_unseen(
            Venue {
                guild: Some(guild),
                channel,
            },
            Unseen::ForGood,
        );
        pass(3.0).await;
    });
    removed.live(Duration::ZERO, async |bot| {
        bot.dispatcher.close_server(guild);
        pass(3.0).await;
    });
    assert!(unannounced.events().is_empty() && announced.events().is_empty());
    assert!(
        [unannounced, announced, removed]
            .iter()
            .all(|world| !world.has_a_schedule())
    );
}

#[test]
fn an_event_whose_answer_is_lost_is_made_once_and_a_refused_one_is_not_tried_again() {
    let world = World::for_schedules(1);
    world.discord().channel(NO_CHANNEL.0).post_fault = Some(Fault::LateLanding);
    world.live(Duration::ZERO, async |bot| {
        bot.schedule(HOME, TONIGHT).await;
        pass(100.0).await;
        assert_eq!(
            (world.events().len(), world.discord().server.most_events),
            (1, 1)
        );
        world.discord().channel(NO_CHANNEL.0).post_fault = None;
        world
            .discord()
            .server
            .roles
            .insert(Server::BOTS_ROLE, Permissions::default());
        bot.schedule(HOME + 1, TONIGHT).await;
        let requests = world.discord().channel_requests.len();
        pass(200.0).await;
        assert_eq!(world.discord().channel_requests.len(), requests);
    });
}

#[test]
fn the_panel_shows_the_next_date_and_follows_it() {
    let world = World::for_schedules(1);
    world.live(Duration::ZERO, async |bot| {
        let setup = Invocation::Command {
            name: "ludo".to_owned(),
            subcommand: Some("setup".to_owned()),
            arguments: Vec::new(),
        };
        bot.send(bot.manager(HOME), commands::parse(&setup));
        let panel = bot.schedule(HOME, TONIGHT).await;
        pass(10.0).await;
        assert_eq!(world.saying(&shown(friday(0))), 1);
        let panel = bot.press_at_panel(&panel, "skip").await;
        pass(10.0).await;
        assert_eq!(world.saying(&shown(friday(1))), 1);
        bot.press_at_panel(
            &bot.press_at_panel(&panel, "unschedule").await,
            "unschedule",
        )
        .await;
        pass(20.0).await;
        assert_eq!(world.saying("📅"), 0);
    });
}
