//! `ludo-bot backup`, and the copy before an upgrade.

use std::fs;

use crate::support::{Database, Stage, assert_says, board};

#[tokio::test]
async fn a_backup_of_a_running_bot_has_its_last_move_and_needs_no_token() {
    let (stage, mut bot) = Stage::with_bot().await;
    let table = stage.table();
    table.begin(2, "").await;
    let backed_up = table.play_some(5).await;
    // SQLite would read this name as a URL.
    let name = if cfg!(unix) {
        "file:it's.db"
    } else {
        "it's.db"
    };
    let (status, text) = stage.run(&["backup", name], &[("DISCORD_TOKEN", "")]).await;
    assert_eq!(status, 0, "{text}");
    let copy = stage.folder().join(name);
    #[cfg(unix)]
    {
        use std::os::unix::fs::PermissionsExt;
        assert_eq!(copy.metadata().unwrap().permissions().mode() & 0o777, 0o600);
    }
    table.play_some(3).await;

    bot.kill().await;
    let restored = format!("sqlite://{}", copy.display());
    let _bot = stage.start(&[("DATABASE_URL", &restored)]).await;
    let shown = table.command(stage.people[0], "/ludo board").await;
    assert_eq!(board::step(&shown), Some(backed_up.step));
}

#[tokio::test]
async fn a_backup_that_cannot_be_made_says_why_and_leaves_nothing() {
    let stage = Stage::new(Database::Sqlite).await;
    let folder = stage.folder();
    fs::write(
        folder.join("old.db"),
        include_bytes!("../fixtures/schema-1.sqlite"),
    )
    .unwrap();
    fs::write(folder.join("notes.txt"), "text ".repeat(100)).unwrap();
    fs::write(folder.join("empty"), "").unwrap();
    for (database, file, words) in [
        ("sqlite://old.db", "notes.txt", "never overwritten"),
        ("sqlite://old.db", "empty", "never overwritten"),
        ("sqlite://old.db", "old.db", "never overwritten"),
        ("sqlite://old.db", "no/copy.db", "cannot write no/copy.db"),
        ("sqlite://ludo.db", "copy.db", "no database at ludo.db"),
        ("sqlite://notes.txt", "copy.db", "not a database"),
        ("sqlite://empty", "copy.db", "no database of this program's"),
        ("postgres://me:secret@127.0.0.1/ludo", "copy.db", "pg_dump"),
    ] {
        let (status, text) = stage
            .run(&["backup", file], &[("DATABASE_URL", database)])
            .await;
        assert_eq!(status, 1, "{text}");
        assert_says(&text, &[words]);
        assert!(!text.contains("secret"));
    }
    assert_eq!(fs::read_dir(folder).unwrap().count(), 3);
    assert_eq!(fs::read(folder.join("notes.txt")).unwrap().len(), 500);
}

#[tokio::test]
async fn start_up_and_check_say_where_they_copied_an_older_database() {
    let stage = Stage::new(Database::Sqlite).await;
    for name in ["checked.db", "run.db"] {
        fs::write(
            stage.folder().join(name),
            include_bytes!("../fixtures/schema-1.sqlite"),
        )
        .unwrap();
    }
    let (_, text) = stage
        .run(&["check"], &[("DATABASE_URL", "sqlite://checked.db")])
        .await;
    assert_says(&text, &["checked.schema-1.db"]);
    // The fixture's tables are in channels that this Discord does not have.
    stage.expect_errors(&[10003]);
    let bot = stage.start(&[("DATABASE_URL", "sqlite://run.db")]).await;
    assert_says(&bot.log(), &["run.schema-1.db"]);
    assert!(stage.folder().join("run.schema-1.db").exists());
}

#[tokio::test]
async fn each_backup_to_a_folder_gets_a_dated_name() {
    let stage = Stage::new(Database::Sqlite).await;
    assert_says(&stage.succeed(&["check"]).await, &["it is new"]);
    assert_says(&stage.succeed(&["check"]).await, &["Database: ok"]);
    let text =
        stage.succeed(&["backup", "backups/"]).await + &stage.succeed(&["backup", "backups"]).await;
    let copies = fs::read_dir(stage.folder().join("backups")).unwrap();
    let names: Vec<_> = copies
        .map(|it| it.unwrap().file_name().into_string().unwrap())
        .collect();
    assert_eq!(names.len(), 2);
    for name in names {
        assert!(
            name.starts_with("ludo.20") && text.contains(&name),
            "{name}: {text}"
        );
    }
}
