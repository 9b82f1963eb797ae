//! Opening, upgrading and writing, and the databases that other modules' tests use.

mod backup;
mod opening;
mod privacy;
mod restoring;
mod sharing;
mod transfer;
mod writing;

use std::cell::RefCell;
use std::collections::BTreeSet;

use sqlx::migrate::Migrator;
use sqlx::{AnyConnection, AssertSqlSafe, Connection};

use super::pool::Engine;
use super::{Database, migrations, open};

/// Makes two tests of an `async fn(&Scratch)`: one on SQLite and one on PostgreSQL.
macro_rules! on_both_databases {
    ($test:ident) => {
        mod $test {
            use $crate::db::tests::Scratch;

            #[tokio::test]
            async fn on_sqlite() {
                super::$test(&Scratch::sqlite()).await;
            }

            #[tokio::test]
            #[ignore = "needs PostgreSQL at TEST_DATABASE_URL"]
            async fn on_postgres() {
                Scratch::on_postgres(super::$test).await;
            }
        }
    };
}
pub(crate) use on_both_databases;

/// A database for one test.
pub struct Scratch {
    pub url: String,
    /// SQLite's.
    folder: Option<tempfile::TempDir>,
    opened: RefCell<Vec<Database>>,
}

impl Scratch {
    pub fn sqlite() -> Self {
        let folder = tempfile::tempdir().unwrap();
        Self {
            url: format!("sqlite://{}/ludo.db", folder.path().display()),
            folder: Some(folder),
            opened: RefCell::default(),
        }
    }

    /// A copy of a database in `tests/fixtures`, as the release of that schema wrote it.
    pub fn released(schema: u8) -> Self {
        let fixture = format!("tests/fixtures/schema-{schema}.sqlite");
        let scratch = Self::sqlite();
        std::fs::copy(fixture, scratch.file("ludo.db")).unwrap();
        scratch
    }

    /// Runs a test in a schema of its own, on the server of `TEST_DATABASE_URL`.
    pub async fn on_postgres(test: impl AsyncFnOnce(&Self)) {
        let server = std::env::var("TEST_DATABASE_URL").expect("TEST_DATABASE_URL is not set");
        let schema = format!("test_{}", rand::random::<u64>());
        run(&server, &format!("CREATE SCHEMA {schema}")).await;
        let joint = if server.contains('?') { '&' } else { '?' };
        let scratch = Self {
            url: format!("{server}{joint}options=-c%20search_path%3D{schema}"),
            folder: None,
            opened: RefCell::default(),
        };
        test(&scratch).await;
        for database in scratch.opened.take() {
            database.close().await;
        }
        run(&server, &format!("DROP SCHEMA {schema} CASCADE")).await;
    }

    pub fn is_sqlite(&self) -> bool {
        self.folder.is_some()
    }

    fn file(&self, name: &str) -> std::path::PathBuf {
        self.folder.as_ref().unwrap().path().join(name)
    }

    /// Opens it as a process of the bot does.
    pub async fn open(&self) -> Database {
        let database = open(&self.url).await.unwrap().database;
        self.opened.borrow_mut().push(database.clone());
        database
    }

    /// Gives an empty database the schema of an earlier release.
    pub async fn migrate_to(&self, schema: usize) {
        let engine = if self.is_sqlite() {
            std::fs::write(self.file("ludo.db"), "").unwrap();
            Engine::Sqlite
        } else {
            Engine::Postgres
        };
        let migrator = Migrator::with_migrations(migrations::all(engine)[..schema].to_vec());
        migrator.run(&mut connect(&self.url).await).await.unwrap();
    }

    /// Changes the database behind the bot's back.
    pub async fn run(&self, sql: &str) {
        run(&self.url, sql).await;
    }

    /// The first column of a query's rows.
    pub async fn column<T>(&self, sql: &'static str) -> Vec<T>
    where
        T: for<'r> sqlx::Decode<'r, sqlx::Any> + sqlx::Type<sqlx::Any> + Send + Unpin,
    {
        let mut connection = connect(&self.url).await;
        let values = sqlx::query_scalar(sql).fetch_all(&mut connection).await;
        connection.close().await.unwrap();
        values.unwrap()
    }
}

async fn connect(url: &str) -> AnyConnection {
    sqlx::any::install_default_drivers();
    AnyConnection::connect(url).await.unwrap()
}

async fn run(url: &str, sql: &str) {
    let mut connection = connect(url).await;
    let statements = sqlx::raw_sql(AssertSqlSafe(sql));
    statements.execute(&mut connection).await.unwrap();
    connection.close().await.unwrap();
}

/// An empty SQLite database in memory. Its one connection needs no runtime.
pub async fn in_memory() -> AnyConnection {
    let mut connection = connect("sqlite::memory:").await;
    let migrated = migrations::migrate(&mut connection, Engine::Sqlite).await;
    migrated.unwrap();
    connection
}

thread_local! {
    static STATEMENTS: RefCell<BTreeSet<String>> = RefCell::default();
}

pub(super) fn note_statement(sql: &str) {
    STATEMENTS.with_borrow_mut(|all| all.insert(sql.to_owned()));
}

/// The SQL of every statement that this thread has made since it last asked.
pub fn take_statements() -> BTreeSet<String> {
    STATEMENTS.take()
}
