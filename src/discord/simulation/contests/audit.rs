//! What must hold of a contest, judged from the games that the tables stored.

use std::collections::{BTreeMap, BTreeSet};

use crate::contests::contest::{Contest, Format, Outcome};
use crate::id::{GameId, UserId};
use crate::tables::store::memory::Contents;
use crate::tables::table::{Finished, SeededTable};

#[derive(Default)]
pub struct Audit {
    pub latest: Option<Contest>,
    /// How often each person has been seated.
    pub seatings: BTreeMap<UserId, usize>,
    /// Those whose earlier games no longer count as theirs.
    pub forgotten: BTreeSet<UserId>,
    pub violations: Vec<String>,
    opened: BTreeSet<GameId>,
}

impl Audit {
    /// Takes a contest's table that has just been stored for the first time.
    pub fn note_opened(&mut self, table: &SeededTable, stored: &Contents) {
        if !self.opened.insert(table.id) {
            self.violations
                .push(format!("table {} was opened twice", table.id));
        }
        for (_, person) in table.players().people() {
            *self.seatings.entry(person.id).or_default() += 1;
            let tables = stored.tables.values();
            let theirs = tables.filter(|other| {
                let is_seated = other.players().colour_of(person.id).is_some();
                other.contest.is_some() && !other.is_over() && is_seated
            });
            if theirs.count() > 1 && !self.forgotten.contains(&person.id) {
                self.violations
                    .push(format!("{} is at two tables", person.id));
            }
        }
    }

    pub fn tables_opened(&self) -> usize {
        self.opened.len()
    }

    /// Checks a contest that has a champion against its games.
    pub fn check_results(&self, stored: &Contents) {
        let contest = self.latest.as_ref().unwrap();
        let Some(Outcome::Won(podium)) = &contest.outcome else {
            return;
        };
        let games = stored.games.iter().map(|(_, game)| game);
        let games: Vec<_> = games
            .filter(|game| self.opened.contains(&game.id))
            .collect();
        assert_eq!(games.len(), self.opened.len(), "a game was not waited for");
        let user = |entrant| Some(contest.entrants.person(entrant)?.id);
        match &contest.format {
            Format::Night(night) => {
                let standings = night.standings(&contest.entrants);
                for &(entrant, score) in &standings {
                    let user = user(entrant).unwrap();
                    let behind = games.iter().filter_map(|game| {
                        let ranked = ranked_users(game);
                        Some(ranked.len() - 1 - ranked.iter().position(|&it| it == user)?)
                    });
                    let counted = (behind.clone().count() as u32, behind.sum::<usize>() as u32);
                    assert!(
                        (score.games, score.points) == counted || self.forgotten.contains(&user),
                        "the points of {user} do not add up"
                    );
                }
                let most = standings.iter().map(|(_, score)| score.points).max();
                let is_in = contest.entrants.is_in(podium[0]);
                assert!(!is_in || most == Some(night.score_of(podium[0]).points));
            }
            Format::Tournament(tournament) => {
                for (round, tables) in tournament.rounds.iter().enumerate() {
                    for table in tables {
                        let Some(game) = games.iter().find(|game| game.id == table.game) else {
                            continue;
                        };
                        let through = tournament.through(round, table, &contest.entrants);
                        let stayed = table.seats.iter().filter(|&&it| contest.entrants.is_in(it));
                        let (on, out): (Vec<_>, Vec<_>) =
                            stayed.partition(|it| through.contains(it));
                        let places = if tables.len() == 1 {
                            1
                        } else {
                            table.seats.len().div_ceil(2)
                        };
                        assert!(through.len() <= places);
                        let standing = |&&entrant: &&_| {
                            let colour = game.seats.of(user(entrant)?).ok()?.colour;
                            let rank = game.game.standings().iter().position(|&it| it == colour);
                            Some((game.never_came(colour), rank))
                        };
                        let worst_on = on.iter().filter_map(standing).max();
                        let best_out = out.iter().filter_map(standing).min();
                        assert!(
                            best_out.is_none() || through.len() == places && worst_on < best_out,
                            "the wrong people went through from game {}",
                            game.id
                        );
                    }
                }
            }
        }
    }
}

fn ranked_users(finished: &Finished) -> Vec<UserId> {
    let seats = finished.game.standings().into_iter();
    seats
        .filter_map(|colour| finished.seats.get(colour)?.user())
        .collect()
}
