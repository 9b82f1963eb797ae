//! Several processes, and several releases, at one database.

use futures_util::future::try_join_all;

use super::{Scratch, on_both_databases};
use crate::db::lock::{Hold, Turn};
use crate::db::migrations::latest;
use crate::db::open_error::OpenError;
use crate::db::{Purpose, open, open_to};

async fn schema(scratch: &Scratch) -> i64 {
    let last = "SELECT CAST(MAX(version) AS BIGINT) FROM _sqlx_migrations";
    scratch.column(last).await[0]
}

on_both_databases!(of_many_that_start_at_once_one_upgrades_and_all_open);
async fn of_many_that_start_at_once_one_upgrades_and_all_open(scratch: &Scratch) {
    scratch.migrate_to(1).await;
    let all = try_join_all((0..6).map(|_| open(&scratch.url)))
        .await
        .unwrap();
    let copies = all.iter().filter(|it| it.copy_before_upgrade.is_some());
    assert_eq!(copies.count(), usize::from(scratch.is_sqlite()));
    assert_eq!(schema(scratch).await, latest());
}

on_both_databases!(an_upgrade_that_fails_half_way_changes_nothing);
async fn an_upgrade_that_fails_half_way_changes_nothing(scratch: &Scratch) {
    scratch.migrate_to(1).await;
    scratch.run("CREATE TABLE contests (in_the_way TEXT)").await;
    assert!(open(&scratch.url).await.is_err());
    assert_eq!(schema(scratch).await, 1);
}

on_both_databases!(nothing_is_upgraded_under_a_running_bot);
async fn nothing_is_upgraded_under_a_running_bot(scratch: &Scratch) {
    scratch.migrate_to(1).await;
    let mut connection = super::connect(&scratch.url).await;
    let ownership = if scratch.is_sqlite() {
        let turn = Turn::wait_for(&scratch.file("ludo.db")).await.unwrap();
        Some(turn.own().unwrap())
    } else {
        Hold::Shared.take(&mut connection).await.unwrap();
        None
    };
    let refused = open(&scratch.url).await.err();
    assert!(matches!(refused, Some(OpenError::InUseBeforeUpgrade)));
    assert_eq!(schema(scratch).await, 1);
    drop((connection, ownership));
    scratch.open().await;
}

#[tokio::test]
#[ignore = "needs PostgreSQL at TEST_DATABASE_URL"]
async fn a_process_that_missed_an_upgrade_writes_nothing_more() {
    Scratch::on_postgres(async |scratch| {
        let database = scratch.open().await;
        let upgrade = "INSERT INTO _sqlx_migrations VALUES (999, '', now(), true, '', 0)";
        scratch.run(upgrade).await;
        assert!(database.execute("DELETE FROM tables", &[]).await.is_err());
    })
    .await;
}

#[cfg(unix)]
#[tokio::test]
async fn a_file_has_one_bot_by_whatever_name() {
    let scratch = Scratch::sqlite();
    std::os::unix::fs::symlink("ludo.db", scratch.file("link.db")).unwrap();
    let link = format!("sqlite://{}", scratch.file("link.db").display());
    let first = open_to(Purpose::Run, &link).await.unwrap();
    for url in [&link, &scratch.url] {
        let second = open_to(Purpose::Run, url).await.err();
        assert!(matches!(second, Some(OpenError::InUse)));
    }
    drop(first);
    open_to(Purpose::Run, &scratch.url).await.unwrap();
}
