//! Bringing the schema up to date.

use std::path::PathBuf;

use sqlx::migrate::{Migrate, Migration, MigrationType, Migrator};
use sqlx::{AnyConnection, Connection, SqlSafeStr, query_scalar};

use super::lock::Turn;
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
        script!(
            "0009_club",
            "0009_rivalries",
            "0009_renames",
            "0009_schedules"
        ),
    ];
    let migration = |(version, (name, sql)): (i64, (&'static str, &'static str))| {
        let sql = sql.into_sql_str();
        Migration::new(version, name.into(), MigrationType::Simple, sql, false)
    };
    (1..).zip(scripts).map(migration).collect()
}

/// The number of this release's schema.
pub(super) fn latest() -> i64 {
    all(Engine::Sqlite).len() as i64
}

/// Applies all that are due or none, so that an interrupted upgrade leaves what the older release
/// can still open.
pub(super) async fn migrate(
    connection: &mut AnyConnection,
    engine: Engine,
) -> Result<(), OpenError> {
    let explain = |error| OpenError::new(engine, &error);
    let mut transaction = connection
        .begin_with(engine.begin())
        .await
        .map_err(explain)?;
    migrate_to(&mut transaction, engine, latest()).await?;
    transaction.commit().await.map_err(explain)
}

/// The transaction and the locks are the caller's business.
pub(super) async fn migrate_to(
    connection: &mut AnyConnection,
    engine: Engine,
    schema: i64,
) -> Result<(), OpenError> {
    let mut migrator = Migrator::with_migrations(all(engine));
    let migrated = migrator.set_locking(false).run_to(schema, connection).await;
    migrated.map_err(|error| OpenError::in_migration(engine, &error))
}

/// Copies a SQLite database of an older schema before it is migrated, and says where to.
pub(super) async fn copy_and_migrate(
    connection: &mut AnyConnection,
    turn: &Turn,
    schema: i64,
) -> Result<Option<PathBuf>, OpenError> {
    if !(1..latest()).contains(&schema) {
        return migrate(connection, Engine::Sqlite).await.map(|()| None);
    }
    privacy::blank_old_deletions(connection, schema).await?;
    let copy = backup::copy_beside(connection, turn, schema).await;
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

/// The number of the last migration that a database has had, or 0 for a new one.
pub(super) async fn schema_of(connection: &mut AnyConnection) -> sqlx::Result<i64> {
    let count = query_scalar(match Engine::of(connection) {
        Engine::Sqlite => "SELECT COUNT(*) FROM sqlite_master WHERE name = '_sqlx_migrations'",
        Engine::Postgres => "SELECT COUNT(to_regclass('_sqlx_migrations'))",
    });
    if let 0_i64 = count.fetch_one(&mut *connection).await? {
        return Ok(0);
    }
    let last = "SELECT CAST(COALESCE(MAX(version), 0) AS BIGINT) FROM _sqlx_migrations";
    query_scalar(last).fetch_one(connection).await
}

/// The schema of a database that some release of this program has made, earlier or later.
pub(super) async fn own_schema(connection: &mut AnyConnection) -> Result<i64, OpenError> {
    let engine = Engine::of(connection);
    let schema = schema_of(connection).await;
    let schema = schema.map_err(|error| OpenError::new(engine, &error))?;
    if schema == 0 {
        return Err(OpenError::NotOurs);
    }
    let applied = connection.list_applied_migrations("_sqlx_migrations").await;
    let applied = applied.map_err(|error| OpenError::in_migration(engine, &error))?;
    let mut pairs = applied.iter().zip(all(engine));
    let is_ours = pairs.all(|(applied, ours)| applied.checksum == ours.checksum);
    is_ours.then_some(schema).ok_or(OpenError::NotOurs)
}
