//! The principles of a lobby and a game, held over random sequences of everything that can happen.

use std::collections::BTreeSet;
use std::time::Duration;

use rand::rngs::Xoshiro256PlusPlus;
use rand::seq::IndexedRandom;
use rand::{RngExt, SeedableRng};

use super::*;
use crate::computer::Level;
use crate::game::rules::{Mode, Rules};

const PEOPLE: u64 = 6;

/// A table, and what its people have done as an onlooker would note it.
struct Story {
    rng: Xoshiro256PlusPlus,
    table: SeededTable,
    now: Moment,
    agreed: BTreeSet<u64>,
    forgotten: BTreeSet<u64>,
    host_acted_at: Moment,
    games: u32,
}

impl Story {
    fn new(seed: u64) -> Self {
        let table = begun(seed, 2 + seed % 3, StartOptions::default());
        Self {
            rng: Xoshiro256PlusPlus::seed_from_u64(seed),
            table: table.stopped(START).unwrap(),
            now: START,
            agreed: BTreeSet::new(),
            forgotten: BTreeSet::new(),
            host_acted_at: START,
            games: 0,
        }
    }

    fn take_a_step(&mut self) {
        let before = self.table.clone();
        let user = self.rng.random_range(1..=PEOPLE);
        self.now =
            self.now + Duration::from_secs(*[0, 1, 1, 1, 5, 45].choose(&mut self.rng).unwrap());
        if self.table.is_over() {
            self.open_the_next(user);
        } else if self.table.wake_at() <= self.now {
            self.table = self.table.woken(self.now).unwrap();
        } else if self.rng.random_bool(0.01) {
            self.forget(user);
        } else if let Some(awaited) = self.table.awaited().filter(|_| self.rng.random_bool(0.8)) {
            let first = self.table.played().state().moves().iter().next();
            let action = first.map_or(Action::Roll { step: None }, |one| Action::Move {
                selection: one.into(),
                step: None,
            });
            self.request(awaited, action).unwrap();
        } else {
            let action = self.any_action();
            self.request(user, action).ok();
        }
        self.check(&before);
    }

    fn open_the_next(&mut self, user: u64) {
        let id = self.table.id.0 + 1000;
        let short = Rules {
            start_out: 4,
            pieces_to_win: 1,
            capture_bonus: self.rng.random(),
            roll_first: self.rng.random(),
            pairs: self.rng.random(),
            ..Rules::CLASSIC
        };
        let surroundings = Surroundings {
            defaults: Options {
                rules: short,
                ..Options::default()
            },
            now: self.now,
            ..surroundings(id)
        };
        let opening = opening(id, user);
        let rematch = self.table.finished().filter(|_| self.rng.random_bool(0.6));
        let rematch =
            rematch.and_then(|last| SeededTable::rematch(&opening, last, &surroundings).ok());
        self.table = rematch.unwrap_or_else(|| {
            SeededTable::open(&opening, StartOptions::default(), &surroundings).unwrap()
        });
        self.agreed = [user].into();
        self.forgotten.remove(&user);
        self.host_acted_at = self.now;
    }

    fn forget(&mut self, user: u64) {
        self.forgotten.insert(user);
        if let Some(next) = self.table.forgetting(UserId(user), self.now) {
            self.table = next;
        }
    }

    fn any_action(&mut self) -> Action {
        let colour = Colour::ALL.choose(&mut self.rng).copied();
        let other = UserId(self.rng.random_range(1..=PEOPLE));
        let actions = [
            Action::Join(None),
            Action::Join(None),
            Action::Join(colour),
            Action::Ready { seen: u64::MAX },
            Action::Ready { seen: 1 },
            Action::AddComputer(Level::Easy),
            Action::RemoveComputer,
            Action::Remove(other),
            Action::SwapPartners,
            Action::Change(Change::Teams(self.rng.random_bool(0.2))),
            Action::Change(Change::Mode(Mode::Quick)),
            Action::Begin {
                lucky: None,
                fast: self.rng.random_bool(0.3),
            },
            Action::Leave,
            Action::Stop,
            Action::Finish,
            Action::Show,
        ];
        actions.choose(&mut self.rng).unwrap().clone()
    }

    fn request(&mut self, user: u64, action: Action) -> Result<Answer, Refusal> {
        let before = self.table.clone();
        let request = Request {
            id: RequestId(self.rng.random()),
            person: Person {
                name: format!("Player {user} at {}", self.now.0),
                ..person(user)
            },
            moderator: user == PEOPLE,
            game: None,
            action,
        };
        let (next, answer) = before.decide(&request, self.now);
        self.table = next.unwrap_or(before.clone());
        if let (Some(lobby), Ok(Answer::Changed)) = (before.lobby(), &answer) {
            self.note_agreement(lobby, &request);
        }
        if let (Some(lobby), Err(Refusal::NotHost)) = (before.lobby(), &answer) {
            let is_idle = self.now - self.host_acted_at >= Duration::from_mins(2);
            assert!(
                !(request.moderator || is_idle && lobby.seats.of(UserId(user)).is_ok()),
                "an absent host blocks a lobby"
            );
        }
        if let (Ok(Answer::Changed), Some(colour)) =
            (&answer, self.table.players().colour_of(UserId(user)))
        {
            assert_eq!(
                self.table.players().person(colour),
                Some(&request.person),
                "a seat has an old name"
            );
        }
        answer
    }

    fn note_agreement(&mut self, lobby: &Lobby, request: &Request) {
        let user = request.person.id;
        let changes_the_game = matches!(
            request.action,
            Action::Change(_)
                | Action::AddComputer(_)
                | Action::RemoveComputer
                | Action::SwapPartners
        );
        if changes_the_game && lobby.rematch_of.is_some() {
            self.agreed.clear();
        }
        self.agreed.insert(user.0);
        if matches!(request.action, Action::Join(_)) {
            self.forgotten.remove(&user.0);
        }
        if self.table.lobby().is_some_and(|lobby| lobby.host == user) {
            self.host_acted_at = self.now;
        }
    }

    fn check(&mut self, before: &SeededTable) {
        let table = &self.table;
        assert_eq!(
            &SeededTable::from_json(&table.to_json().unwrap()).unwrap(),
            table
        );
        let people: BTreeSet<_> = table
            .players()
            .people()
            .map(|(_, person)| person.id.0)
            .collect();
        assert_eq!(
            people.len(),
            table.players().people().count(),
            "somebody has two seats"
        );
        if table
            .milestones()
            .is_some_and(|milestones| milestones.began == table.version)
        {
            assert!(
                people.is_subset(&self.agreed),
                "{people:?} play, and {:?} agreed",
                self.agreed
            );
            self.games += 1;
        }
        if table.play().is_none() {
            assert!(
                people.is_disjoint(&self.forgotten),
                "somebody forgotten is named"
            );
        }
        assert!(
            table
                .placings()
                .all(|placing| !self.forgotten.contains(&placing.person.id.0))
        );
        if let Some(lobby) = table.lobby() {
            if before.lobby().is_some_and(|old| old.host != lobby.host) {
                self.host_acted_at = self.now;
            }
            assert!(lobby.seats.of(lobby.host).is_ok(), "a lobby has no host");
            assert_eq!(
                table.since, self.host_acted_at,
                "others' presses extend a lobby"
            );
            let is_anybody_awaited = lobby.seats.iter().any(|seat| !seat.status.ready);
            assert!(
                is_anybody_awaited || lobby.rematch_of.is_none(),
                "a rematch stalls"
            );
            assert!(lobby.held_until.is_none_or(
                |until| table.wake_at() <= until && until - self.now <= Duration::from_mins(1)
            ));
        }
        if let Some((cast, needed)) = table.play().map(|play| play.votes(table.policy.quorum)) {
            assert!(
                cast.len() < needed,
                "a vote has carried, and the game goes on"
            );
        }
        if let Some(game) = table.game() {
            let has_a_winner = game.state().has_winner();
            assert!(!(has_a_winner && game.was_stopped()), "a loss was erased");
            assert!(table.result().unwrap().counts || table.placings().next().is_none());
        }
    }
}

#[test]
fn the_principles_hold_whatever_people_do() {
    let mut games = 0;
    for seed in 1..=40 {
        let mut story = Story::new(seed);
        (0..400).for_each(|_| story.take_a_step());
        games += story.games;
    }
    assert!(games > 100, "only {games} games began");
}
