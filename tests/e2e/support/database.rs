//! An empty database for one test.

use std::thread;

use reqwest::Url;
use sqlx::{AssertSqlSafe, Connection, PgConnection};

/// Makes two tests of an `async fn(Database)`: one on SQLite and one on PostgreSQL.
macro_rules! on_both_databases {
    ($test:ident) => {
        mod $test {
            use $crate::support::Database;

            #[tokio::test]
            async fn on_sqlite() {
                super::$test(Database::Sqlite).await;
            }

            #[tokio::test]
            #[ignore = "needs PostgreSQL at TEST_DATABASE_URL"]
            async fn on_postgres() {
                super::$test(Database::postgres()).await;
            }
        }
    };
}
pub(crate) use on_both_databases;

pub enum Database {
    /// The default file, in the bot's folder.
    Sqlite,
    /// A database of its own on this server, dropped with this value.
    Postgres { server: Url, name: String },
}

impl Database {
    /// A new database on the server of `TEST_DATABASE_URL`.
    pub fn postgres() -> Self {
        let server = std::env::var("TEST_DATABASE_URL").expect("TEST_DATABASE_URL is not set");
        let server = server.parse().unwrap();
        let name = format!("ludo_e2e_{:x}", rand::random::<u64>());
        execute(&server, format!("CREATE DATABASE {name}")).unwrap();
        Self::Postgres { server, name }
    }

    pub fn url(&self) -> String {
        match self {
            Self::Sqlite => "sqlite://ludo.db".to_owned(),
            Self::Postgres { server, name } => {
                let mut url = server.clone();
                url.set_path(name);
                url.into()
            }
        }
    }
}

impl Drop for Database {
    fn drop(&mut self) {
        if let Self::Postgres { server, name } = self {
            // A database left behind is no reason to fail a test.
            let _ = execute(server, format!("DROP DATABASE {name} WITH (FORCE)"));
        }
    }
}

/// Blocks on a thread of its own, since `drop` cannot await.
fn execute(server: &Url, statement: String) -> sqlx::Result<()> {
    let work = || {
        tokio::runtime::Builder::new_current_thread()
            .enable_all()
            .build()?
            .block_on(async {
                let mut connection = PgConnection::connect(server.as_str()).await?;
                sqlx::raw_sql(AssertSqlSafe(statement))
                    .execute(&mut connection)
                    .await?;
                connection.close().await
            })
    };
    thread::scope(|scope| scope.spawn(work).join().unwrap())
}
