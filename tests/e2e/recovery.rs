//! `ludo-bot restore` and `ludo-bot copy-to`.

use std::fs;

use ludo_bot::standin::User;
use sqlx::sqlite::SqliteConnectOptions;
use sqlx::{ConnectOptions, Executor};

use crate::support::{Database, Stage, assert_says, board, on_both_databases};

const OLD: &[u8] = include_bytes!("../fixtures/schema-1.sqlite");

fn kept(text: &str) -> &str {
    text.split_once("days, as ").unwrap().1.trim()
}

#[tokio::test]
async fn a_restored_game_goes_on_unrated_and_what_it_replaced_is_kept() {
    let (stage, mut bot) = Stage::with_bot().await;
    let table = stage.table();
    let [ann, bob, ..] = stage.people;
    table.begin(2, "").await;
    table.play_until_it_counts().await;
    let backed_up = table.turn().await;
    stage.succeed(&["backup", "backup.db"]).await;
    table.play_some(3).await;
    let rated = table.end_by_leaving(&[bob]).await;
    assert_says(&rated.content, &["+"]);
    bot.kill().await;
    assert!(stage.folder().join("ludo.db-wal").exists());

    let text = stage.succeed(&["restore", "backup.db"]).await;
    // The backup's board has since been replaced.
    stage.expect_errors(&[10008]);
    let mut bot = stage.start(&[]).await;
    let shown = table.command(ann, "/ludo board").await;
    assert_eq!(board::step(&shown), Some(backed_up.step));
    assert_says(&shown.content, &["backup", "unrated"]);
    let last = table.command(bob, "/ludo leave").await;
    assert_says(&last.content, &["wins", "unrated"]);
    assert_says(
        &table.command(ann, "/ludo stats").await.content,
        &["No rating yet"],
    );
    bot.kill().await;

    let replaced = format!("sqlite://{}", kept(&text));
    let (_, text) = stage.run(&["check"], &[("DATABASE_URL", &replaced)]).await;
    assert_says(&text, &["with 0 live tables"]);
}

#[tokio::test]
async fn whoever_was_forgotten_since_the_backup_is_forgotten_again() {
    let (stage, mut bot) = Stage::with_bot().await;
    let mut table = stage.table();
    let leaver = stage.discord.add_user(User::named("Zubaidah"));
    table.people[1] = leaver;
    table.begin(2, "").await;
    table.end_by_leaving(&[leaver]).await;
    stage.succeed(&["backup", "backup.db"]).await;
    let question = table.command(leaver, "/ludo forget").await;
    table.press(leaver, &question, "forget").await;
    bot.kill().await;

    let names_them = |file| {
        let bytes = fs::read(stage.folder().join(file)).unwrap();
        String::from_utf8_lossy(&bytes).contains("Zubaidah")
    };
    // The second has only the record that the first has carried over.
    for _ in 0..2 {
        let text = stage.succeed(&["restore", "backup.db"]).await;
        assert_says(&text, &["forgotten again: 1"]);
        assert!(names_them("backup.db") && !names_them("ludo.db"));
    }
}

#[tokio::test]
async fn a_restore_that_cannot_be_made_says_why_and_changes_nothing() {
    let stage = Stage::new(Database::Sqlite).await;
    let file = |name| stage.folder().join(name);
    stage.succeed(&["check"]).await;
    stage.succeed(&["backup", "later.db"]).await;
    let later = SqliteConnectOptions::new().filename(file("later.db"));
    let upgrade = "INSERT INTO _sqlx_migrations VALUES (999, '', 0, 1, x'', 0)";
    later
        .connect()
        .await
        .unwrap()
        .execute(upgrade)
        .await
        .unwrap();
    let mut torn = OLD.to_vec();
    torn[OLD.len() - 4096..].fill(7);
    fs::write(file("torn.db"), torn).unwrap();
    fs::write(file("notes.txt"), "text ".repeat(100)).unwrap();
    fs::write(file("empty"), "").unwrap();
    let state = || {
        (
            fs::read(file("ludo.db")).unwrap(),
            fs::read_dir(file("")).unwrap().count(),
        )
    };
    let before = state();
    for (backup, words) in [
        ("missing.db", "no database at missing.db"),
        ("empty", "no database of this program's"),
        ("notes.txt", "not a database"),
        ("torn.db", "damaged"),
        ("later.db", "newer release"),
        ("ludo.db", "the database itself"),
        (".", "is a folder"),
    ] {
        let (status, text) = stage.run(&["restore", backup], &[]).await;
        assert_eq!(status, 1, "{text}");
        assert_says(&text, &[words]);
        assert!(state() == before, "{backup}");
    }
}

#[tokio::test]
async fn a_database_that_is_missing_or_unreadable_is_restored_too() {
    let stage = Stage::new(Database::Sqlite).await;
    let file = |name: &str| stage.folder().join(name);
    fs::write(file("old.db"), OLD).unwrap();
    assert_says(
        &stage.succeed(&["restore", "old.db"]).await,
        &["no database to replace"],
    );
    let ruin = "text ".repeat(100);
    fs::write(file("ludo.db"), &ruin).unwrap();
    let text = stage.succeed(&["restore", "old.db"]).await;
    assert_says(&text, &["No record could be read"]);
    assert_eq!(fs::read_to_string(file(kept(&text))).unwrap(), ruin);
    assert_says(&stage.succeed(&["check"]).await, &["with 2 live tables"]);
    assert!(fs::read(file("old.db")).unwrap() == OLD);
}

on_both_databases!(a_game_goes_on_in_a_copy_which_is_made_only_once_the_bot_has_stopped);
async fn a_game_goes_on_in_a_copy_which_is_made_only_once_the_bot_has_stopped(database: Database) {
    let url = database.url();
    let stage = Stage::new(database).await;
    let first = [("DATABASE_URL", "sqlite://first.db")];
    let (status, _) = stage.run(&["copy-to", "sqlite://first.db"], &[]).await;
    assert_eq!(status, 1, "there is nothing to copy yet");
    assert!(!stage.folder().join("first.db").exists() && !stage.folder().join("ludo.db").exists());

    let mut bot = stage.start(&first).await;
    let table = stage.table();
    let mut turn = table.begin(2, "").await;
    for (from, to) in [("sqlite://first.db", &*url), (&url, "sqlite://last.db")] {
        let copy = async || stage.run(&["copy-to", to], &[("DATABASE_URL", from)]).await;
        assert_says(&copy().await.1, &["another bot"]);
        bot.kill().await;
        let (status, text) = copy().await;
        assert_eq!(status, 0, "{text}");
        assert_says(&copy().await.1, &["holds data"]);
        bot = stage.start(&[("DATABASE_URL", to)]).await;
        turn = table.play(&turn).await.unwrap();
        assert!(!turn.board.content.contains("unrated"));
    }
    table.end_by_leaving(&[stage.people[1]]).await;
    table.verified_record().await;
}

#[tokio::test]
async fn a_restored_lobby_and_an_undrawn_tournament_say_what_they_cannot_give() {
    let (stage, mut bot) = Stage::with_bot().await;
    let [lobby, sign_up] = [stage.table(), stage.table()];
    lobby.seat(2, "").await;
    sign_up.command(stage.people[0], "/ludo tournament").await;
    sign_up
        .shows("the sign-up", |it| board::offers(it, "draw"))
        .await;
    stage.succeed(&["backup", "backup.db"]).await;
    bot.kill().await;
    stage.succeed(&["restore", "backup.db"]).await;
    let _bot = stage.start(&[]).await;
    for (table, words) in [(lobby, "unrated"), (sign_up, "gives no title")] {
        table.shows(words, |it| it.content.contains(words)).await;
    }
}
