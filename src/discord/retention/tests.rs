//! The rows that a restore and a server's removal reach, on both databases.

use std::time::Duration;

use super::forget_again;
use super::requests::{Request, Requests};
use super::server_store::ServerStore;
use crate::contests::ContestStore;
use crate::contests::contest::tests::drawn;
use crate::db::Database;
use crate::db::tests::{Scratch, on_both_databases};
use crate::discord::dispatch::language_store::LanguageStore;
use crate::id::{GuildId, Shard, UserId};
use crate::language::Language;
use crate::tables::league::LeagueChange;
use crate::tables::store::TableStore;
use crate::tables::store::tests::{finish, game_in, put};
use crate::tables::table::tests::START;
use crate::tables::table::{Action, Options};
use crate::time::Moment;

const SHARD: Shard = Shard { id: 0, count: 1 };
const GUILD: GuildId = GuildId(1);
const DAY: Duration = Duration::from_hours(24);

/// Server 1, in which people 1 and 2 have played, won a season and entered a tournament.
async fn fill(database: &Database) {
    let tables = TableStore(database.clone());
    finish(&tables, 1).await;
    tables
        .save_defaults(GUILD, Options::default())
        .await
        .unwrap();
    tables
        .league()
        .change(GUILD, LeagueChange::EndSeason(1))
        .await
        .unwrap();
    ContestStore(database.clone())
        .commit(None, &drawn(3))
        .await
        .unwrap();
}

async fn note_forgotten(database: &Database, user: u64, asked_at: Moment) {
    let (requests, user) = (Requests(database.clone()), UserId(user));
    let request = Request { user, asked_at };
    requests.begin(request).await.unwrap();
    requests.finish(request).await.unwrap();
}

#[tokio::test]
async fn a_restore_forgets_those_who_have_asked_since_the_backup_and_nobody_else() {
    let scratches = [(); 3].map(|()| Scratch::sqlite());
    let [replaced, backup, older] = &scratches;
    let (replaced, restored) = (replaced.open().await, backup.open().await);
    // Person 1 asked before the backup was made, and then played again.
    note_forgotten(&restored, 1, START).await;
    fill(&restored).await;
    LanguageStore(restored.clone())
        .save(UserId(4), Language::default())
        .await
        .unwrap();
    for user in [1, 2, 4, 5] {
        note_forgotten(&replaced, user, START).await;
    }
    ServerStore(replaced.clone())
        .note_removed(GUILD, START)
        .await
        .unwrap();

    assert_eq!(forget_again(&replaced, &restored).await.unwrap(), Some(2));
    let states = "SELECT state FROM games UNION ALL SELECT state FROM tables
         UNION ALL SELECT state FROM contests UNION ALL SELECT state FROM standings
         UNION ALL SELECT state FROM season_leaders";
    let states = backup.column::<String>(states).await;
    assert!(
        states
            .iter()
            .all(|it| it.contains("Player 1") && !it.contains("Player 2"))
    );
    let ids = "SELECT person FROM languages UNION SELECT person FROM forgotten WHERE person > 0";
    assert_eq!(backup.column::<i64>(ids).await, [0; 0]);
    assert_eq!(
        backup
            .column::<i64>("SELECT guild FROM removed_servers")
            .await,
        [1]
    );

    let older = older.open().await;
    LanguageStore(older.clone())
        .save(UserId(5), Language::default())
        .await
        .unwrap();
    assert_eq!(forget_again(&restored, &older).await.unwrap(), Some(1));
}

on_both_databases!(a_request_is_kept_for_14_days);
async fn a_request_is_kept_for_14_days(scratch: &Scratch) {
    let requests = Requests(scratch.open().await);
    note_forgotten(&requests.0, 1, START).await;
    for (days, kept) in [(13, 1), (14, 0)] {
        requests.expire(START + DAY * days).await.unwrap();
        assert_eq!(
            scratch
                .column::<i64>("SELECT digest FROM forgotten")
                .await
                .len(),
            kept
        );
    }
}

on_both_databases!(all_of_a_removed_server_goes_after_90_days_and_nothing_of_another);
async fn all_of_a_removed_server_goes_after_90_days_and_nothing_of_another(scratch: &Scratch) {
    let store = ServerStore(scratch.open().await);
    let tables = TableStore(store.0.clone());
    fill(&store.0).await;
    scratch.run("UPDATE tables SET state = '{'").await;
    tables.load(game_in(1).venue.channel).await.unwrap();
    scratch
        .run(
            "INSERT INTO games VALUES (9, 1, 0, 'of schema 1', NULL);
              INSERT INTO players VALUES (1, 9);
              INSERT INTO damaged_rows VALUES ('standings', 3, 1, '{')",
        )
        .await;
    let mut elsewhere = game_in(2);
    elsewhere.venue.guild = Some(GuildId(2));
    elsewhere.advance_until_it_counts();
    elsewhere.ask(2, Action::Leave).unwrap();
    put(&tables, &elsewhere).await;

    for guild in [GUILD, GuildId(2)] {
        store.note_removed(guild, START).await.unwrap();
    }
    store.note_present(GuildId(2)).await.unwrap();
    assert!(!store.delete_some(SHARD, START + DAY * 89).await.unwrap());
    let other_shard = Shard { id: 1, count: 2 };
    assert!(
        !store
            .delete_some(other_shard, START + DAY * 90)
            .await
            .unwrap()
    );
    while store.delete_some(SHARD, START + DAY * 90).await.unwrap() {}

    let in_both = [
        "SELECT game FROM games",
        "SELECT DISTINCT game FROM players",
        "SELECT DISTINCT id FROM mentions",
        "SELECT DISTINCT guild FROM standings",
        "SELECT guild FROM rivalries",
    ];
    for select in in_both {
        assert_eq!(scratch.column::<i64>(select).await, [2], "{select}");
    }
    let rest = "SELECT guild FROM contests UNION SELECT guild FROM seasons
         UNION SELECT guild FROM season_leaders UNION SELECT guild FROM server_defaults
         UNION SELECT guild FROM damaged_rows UNION SELECT guild FROM unreadable_tables
         UNION SELECT guild FROM removed_servers";
    assert_eq!(scratch.column::<i64>(rest).await, [0; 0]);
}
