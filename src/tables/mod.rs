//! Who plays what, where, until when, and with what result.

pub mod league;
pub mod runner;
pub mod store;
pub mod table;
