//! Copying every row to another database, of either engine, in one transaction there.

use futures_util::TryStreamExt;
use sqlx::any::AnyRow;
use sqlx::{
    AnyConnection, AssertSqlSafe, Connection, Row, SqlSafeStr, query, query_as, query_scalar,
};

use super::lock::{Hold, Ownership, Turn};
use super::migrations::{latest, migrate_to, own_schema, schema_of};
use super::open::{SqliteLocation, connect_in_time};
use super::open_error::OpenError;
use super::pool::Engine;
use super::privacy;

/// This many rows are in memory at once.
const BATCH: usize = 200;
/// A database has rows in these before anybody has used it.
const NEVER_EMPTY: [&str; 2] = ["heartbeats", "language_revisions"];

#[derive(Debug, thiserror::Error)]
pub enum TransferError {
    #[error("cannot read the database that DATABASE_URL names: {0}")]
    Source(OpenError),
    #[error("cannot write to the target: {0}")]
    Target(OpenError),
    #[error("the target holds data, in its table {0}; give an empty database")]
    HoldsData(String),
    #[error("the target has a later schema; upgrade the source with `ludo-bot check` first")]
    SourceIsOlder,
    #[error("the table {table} has {expected} rows, but its copy has {found}, so none was kept")]
    Miscounted {
        table: String,
        expected: u64,
        found: u64,
    },
}

/// Copies the database at `from`, which stays as it is, and says how many rows it has. `progress`
/// hears how many have been copied, out of how many.
pub async fn transfer(
    from: &str,
    to: &str,
    progress: impl Fn(u64, u64),
) -> Result<u64, TransferError> {
    use TransferError::{Source, Target};

    let (mut source, schema) = End::existing(from).await.map_err(Source)?;
    let mut target = End::new(to).await.map_err(Target)?;
    let copied = copy_all(&mut source, &mut target, schema, progress).await;
    // Closing tidies SQLite's side files away. Its failure cannot undo the copy.
    source.connection.close().await.ok();
    target.connection.close().await.ok();
    copied
}

/// One of the two databases, which no bot can use meanwhile.
struct End {
    engine: Engine,
    connection: AnyConnection,
    _ownership: Option<Ownership>,
}

impl End {
    async fn existing(url: &str) -> Result<(Self, i64), OpenError> {
        if let Some(location) = SqliteLocation::of(url)? {
            location.connect_to_ours().await?.close().await.ok();
        }
        let mut end = Self::new(url).await?;
        match own_schema(&mut end.connection).await? {
            schema if schema > latest() => Err(OpenError::NewerSchema),
            schema => Ok((end, schema)),
        }
    }

    async fn new(url: &str) -> Result<Self, OpenError> {
        let (engine, connection, _ownership) = if let Some(location) = SqliteLocation::of(url)? {
            let ownership = Turn::wait_for(&location.file).await?.own()?;
            privacy::restrict(&location);
            let setup = "PRAGMA synchronous = FULL";
            let connected = connect_in_time(Engine::Sqlite, &location.url, setup).await?;
            (Engine::Sqlite, connected, Some(ownership))
        } else {
            // Each end waits while the other works.
            let setup = "SET idle_in_transaction_session_timeout = 0; SET statement_timeout = 0";
            let mut connected = connect_in_time(Engine::Postgres, url, setup).await?;
            Hold::Alone.take(&mut connected).await?;
            (Engine::Postgres, connected, None)
        };
        Ok(Self {
            engine,
            connection,
            _ownership,
        })
    }
}

async fn copy_all(
    source: &mut End,
    target: &mut End,
    schema: i64,
    progress: impl Fn(u64, u64),
) -> Result<u64, TransferError> {
    let (from, to) = (source.engine, target.engine);
    let reading = |error| TransferError::Source(OpenError::new(from, &error));
    let writing = |error| TransferError::Target(OpenError::new(to, &error));
    let source = &mut source.connection;
    let mut target = (target.connection.begin_with(to.begin()).await).map_err(writing)?;
    for Table { name, .. } in Table::all(&mut target, to).await.map_err(writing)? {
        if !NEVER_EMPTY.contains(&&*name) && count(&mut target, &name).await.map_err(writing)? > 0 {
            return Err(TransferError::HoldsData(name));
        }
    }
    if (schema + 1..=latest()).contains(&schema_of(&mut target).await.map_err(writing)?) {
        return Err(TransferError::SourceIsOlder);
    }
    // The rows of an older schema are copied as they are, and upgraded in the target.
    let migrated = migrate_to(&mut target, to, schema).await;
    migrated.map_err(TransferError::Target)?;
    let mut tables = Vec::new();
    for table in Table::all(&mut target, to).await.map_err(writing)? {
        tables.push((count(source, &table.name).await.map_err(reading)?, table));
    }
    let total = tables.iter().map(|(rows, _)| rows).sum();
    let mut done = 0;
    for (expected, table) in tables {
        let clear = AssertSqlSafe(format!("DELETE FROM {}", quoted(&table.name)));
        query(clear).execute(&mut *target).await.map_err(writing)?;
        let mut batches = query(table.select(from))
            .fetch(&mut *source)
            .try_chunks(BATCH);
        while let Some(rows) = batches.try_next().await.map_err(|error| reading(error.1))? {
            table
                .insert(&mut target, to, &rows)
                .await
                .map_err(writing)?;
            done += rows.len() as u64;
            progress(done, total);
        }
        let found = count(&mut target, &table.name).await.map_err(writing)?;
        if found != expected {
            return Err(TransferError::Miscounted {
                table: table.name,
                expected,
                found,
            });
        }
    }
    let migrated = migrate_to(&mut target, to, latest()).await;
    migrated.map_err(TransferError::Target)?;
    target.commit().await.map_err(writing)?;
    Ok(total)
}

/// A table as the database's catalogue has it, so that no migration can add one that is left out.
struct Table {
    name: String,
    columns: Vec<Column>,
}

/// The schema has only text and whole numbers.
struct Column {
    name: String,
    is_text: bool,
}

impl Table {
    async fn all(connection: &mut AnyConnection, engine: Engine) -> sqlx::Result<Vec<Self>> {
        let select = match engine {
            Engine::Sqlite => {
                "SELECT t.name, c.name, c.type FROM sqlite_master t, pragma_table_info(t.name) c
                 WHERE t.type = 'table' AND t.name NOT LIKE 'sqlite%' ORDER BY t.name, c.cid"
            }
            Engine::Postgres => {
                "SELECT tablename::text, column_name::text, data_type::text FROM pg_tables
                 JOIN information_schema.columns ON (table_schema, table_name) = (schemaname, tablename)
                 WHERE schemaname = current_schema() ORDER BY tablename, ordinal_position"
            }
        };
        let mut columns: Vec<(String, String, String)> =
            query_as(select).fetch_all(connection).await?;
        columns.retain(|(table, ..)| table != "_sqlx_migrations");
        let column = |(_, name, kind): &(_, String, String)| Column {
            name: quoted(name),
            is_text: kind.eq_ignore_ascii_case("text"),
        };
        let tables = columns.chunk_by(|one, next| one.0 == next.0);
        let tables = tables.map(|columns| Self {
            name: columns[0].0.clone(),
            columns: columns.iter().map(column).collect(),
        });
        Ok(tables.collect())
    }

    /// A damaged row of SQLite's can hold anything in any column, so text is read as bytes.
    fn select(&self, engine: Engine) -> impl SqlSafeStr + use<> {
        let values = self.list(|Column { name, is_text }| match (is_text, engine) {
            (true, Engine::Sqlite) => format!("CAST({name} AS BLOB)"),
            (true, Engine::Postgres) => format!("convert_to({name}, 'UTF8')"),
            (false, _) => format!("CAST({name} AS BIGINT)"),
        });
        AssertSqlSafe(format!("SELECT {values} FROM {}", quoted(&self.name)))
    }

    async fn insert(
        &self,
        connection: &mut AnyConnection,
        engine: Engine,
        rows: &[AnyRow],
    ) -> sqlx::Result<()> {
        let mut number = 0;
        let mut placeholder = |_: &_| {
            number += 1;
            match engine {
                // It would search for each numbered one among all the others.
                Engine::Sqlite => "?".to_owned(),
                Engine::Postgres => format!("${number}"),
            }
        };
        let values: Vec<_> = rows.iter().map(|_| self.list(&mut placeholder)).collect();
        let mut insert = query(AssertSqlSafe(format!(
            "INSERT INTO {} ({}) VALUES ({})",
            quoted(&self.name),
            self.list(|column| column.name.clone()),
            values.join("), (")
        )));
        for row in rows {
            for (index, column) in self.columns.iter().enumerate() {
                insert = if column.is_text {
                    insert.bind(row.try_get::<Option<&[u8]>, _>(index)?.map(storable))
                } else {
                    insert.bind(row.try_get::<Option<i64>, _>(index)?)
                };
            }
        }
        insert.execute(connection).await.map(drop)
    }

    fn list(&self, item: impl FnMut(&Column) -> String) -> String {
        self.columns.iter().map(item).collect::<Vec<_>>().join(", ")
    }
}

/// PostgreSQL takes only UTF-8 without NUL, which is all that the bot writes.
fn storable(bytes: &[u8]) -> String {
    String::from_utf8_lossy(bytes).replace('\0', "\u{fffd}")
}

fn quoted(name: &str) -> String {
    format!("\"{}\"", name.replace('"', "\"\""))
}

async fn count(connection: &mut AnyConnection, table: &str) -> sqlx::Result<u64> {
    let select = AssertSqlSafe(format!("SELECT COUNT(*) FROM {}", quoted(table)));
    let count: i64 = query_scalar(select).fetch_one(connection).await?;
    Ok(count.cast_unsigned())
}
