//! `/ludo forget` and the bytes of SQLite's files, with and without `kill -9`.

use std::time::Duration;

use ludo_bot::standin::User;
use sqlx::sqlite::SqliteConnectOptions;
use sqlx::{ConnectOptions, Connection, Executor, SqliteConnection, query_scalar};

use crate::support::{Stage, Table, assert_says, eventually};

const NAME: &str = "Zebunnisa";
const MORE_GAMES: &str = "
    PRAGMA secure_delete = ON;
    WITH RECURSIVE counter (n) AS (SELECT 1 UNION ALL SELECT n + 1 FROM counter WHERE n < 1000)
    INSERT INTO games SELECT n, 1, n, json_set(state, '$.id', n), guild FROM counter, games;
    INSERT INTO players SELECT person, games.game FROM players, games WHERE channel = 1";

/// A table at which the second person has that name, and has finished a rated game.
async fn played(stage: &Stage) -> Table<'_> {
    let mut table = stage.table();
    table.people[1] = stage.discord.add_user(User::named(NAME));
    table.begin(2, "").await;
    table.play_until_it_counts().await;
    table.end_by_leaving(&[table.people[1]]).await;
    table
}

fn files_have_the_name(stage: &Stage) -> bool {
    ["ludo.db", "ludo.db-wal"].into_iter().any(|file| {
        let bytes = std::fs::read(stage.folder().join(file)).unwrap_or_default();
        let is_it = |bytes: &[u8]| bytes.eq_ignore_ascii_case(NAME.as_bytes());
        bytes.windows(NAME.len()).any(is_it)
    })
}

async fn connect(stage: &Stage) -> SqliteConnection {
    let file = SqliteConnectOptions::new().filename(stage.folder().join("ludo.db"));
    file.connect().await.unwrap()
}

async fn count(database: &mut SqliteConnection, select: &'static str) -> i64 {
    query_scalar(select).fetch_one(database).await.unwrap()
}

/// Polls, since nothing signals that a file has changed.
async fn until_the_name_is_gone(stage: &Stage) {
    let gone = async {
        while files_have_the_name(stage) {
            tokio::time::sleep(Duration::from_millis(100)).await;
        }
    };
    eventually("the name to leave the files", gone).await;
}

#[tokio::test]
async fn a_forgotten_name_is_in_no_byte_of_the_files() {
    let (stage, _bot) = Stage::with_bot().await;
    let table = played(&stage).await;
    assert!(files_have_the_name(&stage));
    let question = table.command(table.people[1], "/ludo forget").await;
    let answer = table.press(table.people[1], &question, "forget").await;
    assert_says(&answer.content, &["deleted"]);
    until_the_name_is_gone(&stage).await;
}

#[tokio::test]
async fn forgetting_that_is_killed_halfway_is_finished_at_the_next_start() {
    let (stage, mut bot) = Stage::with_bot().await;
    let table = played(&stage).await;
    let mut database = connect(&stage).await;
    database.execute(MORE_GAMES).await.unwrap();
    let seats = "SELECT COUNT(*) FROM players";
    assert_eq!(count(&mut database, seats).await, 2002);

    let question = table.command(table.people[1], "/ludo forget").await;
    let begun = async { while count(&mut database, seats).await == 2002 {} };
    tokio::select! {
        _ = table.press(table.people[1], &question, "forget") => panic!("it ended before the kill"),
        () = eventually("forgetting to begin", begun) => bot.kill().await,
    }
    assert!(count(&mut database, seats).await > 1001);
    database.close().await.unwrap();

    let _bot = stage.start(&[]).await;
    until_the_name_is_gone(&stage).await;
    let mut database = connect(&stage).await;
    assert_eq!(count(&mut database, seats).await, 1001);
    assert_eq!(
        count(&mut database, "SELECT COUNT(*) FROM games").await,
        1001
    );
    table.verified_record().await;
}
