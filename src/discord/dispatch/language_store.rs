//! The rows of the languages that people have chosen. Their changes are numbered, so that a
//! process can keep up with the others without reading them all.

use std::collections::HashMap;

use crate::db::{Database, Error};
use crate::id::UserId;
use crate::language::Language;

pub struct LanguageStore(pub Database);

/// What has been chosen since some revision.
pub struct Choices {
    pub revision: u64,
    /// These are all there are, which is how a deletion shows.
    pub are_all: bool,
    pub chosen: HashMap<UserId, Language>,
}

impl LanguageStore {
    /// Since revision 0, that is everything. A language that the bot no longer speaks is left out.
    pub async fn since(&self, seen: u64) -> Result<Choices, Error> {
        let select = "SELECT latest, latest_deletion FROM language_revisions WHERE id = 0";
        let revisions = self.0.numbers(select, &[]).await?.pop();
        let [revision, latest_deletion] = revisions.ok_or(Error::Contradictory)?;
        let are_all = latest_deletion > seen;
        let select = "SELECT CAST(person AS BIGINT), CAST(language AS TEXT) AS tag FROM languages
             WHERE revision > $1";
        let mut chosen = HashMap::new();
        for row in self
            .0
            .rows(select, &[&if are_all { 0 } else { seen }])
            .await?
        {
            if let Some(language) = Language::from_tag(row.text("tag")?) {
                chosen.insert(UserId(row.number(0)?), language);
            }
        }
        Ok(Choices {
            revision,
            are_all,
            chosen,
        })
    }

    /// Counting comes first: it locks the counter, so changes are committed in the order of their numbers.
    pub async fn save(&self, user: UserId, language: Language) -> Result<(), Error> {
        let saved = self.0.write(async move |mut transaction| {
            let count = "UPDATE language_revisions SET latest = latest + 1 WHERE id = 0";
            transaction.execute(count, &[]).await?;
            let upsert = "INSERT INTO languages (person, language, revision)
                 SELECT $1, $2, latest FROM language_revisions WHERE id = 0
                 ON CONFLICT (person) DO UPDATE SET language = $2, revision = excluded.revision";
            transaction
                .execute(upsert, &[&user, &language.tag().to_owned()])
                .await
        });
        saved.await.map(drop)
    }

    pub async fn delete(&self, user: UserId) -> Result<(), Error> {
        let deleted = self.0.write(async move |mut transaction| {
            let count =
                "UPDATE language_revisions SET latest = latest + 1, latest_deletion = latest + 1
                 WHERE id = 0 AND EXISTS (SELECT 1 FROM languages WHERE person = $1)";
            transaction.execute(count, &[&user]).await?;
            let delete = "DELETE FROM languages WHERE person = $1";
            transaction.execute(delete, &[&user]).await
        });
        deleted.await.map(drop)
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::db::tests::{Scratch, on_both_databases};

    on_both_databases!(only_new_choices_are_read_unless_one_has_been_deleted);
    async fn only_new_choices_are_read_unless_one_has_been_deleted(scratch: &Scratch) {
        let store = LanguageStore(scratch.open().await);
        let [hindi, urdu] = ["hi", "ur"].map(|tag| Language::from_tag(tag).unwrap());
        let mut seen = 0;
        let mut news = async || {
            let choices = store.since(seen).await.unwrap();
            seen = choices.revision;
            (choices.are_all, choices.chosen)
        };
        for user in [1, 2] {
            store.save(UserId(user), hindi).await.unwrap();
        }
        let both = [(UserId(1), hindi), (UserId(2), hindi)];
        assert_eq!(news().await, (true, both.into()));
        store.delete(UserId(3)).await.unwrap();
        assert_eq!(news().await, (false, [].into()));
        store.save(UserId(2), urdu).await.unwrap();
        assert_eq!(news().await, (false, [(UserId(2), urdu)].into()));
        store.delete(UserId(1)).await.unwrap();
        assert_eq!(news().await, (true, [(UserId(2), urdu)].into()));
    }

    #[tokio::test]
    async fn a_choice_stored_under_schema_5_is_found() {
        let scratch = Scratch::released(5);
        let choices = LanguageStore(scratch.open().await).since(0).await.unwrap();
        assert_eq!(
            choices.chosen[&UserId(1_586_140_520_382_464_003)].tag(),
            "ur"
        );
    }
}
