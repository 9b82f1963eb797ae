//! What a table's result means to its contest.

use super::entrants::Status;
use super::{Contest, EntrantId, Format, Match};
use crate::game::rules::Colour;
use crate::id::{GameId, UserId};
use crate::tables::table::{
    Attendance, Entry, Finished, GameResult, Phase, Player, Players, Table,
};
use crate::time::Moment;

/// What a seat scores at a night: for a person who played a contested game, a point for each
/// opposing person behind them who came.
pub fn night_points(finished: &Finished, colour: Colour) -> u32 {
    let result = finished.result();
    let mut entries = of_people(finished, &result);
    let own = entries.find(|entry| entry.colour == colour);
    if !result.is_contested || !own.is_some_and(|own| own.has_played()) {
        return 0;
    }
    let beaten = entries.filter(|entry| {
        entry.attendance != Attendance::NeverCame && !are_allied(finished, colour, entry.colour)
    });
    beaten.count() as u32
}

/// The seats that go on in a tournament, when that many sides do.
pub fn going_through(finished: &Finished, sides: usize) -> Vec<Colour> {
    let mut seats = may_go_through(finished);
    let best: Vec<_> = seats.iter().copied().take(sides).collect();
    seats.retain(|&seat| best.iter().any(|&it| are_allied(finished, it, seat)));
    seats
}

/// The seats that can go on, best first. To leave is to withdraw, and nobody goes on from a table
/// at which nobody played.
pub(super) fn may_go_through(finished: &Finished) -> Vec<Colour> {
    let result = finished.result();
    let has_a_player = of_people(finished, &result).any(|entry| entry.has_played());
    let stayed = of_people(finished, &result).filter(|entry| {
        has_a_player && matches!(entry.attendance, Attendance::Played | Attendance::Absent)
    });
    stayed.map(|entry| entry.colour).collect()
}

/// The result without the computers that partner people who are alone.
fn of_people(finished: &Finished, result: &GameResult) -> impl Iterator<Item = Entry> {
    let players = finished.seats.players();
    let entries = result.entries.iter().copied();
    entries.filter(move |entry| players.get(entry.colour).and_then(Player::level).is_none())
}

fn are_allied(finished: &Finished, one: Colour, other: Colour) -> bool {
    one == other || finished.game.state().position().are_allied(one, other)
}

/// A table's result, with the entrant in each seat. Somebody who has been forgotten has none.
pub(super) struct Verdict<'a> {
    pub finished: &'a Finished,
    pub result: GameResult,
    pub seats: Vec<(EntrantId, Entry)>,
}

impl Verdict<'_> {
    /// From 0. Teammates have the rank of the better of them.
    pub fn rank_of_side(&self, colour: Colour) -> usize {
        let entries = self.result.entries.iter();
        let ahead = entries.take_while(|it| !are_allied(self.finished, it.colour, colour));
        ahead.count()
    }
}

impl Contest {
    /// Counts a table's result, once. It has none if it could not be played or its game is lost.
    pub fn decide(&mut self, game: GameId, finished: Option<&Finished>, now: Moment) {
        let verdict = finished.map(|finished| {
            let result = finished.result();
            Verdict {
                seats: self.seats(&result, finished.seats.players()),
                finished,
                result,
            }
        });
        if let Some(verdict) = &verdict {
            self.count_leavers(game, &verdict.seats, now);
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
                    pickup.put_back(&table, &self.entrants, now);
                }
                return self.matches.give_up_threads();
            }
        }
        let Some(Verdict { result, seats, .. }) = verdict else {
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
                self.count_leavers(table.id, &self.seats(&result, table.players()), now);
            }
            (.., None) => {}
        }
    }

    /// Those whom a table still names, although they have been removed from the contest.
    pub fn to_remove(&self, table: &Table) -> Vec<UserId> {
        let users = table.players().people().map(|(_, person)| person.id);
        let is_removed = |entrant| self.entrants.shown(entrant).is_none();
        users
            .filter(|&user| self.entrants.of(user).is_some_and(is_removed))
            .collect()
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

    /// Whether both of a pair have left a game in play. Computers would play it on for them.
    pub fn is_walkover(&self, table: &Table) -> bool {
        let planned = self.matches.get(table.id);
        let sides = planned.map(|it| self.entrants.sides_in(&it.seats).len());
        self.is_in_pairs() && table.play().is_some() && sides == Some(1)
    }

    fn count_leavers(&mut self, game: GameId, seats: &[(EntrantId, Entry)], now: Moment) {
        for &(entrant, entry) in seats {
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

    fn seats(&self, result: &GameResult, players: Players<'_>) -> Vec<(EntrantId, Entry)> {
        let with_entrant = |&entry: &Entry| {
            let entrant = self.entrants.of(players.get(entry.colour)?.account()?.id)?;
            Some((entrant, entry))
        };
        result.entries.iter().filter_map(with_entrant).collect()
    }
}
