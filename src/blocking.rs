//! Computing for milliseconds in the middle of a task, without holding up the others.

use tokio::runtime::{Handle, RuntimeFlavor};
use tokio::task::block_in_place;

/// Hands this worker's other tasks to another thread while `work` runs. Unlike `spawn_blocking`,
/// it lets `work` borrow, and leaves the order of events alone on the simulation's one thread.
pub fn off_the_workers<T>(work: impl FnOnce() -> T) -> T {
    match Handle::try_current().map(|runtime| runtime.runtime_flavor()) {
        Ok(RuntimeFlavor::MultiThread) => block_in_place(work),
        _ => work(),
    }
}
