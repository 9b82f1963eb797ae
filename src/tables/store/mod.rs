//! The rows of tables, finished games, servers' defaults and the league.

mod activity;
mod archive;
mod defaults;
mod downtime;
mod forgetting;
mod live;
mod mentions;
mod renames;
mod restoring;
mod rivalries;
mod seasons;
mod standings;
#[cfg(test)]
pub mod tests;

pub use self::downtime::Heartbeat;
pub use self::mentions::Mentions;
pub use self::renames::{Rename, RenameStore};
pub use self::standings::count_title;
use crate::db::Database;

/// Tables and their games. Only their runner holds one, since it gives out seeds.
#[derive(Clone)]
pub struct TableStore(pub Database);

/// Each server's standings and seasons.
pub struct LeagueStore(Database);

impl TableStore {
    pub fn league(&self) -> LeagueStore {
        LeagueStore(self.0.clone())
    }
}
