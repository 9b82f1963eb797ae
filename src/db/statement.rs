//! SQL with its parameters, the same for both engines.

use sqlx::any::AnyArguments;
use sqlx::query::Query;
use sqlx::{Any, Executor, SqlSafeStr, SqlStr};

use super::Row;
use crate::id::{ChannelId, ContestId, GameId, GuildId, UserId};
use crate::time::Moment;

#[derive(Clone)]
pub struct Statement {
    sql: SqlStr,
    values: Vec<Value>,
}

#[derive(Clone)]
pub enum Value {
    Number(Option<i64>),
    Text(String),
    Bytes(Vec<u8>),
}

impl Statement {
    pub(super) fn new(sql: impl SqlSafeStr, with: &[&dyn Parameter]) -> Self {
        let sql = sql.into_sql_str();
        #[cfg(test)]
        super::tests::note_statement(sql.as_str());
        let values = with.iter().map(|parameter| parameter.value()).collect();
        Self { sql, values }
    }

    pub async fn fetch(self, from: impl Executor<'_, Database = Any>) -> sqlx::Result<Vec<Row>> {
        let rows = self.into_query().fetch_all(from).await?;
        Ok(rows.into_iter().map(Row).collect())
    }

    pub(super) fn into_query(self) -> Query<'static, Any, AnyArguments> {
        let mut query = sqlx::query(self.sql);
        for value in self.values {
            query = match value {
                Value::Number(number) => query.bind(number),
                Value::Text(text) => query.bind(text),
                Value::Bytes(bytes) => query.bind(bytes),
            };
        }
        query
    }
}

/// What can stand for a `$1`.
pub trait Parameter: Sync {
    fn value(&self) -> Value;
}

impl Parameter for String {
    fn value(&self) -> Value {
        Value::Text(self.clone())
    }
}

impl Parameter for Vec<u8> {
    fn value(&self) -> Value {
        Value::Bytes(self.clone())
    }
}

impl Parameter for Option<i64> {
    fn value(&self) -> Value {
        Value::Number(*self)
    }
}

/// SQL has no unsigned integers. Ids and times fit in 63 bits.
macro_rules! unsigned_parameters {
    ($($kind:ty),+ => |$it:ident| $number:expr) => {$(
        impl Parameter for $kind {
            fn value(&self) -> Value {
                let $it = *self;
                Value::Number(Some(u64::cast_signed($number)))
            }
        }
    )+};
}

unsigned_parameters!(u64 => |number| number);
unsigned_parameters!(bool, u32 => |small| small.into());
unsigned_parameters!(ChannelId, ContestId, GameId, GuildId, Moment, UserId => |wrapper| wrapper.0);
