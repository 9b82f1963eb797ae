//! A tournament: a sign-up, and then rounds that each halve the field.

use std::time::Duration;

use serde::{Deserialize, Serialize};

use super::partners::pair_off;
use super::results::{Verdict, may_go_through};
use super::{
    Cancelled, Conclusion, EntrantId, Entrants, Match, Matches, Refusal, Side, Stage, seating,
};
use crate::game::dice::{Dice, Seed};
use crate::id::{ContestId, GameId};
use crate::time::Moment;

const SIGN_UP_LIFE: Duration = Duration::from_hours(7 * 24);
/// By then, those who waited for a scheduled draw have gone.
const LATEST_DRAW: Duration = Duration::from_mins(30);

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Tournament {
    seed: Seed,
    /// The id of the request that made the first draw, or its own if it drew itself.
    pub salt: Option<String>,
    /// When it is given up, unless it has been drawn.
    pub expires_at: Moment,
    /// When it draws itself, if it does. Nobody can draw it sooner.
    #[serde(default)]
    pub draws_at: Option<Moment>,
    /// Those that have been drawn.
    pub rounds: Vec<Vec<DrawnTable>>,
    /// It was restored from a backup before its draw or during its final, so it gives no title.
    #[serde(default)]
    pub was_foreseeable: bool,
    /// It was drawn for two against two.
    #[serde(default)]
    is_in_pairs: bool,
}

/// One table of the bracket.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct DrawnTable {
    pub game: GameId,
    /// As drawn, and once it is decided, best first.
    pub seats: Vec<EntrantId>,
    pub is_decided: bool,
    /// Those who cannot go on from it, wherever they are ranked.
    #[serde(default)]
    barred: Vec<EntrantId>,
    /// Those who played its game, if it had one, or else those who were left to.
    #[serde(default)]
    players: Vec<EntrantId>,
    #[serde(default)]
    was_contested: bool,
}

impl DrawnTable {
    /// Those who can go on, best first. The place of somebody who cannot goes to the next.
    fn ranked(&self, entrants: &Entrants) -> impl Iterator<Item = EntrantId> {
        let seats = self.seats.iter().copied();
        seats.filter(|it| self.is_decided && entrants.is_in(*it) && !self.barred.contains(it))
    }

    /// What it comes to as a final. Only those who played take a medal.
    fn outcome(&self, entrants: &Entrants) -> Conclusion {
        let players = self.ranked(entrants).filter(|it| self.players.contains(it));
        let sides = entrants.sides(&players.collect::<Vec<_>>());
        if self.was_contested {
            Conclusion::of(sides)
        } else {
            Conclusion::undecided(&sides, entrants)
        }
    }

    fn going_through(&self, entrants: &Entrants) -> impl Iterator<Item = EntrantId> {
        let ranked = entrants.sides(&self.ranked(entrants).collect::<Vec<_>>());
        let places = places(entrants.sides(&self.seats).len());
        ranked.into_iter().take(places).flatten()
    }

    /// Whether it is the odd pair of its round, which goes through without playing.
    pub fn is_bye(&self, entrants: &Entrants) -> bool {
        entrants.sides(&self.seats).len() == 1
    }
}

/// How many sides go through from a table of that many.
const fn places(sides: usize) -> usize {
    if sides > 2 { 2 } else { 1 }
}

impl Tournament {
    pub const MOST_PEOPLE: usize = 64;

    pub(super) fn new(seed: Seed, now: Moment) -> Self {
        Self {
            seed,
            salt: None,
            expires_at: now + SIGN_UP_LIFE,
            draws_at: None,
            rounds: Vec::new(),
            was_foreseeable: false,
            is_in_pairs: false,
        }
    }

    pub(super) fn drawn_at(seed: Seed, draws_at: Moment) -> Self {
        Self {
            expires_at: draws_at + LATEST_DRAW,
            draws_at: Some(draws_at),
            ..Self::new(seed, draws_at)
        }
    }

    pub fn commitment(&self) -> String {
        self.seed.commitment()
    }

    pub const fn is_drawn(&self) -> bool {
        self.salt.is_some()
    }

    /// Who has gone on from a table of that round, or has won it if it is the final.
    pub fn through(&self, round: usize, table: &DrawnTable, entrants: &Entrants) -> Vec<EntrantId> {
        if let Some(next) = self.rounds.get(round + 1) {
            let is_next = |seat: &_| next.iter().any(|later| later.seats.contains(seat));
            return table.seats.iter().copied().filter(is_next).collect();
        }
        if !self.is_at_final() {
            return table.going_through(entrants).collect();
        }
        let ranked = entrants.sides(&table.outcome(entrants).named());
        ranked.into_iter().take(1).flatten().collect()
    }

    /// How many sides go on to a next round from that game's table.
    pub(super) fn places_at(&self, game: GameId, entrants: &Entrants) -> usize {
        let mut tables = self.rounds.last().into_iter().flatten();
        let table = tables.find(|table| table.game == game && !self.is_at_final());
        table.map_or(0, |table| places(entrants.sides(&table.seats).len()))
    }

    /// The number of seats at each table of each round that is yet to be drawn, if nobody withdraws.
    pub fn rounds_to_come(&self) -> Vec<Vec<usize>> {
        let last = self.rounds.last().into_iter().flatten();
        let sizes: Vec<_> = last.map(|table| table.seats.len()).collect();
        let side = if self.is_in_pairs { 2 } else { 1 };
        let next = |sizes: &Vec<usize>| {
            let through = sizes.iter().map(|seats| places(seats.div_ceil(side))).sum();
            let tables = seating::table_sizes(through, seating::sides_at_a_table(self.is_in_pairs));
            (sizes.len() > 1).then(|| tables.map(|sides| sides * side).collect())
        };
        std::iter::successors(next(&sizes), next).collect()
    }

    fn is_at_final(&self) -> bool {
        self.rounds.last().is_some_and(|last| last.len() == 1)
    }

    /// Whether they can still win.
    pub(super) fn is_in(&self, entrant: EntrantId, entrants: &Entrants) -> bool {
        self.rounds.last().into_iter().flatten().any(|table| {
            table.going_through(entrants).any(|other| other == entrant)
                || !table.is_decided && table.seats.contains(&entrant)
        })
    }

    pub(super) fn reveal(&self) -> String {
        self.seed.reveal()
    }

    pub(super) fn wake_at(&self) -> Option<Moment> {
        (!self.is_drawn()).then_some(self.draws_at.unwrap_or(self.expires_at))
    }

    pub(super) fn begin(
        &mut self,
        salt: String,
        entrants: &Entrants,
        in_pairs: bool,
    ) -> Result<(), Refusal> {
        if self.is_drawn() {
            return Err(Refusal::AlreadyDrawn);
        }
        // Two people would make one pair.
        if entrants.all_in().len() < 2 + usize::from(in_pairs) {
            return Err(Refusal::TooFew);
        }
        self.is_in_pairs = in_pairs;
        self.salt = Some(salt);
        Ok(())
    }

    /// Draws one whose time has come, or gives the outcome if it cannot be.
    pub(super) fn begin_if_due(
        &mut self,
        id: ContestId,
        entrants: &Entrants,
        in_pairs: bool,
        now: Moment,
    ) -> Option<Conclusion> {
        self.draws_at.filter(|&at| at <= now && !self.is_drawn())?;
        if self.expires_at <= now {
            return Some(Conclusion::Cancelled(Cancelled::MissedDraw));
        }
        let refused = self.begin(id.to_string(), entrants, in_pairs).err();
        refused.map(|_| Conclusion::Cancelled(Cancelled::TooFew))
    }

    /// Seats that the ranking lacks come after it, as they were drawn.
    pub(super) fn decide(&mut self, game: GameId, verdict: &Verdict<'_>) {
        self.was_foreseeable |= verdict.result.was_restored && self.is_at_final();
        let Some(table) = self.table_mut(game) else {
            return;
        };
        let rank = |seat| verdict.seats.iter().position(|&(it, _)| it == seat);
        table
            .seats
            .sort_by_key(|&seat| rank(seat).unwrap_or(usize::MAX));
        let may_go_through = may_go_through(verdict.finished);
        for &(entrant, entry) in &verdict.seats {
            if !may_go_through.contains(&entry.colour) {
                table.barred.push(entrant);
            } else if entry.has_played() {
                table.players.push(entrant);
            }
        }
        table.was_contested = verdict.result.is_contested;
        table.is_decided = true;
    }

    /// The last side left at a table has a walkover. A game that has been lost is played again,
    /// since nothing could rank its people.
    pub(super) fn decide_unplayed(
        &mut self,
        unplayed: &Match,
        entrants: &Entrants,
        matches: &mut Matches,
    ) {
        let Some(table) = self.table_mut(unplayed.game) else {
            return;
        };
        let mut left = table.seats.clone();
        left.retain(|&entrant| entrants.is_in(entrant));
        match (entrants.sides(&left).len(), unplayed.stage) {
            (2.., Stage::Open(_)) => return table.game = matches.plan(left),
            (2.., _) => table.barred = left,
            _ => table.players = left,
        }
        table.is_decided = true;
    }

    pub(super) fn unless_foreseeable(&self, outcome: Conclusion) -> Conclusion {
        if self.was_foreseeable && self.is_drawn() {
            Conclusion::Cancelled(Cancelled::Restored)
        } else {
            outcome
        }
    }

    fn table_mut(&mut self, game: GameId) -> Option<&mut DrawnTable> {
        let mut tables = self.rounds.iter_mut().flatten();
        tables.find(|table| table.game == game)
    }

    /// Draws a round once the last is decided, or gives the outcome if none is needed.
    pub(super) fn advance(
        &mut self,
        entrants: &mut Entrants,
        matches: &mut Matches,
        now: Moment,
    ) -> Option<Conclusion> {
        let Some(salt) = self.salt.clone() else {
            return (self.expires_at <= now)
                .then_some(Conclusion::Cancelled(Cancelled::NeverDrawn));
        };
        let seed = self.seed.clone();
        let dice = Dice { salt, seed };
        let mut field = match self.rounds.last().map(Vec::as_slice) {
            _ if !matches.is_empty() => return None,
            None if self.is_in_pairs => draw_partners(&dice, entrants),
            None => entrants.sides(&entrants.all_in()),
            Some([last]) => return Some(last.outcome(entrants)),
            Some(tables) => {
                let through = tables.iter().flat_map(|one| one.going_through(entrants));
                entrants.sides(&through.collect::<Vec<_>>())
            }
        };
        if field.len() < 2 {
            return Some(Conclusion::undecided(&field, entrants));
        }
        dice.shuffle(&format!("round{}", self.rounds.len() + 1), &mut field);
        if self.is_in_pairs && field.len() % 2 == 1 {
            self.put_bye_last(&mut field, entrants);
        }
        let tables = seating::seat_sides(&field, self.is_in_pairs, entrants);
        matches.sort_threads();
        let drawn = tables.into_iter().map(|seats| DrawnTable {
            game: matches.plan(seats.clone()),
            seats,
            is_decided: false,
            barred: Vec::new(),
            players: Vec::new(),
            was_contested: false,
        });
        self.rounds.push(drawn.collect());
        None
    }

    /// The last side has the bye, so that must be one that has had none, if there is any.
    fn put_bye_last(&self, field: &mut [Side], entrants: &Entrants) {
        let tables = self.rounds.iter().flatten();
        let byes: Vec<_> = tables.filter(|table| table.is_bye(entrants)).collect();
        let has_had_one = |one: &EntrantId| byes.iter().any(|bye| bye.seats.contains(one));
        if let Some(index) = field.iter().rposition(|side| !side.iter().any(has_had_one)) {
            field[index..].rotate_left(1);
        }
    }
}

/// Pairs those who have no partner, by lot. An odd one stays alone, to play with a computer.
fn draw_partners(dice: &Dice, entrants: &mut Entrants) -> Vec<Side> {
    let mut sides = entrants.as_agreed(&entrants.all_in());
    dice.shuffle("partners", &mut sides);
    let sides = pair_off(sides, usize::MAX);
    for side in &sides {
        entrants.team_up(side);
    }
    sides
}
