//! A contest's undecided tables, and the threads that they are played in.

use std::collections::{BTreeSet, VecDeque};
use std::ops::Deref;

use serde::{Deserialize, Serialize};
use sha2::{Digest, Sha256};

use super::EntrantId;
use crate::id::{ChannelId, ContestId, GameId};

/// A table that a contest has planned and not yet counted.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Match {
    /// Fixed before the table opens, so that it can be looked for after a crash.
    pub game: GameId,
    pub seats: Vec<EntrantId>,
    pub stage: Stage,
    /// Those who have been seen to leave its game. They are no longer among its seats.
    #[serde(default)]
    pub leavers: Vec<EntrantId>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Stage {
    /// It waits for a thread.
    Planned,
    /// Its table may or may not have been opened there.
    Placed(ChannelId),
    Open(ChannelId),
}

impl Stage {
    pub const fn thread(self) -> Option<ChannelId> {
        match self {
            Self::Planned => None,
            Self::Placed(thread) | Self::Open(thread) => Some(thread),
        }
    }
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Matches {
    contest: ContestId,
    undecided: Vec<Match>,
    planned: u64,
    /// In the order in which they are to be used.
    free_threads: VecDeque<ChannelId>,
    threads_made: u64,
    /// Those that it has given up. Schema 8 does not keep them.
    #[serde(default)]
    lost_threads: Vec<ChannelId>,
}

impl Deref for Matches {
    type Target = [Match];

    fn deref(&self) -> &[Match] {
        &self.undecided
    }
}

impl Matches {
    pub(super) const fn new(contest: ContestId) -> Self {
        Self {
            contest,
            undecided: Vec::new(),
            planned: 0,
            free_threads: VecDeque::new(),
            threads_made: 0,
            lost_threads: Vec::new(),
        }
    }

    pub fn get(&self, game: GameId) -> Option<&Match> {
        self.iter().find(|table| table.game == game)
    }

    pub fn seating(&self, entrant: EntrantId) -> Option<&Match> {
        self.iter().find(|table| table.seats.contains(&entrant))
    }

    /// The table that has waited longest for a thread.
    pub fn first_planned(&self) -> Option<&Match> {
        self.iter().find(|table| table.stage == Stage::Planned)
    }

    pub fn free_thread(&self) -> Option<ChannelId> {
        self.free_threads.front().copied()
    }

    /// The thread that was opened with the contest, if no table was ever planned.
    pub fn unused_thread(&self) -> Option<ChannelId> {
        self.free_thread().filter(|_| !self.has_ever_planned())
    }

    pub const fn has_ever_planned(&self) -> bool {
        self.planned > 0
    }

    /// Those whose tables have no thread yet.
    pub(super) fn without_a_thread(&self) -> impl Iterator<Item = EntrantId> {
        let planned = self.iter().filter(|table| table.stage == Stage::Planned);
        planned.flat_map(|table| table.seats.iter().copied())
    }

    /// From 1.
    pub const fn next_thread_number(&self) -> u64 {
        self.threads_made.saturating_add(1)
    }

    /// Whether any thread is free, or will be.
    pub fn has_a_thread(&self) -> bool {
        self.free_thread().is_some() || self.iter().any(|table| table.stage != Stage::Planned)
    }

    /// Oldest first.
    pub(super) fn every_thread(&self) -> Vec<ChannelId> {
        let in_use = self.iter().filter_map(|table| table.stage.thread());
        let others = self.free_threads.iter().chain(&self.lost_threads).copied();
        in_use
            .chain(others)
            .collect::<BTreeSet<_>>()
            .into_iter()
            .collect()
    }

    /// Takes a new thread, unless it is known.
    pub fn add_thread(&mut self, thread: ChannelId) {
        let is_in_use = self.iter().any(|one| one.stage.thread() == Some(thread));
        if !is_in_use && !self.free_threads.contains(&thread) {
            self.threads_made = self.next_thread_number();
            self.free_threads.push_back(thread);
        }
    }

    /// Gives up a thread that has gone, is locked, or has somebody else's game.
    pub fn lose_thread(&mut self, thread: ChannelId) {
        self.lost_threads.push(thread);
        self.free_threads.retain(|&free| free != thread);
        for table in &mut self.undecided {
            if table.stage == Stage::Placed(thread) {
                table.stage = Stage::Planned;
            }
        }
    }

    /// Gives a free thread to the table that has waited longest.
    pub fn place(&mut self, thread: ChannelId) {
        let mut tables = self.undecided.iter_mut();
        if let Some(table) = tables.find(|table| table.stage == Stage::Planned)
            && self.free_threads.contains(&thread)
        {
            self.free_threads.retain(|&free| free != thread);
            table.stage = Stage::Placed(thread);
        }
    }

    pub fn note_open(&mut self, game: GameId) {
        if let Some(table) = self.undecided.iter_mut().find(|table| table.game == game)
            && let Stage::Placed(thread) = table.stage
        {
            table.stage = Stage::Open(thread);
        }
    }

    /// Other games take their interaction's id, and those are close together. A hash is far from all.
    pub(super) fn plan(&mut self, seats: Vec<EntrantId>) -> GameId {
        self.planned = self.planned.saturating_add(1);
        let hash = Sha256::digest(format!("{}:{}", self.contest, self.planned));
        let number = hash
            .iter()
            .fold(0, |high, &byte| high << 8 | u64::from(byte));
        // The store's numbers are signed.
        let game = GameId(number >> 1);
        self.undecided.push(Match {
            game,
            seats,
            stage: Stage::Planned,
            leavers: Vec::new(),
        });
        game
    }

    /// Leaves the free threads to those who have played there, for their rematches.
    pub(super) fn give_up_threads(&mut self) {
        self.free_threads.clear();
        self.lost_threads.clear();
    }

    /// Gives out the free threads in the order of their numbers, to agree with a bracket's.
    pub(super) fn sort_threads(&mut self) {
        self.free_threads.make_contiguous().sort_unstable();
    }

    pub(super) fn unseat(&mut self, entrant: EntrantId) {
        for table in &mut self.undecided {
            table.seats.retain(|&seat| seat != entrant);
        }
    }

    /// Notes that somebody has left that game, and says whether this is news.
    pub(super) fn note_leaver(&mut self, game: GameId, entrant: EntrantId) -> bool {
        let is_news = |table: &&mut Match| table.game == game && !table.leavers.contains(&entrant);
        let Some(table) = self.undecided.iter_mut().find(is_news) else {
            return false;
        };
        table.seats.retain(|&seat| seat != entrant);
        table.leavers.push(entrant);
        true
    }

    pub(super) fn drop_planned(&mut self) {
        self.undecided.retain(|table| table.stage != Stage::Planned);
    }

    /// Takes a table that has been decided, and frees its thread.
    pub(super) fn take(&mut self, game: GameId) -> Option<Match> {
        let index = self.iter().position(|table| table.game == game)?;
        let table = self.undecided.remove(index);
        self.free_threads.extend(table.stage.thread());
        Some(table)
    }
}
