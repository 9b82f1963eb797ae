//! Builders for tables, which other modules' tests share.

mod contest;
pub mod desi;
mod ending;
mod friends;
pub mod latecomers;
mod lobby;
mod onlooker;
mod play;
mod principles;
mod removals;
mod results;
mod room;

use std::ops::DerefMut;
use std::sync::Arc;
use std::time::Duration;

use super::*;
use crate::computer::Level;
use crate::game::rules::Colour::{Blue, Green, Red, Yellow};
use crate::game::rules::{Event, Illegal, Impossible, Mode, Outcome, RulesError, Switch};
use crate::id::{ChannelId, GuildId, Install};

pub const START: Moment = Moment(1_800_000_000_000);
const READY: Action = Action::Ready { seen: u64::MAX };
const BEGIN: Action = Action::Begin {
    lucky: None,
    fast: false,
};
const ROLL: Action = Action::Roll { step: None };

pub fn person(id: u64) -> Person {
    Person {
        id: UserId(id),
        name: format!("Player {id}"),
        username: format!("player{id}"),
    }
}

pub fn opening(game: u64, host: u64) -> Opening {
    Opening {
        request: RequestId(game),
        id: GameId(game),
        host: person(host),
        install: Install::Bot,
        parent: None,
        policy: Policy::default(),
        guests: Vec::new(),
        options: None,
        fallback_language: None,
    }
}

pub fn surroundings(game: u64) -> Surroundings {
    Surroundings {
        venue: Venue {
            guild: Some(GuildId(1)),
            channel: ChannelId(1),
        },
        defaults: Options::default(),
        seed: [game as u8; 32].into(),
        now: START,
    }
}

/// A table that person 1 has just opened.
pub fn opened(game: u64, requested: StartOptions) -> SeededTable {
    SeededTable::open(&opening(game, 1), requested, &surroundings(game)).unwrap()
}

/// A game between people 1 to `people`, in colour order, and the computers asked for.
pub fn begun(game: u64, people: u64, requested: StartOptions) -> SeededTable {
    let mut table = opened(game, requested);
    for user in 2..=people {
        table.ask(user, Action::Join(None)).unwrap();
    }
    if table.play().is_none() {
        table
            .ask(
                1,
                Action::Begin {
                    lucky: None,
                    fast: false,
                },
            )
            .unwrap();
    }
    table
}

impl DerefMut for SeededTable {
    fn deref_mut(&mut self) -> &mut Table {
        Arc::make_mut(&mut self.table)
    }
}

impl SeededTable {
    /// Makes a request a second into the present wait.
    pub fn ask(&mut self, user: u64, action: Action) -> Result<Answer, Refusal> {
        self.ask_after(1, user, action)
    }

    fn ask_after(&mut self, seconds: u64, user: u64, action: Action) -> Result<Answer, Refusal> {
        let request = Request {
            id: RequestId(self.version << 32),
            person: self
                .players()
                .people()
                .map(|(_, person)| person.clone())
                .find(|person| person.id.0 == user)
                .unwrap_or(person(user)),
            moderator: user == 0,
            game: None,
            action,
        };
        let (next, answer) = self.decide(&request, self.since + Duration::from_secs(seconds));
        if let Some(next) = next {
            *self = next;
        }
        answer
    }

    /// Does the next thing that the table waits for: the first legal action, or the next deadline.
    pub fn advance(&mut self) {
        let Some(user) = self.awaited() else {
            return self.wake();
        };
        let first = self.played().state().moves().iter().next();
        self.ask(
            user,
            first.map_or(ROLL, |first| Action::Move {
                selection: first.into(),
                step: None,
            }),
        )
        .unwrap();
    }

    pub fn awaited(&self) -> Option<u64> {
        Some(self.players().person(self.play()?.wait.seat()?)?.id.0)
    }

    pub fn played(&self) -> &Game {
        self.game().unwrap()
    }

    pub fn in_play(&mut self) -> &mut Play {
        let Phase::Play(play) = &mut self.phase else {
            panic!("the table is not in play")
        };
        play
    }

    pub fn rename(&mut self, person: &Person) {
        match &mut self.phase {
            Phase::Lobby(lobby) => lobby.seats.rename(person),
            Phase::ReadyCheck(check) => check.seats.rename(person),
            Phase::Play(play) => play.seats.rename(person),
            Phase::Ended(ended) => ended.finished.seats.rename(person),
            Phase::Closed(_) => {}
        }
    }

    /// Plays until the game has gone far enough to count in the league.
    pub fn advance_until_it_counts(&mut self) {
        self.advance_until(|table| table.result().unwrap().counts);
    }

    pub fn advance_until_contested(&mut self) {
        self.advance_until(|table| table.result().unwrap().is_contested);
    }

    /// Plays to the end, with those people letting every turn run out.
    pub fn finish_without(&mut self, idle: &[u64]) {
        while !self.is_over() {
            match self.awaited() {
                Some(user) if idle.contains(&user) => self.time_out(),
                _ => self.advance(),
            }
        }
    }

    /// Puts other people in the seats, in colour order.
    pub fn seat_instead(&mut self, people: impl IntoIterator<Item = Person>) {
        let players: Vec<_> = match &mut self.phase {
            Phase::Lobby(lobby) => lobby.seats.players_mut().collect(),
            Phase::ReadyCheck(check) => check.seats.players_mut().collect(),
            Phase::Play(play) => play.seats.players_mut().collect(),
            Phase::Ended(ended) => ended.finished.seats.players_mut().collect(),
            Phase::Closed(_) => Vec::new(),
        };
        for (player, person) in players.into_iter().zip(people) {
            *player = Player::Person(person);
        }
    }

    pub fn wake(&mut self) {
        *self = self.woken(self.wake_at()).unwrap();
    }

    pub fn advance_until(&mut self, is_there: impl Fn(&Self) -> bool) {
        while !is_there(self) {
            self.advance();
        }
    }

    pub fn time_out(&mut self) {
        *self = self.woken(self.deadline()).unwrap();
    }

    fn refusal(&self, user: u64, action: Action) -> Refusal {
        let mut copy = self.clone();
        let refusal = copy.ask(user, action).unwrap_err();
        assert_eq!(&copy, self, "a refusal changes nothing");
        refusal
    }

    fn colour_of(&self, user: u64) -> Colour {
        self.players().colour_of(UserId(user)).unwrap()
    }
}

fn lobby() -> SeededTable {
    opened(1, StartOptions::default())
}

fn plain(people: u64) -> SeededTable {
    begun(1, people, StartOptions::default())
}
