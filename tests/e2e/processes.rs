//! Several processes on one PostgreSQL database, each with its shards, and only one on a file.

use futures_util::future::join_all;

use crate::support::board;
use crate::support::record::count_rolls;
use crate::support::{Bot, Database, Stage, Table, assert_says};

async fn start_shard(stage: &Stage, id: &str, count: &str) -> Bot {
    stage
        .start(&[("SHARD_IDS", id), ("SHARD_COUNT", count)])
        .await
}

/// A game in each of `count` servers. The one at index n is on shard n modulo the shard count.
async fn games(stage: &Stage, count: usize) -> Vec<Table<'_>> {
    let others = (1..count).map(|_| stage.discord.add_guild("en-US"));
    let tables: Vec<_> = [stage.guild]
        .into_iter()
        .chain(others)
        .map(|it| stage.table_in(it).with_new_people())
        .collect();
    join_all(tables.iter().map(|table| table.begin(2, ""))).await;
    tables
}

async fn end_and_verify(tables: &[Table<'_>]) {
    for table in tables {
        table.end_by_leaving(&[table.people[1]]).await;
        table.verified_record().await;
    }
}

#[tokio::test]
#[ignore = "needs PostgreSQL at TEST_DATABASE_URL"]
async fn one_of_two_processes_is_killed_and_replaced() {
    let stage = Stage::new(Database::postgres()).await;
    let _steady = start_shard(&stage, "0", "2").await;
    let mut doomed = start_shard(&stage, "1", "2").await;
    let tables = games(&stage, 2).await;
    let before = tables[1].play_some(5).await;

    doomed.kill().await;
    tables[0].play_some(5).await;
    let _replacement = start_shard(&stage, "1", "2").await;
    tables[1].play(&before).await;
    end_and_verify(&tables).await;
}

#[tokio::test]
#[ignore = "needs PostgreSQL at TEST_DATABASE_URL"]
async fn games_survive_a_change_of_shard_count() {
    let stage = Stage::new(Database::postgres()).await;
    let mut old = [
        start_shard(&stage, "0", "2").await,
        start_shard(&stage, "1", "2").await,
    ];
    let tables = games(&stage, 6).await;
    let turns = join_all(tables.iter().map(|table| table.play_some(3))).await;
    join_all(old.iter_mut().map(Bot::kill)).await;

    let mut new = Vec::new();
    for id in ["0", "1", "2"] {
        new.push(start_shard(&stage, id, "3").await);
    }
    join_all(
        tables
            .iter()
            .zip(&turns)
            .map(|(table, turn)| table.play(turn)),
    )
    .await;
    end_and_verify(&tables).await;
}

#[tokio::test]
#[ignore = "needs PostgreSQL at TEST_DATABASE_URL"]
async fn two_processes_on_the_same_shard_cannot_fork_a_game() {
    let stage = Stage::new(Database::postgres()).await;
    // Both hear every click, and only one can be first to answer it.
    stage.expect_errors(&[40060, 10015]);
    let mut first = stage.start(&[]).await;
    let table = stage.table();
    table.begin(2, "").await;
    let mut turn = table.play_to_a_choice().await;
    let mut second = stage.start(&[]).await;

    let mut pressed = Vec::new();
    for _ in 0..30 {
        // Two different buttons at once give each process its chance to take a different one.
        let clicks = turn
            .choices
            .iter()
            .map(|it| stage.discord.click(turn.player, &turn.board, &it.custom_id));
        for click in clicks.collect::<Vec<_>>() {
            assert!(click.unwrap().response().await.is_some());
        }
        let next = table.turn_from(turn.step + 1).await.unwrap();
        pressed.push(std::mem::replace(&mut turn, next));
    }
    tokio::join!(first.kill(), second.kill());

    let _bot = stage.start(&[]).await;
    let stored = table
        .turn_on(&table.command(turn.player, "/ludo board").await)
        .unwrap();
    assert_eq!((stored.step, stored.player), (turn.step, turn.player));
    assert_eq!(
        stored.board.attachments[0].description,
        turn.board.attachments[0].description
    );
    table.end_by_leaving(&[stage.people[1]]).await;
    let record = table.verified_record().await;
    let asked = pressed
        .iter()
        .filter(|turn| board::offers(&turn.board, "roll"));
    assert_eq!(
        count_rolls(&record, pressed[0].step),
        asked.count(),
        "one roll for each Roll button"
    );
}

#[tokio::test]
async fn a_second_bot_on_a_file_is_refused_until_the_first_is_killed() {
    let (stage, mut first) = Stage::with_bot().await;
    stage.succeed(&["check"]).await;
    stage.succeed(&["backup", "copy.db"]).await;
    for arguments in [&["run"][..], &["restore", "copy.db"]] {
        let (status, text) = stage.run(arguments, &[]).await;
        assert_eq!(status, 1);
        assert_says(&text, &["another bot"]);
    }
    assert_eq!(stage.discord.identifies(), 1);
    first.kill().await;
    stage.start(&[]).await;
}
