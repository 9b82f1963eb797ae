//! The languages that people have chosen, in SQL.

use std::collections::HashMap;

use async_trait::async_trait;
use sqlx::{AnyConnection, query_as};

use super::writer::Write;
use super::{Error, SqlStore, in_time, statement};
use crate::id::UserId;
use crate::language::Language;

/// A choice of a language that the bot no longer speaks is left out.
pub(super) async fn all(store: &SqlStore) -> Result<HashMap<UserId, Language>, Error> {
    let select = query_as("SELECT CAST(person AS BIGINT), CAST(language AS TEXT) FROM languages");
    let rows: Vec<(i64, String)> = in_time(select.fetch_all(&store.pool())).await?;
    Ok(rows
        .into_iter()
        .filter_map(|(person, tag)| {
            Some((UserId(person.cast_unsigned()), Language::from_tag(&tag)?))
        })
        .collect())
}

pub(super) struct Save(pub UserId, pub Language);

#[async_trait]
impl Write for Save {
    async fn apply(&self, connection: &mut AnyConnection) -> Result<(), Error> {
        let Self(user, language) = self;
        let upsert = "INSERT INTO languages (person, language) VALUES ($1, $2)
             ON CONFLICT (person) DO UPDATE SET language = $2";
        statement(upsert, [user.0])
            .bind(language.tag())
            .execute(connection)
            .await?;
        Ok(())
    }
}
