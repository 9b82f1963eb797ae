//! A map that threads share and that stays within a number of bytes.

use std::collections::HashMap;
use std::hash::Hash;
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};

pub struct Cache<K, V> {
    cap: usize,
    /// The bytes that a key and its value own on the heap.
    weigh: fn(&K, &V) -> usize,
    held: Mutex<Held<K, V>>,
}

struct Held<K, V> {
    entries: HashMap<K, Arc<V>>,
    bytes: usize,
}

impl<K: Hash + Eq, V> Cache<K, V> {
    /// An entry's share of a half-empty table, its `Arc`, and the allocator's own bookkeeping.
    const OVERHEAD: usize = 3 * size_of::<(K, Arc<V>)>() + size_of::<V>() + 96;

    pub fn new(cap: usize, weigh: fn(&K, &V) -> usize) -> Self {
        let held = Mutex::new(Held {
            entries: HashMap::new(),
            bytes: 0,
        });
        Self { cap, weigh, held }
    }

    /// The key's value. `make` runs unlocked, so a miss holds up no other thread.
    pub fn get(&self, key: K, make: impl FnOnce(&K) -> V) -> Arc<V> {
        if let Some(value) = self.lock().entries.get(&key) {
            return Arc::clone(value);
        }
        let value = Arc::new(make(&key));
        let cost = self.cost(&key, &value);
        if cost <= self.cap {
            let mut held = self.lock();
            while held.bytes + cost > self.cap {
                self.thin(&mut held);
            }
            if held.entries.insert(key, Arc::clone(&value)).is_none() {
                held.bytes += cost;
            }
        }
        value
    }

    /// Drops every fourth entry, which in a hash map is a random quarter. Tables take turns, so
    /// dropping the least recently used would drop exactly what is needed next.
    fn thin(&self, held: &mut Held<K, V>) {
        let Held { entries, bytes } = held;
        let mut kept = [false, true, true, true].into_iter().cycle();
        for (key, value) in entries.extract_if(|_, _| kept.next() == Some(false)) {
            *bytes -= self.cost(&key, &value);
        }
    }

    fn cost(&self, key: &K, value: &V) -> usize {
        Self::OVERHEAD + (self.weigh)(key, value)
    }

    fn lock(&self) -> MutexGuard<'_, Held<K, V>> {
        self.held.lock().unwrap_or_else(PoisonError::into_inner)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn cache() -> Cache<usize, Vec<u8>> {
        Cache::new(100_000, |_, value| value.len())
    }

    #[test]
    fn a_value_is_made_once() {
        let cache = cache();
        cache.get(1, |_| vec![1]);
        assert_eq!(*cache.get(1, |_| vec![2]), [1]);
    }

    #[test]
    fn the_cap_holds_whatever_is_added() {
        let cache = cache();
        for size in (0..3_000).chain([99_000, 200_000, 3_001]) {
            assert_eq!(cache.get(size, |&size| vec![0; size]).len(), size);
            let held = cache.lock();
            let real: usize = held.entries.values().map(|value| value.len()).sum();
            assert!(real <= held.bytes && held.bytes <= 100_000, "at {size}");
        }
        assert!(cache.lock().entries.contains_key(&3_001));
    }
}
