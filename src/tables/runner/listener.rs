//! What the tables tell whoever shows them, and what they can be told in return.

use std::sync::Arc;

use crate::id::{ChannelId, Shard};
use crate::tables::table::Table;

/// Hears each table's notices in order. It must not wait, since the table's owner is calling.
pub trait Listener: Send + Sync {
    fn hear(self: Arc<Self>, notice: Notice);
}

#[derive(Clone)]
pub enum Notice {
    /// The table as the store has it. It may have changed since the listener last heard of it.
    Loaded(Arc<Table>),
    /// A change has been committed. A game's end is the change that gives it a result.
    Changed {
        table: Arc<Table>,
        /// Somebody asked for it, and is about to get the reply.
        was_requested: bool,
    },
    /// A person's time is up. It is said again every few seconds, until the listener calls
    /// [`super::Tables::time_out`] or gives time back: only it knows what the player could see.
    Overdue(Arc<Table>),
    /// The table after [`super::Tables::give_back`], at the same version.
    GivenBack(Arc<Table>),
    /// The channel no longer has a table.
    Removed(ChannelId),
    /// The table has left memory. Nothing more is heard of it until it is loaded.
    Unloaded(ChannelId),
    /// The shard's clocks run again after a start or an outage.
    ServedAgain(Shard),
}

/// How long a table's players will be unable to see it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Unseen {
    /// Its channel or server is gone, so it closes.
    ForGood,
    /// Its channel is out of reach, so it pauses.
    ForNow,
}
