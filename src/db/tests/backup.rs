//! Backups, and the copy that is made before a schema changes.

use std::fs;

use super::{Scratch, connect};
use crate::db::files::Partial;
use crate::db::lock::Turn;
use crate::db::migrations::schema_of;
use crate::db::{back_up, open};

fn copies(scratch: &Scratch) -> Vec<String> {
    let entries = fs::read_dir(scratch.file("")).unwrap();
    let mut names: Vec<_> = entries
        .map(|entry| entry.unwrap().file_name().into_string().unwrap())
        .filter(|name| name.contains("schema"))
        .collect();
    names.sort();
    names
}

#[tokio::test]
async fn an_older_schema_is_copied_once_as_it_was_and_a_new_database_is_not() {
    let scratch = Scratch::released(1);
    let url = |name| format!("sqlite://{}", scratch.file(name).display());
    let copy = open(&scratch.url).await.unwrap().copy_before_upgrade;
    assert_eq!(copy, Some(scratch.file("ludo.schema-1.db")));
    let mut connection = connect(&url("ludo.schema-1.db")).await;
    assert_eq!(schema_of(&mut connection).await.unwrap(), 1);
    let tables = sqlx::query_scalar::<_, i64>("SELECT COUNT(*) FROM tables WHERE ended = 0");
    assert_eq!(tables.fetch_one(&mut connection).await.unwrap(), 2);

    for name in ["ludo.db", "new.db"] {
        assert_eq!(open(&url(name)).await.unwrap().copy_before_upgrade, None);
    }
    assert_eq!(copies(&scratch), ["ludo.schema-1.db"]);
}

#[tokio::test]
async fn an_earlier_copy_is_kept_and_a_failed_upgrade_leaves_none() {
    let scratch = Scratch::released(1);
    let earlier = scratch.file("ludo.schema-1.db");
    fs::write(&earlier, "earlier").unwrap();

    scratch
        .run("CREATE TABLE damaged_rows (in_the_way TEXT)")
        .await;
    assert!(open(&scratch.url).await.is_err());
    assert_eq!(copies(&scratch), ["ludo.schema-1.db"]);

    scratch.run("DROP TABLE damaged_rows").await;
    scratch.open().await;
    assert_eq!(copies(&scratch), ["ludo.schema-1.2.db", "ludo.schema-1.db"]);
    assert_eq!(fs::read_to_string(earlier).unwrap(), "earlier");
}

#[tokio::test]
async fn what_a_killed_backup_left_is_deleted_by_the_next() {
    let (scratch, elsewhere) = (Scratch::released(1), Scratch::sqlite());
    let turn = Turn::wait_for(&scratch.file("ludo.db")).await.unwrap();
    std::mem::forget(Partial::beside(&elsewhere.file("first.db"), &turn).unwrap());
    drop(turn);
    let copy = back_up(&scratch.url, &elsewhere.file("")).await.unwrap();
    let files = fs::read_dir(elsewhere.file("")).unwrap();
    assert_eq!(
        files.map(|it| it.unwrap().path()).collect::<Vec<_>>(),
        [copy]
    );
}
