//! Whatever people do at a table or in a contest, every reader of a result agrees, and nobody
//! gains by not playing. What each person did is counted here, apart from the tables.

use std::collections::{BTreeMap, BTreeSet};
use std::time::Duration;

use rand::rngs::Xoshiro256PlusPlus;
use rand::seq::IndexedRandom;
use rand::{RngExt, SeedableRng};

use super::{Content, Restrictions, words};
use crate::contests::contest::tests::{ORGANISER, night, tournament};
use crate::contests::contest::{self, Contest, Format};
use crate::game::rules::{Colour, Mode};
use crate::id::{GameId, UserId};
use crate::tables::league;
use crate::tables::table::tests::{START, begun, surroundings};
use crate::tables::table::{Action, Ruling, SeededTable, StartOptions};

/// A table, and what its people have done there.
struct Watched {
    table: SeededTable,
    own_choices: BTreeMap<u64, u32>,
    acted: BTreeSet<u64>,
    let_time_run_out: BTreeSet<u64>,
}

struct Crowd {
    rng: Xoshiro256PlusPlus,
    /// How likely each person is to answer when asked.
    diligence: BTreeMap<u64, f64>,
}

impl Crowd {
    fn new(seed: u64) -> Self {
        let mut rng = Xoshiro256PlusPlus::seed_from_u64(seed);
        let habits = [0.0, 0.0, 0.4, 0.6, 1.0, 1.0, 1.0];
        let diligence = (1..=9).map(|user| (user, *habits.choose(&mut rng).unwrap()));
        Self {
            diligence: diligence.collect(),
            rng,
        }
    }

    /// A press, a silence, a leave, a stop or the deletion of the table's channel.
    fn act(&mut self, watched: &mut Watched) {
        let table = &mut watched.table;
        let people: Vec<_> = table.players().people().map(|(_, it)| it.id.0).collect();
        let anybody = *people.choose(&mut self.rng).unwrap();
        let is_about = self.rng.random_bool(self.diligence[&anybody]);
        match (self.rng.random_range(0..400), table.awaited()) {
            (0, _) => *table = table.stopped(table.since).unwrap(),
            (1, _) => drop(table.ask(0, Action::Stop)),
            (2..5, _) if is_about => {
                if table.ask(anybody, Action::Leave).is_ok() {
                    watched.acted.insert(anybody);
                }
            }
            (5..8, _) if is_about => drop(table.ask(anybody, Action::Stop)),
            (8..100, _) if is_about => drop(table.ask(anybody, Action::Show)),
            (100..370, _) if table.is_ready_check() => {
                if is_about && table.ask(anybody, Action::Ready { seen: u64::MAX }).is_ok() {
                    watched.acted.insert(anybody);
                }
            }
            (_, Some(user)) if self.rng.random_bool(self.diligence[&user]) => {
                let is_a_choice = table.played().state().must_move();
                *watched.own_choices.entry(user).or_default() += u32::from(is_a_choice);
                watched.acted.insert(user);
                table.advance();
            }
            (_, Some(user)) => {
                watched.let_time_run_out.insert(user);
                table.time_out();
            }
            (_, None) => table.wake(),
        }
    }
}

impl Watched {
    fn new(table: SeededTable) -> Self {
        Self {
            table,
            own_choices: BTreeMap::new(),
            acted: BTreeSet::new(),
            let_time_run_out: BTreeSet::new(),
        }
    }

    fn user(&self, colour: Colour) -> Option<u64> {
        Some(self.table.players().person(colour)?.id.0)
    }

    fn own_choices(&self, user: u64) -> u32 {
        self.own_choices.get(&user).copied().unwrap_or(0)
    }

    fn never_came(&self, user: u64) -> bool {
        self.let_time_run_out.contains(&user) && !self.acted.contains(&user)
    }

    fn played(&self, user: u64) -> bool {
        let colour = self.table.players().colour_of(UserId(user));
        colour.zip(self.table.game()).is_some_and(|(colour, game)| {
            !game.has_left(colour) && 2 * self.own_choices(user) >= game.tally(colour).choices
        })
    }

    fn is_contested(&self) -> bool {
        self.own_choices.values().filter(|&&own| own >= 5).count() >= 2
    }

    fn check_the_readers(&self, with_review: bool) {
        let Some(finished) = self.table.finished() else {
            return;
        };
        let result = finished.result();
        let winners: Vec<_> = result.winners().collect();
        let is_absent = |&colour: &Colour| self.user(colour).is_some_and(|it| !self.played(it));
        assert!(
            !winners.iter().any(is_absent),
            "somebody won without playing"
        );

        let message = super::table(&self.table, Restrictions::default());
        let named = |line: &str| -> Vec<_> {
            let seats = result.entries.iter().map(|entry| entry.colour);
            seats
                .filter(|&it| line.contains(words::symbol(it)))
                .collect()
        };
        let mut lines = message.text.lines().filter(|line| !line.starts_with("-#"));
        assert_eq!(named(lines.next().unwrap()), winners, "{}", message.text);
        let Some(Content::Board(scene)) = message.file.map(|file| file.content) else {
            panic!("no picture")
        };
        let placings: Vec<_> = self.table.placings().collect();
        for (entry, row) in result.entries.iter().zip(lines) {
            let medal = (1..=4).find(|&place| row.starts_with(words::medal(place)));
            assert_eq!(
                (named(row), medal),
                (vec![entry.colour], scene.medals[entry.colour])
            );
            let user = self.user(entry.colour);
            let counted = placings.iter().find(|it| Some(it.person.id.0) == user);
            if user.is_some() && result.counts && medal.is_some() {
                assert_eq!(counted.map(|it| it.place), medal);
            }
            assert!(counted.is_none_or(|it| (it.place == 1) == winners.contains(&entry.colour)));
        }

        let rated = league::rate(finished, |_| None);
        let best = rated.iter().map(|(_, rating)| rating.points()).max();
        for (user, rating) in &rated {
            let has_left = !self.table.has_a_seat_for(*user);
            assert!(user.0 == 1 || has_left || !self.never_came(user.0));
            let is_behind_a_player =
                !self.played(user.0) && rated.iter().any(|it| self.played(it.0.0));
            assert!(!is_behind_a_player || Some(rating.points()) < best);
        }

        if with_review {
            let review = finished.review();
            let last = review.chances.last().unwrap();
            assert!(winners.iter().all(|&winner| last[winner] == 1.0));
            for (colour, person) in self.table.players().people() {
                assert!(review.seats[colour].choices <= self.own_choices(person.id.0));
            }
            let text = super::review(finished, &review, None).text;
            let mut praised = text.lines().take(2).flat_map(named);
            assert!(!praised.any(|colour| is_absent(&colour)), "{text}");
        }
    }
}

#[test]
fn every_reader_of_a_game_agrees_and_nobody_wins_without_playing() {
    let mut overruled = 0;
    for seed in 0..150 {
        let mut crowd = Crowd::new(seed);
        let teams = seed % 5 == 0;
        let people = crowd.rng.random_range(2..=4);
        let options = StartOptions {
            mode: Some(if seed % 5 == 1 {
                Mode::Quick
            } else {
                Mode::Sprint
            }),
            auto_roll: Some(seed % 3 > 0),
            teams: Some(teams),
            computers: teams.then_some(4 - people as u8),
            ..StartOptions::default()
        };
        let mut watched = Watched::new(begun(seed, people, options));
        while !watched.table.is_over() {
            crowd.act(&mut watched);
        }
        watched.check_the_readers(seed % 8 == 0);
        let (game, result) = (watched.table.played(), watched.table.result().unwrap());
        overruled += usize::from(result.winners().any(|it| game.place(it) != Some(1)));
    }
    assert!(
        overruled >= 10,
        "the result overruled the rules {overruled} times"
    );
}

/// Runs a contest as its driver does, and gives every table that it opened.
fn run(contest: &mut Contest, crowd: &mut Crowd) -> Vec<Watched> {
    let mut tables: BTreeMap<GameId, Watched> = BTreeMap::new();
    for round in 0.. {
        let now = START + Duration::from_secs(20 * round);
        let user = crowd.rng.random_range(1..=9);
        let (asker, action) = match crowd.rng.random_range(0..1200) {
            0 => (ORGANISER, contest::Action::Cancel),
            1..5 => (user, contest::Action::Leave { confirmed: true }),
            5..8 => (ORGANISER, contest::Action::Remove(UserId(user))),
            _ => (user, contest::Action::Enter),
        };
        contest.ask(asker, action).ok();
        contest.advance(now);
        contest.open_tables();
        let undecided = contest.matches.clone();
        for planned in undecided.iter() {
            if let Some((opening, options)) = contest.opening(planned) {
                let open = || SeededTable::open(&opening, options, &surroundings(round)).unwrap();
                tables
                    .entry(planned.game)
                    .or_insert_with(|| Watched::new(open()));
            }
            let Some(watched) = tables.get_mut(&planned.game) else {
                contest.decide(planned.game, None, now);
                continue;
            };
            let unseated = contest.to_unseat(planned, &watched.table);
            let rulings = unseated.iter().map(|&user| Ruling::Unseat(user));
            for ruling in rulings.chain(contest.is_over().then_some(Ruling::CallOff)) {
                let table = &mut watched.table;
                *table = table.ruled(ruling, table.since).unwrap_or(table.clone());
            }
            assert!(
                !unseated
                    .iter()
                    .any(|&user| watched.table.has_a_game_for(user))
            );
            if contest.is_over() {
                assert!(!watched.table.is_ready_check());
            } else if watched.table.is_over() {
                contest.decide(planned.game, watched.table.finished(), now);
            } else {
                crowd.act(watched);
                contest.note_progress(&watched.table, now);
            }
        }
        if contest.is_over() {
            break;
        }
    }
    tables.into_values().collect()
}

#[test]
fn no_point_title_medal_or_next_round_comes_without_playing() {
    let (mut titles, mut walkovers) = (0, 0);
    for seed in 0..80 {
        let mut crowd = Crowd::new(seed);
        let mut contest = if seed % 4 == 0 { night() } else { tournament() };
        contest.enter_all(1..=crowd.rng.random_range(2..=9));
        contest.ask(ORGANISER, contest::Action::Draw).unwrap();
        let tables = run(&mut contest, &mut crowd);
        tables
            .iter()
            .for_each(|table| table.check_the_readers(false));

        let user = |entrant| contest.entrants.person(entrant).unwrap().id.0;
        let earned = |user| {
            tables
                .iter()
                .filter(move |it| it.is_contested() && it.played(user))
        };
        let outcome = contest.outcome.as_ref().unwrap();
        for entrant in contest.podium().concat() {
            assert!(
                earned(user(entrant)).count() > 0,
                "seed {seed}: {outcome:?}"
            );
        }
        titles += usize::from(!contest.champions().is_empty());
        walkovers += usize::from(matches!(outcome, contest::Conclusion::Walkover { .. }));
        match &contest.format {
            Format::Pickup(_) => unreachable!(),
            Format::Night(night) => {
                for (entrant, score) in night.standings(&contest.entrants) {
                    let shown = earned(user(entrant)).map(|it| points_shown(it, user(entrant)));
                    assert_eq!(score.points, shown.sum::<u32>(), "seed {seed}");
                }
            }
            Format::Tournament(tournament) => {
                for (round, drawn) in tournament.rounds.iter().enumerate() {
                    for drawn in drawn {
                        let table = tables.iter().find(|it| it.table.id == drawn.game);
                        for entrant in tournament.through(round, drawn, &contest.entrants) {
                            assert!(!table.is_some_and(|it| it.never_came(user(entrant))));
                        }
                    }
                }
            }
        }
    }
    assert!(
        titles >= 20 && walkovers >= 5,
        "{titles} titles, {walkovers} walkovers"
    );
}

/// The points that a night's last board says that person has won.
fn points_shown(watched: &Watched, user: u64) -> u32 {
    let text = super::table(&watched.table, Restrictions::default()).text;
    let row = text
        .lines()
        .rfind(|line| line.contains(&format!("Player {user}")));
    let points = row.and_then(|row| row.split_once("**+")?.1.split(' ').next()?.parse().ok());
    points.unwrap_or(0)
}
