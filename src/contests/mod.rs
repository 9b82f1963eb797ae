//! Who plays whom next, at a game night or in a tournament. A [`Contest`] changes by pure steps.
//! [`Contests`] stores each step, opens the tables that it plans, and reads their results from the
//! store, so that a crash at any moment opens no table twice and misses no ending.

pub mod contest;
mod runner;
pub mod schedule;
mod store;

pub use runner::{Acted, Contests, Listener, ThreadError, ThreadSource};
pub use store::ContestStore;
