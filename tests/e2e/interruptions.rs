//! The kill test for what changes a whole database: killed at any moment, each leaves the old state
//! or the new one, and can then be run again.

use std::fs;
use std::time::Instant;

use sqlx::{AnyConnection, AssertSqlSafe, Connection, Executor, query_scalar};

use crate::crashes::setting;
use crate::support::{Bot, Database, Stage, on_both_databases};

const ROWS: i64 = 10_000;

/// A database's schema, its standings, and its tables that are marked as restored.
type State = [i64; 3];

async fn connect(stage: &Stage, url: &str) -> AnyConnection {
    sqlx::any::install_default_drivers();
    let url = match url.strip_prefix("sqlite://") {
        Some(name) => format!("sqlite://{}?mode=rwc", stage.folder().join(name).display()),
        None => url.to_owned(),
    };
    AnyConnection::connect(&url).await.unwrap()
}

/// `None` if it has no schema.
async fn state(stage: &Stage, url: &str) -> Option<State> {
    let mut connection = connect(stage, url).await;
    if url.starts_with("sqlite") {
        let verdict =
            query_scalar::<_, String>("PRAGMA integrity_check").fetch_one(&mut connection);
        assert_eq!(verdict.await.unwrap(), "ok");
    }
    let mut counts = Vec::new();
    for rows in [
        "_sqlx_migrations",
        "standings",
        "tables WHERE state LIKE '%was_restored%'",
    ] {
        let count = query_scalar(AssertSqlSafe(format!("SELECT COUNT(*) FROM {rows}")));
        counts.extend::<Option<i64>>(count.fetch_one(&mut connection).await.ok());
    }
    connection.close().await.unwrap();
    (!counts.is_empty()).then(|| counts.try_into().unwrap())
}

/// A stage with `old.db`: the first release's database, with rows enough to take a while.
async fn stage() -> Stage {
    let stage = Stage::new(Database::Sqlite).await;
    let fixture = include_bytes!("../fixtures/schema-1.sqlite");
    fs::write(stage.folder().join("old.db"), fixture).unwrap();
    let mut connection = connect(&stage, "sqlite://old.db").await;
    let fill = format!(
        "WITH numbers (n) AS (SELECT 1 UNION ALL SELECT n + 1 FROM numbers WHERE n < {ROWS})
         INSERT INTO standings SELECT n, 77, points, state FROM numbers, (SELECT * FROM standings LIMIT 1)"
    );
    connection.execute(AssertSqlSafe(fill)).await.unwrap();
    connection.close().await.unwrap();
    stage
}

/// Kills a command at moments spread over its run. `changed` is the database that it writes, and
/// `reset` puts that back as it was.
async fn kill_throughout(stage: &Stage, arguments: &[&str], changed: &str, reset: impl AsyncFn()) {
    reset().await;
    let old = state(stage, changed).await;
    let started = Instant::now();
    stage.succeed(arguments).await;
    let length = started.elapsed();
    let new = state(stage, changed).await;
    assert!(new != old && new.is_some_and(|[_, standings, _]| standings > ROWS));

    let rounds = setting("KILL_ROUNDS").unwrap_or(5);
    for round in 0..rounds {
        reset().await;
        let life = length.mul_f64((round as f64 + rand::random::<f64>()) / rounds as f64);
        let mut process = Bot::spawn(stage.command().args(arguments), stage.folder().join("log"));
        if tokio::time::timeout(life, process.exit()).await.is_err() {
            process.kill().await;
        }
        let mut found = state(stage, changed).await;
        if found == old {
            // A commit that was sent before the kill may yet land, and this is then refused.
            stage.run(arguments, &[]).await;
            found = state(stage, changed).await;
        }
        assert_eq!(found, new, "killed after {life:?}");
        let mut files = fs::read_dir(stage.folder())
            .unwrap()
            .map(|it| it.unwrap().file_name());
        assert_eq!(
            files.find(|name| name.to_string_lossy().contains(".partial")),
            None
        );
    }
}

#[tokio::test]
async fn a_killed_upgrade_is_whole_or_not_begun() {
    let stage = stage().await;
    let reset = async || {
        fs::copy(
            stage.folder().join("old.db"),
            stage.folder().join("ludo.db"),
        )
        .unwrap();
    };
    kill_throughout(&stage, &["check"], "sqlite://ludo.db", reset).await;
}

#[tokio::test]
async fn a_killed_restore_is_whole_or_not_begun() {
    let stage = stage().await;
    let reset = async || {
        fs::remove_file(stage.folder().join("ludo.db")).ok();
        stage.succeed(&["check"]).await;
    };
    kill_throughout(&stage, &["restore", "old.db"], "sqlite://ludo.db", reset).await;
}

on_both_databases!(a_killed_copy_is_whole_or_not_begun);
async fn a_killed_copy_is_whole_or_not_begun(target: Database) {
    let stage = stage().await;
    fs::rename(
        stage.folder().join("old.db"),
        stage.folder().join("ludo.db"),
    )
    .unwrap();
    let url = target.url().replace("ludo.db", "copy.db");
    let reset = async || match target {
        Database::Sqlite => fs::write(stage.folder().join("copy.db"), "").unwrap(),
        Database::Postgres { .. } => {
            let empty = "DROP SCHEMA public CASCADE; CREATE SCHEMA public";
            connect(&stage, &url).await.execute(empty).await.unwrap();
        }
    };
    kill_throughout(&stage, &["copy-to", &url], &url, reset).await;
}
