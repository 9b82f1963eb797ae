//! Who plays what, where, until when, and with what result. Nothing here knows how a table is
//! shown: requests come in through [`Tables`], and a [`Listener`] hears of every change.

pub mod league;
pub mod length;
pub mod rating;
mod runner;
pub mod store;
pub mod table;

pub use runner::{Listener, Notice, Reply, Services, Tables, Unfulfilled, Unseen};
