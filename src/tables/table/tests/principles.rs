//! The principles of a lobby and a game, held over random sequences of everything that can happen.

use std::collections::BTreeSet;
use std::time::Duration;

use rand::rngs::Xoshiro256PlusPlus;
use rand::seq::IndexedRandom;
use rand::{RngExt, SeedableRng};

use super::onlooker::Onlooker;
use super::*;
use crate::computer::Level;
use crate::game::rules::Arms;
use crate::game::rules::{Mode, Rules};

const PEOPLE: u64 = 6;
const DOZER: u64 = 2;

/// A table, and what its people have done as an onlooker would note it.
struct Story {
    rng: Xoshiro256PlusPlus,
    table: SeededTable,
    now: Moment,
    agreed: BTreeSet<u64>,
    forgotten: BTreeSet<u64>,
    host_acted_at: Moment,
    games: u32,
    onlooker: Onlooker,
    /// Its games begin at once and mostly run their course, with one player seldom looking.
    is_about_play: bool,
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
            onlooker: Onlooker::default(),
            is_about_play: false,
        }
    }

    fn take_a_step(&mut self) {
        let before = self.table.clone();
        let user = self.rng.random_range(1..=PEOPLE);
        self.now =
            self.now + Duration::from_secs(*[0, 1, 1, 1, 5, 45].choose(&mut self.rng).unwrap());
        let is_dozing = |user| self.is_about_play && user == DOZER;
        if self.table.awaited().is_some_and(is_dozing) && self.rng.random_bool(0.7) {
            self.now = self.now.max(self.table.deadline());
        }
        if self.table.is_over() && self.is_about_play {
            self.begin_the_next();
        } else if self.table.is_over() {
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
        } else if self.is_about_play && self.table.options.rules.teams && self.rng.random_bool(0.05)
        {
            self.request(1, Action::Leave).ok();
        } else if self.is_about_play && self.rng.random_bool(0.6) {
            let asking = self
                .table
                .play()
                .and_then(|play| play.latecomers.asking.first());
            match asking.map(|it| it.person.id) {
                Some(asker) => self.request(user, Action::Admit(asker)).ok(),
                None => self.request(user.max(DOZER + 1), Action::AskForSeat).ok(),
            };
        } else {
            let action = self.any_action();
            let is_a_removal = self.is_about_play && matches!(action, Action::Remove(_));
            let user = if is_a_removal { PEOPLE } else { user };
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

    fn begin_the_next(&mut self) {
        let id = self.table.id.0 + 1000;
        let teams = self.rng.random_bool(0.4);
        let people = self.rng.random_range(2..=3);
        let rules = Rules {
            teams,
            start_out: 4,
            turn_limit: 20,
            ..Rules::CLASSIC
        };
        let surroundings = Surroundings {
            defaults: Options {
                rules,
                ..Options::default()
            },
            now: self.now,
            ..surroundings(id)
        };
        let opening = Opening {
            guests: (2..=people).map(person).map(Player::Person).collect(),
            policy: Policy {
                beginning: Beginning::AtOnce,
                ..Policy::default()
            },
            ..opening(id, 1)
        };
        let requested = StartOptions {
            computers: Some(if teams {
                4 - people as u8
            } else {
                self.rng.random_range(0..=1)
            }),
            level: Some(Level::Easy),
            ..StartOptions::default()
        };
        self.table = SeededTable::open(&opening, requested, &surroundings).unwrap();
        self.agreed = (1..=people).collect();
        self.forgotten.clear();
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
            Action::Invite(Invite {
                friend: person(other.0),
                may_ping: true,
            }),
            Action::Admit(other),
            Action::SwapPartners,
            Action::Change(Change::Teams(self.rng.random_bool(0.2))),
            Action::Change(Change::Mode(Mode::Quick)),
            Action::Change(Change::Seats(Arms::ALL[self.rng.random_range(0..2)])),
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
        if let Ok(Answer::Changed) = answer {
            self.onlooker.watch_request(&before, &request, &self.table);
            if matches!(request.action, Action::Join(_) | Action::AskForSeat) {
                self.forgotten.remove(&user);
            }
        }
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
        if self.table.lobby().is_some_and(|lobby| lobby.host == user) {
            self.host_acted_at = self.now;
        }
    }

    fn check(&mut self, before: &SeededTable) {
        let table = &self.table;
        self.onlooker.watch(before, table);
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
                is_anybody_awaited || !lobby.invitations.is_empty() || lobby.rematch_of.is_none(),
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

#[test]
fn nobody_sheds_a_loss_or_gains_by_a_takeover_or_a_removal() {
    let mut onlooker = Onlooker::default();
    for seed in 1..=8 {
        let mut story = Story {
            is_about_play: true,
            onlooker,
            ..Story::new(seed)
        };
        (0..1000).for_each(|_| story.take_a_step());
        onlooker = story.onlooker;
    }
    let seen = onlooker.seen;
    assert!(
        seen.len() == 5 && seen.values().all(|&times| times >= 3),
        "{seen:?}"
    );
}
