//! Copying to another database.

use std::cell::Cell;
use std::collections::BTreeMap;

use sqlx::{AssertSqlSafe, query_scalar};

use super::{Scratch, connect, on_both_databases};
use crate::db::transfer;
use crate::db::transfer::TransferError;

/// Each table of a SQLite database, with `expression` worked out for each column `c`, and joined.
async fn tables(scratch: &Scratch, expression: &str, joint: &str) -> Vec<(String, String)> {
    let select = format!(
        "SELECT t.name, group_concat({expression}, '{joint}') FROM sqlite_master t, pragma_table_info(t.name) c
         WHERE t.type = 'table' AND t.name != '_sqlx_migrations' GROUP BY t.name"
    );
    let mut connection = connect(&scratch.url).await;
    let tables = sqlx::query_as(AssertSqlSafe(select)).fetch_all(&mut connection);
    tables.await.unwrap()
}

async fn contents(scratch: &Scratch) -> BTreeMap<String, Vec<String>> {
    let mut connection = connect(&scratch.url).await;
    let mut all = BTreeMap::new();
    for (table, row) in tables(scratch, "'quote(' || c.name || ')'", " || ").await {
        let select = AssertSqlSafe(format!("SELECT {row} FROM {table} ORDER BY 1"));
        let rows = query_scalar(select).fetch_all(&mut connection).await;
        all.insert(table, rows.unwrap());
    }
    all
}

on_both_databases!(every_value_of_every_table_comes_back);
async fn every_value_of_every_table_comes_back(scratch: &Scratch) {
    let (original, returned) = (Scratch::sqlite(), Scratch::sqlite());
    original.open().await;
    let value = "CASE
        WHEN c.type = 'TEXT' THEN quote('ا🎲') || ' || n'
        WHEN c.type != 'BIGINT' THEN 'a_type_that_copying_does_not_know'
        WHEN c.\"notnull\" OR c.pk THEN '(1 << 62) + n * 10 + ' || c.cid
        ELSE 'nullif(n, 7)' END";
    for (table, row) in tables(&original, value, ", ").await {
        let numbers =
            "WITH numbers (n) AS (SELECT 1 UNION ALL SELECT n + 1 FROM numbers WHERE n < 450)";
        original
            .run(&format!(
                "{numbers} INSERT INTO {table} SELECT {row} FROM numbers"
            ))
            .await;
    }
    // As `check` leaves it.
    scratch.open().await;
    let last = Cell::new((0, 0));
    let copied = transfer(&original.url, &scratch.url, |done, total| {
        last.set((done, total))
    });
    let rows = copied.await.unwrap();
    transfer(&scratch.url, &returned.url, |_, _| ())
        .await
        .unwrap();
    let expected = contents(&original).await;
    assert_eq!(rows, expected.values().flatten().count() as u64);
    assert_eq!(last.get(), (rows, rows));
    assert_eq!(contents(&returned).await, expected);

    let again = transfer(&original.url, &scratch.url, |_, _| ()).await;
    assert!(matches!(again, Err(TransferError::HoldsData(_))));
}

on_both_databases!(an_old_and_damaged_database_is_upgraded_only_in_its_copy);
async fn an_old_and_damaged_database_is_upgraded_only_in_its_copy(scratch: &Scratch) {
    let old = Scratch::released(1);
    old.run("INSERT INTO unreadable_tables VALUES ('x', 1, x'00ff41')")
        .await;
    let before = contents(&old).await;
    transfer(&old.url, &scratch.url, |_, _| ()).await.unwrap();
    assert_eq!(contents(&old).await, before);
    let damaged: Vec<String> = scratch.column("SELECT state FROM unreadable_tables").await;
    assert_eq!(damaged, ["\u{fffd}\u{fffd}A"]);
    let boards: Vec<i64> = scratch.column("SELECT COUNT(*) FROM live_messages").await;
    assert_eq!(boards, [before["boards"].len() as i64]);
}

#[tokio::test]
async fn a_copy_that_loses_a_row_is_not_kept() {
    let (source, target) = (Scratch::released(1), Scratch::sqlite());
    target.migrate_to(1).await;
    let lose = "CREATE TRIGGER lose BEFORE INSERT ON tables BEGIN SELECT RAISE(IGNORE); END";
    target.run(lose).await;
    let copied = transfer(&source.url, &target.url, |_, _| ()).await;
    assert!(matches!(copied, Err(TransferError::Miscounted { .. })));
    assert!(contents(&target).await.values().all(Vec::is_empty));
}
