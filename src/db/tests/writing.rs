//! Writes that share a transaction do not share a fate.

use super::{Scratch, on_both_databases};
use crate::db::Error;

on_both_databases!(each_write_of_a_batch_gets_its_own_result_and_a_failing_one_is_undone);
async fn each_write_of_a_batch_gets_its_own_result_and_a_failing_one_is_undone(scratch: &Scratch) {
    let database = scratch.open().await;
    scratch
        .run("CREATE TABLE kept (id BIGINT PRIMARY KEY)")
        .await;
    let insert = "INSERT INTO kept VALUES ($1) ON CONFLICT DO NOTHING";
    let results = tokio::join!(
        database.write(async move |mut transaction| transaction.execute(insert, &[&1_u64]).await),
        database.write(async move |mut transaction| {
            transaction.execute(insert, &[&2_u64]).await?;
            transaction.execute("DELETE FROM nowhere", &[]).await
        }),
        database.write(async move |mut transaction| {
            transaction.execute_or_conflict(insert, &[&1_u64]).await
        }),
        database.execute(insert, &[&3_u64]),
    );
    assert!(
        matches!(
            results,
            (Ok(1), Err(Error::Failed(_)), Err(Error::Conflict), Ok(()))
        ),
        "{results:?}"
    );
    let kept: Vec<i64> = scratch.column("SELECT id FROM kept ORDER BY id").await;
    assert_eq!(kept, [1, 3]);
}
