//! Contests in memory, for tests on paused time.

use std::collections::BTreeMap;

use async_trait::async_trait;
use parking_lot::Mutex;

use super::{ContestStore, Which};
use crate::contests::contest::Contest;
use crate::id::ContestId;
use crate::tables::store::Error;

#[derive(Default)]
pub struct MemoryContests(pub Mutex<BTreeMap<ContestId, Contest>>);

#[async_trait]
impl ContestStore for MemoryContests {
    async fn load_contest(&self, id: ContestId) -> Result<Option<Contest>, Error> {
        Ok(self.0.lock().get(&id).cloned())
    }

    async fn commit_contest(&self, before: Option<&Contest>, after: &Contest) -> Result<(), Error> {
        let mut contests = self.0.lock();
        let version = |contest: &Contest| contest.version;
        let is_in_the_way = |other: &Contest| other.channel == after.channel && !other.is_over();
        if contests.get(&after.id).map(version) != before.map(version)
            || before.is_none() && contests.values().any(is_in_the_way)
        {
            return Err(Error::Conflict);
        }
        contests.insert(after.id, after.clone());
        Ok(())
    }

    async fn find_contests(&self, which: Which) -> Result<Vec<ContestId>, Error> {
        let is_wanted = |contest: &&Contest| match which {
            Which::RunningIn(channel) => contest.channel == channel && !contest.is_over(),
            Which::On(shard) => shard.serves(contest.venue(contest.channel)),
            Which::Naming(user) => {
                contest.organiser == Some(user) || contest.entrants.of(user).is_some()
            }
        };
        let contests = self.0.lock();
        Ok(contests
            .values()
            .filter(is_wanted)
            .map(|one| one.id)
            .collect())
    }

    async fn delete_contest(&self, id: ContestId) -> Result<(), Error> {
        self.0.lock().remove(&id);
        Ok(())
    }
}
