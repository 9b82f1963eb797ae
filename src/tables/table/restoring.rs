//! A table that comes back from a backup. Its game may since have ended, and shown its seed.

use std::sync::Arc;

use super::{Phase, SeededTable};

impl SeededTable {
    /// The next version, whose game rates nobody and gives no points or title.
    pub fn restored(mut self) -> Self {
        let table = Arc::make_mut(&mut self.table);
        table.version += 1;
        table.remarks.was_restored = true;
        if let Phase::Play(play) = &mut table.phase {
            play.was_restored = true;
        }
        self
    }
}
