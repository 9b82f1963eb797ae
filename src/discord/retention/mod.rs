//! Deleting what may no longer be kept: people who have asked to be forgotten, and servers that
//! have removed the bot. Both reach the rows of tables, contests and languages alike.

mod forgetting;
mod requests;
mod restoring;
mod server_store;
mod servers;
#[cfg(test)]
mod tests;

pub(super) use self::forgetting::Forgetting;
pub use self::restoring::forget_again;
pub(super) use self::servers::{ServerNews, Servers};
