//! End-to-end tests: the real binary against the local stand-in.
//!
//! `docs/standin.md` lists the environment variables that widen them.
#![cfg(test)]

mod backups;
mod club;
mod connections;
mod contests;
mod crashes;
mod demo;
mod desi;
mod faults;
mod forgetting;
mod games;
mod group_dms;
mod interruptions;
mod languages;
mod league;
mod lobby;
mod operating;
mod processes;
mod recovery;
mod refusals;
mod second_taps;
mod setup;
mod six_seats;
mod support;
mod themes;
mod threads;
