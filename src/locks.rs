//! A lock for each channel or contest, out of a fixed set.

use tokio::sync::{Mutex, MutexGuard};

/// Ids that share a lock only wait a moment for each other.
const COUNT: usize = 64;

pub struct Locks([Mutex<()>; COUNT]);

impl Default for Locks {
    fn default() -> Self {
        Self(std::array::from_fn(|_| Mutex::default()))
    }
}

impl Locks {
    pub async fn lock(&self, id: u64) -> MutexGuard<'_, ()> {
        // An id's upper bits are its time, which is what varies.
        self.0[(id >> 22) as usize % COUNT].lock().await
    }
}
