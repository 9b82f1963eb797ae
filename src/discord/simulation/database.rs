//! A pretend database: the real SQL on SQLite in memory, with delays and faults. Each read or write
//! runs to its end before any other task does, so that a seed always plays out alike.

use std::collections::BTreeMap;
use std::sync::atomic::{AtomicBool, AtomicU32, Ordering};
use std::sync::{Arc, Mutex, MutexGuard};
use std::time::Duration;

use async_trait::async_trait;
use futures_executor::block_on;
use rand::RngExt;
use sqlx::any::AnyRow;
use sqlx::{AnyConnection, AssertSqlSafe, FromRow};
use tokio::task::unconstrained;
use tokio::time::sleep;

use super::commit_audit;
use super::contests::Audit;
use super::discord::Discord;
use crate::db::{self, Backend, Error, Output, Purge, Row, Statement, Write};
use crate::discord::live::{Place, Subject};
use crate::game::rules::Rules;
use crate::id::{ChannelId, MessageId};
use crate::tables::table::{Finished, Options, SeededTable, Table};
use crate::time::Moment;

const SLOW_COMMIT: Duration = Duration::from_millis(100);

/// Has SQLite note each change to the rows that are watched. A table that is gone has no state.
const JOURNAL: &str = "
    CREATE TABLE journal (source TEXT, channel BIGINT, since BIGINT, state TEXT);
    CREATE TRIGGER table_opened AFTER INSERT ON tables
        BEGIN INSERT INTO journal VALUES ('tables', new.channel, new.since, new.state); END;
    CREATE TRIGGER table_changed AFTER UPDATE ON tables
        BEGIN INSERT INTO journal VALUES ('tables', new.channel, new.since, new.state); END;
    CREATE TRIGGER table_removed AFTER DELETE ON tables
        BEGIN INSERT INTO journal VALUES ('tables', old.channel, 0, NULL); END;
    CREATE TRIGGER game_ended AFTER INSERT ON games
        BEGIN INSERT INTO journal VALUES ('games', new.channel, 0, new.state); END;
    CREATE TRIGGER contest_opened AFTER INSERT ON contests
        BEGIN INSERT INTO journal VALUES ('contests', new.channel, 0, new.state); END;
    CREATE TRIGGER contest_changed AFTER UPDATE ON contests
        BEGIN INSERT INTO journal VALUES ('contests', new.channel, 0, new.state); END;
    CREATE TRIGGER board_saved BEFORE INSERT ON live_messages
        BEGIN INSERT INTO journal VALUES ('boards', new.channel, 0, NULL); END;";

pub struct Database {
    connection: Mutex<AnyConnection>,
    contents: Mutex<Contents>,
    pub audit: Mutex<Audit>,
    pub is_down: AtomicBool,
    pub saves_boards_slowly: AtomicBool,
    /// Every commit then takes [`SLOW_COMMIT`].
    pub has_a_slow_disk: AtomicBool,
    pub commits: AtomicU32,
    discord: Arc<Mutex<Discord>>,
}

/// What has been committed, as read back from the rows.
#[derive(Default)]
pub struct Contents {
    pub tables: BTreeMap<ChannelId, SeededTable>,
    pub games: Vec<(ChannelId, Finished)>,
}

impl Database {
    pub fn new(discord: Arc<Mutex<Discord>>) -> Self {
        let mut connection = block_on(db::tests::in_memory());
        block_on(sqlx::raw_sql(JOURNAL).execute(&mut connection)).unwrap();
        Self {
            connection: Mutex::new(connection),
            contents: Mutex::default(),
            audit: Mutex::default(),
            is_down: AtomicBool::new(false),
            saves_boards_slowly: AtomicBool::new(false),
            has_a_slow_disk: AtomicBool::new(false),
            commits: AtomicU32::new(0),
            discord,
        }
    }

    pub fn stored(&self) -> MutexGuard<'_, Contents> {
        self.contents.lock().unwrap()
    }

    /// Runs SQL at once, and without a fault.
    pub fn query<T>(&self, sql: &str) -> Vec<T>
    where
        T: for<'r> FromRow<'r, AnyRow> + Send + Unpin,
    {
        let connection = &mut *self.connection.lock().unwrap();
        block_on(sqlx::query_as(AssertSqlSafe(sql)).fetch_all(connection)).unwrap()
    }

    pub fn set_default_rules(&self, rules: Rules) {
        let options = Options {
            rules,
            ..Options::default()
        };
        let state = serde_json::to_string(&options).unwrap();
        self.query::<()>(&format!(
            "REPLACE INTO server_defaults VALUES (1, '{state}')"
        ));
    }

    pub fn live_message(&self, table: &Table) -> Option<MessageId> {
        self.message_of(&Subject::Table(Arc::new(table.clone())))
    }

    pub fn message_of(&self, subject: &Subject) -> Option<MessageId> {
        let (Place { channel, slot }, id) = (subject.place(), subject.id());
        let select = format!(
            "SELECT message FROM live_messages
             WHERE channel = {channel} AND slot = {slot} AND subject = {id} AND message != 0"
        );
        let (message,): (i64,) = self.query(&select).pop()?;
        Some(MessageId(message.cast_unsigned()))
    }

    pub fn has_a_contest(&self) -> bool {
        !self.query::<()>("SELECT 1 FROM contests").is_empty()
    }

    fn is_unlucky(&self) -> bool {
        let mut discord = self.discord.lock().unwrap();
        let chance = discord.fault_rate / 4.0;
        discord.rng.random_bool(chance)
    }

    /// Runs an operation, which may be slow, may fail, or may succeed and be reported as failed.
    async fn run<T>(&self, operation: impl FnOnce() -> Result<T, Error>) -> Result<T, Error> {
        let failure = || Err(Error::Failed("injected".into()));
        let delay = if self.is_unlucky() { 2500 } else { 2 };
        sleep(Duration::from_millis(delay)).await;
        if self.is_down.load(Ordering::Relaxed) || self.is_unlucky() {
            return failure();
        }
        let result = operation();
        if let Err(error) = &result
            && !matches!(error, Error::Conflict)
        {
            let violation = format!("a statement failed: {error}");
            self.discord.lock().unwrap().violations.push(violation);
        }
        if self.is_unlucky() { failure() } else { result }
    }

    /// Takes in what a write has changed, and says whether it saved a board.
    fn read_journal(&self) -> bool {
        let mut tables = BTreeMap::new();
        let mut saved_a_board = false;
        let journal: Vec<(String, i64, i64, Option<String>)> =
            self.query("DELETE FROM journal RETURNING *");
        for (source, channel, since, state) in journal {
            let channel = ChannelId(channel.cast_unsigned());
            match (source.as_str(), state) {
                ("tables", state) => drop(tables.insert(channel, state.map(|it| (it, since)))),
                ("games", Some(state)) => {
                    let finished = serde_json::from_str(&state).unwrap();
                    self.stored().games.push((channel, finished));
                }
                ("contests", Some(state)) => {
                    self.audit.lock().unwrap().latest = serde_json::from_str(&state).unwrap();
                }
                _ => saved_a_board = true,
            }
        }
        for (channel, row) in tables {
            match row {
                Some((state, since)) => {
                    let table = SeededTable::from_json(&state).unwrap();
                    self.note_table(&table.waiting_since(Moment(since.cast_unsigned())));
                }
                None => drop(self.stored().tables.remove(&channel)),
            }
        }
        saved_a_board
    }

    fn note_table(&self, after: &SeededTable) {
        let (mut stored, mut audit) = (self.stored(), self.audit.lock().unwrap());
        let before = stored.tables.insert(after.venue.channel, after.clone());
        let discord = &mut self.discord.lock().unwrap();
        commit_audit::check(discord, audit.latest.as_ref(), before.as_ref(), after);
        if before.is_none_or(|old| old.id != after.id) && after.policy.sequel.contest().is_some() {
            audit.note_opened(after, &stored);
        }
    }
}

#[async_trait]
impl Backend for Database {
    async fn fetch(&self, statement: Statement) -> Result<Vec<Row>, Error> {
        self.run(|| {
            Ok(block_on(
                statement.fetch(&mut *self.connection.lock().unwrap()),
            )?)
        })
        .await
    }

    /// It needs no transaction: nothing runs beside it, and a statement that fails is a violation.
    async fn commit(&self, mut write: Write) -> Result<Output, Error> {
        self.commits.fetch_add(1, Ordering::Relaxed);
        if self.has_a_slow_disk.load(Ordering::Relaxed) {
            sleep(SLOW_COMMIT).await;
        }
        let mut saved_a_board = false;
        let committed = self.run(|| {
            let mut connection = self.connection.lock().unwrap();
            // Tokio would make a busy task yield, and this one cannot.
            let applied = block_on(unconstrained(write.apply(&mut connection, Duration::MAX)));
            drop(connection);
            saved_a_board = self.read_journal();
            applied
        });
        let committed = committed.await;
        if saved_a_board && self.saves_boards_slowly.load(Ordering::Relaxed) {
            sleep(Duration::from_secs(10)).await;
        }
        committed
    }

    async fn purge(&self, _: Purge, _: Moment) -> Result<(), Error> {
        Ok(())
    }

    async fn close(&self) {
        self.is_down.store(true, Ordering::Relaxed);
    }
}
