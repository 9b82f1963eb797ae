//! The language that each person has chosen. All are held in memory, so that no answer waits for
//! the database to learn its language.

use std::collections::HashMap;
use std::sync::{Arc, Weak};
use std::time::Duration;

use parking_lot::RwLock;
use tokio::sync::Mutex;
use tokio::time::sleep;

use crate::id::{UserId, Venue};
use crate::language::Language;
use crate::tables::Tables;
use crate::tables::store::{Error, ServerStore};
use crate::tables::table::Table;

/// How soon a choice that was made through another process takes effect in this one.
const RELOAD_EVERY: Duration = Duration::from_mins(1);

pub struct Languages {
    store: Arc<dyn ServerStore>,
    chosen: RwLock<HashMap<UserId, Language>>,
    /// Held through a reload, whose older copy would undo a change made meanwhile.
    reloading: Mutex<()>,
}

impl Languages {
    pub fn start(store: Arc<dyn ServerStore>) -> Arc<Self> {
        let languages = Arc::new(Self {
            store,
            chosen: RwLock::default(),
            reloading: Mutex::default(),
        });
        tokio::spawn(keep_loaded(Arc::downgrade(&languages)));
        languages
    }

    pub fn of(&self, user: UserId) -> Option<Language> {
        self.chosen.read().get(&user).copied()
    }

    pub async fn choose(&self, user: UserId, language: Language) -> Result<(), Error> {
        self.store.save_language(user, language).await?;
        let _reloaded = self.reloading.lock().await;
        self.chosen.write().insert(user, language);
        Ok(())
    }

    /// Drops a choice that the store has deleted.
    pub async fn forget(&self, user: UserId) {
        let _reloaded = self.reloading.lock().await;
        self.chosen.write().remove(&user);
    }

    async fn reload(&self) {
        let _reloading = self.reloading.lock().await;
        match self.store.languages().await {
            Ok(chosen) => *self.chosen.write() = chosen,
            Err(error) => tracing::warn!(%error, "cannot read people's languages"),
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

async fn keep_loaded(languages: Weak<Languages>) {
    while let Some(languages) = languages.upgrade() {
        languages.reload().await;
        drop(languages);
        sleep(RELOAD_EVERY).await;
    }
}
