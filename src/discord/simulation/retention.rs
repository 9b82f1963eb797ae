//! When data is deleted: across kills, and months after a server has removed the bot.

use std::sync::atomic::Ordering;
use std::time::Duration;

use tokio::time::sleep;

use super::{SHARD, World, pass};
use crate::db;
use crate::discord::api::GatewayEvent;
use crate::discord::commands::intent::{Intent, Query};
use crate::discord::retention::{ServerNews, Servers};
use crate::game::rules::Rules;
use crate::id::GuildId;
use crate::language::Language;
use crate::tables::table::tests::START;
use crate::tables::table::{Action, ContestKind};
use crate::time::Clock;

const DAY: Duration = Duration::from_hours(24);
const GUILD: GuildId = GuildId(1);

impl World {
    fn count(&self, rows: &str) -> usize {
        self.database
            .query::<()>(&format!("SELECT 1 FROM {rows}"))
            .len()
    }

    /// How many rows of each kind hold person 10.
    fn traces(&self) -> [usize; 6] {
        [
            "tables WHERE state LIKE '%Player 10%'",
            "games WHERE state LIKE '%Player 10%'",
            r#"contests WHERE state LIKE '%"organiser":10,%'"#,
            "players WHERE person = 10",
            "mentions WHERE person = 10",
            "languages WHERE person = 10",
        ]
        .map(|rows| self.count(rows))
    }
}

#[test]
fn forgetting_that_is_killed_after_any_commit_is_finished_by_the_next_process() {
    let mut halfway = 0;
    for commits in 1.. {
        let world = World::new(1);
        let before = world.live(Duration::ZERO, async |bot| {
            bot.begin(1, 600).await;
            bot.type_in(10, 1, Intent::Act(None, Action::Leave));
            bot.type_in(
                10,
                1,
                Intent::Ask(Query::Language(Some(Language::default()))),
            );
            bot.open_contest(ContestKind::Night, 30);
            pass(5.0).await;
            world
                .database
                .query::<()>("UPDATE contests SET state = json_set(state, '$.organiser', 10)");
            world
                .database
                .query::<()>("UPDATE mentions SET person = 10 WHERE source = 'contests'");
            let before = world.traces();
            let counter = &world.database.commits;
            let last = counter.load(Ordering::Relaxed) + commits;
            bot.type_in(10, 1, Intent::Ask(Query::Forget { confirmed: true }));
            while counter.load(Ordering::Relaxed) <= last {
                pass(0.001).await;
            }
            before
        });
        assert!(!before.contains(&0), "{before:?}");
        let at_the_kill = world.traces();
        halfway += usize::from(![before, [0; 6]].contains(&at_the_kill));
        world.live(Duration::from_secs(1), async |_| pass(1.0).await);
        assert_eq!(world.traces(), [0; 6], "after {commits} commits");
        assert_eq!(world.count("forgotten WHERE person IS NULL"), 1);
        if at_the_kill == [0; 6] {
            break;
        }
    }
    assert!(halfway >= 3, "{halfway}");
}

#[test]
fn a_removal_is_checked_at_each_start_and_a_return_cancels_it() {
    for comes_back in [false, true] {
        let world = World::new(1);
        world.database.set_default_rules(Rules::CLASSIC);
        world.live(Duration::ZERO, async |bot| {
            bot.dispatcher.hear(GatewayEvent::Removed(GUILD));
            pass(1.0).await;
        });
        for (days, is_kept) in [(89, true), (1, comes_back)] {
            world.live(DAY * days, async |bot| {
                if comes_back && days == 1 {
                    bot.dispatcher.hear(GatewayEvent::Present(GUILD));
                }

                pass(1.0).await;
            });
            assert_eq!(world.count("server_defaults"), usize::from(is_kept));
        }
    }
}

#[tokio::test(start_paused = true)]
async fn a_process_that_never_restarts_checks_daily() {
    let world = World::new(1);
    world.database.set_default_rules(Rules::CLASSIC);
    let servers = Servers::start(
        db::Database::new(world.database.clone()),
        Clock::starting_at(START),
    );
    servers.tell(ServerNews::Connected(SHARD));
    servers.tell(ServerNews::Removed(GUILD));
    for (days, kept) in [(89, 1), (2, 0)] {
        sleep(DAY * days).await;
        assert_eq!(world.count("server_defaults"), kept);
    }
}

#[tokio::test(start_paused = true)]
async fn nothing_is_deleted_before_a_login_has_said_who_is_back() {
    let world = World::new(1);
    world.database.set_default_rules(Rules::CLASSIC);
    let servers = Servers::start(
        db::Database::new(world.database.clone()),
        Clock::starting_at(START),
    );
    servers.tell(ServerNews::Removed(GUILD));
    sleep(DAY * 100).await;
    assert_eq!(world.count("server_defaults"), 1);
}
