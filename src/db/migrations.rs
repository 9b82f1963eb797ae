//! Bringing the schema up to date.

use std::path::{Path, PathBuf};

use sqlx::migrate::{Migration, MigrationType, Migrator};
use sqlx::{AnyConnection, SqlSafeStr, query_scalar};

use super::open_error::OpenError;
use super::pool::Engine;
use super::{backup, privacy};

/// Files of `assets/migrations` as one script, with the first one's name.
macro_rules! script {
    ($name:literal $(, $more:literal)*) => {
        (
            $name,
            concat!(
                include_str!(concat!("../../assets/migrations/", $name, ".sql")),
                $(include_str!(concat!("../../assets/migrations/", $more, ".sql")),)*
            ),
        )
    };
}

/// A released migration never changes, since its checksum is stored.
pub(super) fn all(engine: Engine) -> Vec<Migration> {
    let scripts = [
        script!("0001_initial"),
        script!("0002_damaged_rows"),
        script!("0003_seasons"),
        script!("0004_languages"),
        script!("0005_contests"),
        script!("0006_lookups"),
        // The engines share no SQL for JSON.
        match engine {
            Engine::Sqlite => script!("0007_old_rows.sqlite"),
            Engine::Postgres => script!("0007_old_rows.postgres"),
        },
        match engine {
            Engine::Sqlite => script!("0008_privacy", "0008_privacy.sqlite"),
            Engine::Postgres => script!("0008_privacy", "0008_privacy.postgres"),
        },
    ];
    let migration = |(version, (name, sql)): (i64, (&'static str, &'static str))| {
        let sql = sql.into_sql_str();
        Migration::new(version, name.into(), MigrationType::Simple, sql, false)
    };
    (1..).zip(scripts).map(migration).collect()
}

pub(super) async fn migrate(
    connection: &mut AnyConnection,
    engine: Engine,
) -> Result<(), OpenError> {
    let migrated = Migrator::with_migrations(all(engine)).run(connection).await;
    migrated.map_err(|error| OpenError::in_migration(engine, &error))
}

/// Copies a SQLite database of an older schema before it is migrated, and says where to.
pub(super) async fn copy_and_migrate(
    connection: &mut AnyConnection,
    file: &Path,
) -> Result<Option<PathBuf>, OpenError> {
    let schema = schema_of(connection).await;
    let schema = schema.map_err(|error| OpenError::new(Engine::Sqlite, &error))?;
    if !(1..all(Engine::Sqlite).len() as i64).contains(&schema) {
        return migrate(connection, Engine::Sqlite).await.map(|()| None);
    }
    privacy::blank_old_deletions(connection, schema).await?;
    let copy = backup::copy_beside(connection, file, schema).await;
    let copy = copy.map_err(OpenError::NoCopy)?;
    let migrated = migrate(connection, Engine::Sqlite).await;
    // Otherwise a service that keeps restarting would fill the disk with copies.
    if migrated.is_err() && schema_of(connection).await.ok() == Some(schema) {
        std::fs::remove_file(&copy).ok();
    } else {
        tracing::warn!(copy = %copy.display(), "copied the database before updating its schema; the copy is deleted after 14 days");
    }
    migrated.map(|()| Some(copy))
}

/// The number of the last migration that a SQLite database has had, or 0 for a new one.
pub(super) async fn schema_of(connection: &mut AnyConnection) -> sqlx::Result<i64> {
    let count = query_scalar("SELECT COUNT(*) FROM sqlite_master WHERE name = '_sqlx_migrations'");
    if let 0_i64 = count.fetch_one(&mut *connection).await? {
        return Ok(0);
    }
    let last = "SELECT CAST(COALESCE(MAX(version), 0) AS BIGINT) FROM _sqlx_migrations";
    query_scalar(last).fetch_one(connection).await
}
