//! A map that threads share and that stays within a number of bytes.
//!
//! `quick_cache` would keep whatever first filled it, used or not, in preference to newer entries.

use std::hash::Hash;
use std::sync::Arc;

use foldhash::{HashMap, HashMapExt};
use parking_lot::Mutex;

pub struct Cache<K, V> {
    cap: usize,
    /// The bytes that a key and its value own on the heap.
    weigh: fn(&K, &V) -> usize,
    held: Mutex<Held<K, V>>,
}

/// Two generations. When the young one has half the bytes, the old one is dropped and the young
/// one takes its place. What is used moves back to the young one, so only idle entries go.
struct Held<K, V> {
    young: HashMap<K, Arc<V>>,
    young_bytes: usize,
    old: HashMap<K, Arc<V>>,
}

impl<K: Hash + Eq, V> Cache<K, V> {
    /// An entry's share of a half-empty table, its `Arc`, and the allocator's own bookkeeping.
    const OVERHEAD: usize = 2 * size_of::<(K, Arc<V>)>() + size_of::<V>() + 80;

    pub fn new(cap: usize, weigh: fn(&K, &V) -> usize) -> Self {
        let held = Mutex::new(Held {
            young: HashMap::new(),
            young_bytes: 0,
            old: HashMap::new(),
        });
        Self { cap, weigh, held }
    }

    /// The key's value. `make` runs unlocked, so a miss holds up no other thread.
    pub fn get(&self, key: K, make: impl FnOnce(&K) -> V) -> Arc<V> {
        self.find(&key).unwrap_or_else(|| {
            let value = Arc::new(make(&key));
            self.keep(key, value)
        })
    }

    /// As [`Self::get`], but a new value waits in `trial` and comes here only if it is asked for
    /// again. So a flood of values that are used once pushes out none that are shared.
    pub fn get_after_trial(&self, trial: &Self, key: K, make: impl FnOnce(&K) -> V) -> Arc<V> {
        self.find(&key).unwrap_or_else(|| match trial.remove(&key) {
            Some(value) => self.keep(key, value),
            None => {
                let value = Arc::new(make(&key));
                trial.keep(key, value)
            }
        })
    }

    fn find(&self, key: &K) -> Option<Arc<V>> {
        let mut held = self.held.lock();
        if let Some(value) = held.young.get(key) {
            return Some(Arc::clone(value));
        }
        let (key, value) = held.old.remove_entry(key)?;
        drop(held);
        Some(self.keep(key, value))
    }

    /// Its bytes stay counted until its generation goes.
    fn remove(&self, key: &K) -> Option<Arc<V>> {
        let mut held = self.held.lock();
        held.young.remove(key).or_else(|| held.old.remove(key))
    }

    fn keep(&self, key: K, value: Arc<V>) -> Arc<V> {
        let cost = Self::OVERHEAD + (self.weigh)(&key, &value);
        let room = self.cap / 2;
        if cost > room {
            return value;
        }
        let mut held = self.held.lock();
        let idle = (held.young_bytes + cost > room).then(|| held.start_generation());
        if held.young.insert(key, Arc::clone(&value)).is_none() {
            held.young_bytes += cost;
        }
        // Freeing thousands of entries takes milliseconds, for which nobody else should wait.
        drop(held);
        drop(idle);
        value
    }
}

impl<K, V> Held<K, V> {
    /// Returns the entries that are dropped.
    fn start_generation(&mut self) -> HashMap<K, Arc<V>> {
        self.young_bytes = 0;
        std::mem::replace(&mut self.old, std::mem::take(&mut self.young))
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn cache() -> Cache<usize, Vec<u8>> {
        Cache::new(100_000, |_, value| value.len())
    }

    #[test]
    fn what_is_in_use_is_made_once_and_what_is_idle_is_dropped() {
        let cache = cache();
        cache.get(0, |_| vec![1]);
        for key in 1..1_000 {
            cache.get(key, |_| vec![0; 1_000]);
            assert_eq!(*cache.get(0, |_| vec![2]), [1]);
        }
        assert_eq!(*cache.get(1, |_| vec![2]), [2]);
    }

    #[test]
    fn values_that_are_used_once_push_out_none_that_was_used_twice() {
        let shared = cache();
        let trial = cache();
        let get = |key, fill| shared.get_after_trial(&trial, key, |_| vec![fill; 1_000])[0];
        assert_eq!([get(0, 1), get(0, 2), get(1, 1)], [1, 1, 1]);
        for key in 2..1_000 {
            get(key, 0);
        }
        assert_eq!([get(0, 2), get(1, 2)], [1, 2]);
    }

    #[test]
    fn the_cap_holds_whatever_is_added() {
        let cache = cache();
        for size in (0..3_000).chain([49_000, 49_001, 49_002, 200_000]) {
            assert_eq!(cache.get(size, |&size| vec![0; size]).len(), size);
            let held = cache.held.lock();
            let values = held.young.values().chain(held.old.values());
            assert!(
                values.map(|value| value.len()).sum::<usize>() <= 100_000,
                "at {size}"
            );
        }
    }
}
