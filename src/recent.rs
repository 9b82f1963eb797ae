//! A map that forgets each entry after a while.

use std::collections::HashMap;
use std::hash::Hash;
use std::time::Duration;

use parking_lot::Mutex;
use tokio::time::Instant;

pub struct Recent<K, V> {
    life: Duration,
    entries: Mutex<HashMap<K, (Instant, V)>>,
}

impl<K: Hash + Eq, V> Recent<K, V> {
    pub fn new(life: Duration) -> Self {
        Self {
            life,
            entries: Mutex::default(),
        }
    }

    pub fn get(&self, key: &K) -> Option<V>
    where
        V: Clone,
    {
        let entries = self.entries.lock();
        let (at, value) = entries.get(key)?;
        (at.elapsed() < self.life).then(|| value.clone())
    }

    /// Gives the value that the key had, unless that was too long ago.
    pub fn replace(&self, key: K, value: V) -> Option<V> {
        let now = Instant::now();
        let mut entries = self.entries.lock();
        prune_if_full(&mut entries, |(at, _)| now - *at < self.life);
        let (at, old) = entries.insert(key, (now, value))?;
        (now - at < self.life).then_some(old)
    }
}

/// Drops old entries only when the map would grow, which spreads the cost thin.
pub fn prune_if_full<K: Hash + Eq, V>(
    map: &mut HashMap<K, V>,
    mut keep: impl FnMut(&mut V) -> bool,
) {
    if map.len() == map.capacity() {
        map.retain(|_, value| keep(value));
        map.reserve(map.len());
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[tokio::test(start_paused = true)]
    async fn entries_lapse_and_do_not_pile_up() {
        let recent = Recent::new(Duration::from_secs(10));
        assert_eq!(recent.replace(0, 'a'), None);
        assert_eq!(recent.replace(0, 'b'), Some('a'));
        for key in 1..1000 {
            tokio::time::advance(Duration::from_secs(1)).await;
            recent.replace(key, 'c');
        }
        assert_eq!(recent.replace(989, 'd'), None);
        assert!(recent.entries.lock().len() < 100);
    }
}
