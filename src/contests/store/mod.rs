//! Where contests are kept.

#[cfg(test)]
pub mod memory;
mod sql;
#[cfg(test)]
mod tests;

use async_trait::async_trait;

use super::contest::Contest;
use crate::id::{ChannelId, ContestId, Shard, UserId};
use crate::tables::store::Error;

/// The simulation has its own, held to the same test.
#[async_trait]
pub trait ContestStore: Send + Sync {
    /// A contest that cannot be read is set aside, and reads as none.
    async fn load_contest(&self, id: ContestId) -> Result<Option<Contest>, Error>;

    /// Durably stores a contest, and the title of a champion whom this change makes. Fails with
    /// [`Error::Conflict`] unless `before` is what is stored, or if the channel has another running.
    async fn commit_contest(&self, before: Option<&Contest>, after: &Contest) -> Result<(), Error>;

    async fn find_contests(&self, which: Which) -> Result<Vec<ContestId>, Error>;

    async fn delete_contest(&self, id: ContestId) -> Result<(), Error>;
}

/// A selection of contests.
#[derive(Clone, Copy, Debug)]
pub enum Which {
    RunningIn(ChannelId),
    /// Ended or not.
    On(Shard),
    /// At least those that hold that person's id.
    Naming(UserId),
}
