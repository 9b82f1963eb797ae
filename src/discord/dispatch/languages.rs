//! The language that each person has chosen. All are held in memory, so that no answer waits for
//! the database to learn its language.

use std::collections::HashMap;
use std::sync::{Arc, Weak};
use std::time::Duration;

use parking_lot::RwLock;
use tokio::sync::Mutex;
use tokio::time::sleep;

use super::language_store::LanguageStore;
use crate::db::{Database, Error};
use crate::id::{UserId, Venue};
use crate::language::Language;
use crate::tables::Tables;
use crate::tables::table::Table;

/// How soon a choice that was made through another process takes effect in this one.
const CATCH_UP_EVERY: Duration = Duration::from_mins(1);

pub struct Languages {
    store: LanguageStore,
    chosen: RwLock<HashMap<UserId, Language>>,
    /// The last revision that has been read. It is held while more are, since their older copy
    /// would undo a change made meanwhile.
    seen: Mutex<u64>,
}

impl Languages {
    pub fn start(database: Database) -> Arc<Self> {
        let languages = Arc::new(Self {
            store: LanguageStore(database),
            chosen: RwLock::default(),
            seen: Mutex::default(),
        });
        tokio::spawn(keep_up(Arc::downgrade(&languages)));
        languages
    }

    pub fn of(&self, user: UserId) -> Option<Language> {
        self.chosen.read().get(&user).copied()
    }

    pub async fn choose(&self, user: UserId, language: Language) -> Result<(), Error> {
        self.store.save(user, language).await?;
        let _caught_up = self.seen.lock().await;
        self.chosen.write().insert(user, language);
        Ok(())
    }

    /// Deletes a person's choice.
    pub async fn forget(&self, user: UserId) -> Result<(), Error> {
        self.store.delete(user).await?;
        let _caught_up = self.seen.lock().await;
        self.chosen.write().remove(&user);
        Ok(())
    }

    /// Reads what has changed in the store.
    pub async fn catch_up(&self) {
        let mut seen = self.seen.lock().await;
        let choices = match self.store.since(*seen).await {
            Ok(choices) => choices,
            Err(error) => return tracing::warn!(%error, "cannot read people's languages"),
        };
        *seen = choices.revision;
        if choices.are_all {
            *self.chosen.write() = choices.chosen;
        } else {
            self.chosen.write().extend(choices.chosen);
        }
    }
}

/// The language of the table in use, or else of the server.
pub async fn local(tables: &Tables, venue: Venue, in_use: Option<&Table>) -> Option<Language> {
    match in_use {
        Some(table) => Some(table.language()),
        None => tables.defaults(venue).await.ok()?.language,
    }
}

async fn keep_up(languages: Weak<Languages>) {
    while let Some(languages) = languages.upgrade() {
        languages.catch_up().await;
        drop(languages);
        sleep(CATCH_UP_EVERY).await;
    }
}
