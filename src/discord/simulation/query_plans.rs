//! No query on a click's path gets slower as the database grows.

use super::scenarios::scenario;
use super::{Bot, pass};
use crate::db::tests::take_statements;
use crate::discord::commands::intent::{Intent, LeagueQuery, Query};
use crate::id::UserId;
use crate::language::Language;
use crate::tables::league::LeagueChange;
use crate::tables::table::tests::person;
use crate::tables::table::{Action, ContestKind, StartOptions};

impl Bot {
    /// Plays a rated game, and asks everything that reads or writes a row.
    async fn use_everything(&self) {
        self.hear_of_joining(self.now(), 2);
        self.set_up_club().await;
        self.press_in_club(30, "notify").await;
        self.press_in_club(31, "play").await;
        self.begin(1, 30).await;
        self.type_in(10, 1, Intent::Act(None, Action::Show));
        for _ in 0..12 {
            self.take_turn(1);
            pass(2.0).await;
        }
        self.type_in(11, 1, Intent::Act(None, Action::Leave));
        pass(2.0).await;
        let confirm = |change| Query::League(LeagueQuery::Confirm(change));
        for query in [
            Query::Dice(self.stored(1).id),
            Query::Export,
            Query::Language(Some(Language::default())),
            Query::OpenInThread(StartOptions::default()),
            Query::League(LeagueQuery::Stats(Some(person(11)))),
            confirm(LeagueChange::Remove(UserId(11))),
            confirm(LeagueChange::EndSeason(1)),
            Query::League(LeagueQuery::Leaderboard),
        ] {
            let mut interaction = self.interaction(10, 1, None);
            (interaction.manager, interaction.can_open_thread) = (true, true);
            self.send(interaction, Intent::Ask(query));
            pass(2.0).await;
        }
        self.type_in(10, 1, Intent::Open(StartOptions::default()));
        self.open_contest(ContestKind::Night, 30);
        pass(2.0).await;
        self.type_in(10, 1, Intent::Ask(Query::Forget { confirmed: true }));
        pass(2.0).await;
    }
}

#[test]
fn no_query_on_a_clicks_path_scans_a_table_or_searches_json() {
    scenario(async |bot| {
        // Start-up looks through the tables for what the last process left undone.
        pass(1.0).await;
        take_statements();
        bot.use_everything().await;
        let statements = take_statements();
        for used in [
            "parent =",
            "INTO welcomes",
            "UPDATE subscribers",
            "FROM games",
            "behind FROM rivalries",
            "DELETE FROM rivalries",
            "FROM season_leaders",
            "INTO contests",
            "INTO languages",
            "UPDATE games",
            "UPDATE forgotten",
        ] {
            assert!(statements.iter().any(|sql| sql.contains(used)), "{used}");
        }
        for sql in statements {
            assert!(!sql.contains("LIKE"), "{sql}");
            let plan: Vec<(i64, i64, i64, String)> = bot
                .world
                .database
                .query(&format!("EXPLAIN QUERY PLAN {sql}"));
            let names = bot.world.database.query("SELECT name FROM sqlite_master");
            for (.., step) in plan {
                let scanned = step
                    .strip_prefix("SCAN ")
                    .and_then(|it| it.split(' ').next());
                let is_a_table = |name: &str| names.contains(&(name.to_owned(),));
                assert!(!scanned.is_some_and(is_a_table), "{step}: {sql}");
            }
        }
    });
}
