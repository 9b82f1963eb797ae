//! What a table's result means to its contest.

use super::entrants::Status;
use super::{Contest, EntrantId, Format, Match};
use crate::game::rules::Colour;
use crate::id::{GameId, UserId};
use crate::tables::table::{Attendance, Entry, Finished, GameResult, Phase, Players, Table};
use crate::time::Moment;

/// What a seat scores at a night: for whoever played a contested game, a point for each seat
/// behind them whose person came.
pub fn night_points(result: &GameResult, colour: Colour) -> u32 {
    let mut entries = result.entries.iter();
    let own = entries.find(|entry| entry.colour == colour);
    if !result.is_contested || !own.is_some_and(Entry::has_played) {
        return 0;
    }
    let behind = entries.filter(|entry| entry.attendance != Attendance::NeverCame);
    behind.count() as u32
}

/// The seats that can go on in a tournament, best first. To leave is to withdraw, and nobody goes
/// on from a table at which nobody played.
pub fn may_go_through(result: &GameResult) -> impl Iterator<Item = Colour> {
    let has_a_player = result.players().next().is_some();
    let stayed = result.entries.iter().filter(move |entry| {
        has_a_player && matches!(entry.attendance, Attendance::Played | Attendance::Absent)
    });
    stayed.map(|entry| entry.colour)
}

/// A table's result, with the entrant in each seat. Somebody who has been forgotten has none.
pub(super) struct Verdict {
    pub result: GameResult,
    pub seats: Vec<(EntrantId, Entry)>,
}

impl Contest {
    /// Counts a table's result, once. It has none if it could not be played or its game is lost.
    pub fn decide(&mut self, game: GameId, finished: Option<&Finished>, now: Moment) {
        let verdict = finished.map(|it| self.verdict(it.result(), it.seats.players()));
        if let Some(verdict) = &verdict {
            self.count_leavers(game, verdict, now);
        }
        let Some(table) = self.matches.take(game) else {
            return;
        };
        match (&mut self.format, &verdict) {
            (Format::Night(night), Some(verdict)) => night.score(verdict, now),
            (Format::Night(night), None) => night.put_back(&table),
            (Format::Tournament(tournament), Some(verdict)) => tournament.decide(game, verdict),
            (Format::Tournament(tournament), None) => {
                tournament.decide_unplayed(&table, &self.entrants, &mut self.matches);
            }
            (Format::Pickup(pickup), _) => {
                if verdict.is_none() {
                    pickup.put_back(&table, now);
                }
                return self.matches.give_up_threads();
            }
        }
        let Some(Verdict { result, seats }) = verdict else {
            return;
        };
        let everybody: Vec<_> = seats.iter().map(|&(entrant, _)| entrant).collect();
        self.entrants.note_opponents(&everybody);
        for (entrant, entry) in seats {
            if result.is_contested && entry.has_played() {
                self.entrants.note_competed(entrant);
            }
        }
    }

    /// Takes in whoever has left a game that is still in play. For a pick-up game, what counts is
    /// who is ready, and that it has begun.
    pub fn note_progress(&mut self, table: &Table, now: Moment) {
        match (&mut self.format, &table.phase, table.result()) {
            (Format::Pickup(pickup), Phase::ReadyCheck(check), _) => {
                pickup.note_ready(check, &self.entrants);
            }
            (Format::Pickup(_), ..) => {
                self.matches.take(table.id);
                self.matches.give_up_threads();
            }
            (.., Some(result)) => {
                self.count_leavers(table.id, &self.verdict(result, table.players()), now);
            }
            (.., None) => {}
        }
    }

    /// The people whom a table is still waiting for, although they have no seat there any more.
    pub fn to_unseat(&self, planned: &Match, table: &Table) -> Vec<UserId> {
        if self.pickup().is_some() && !table.is_ready_check() {
            return Vec::new();
        }
        let has_a_seat = |user| {
            let entrant = self.entrants.of_if_in(user);
            entrant.is_some_and(|entrant| planned.seats.contains(&entrant))
        };
        let users = table.players().people().map(|(_, person)| person.id);
        users
            .filter(|&user| table.has_a_game_for(user) && !has_a_seat(user))
            .collect()
    }

    fn count_leavers(&mut self, game: GameId, verdict: &Verdict, now: Moment) {
        for &(entrant, entry) in &verdict.seats {
            if entry.attendance != Attendance::Left || !self.matches.note_leaver(game, entrant) {
                continue;
            }
            match &mut self.format {
                Format::Night(night) => night.sit_out(entrant, now),
                Format::Tournament(_) if self.entrants.is_in(entrant) => {
                    self.entrants.set_status(entrant, Status::Withdrawn);
                }
                Format::Tournament(_) | Format::Pickup(_) => {}
            }
        }
    }

    fn verdict(&self, result: GameResult, players: Players<'_>) -> Verdict {
        let with_entrant = |&entry: &Entry| {
            let entrant = self.entrants.of(players.person(entry.colour)?.id)?;
            Some((entrant, entry))
        };
        let seats = result.entries.iter().filter_map(with_entrant).collect();
        Verdict { result, seats }
    }
}
