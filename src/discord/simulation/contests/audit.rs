//! What must hold of a contest, judged from the games that the tables stored.

use std::collections::{BTreeMap, BTreeSet};

use crate::contests::contest::{Contest, Format};
use crate::discord::simulation::database::Contents;
use crate::id::{GameId, UserId};
use crate::tables::table::{Attendance, Entry, Finished, SeededTable};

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
                let is_seated = other.has_a_game_for(person.id);
                other.policy.sequel.contest().is_some() && is_seated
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
        let Some(champions) = contest.podium().into_iter().next() else {
            return;
        };
        let champion = champions[0];
        assert!(champions.len() == 1 || contest.is_in_pairs() && champions.len() == 2);
        let games = stored.games.iter().map(|(_, game)| game);
        let games: Vec<_> = games
            .filter(|game| self.opened.contains(&game.id))
            .collect();
        assert!(contest.matches.is_empty(), "a game was not waited for");
        let user = |entrant| Some(contest.entrants.person(entrant)?.id);
        for champion in champions.iter().filter_map(|&one| user(one)) {
            let is_earned = |game: &&Finished| {
                game.result().is_contested
                    && entry(game, champion).is_some_and(|it| it.1.has_played())
            };
            assert!(games.iter().any(is_earned), "a title was not earned");
        }
        match &contest.format {
            Format::Pickup(_) => panic!("a queue has a champion"),
            Format::Night(night) => {
                let standings = night.standings(&contest.entrants);
                for &(entrant, score) in &standings {
                    let user = user(entrant).unwrap();
                    let behind = games.iter().filter_map(|game| {
                        let (result, (rank, own)) = (game.result(), entry(game, user)?);
                        let behind = result.entries[rank + 1..].iter();
                        let came = behind.filter(|it| {
                            let is_partner =
                                contest.is_in_pairs() && it.colour == own.colour.partner();
                            let level = game.seats.get(it.colour).unwrap().player.level();
                            it.attendance != Attendance::NeverCame && !is_partner && level.is_none()
                        });
                        (result.is_contested && own.has_played()).then(|| came.count() as u32)
                    });
                    assert!(
                        score.points == behind.sum::<u32>() || self.forgotten.contains(&user),
                        "the points of {user} do not add up"
                    );
                }
                let most = standings.iter().map(|(_, score)| score.points).max();
                let is_in = contest.entrants.is_in(champion);
                assert!(!is_in || most == Some(night.score_of(champion).points));
            }
            Format::Tournament(tournament) => {
                for (round, tables) in tournament.rounds.iter().enumerate() {
                    for table in tables {
                        let Some(game) = games.iter().find(|game| game.id == table.game) else {
                            continue;
                        };
                        let through = tournament.through(round, table, &contest.entrants);
                        let standing = |&entrant: &_| entry(game, user(entrant)?);
                        let stayed = table.seats.iter().filter(|&&it| contest.entrants.is_in(it));
                        let out = stayed.filter(|it| !through.contains(it));
                        let on: Vec<_> = through.iter().filter_map(standing).collect();
                        let best_out = out.filter_map(standing).map(|(rank, _)| rank).min();
                        let sides = |people| contest.entrants.sides(people).len();
                        assert!(sides(&through) <= sides(&table.seats).div_ceil(2));
                        // A pair goes by the better of its two.
                        let counted = if contest.is_in_pairs() { 1 } else { on.len() };
                        let worst_on = on.iter().take(counted).map(|&(rank, _)| rank).max();
                        assert!(
                            on.iter()
                                .all(|(_, entry)| entry.attendance != Attendance::NeverCame)
                                && best_out.is_none_or(|best_out| worst_on < Some(best_out)),
                            "the wrong people went through from game {}",
                            game.id
                        );
                    }
                }
            }
        }
    }
}

/// That person's entry in a game's result, with its index.
fn entry(finished: &Finished, user: UserId) -> Option<(usize, Entry)> {
    let colour = finished.seats.of(user).ok()?.colour;
    let mut entries = finished.result().entries.into_iter().enumerate();
    entries.find(|(_, entry)| entry.colour == colour)
}
