//! One contract for every store, then what only SQL does. The SQL tests run on SQLite, and also
//! on PostgreSQL when `TEST_DATABASE_URL` names a server.

mod backup;
mod contract;
mod damage;
mod league;
mod old_ratings;
mod opening;
mod sql;

use sqlx::{AnyConnection, AssertSqlSafe, Connection};

use super::{SqlStore, Store};
use crate::tables::table::SeededTable;

/// Runs a test on a fresh database of each kind, given its URL.
pub async fn on_each_database(test: impl AsyncFn(SqlStore, &str)) {
    let folder = tempfile::tempdir().unwrap();
    let url = format!("sqlite://{}/a b#%20.db", folder.path().display());
    test(SqlStore::open(&url).await.unwrap(), &url).await;
    assert!(
        folder.path().join("a b#%20.db").exists(),
        "the path is taken literally"
    );

    let Ok(server) = std::env::var("TEST_DATABASE_URL") else {
        return eprintln!("skipped on PostgreSQL: TEST_DATABASE_URL is not set");
    };
    let schema = format!("test_{}", rand::random::<u64>());
    let mut admin = AnyConnection::connect(&server).await.unwrap();
    sqlx::query(AssertSqlSafe(format!("CREATE SCHEMA {schema}")))
        .execute(&mut admin)
        .await
        .unwrap();
    let url = format!(
        "{server}{}options=-c%20search_path%3D{schema}",
        if server.contains('?') { '&' } else { '?' }
    );
    let store = SqlStore::open(&url).await.unwrap();
    test(store.clone(), &url).await;
    store.close().await;
    sqlx::query(AssertSqlSafe(format!("DROP SCHEMA {schema} CASCADE")))
        .execute(&mut admin)
        .await
        .unwrap();
}

/// Stores a table in place of whatever its channel has.
pub async fn put(store: &dyn Store, table: &SeededTable) {
    let before = store.load(table.venue.channel).await.unwrap();
    store.commit(before.as_ref(), Some(table)).await.unwrap();
}

/// A copy of the database that version 0.1.0 wrote, and the folder that holds it.
pub async fn released_database() -> (SqlStore, tempfile::TempDir) {
    open_a_copy(include_bytes!("../../../../tests/fixtures/schema-1.sqlite")).await
}

pub async fn open_a_copy(fixture: &[u8]) -> (SqlStore, tempfile::TempDir) {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("ludo.db");
    std::fs::write(&path, fixture).unwrap();
    let store = SqlStore::open(&format!("sqlite://{}", path.display()))
        .await
        .unwrap();
    (store, folder)
}
