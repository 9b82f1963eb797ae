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
        let mut held = self.held.lock();
        if let Some(value) = held.young.get(&key) {
            return Arc::clone(value);
        }
        let from_old = held.old.remove(&key);
        drop(held);
        let value = from_old.unwrap_or_else(|| Arc::new(make(&key)));
        self.keep(key, Arc::clone(&value));
        value
    }

    fn keep(&self, key: K, value: Arc<V>) {
        let cost = Self::OVERHEAD + (self.weigh)(&key, &value);
        let room = self.cap / 2;
        if cost > room {
            return;
        }
        let mut held = self.held.lock();
        let idle = (held.young_bytes + cost > room).then(|| held.start_generation());
        if held.young.insert(key, value).is_none() {
            held.young_bytes += cost;
        }
        // Freeing thousands of entries takes milliseconds, for which nobody else should wait.
        drop(held);
        drop(idle);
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
