//! The copy that is made before a schema changes.

use std::fs;

use sqlx::{AnyConnection, Connection};

use super::released_database;
use crate::tables::store::SqlStore;
use crate::tables::store::backup::schema_of;

const RELEASED: &[u8] = include_bytes!("../../../../tests/fixtures/schema-1.sqlite");

fn copies(folder: &tempfile::TempDir) -> Vec<String> {
    let entries = fs::read_dir(folder.path()).unwrap();
    let mut names: Vec<_> = entries
        .map(|entry| entry.unwrap().file_name().into_string().unwrap())
        .filter(|name| name.contains("schema"))
        .collect();
    names.sort();
    names
}

#[tokio::test]
async fn an_older_schema_is_copied_once_as_it_was_and_a_new_database_is_not() {
    let (store, folder) = released_database().await;
    let url = |name| format!("sqlite://{}/{name}", folder.path().display());
    let copy = folder.path().join("ludo.schema-1.db");
    assert_eq!(store.copy_before_upgrade, Some(copy));
    let mut connection = AnyConnection::connect(&url("ludo.schema-1.db"))
        .await
        .unwrap();
    assert_eq!(schema_of(&mut connection).await.unwrap(), 1);
    let tables = sqlx::query_scalar::<_, i64>("SELECT COUNT(*) FROM tables WHERE ended = 0");
    assert_eq!(tables.fetch_one(&mut connection).await.unwrap(), 2);

    for name in ["ludo.db", "new.db"] {
        let store = SqlStore::open(&url(name)).await.unwrap();
        assert_eq!(store.copy_before_upgrade, None);
    }
    assert_eq!(copies(&folder), ["ludo.schema-1.db"]);
}

#[tokio::test]
async fn an_earlier_copy_is_kept_and_a_failed_upgrade_leaves_none() {
    sqlx::any::install_default_drivers();
    let folder = tempfile::tempdir().unwrap();
    let earlier = folder.path().join("ludo.schema-1.db");
    fs::write(&earlier, "earlier").unwrap();
    fs::write(folder.path().join("ludo.db"), RELEASED).unwrap();
    let url = format!("sqlite://{}/ludo.db", folder.path().display());
    let mut connection = AnyConnection::connect(&url).await.unwrap();
    let mut run = async |sql| sqlx::query(sql).execute(&mut connection).await.unwrap();

    run("CREATE TABLE damaged_rows (in_the_way TEXT)").await;
    assert!(SqlStore::open(&url).await.is_err());
    assert_eq!(copies(&folder), ["ludo.schema-1.db"]);

    run("DROP TABLE damaged_rows").await;
    SqlStore::open(&url).await.unwrap();
    assert_eq!(copies(&folder), ["ludo.schema-1.2.db", "ludo.schema-1.db"]);
    assert_eq!(fs::read_to_string(earlier).unwrap(), "earlier");
}
