//! A lock for each key, which exists only while somebody holds it or waits for it.

use std::collections::HashMap;
use std::hash::Hash;
use std::sync::{Arc, Weak};

use tokio::sync::{Mutex, OwnedMutexGuard};

use crate::recent::prune_if_full;

pub struct Locks<K>(parking_lot::Mutex<HashMap<K, Weak<Mutex<()>>>>);

/// A place in the queue for one key's lock, given up when dropped. First come, first served.
pub struct PlaceInLine(Arc<Mutex<()>>);

impl<K> Default for Locks<K> {
    fn default() -> Self {
        Self(parking_lot::Mutex::default())
    }
}

impl<K: Hash + Eq> Locks<K> {
    pub async fn lock(&self, key: K) -> OwnedMutexGuard<()> {
        self.line_up(key).lock().await
    }

    pub fn line_up(&self, key: K) -> PlaceInLine {
        let mut locks = self.0.lock();
        prune_if_full(&mut locks, |lock| lock.strong_count() > 0);
        let known = locks.entry(key).or_default();
        let lock = known.upgrade().unwrap_or_default();
        *known = Arc::downgrade(&lock);
        PlaceInLine(lock)
    }
}

impl PlaceInLine {
    /// How many hold the lock or wait for it, this one included.
    pub fn queue_length(&self) -> usize {
        Arc::strong_count(&self.0)
    }

    pub async fn lock(self) -> OwnedMutexGuard<()> {
        self.0.lock_owned().await
    }
}

#[cfg(test)]
mod tests {
    use std::time::Duration;

    use tokio::time::timeout;

    use super::*;

    #[tokio::test(start_paused = true)]
    async fn only_the_same_key_waits_and_free_locks_do_not_pile_up() {
        let locks = Locks::default();
        let is_free = async |key| {
            timeout(Duration::from_secs(1), locks.lock(key))
                .await
                .is_ok()
        };
        let held = locks.lock(0).await;
        for other in 1..1000 {
            assert!(is_free(other).await);
        }
        assert!(!is_free(0).await && locks.0.lock().len() < 100);
        drop(held);
        assert!(is_free(0).await);
    }
}
