//! Opening a table, seating its players and beginning its game.

use std::cmp::Reverse;

use serde::{Deserialize, Serialize};

use super::{
    Action, Answer, Change, Finished, Options, Person, Phase, Play, Player, Refusal, Request, Seat,
    Table, TurnLength, Wait,
};
use crate::computer::Level;
use crate::game::dice::{Dice, Seed};
use crate::game::rules::{Colour, Colours, Game, Mode};
use crate::id::{GameId, InteractionId, Venue};
use crate::language::Language;
use crate::time::Moment;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Lobby {
    pub seed: Seed,
    /// The game that this is a rematch of. It begins by itself once everybody is ready.
    pub rematch_of: Option<GameId>,
}

/// What was asked for on `/ludo start`.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct StartOptions {
    pub colour: Option<Colour>,
    pub computers: Option<u8>,
    pub level: Option<Level>,
    pub mode: Option<Mode>,
    pub teams: Option<bool>,
    pub auto_roll: Option<bool>,
    pub turn: Option<TurnLength>,
    pub language: Option<Language>,
}

impl StartOptions {
    pub fn changes(&self) -> Vec<Change> {
        let changes = [
            self.mode.map(Change::Mode),
            self.teams.map(Change::Teams),
            self.auto_roll.map(Change::AutoRoll),
            self.turn.map(Change::Turn),
            self.language
                .map(|language| Change::Language(Some(language))),
        ];
        changes.into_iter().flatten().collect()
    }
}

/// What any new table needs.
#[derive(Clone, Debug)]
pub struct Opening {
    pub interaction: InteractionId,
    pub venue: Venue,
    pub host: Person,
    /// The server's defaults, with a language filled in.
    pub defaults: Options,
    pub seed: Seed,
    pub now: Moment,
}

impl Table {
    /// A lobby with the host seated, or a game under way if computers fill the other seats.
    pub fn open(opening: Opening, requested: StartOptions) -> Result<Self, Refusal> {
        let mut table = Self::empty(&opening, opening.defaults.with(&requested.changes())?, None);
        table.take_seat(Player::Person(opening.host), requested.colour)?;
        for _ in 0..requested.computers.unwrap_or(0) {
            table.take_seat(Player::Computer(requested.level.unwrap_or_default()), None)?;
        }
        if table.colours() == Colours::ALL {
            table.begin(opening.interaction.to_string(), opening.now)?;
        }
        Ok(table)
    }

    /// A lobby with the seats and options of a finished game.
    pub fn rematch(opening: Opening, last: &Finished) -> Result<Self, Refusal> {
        let host = opening.host.id;
        if !last.seats.iter().any(|seat| seat.belongs_to(host)) {
            return Err(Refusal::NotInThatGame);
        }
        let options = Options {
            hints_forbidden: opening.defaults.hints_forbidden,
            ..last.options
        };
        let mut table = Self::empty(&opening, options, Some(last.id));
        let kept = last
            .seats
            .iter()
            .filter(|seat| seat.player != Player::Forgotten);
        table.seats = kept
            .map(|seat| Seat {
                ready: seat.user().is_none_or(|user| user == host),
                ..Seat::new(seat.colour, seat.player.clone())
            })
            .collect();
        table.owe_ping(None);
        table.begin_if_ready(opening.interaction, opening.now);
        Ok(table)
    }

    pub fn colours(&self) -> Colours {
        self.seats.iter().map(|seat| seat.colour).collect()
    }

    fn empty(opening: &Opening, options: Options, rematch_of: Option<GameId>) -> Self {
        Self {
            id: GameId(opening.interaction.0),
            venue: opening.venue,
            version: 1,
            since: opening.now,
            host: opening.host.id,
            options,
            seats: Vec::new(),
            phase: Phase::Lobby(Lobby {
                seed: opening.seed.clone(),
                rematch_of,
            }),
            ping: None,
            handled: [opening.interaction].into(),
        }
    }

    pub(super) fn act_in_lobby(
        &mut self,
        request: &Request,
        now: Moment,
    ) -> Result<Answer, Refusal> {
        let user = request.person.id;
        self.since = now;
        match &request.action {
            Action::Join(colour) => {
                let awaited = self.seat_of(user).is_some_and(|seat| !seat.ready);
                self.join(&request.person, *colour)?;
                if awaited {
                    self.begin_if_ready(request.interaction, now);
                }
            }
            Action::Ready => {
                self.seat_of_mut(user)?.ready = true;
                self.begin_if_ready(request.interaction, now);
            }
            Action::Leave => {
                let colour = self.seat_of_mut(user)?.colour;
                self.vacate(colour);
            }
            Action::Roll { .. } | Action::Move { .. } | Action::ToggleAutoRoll | Action::Hint => {
                return Err(Refusal::NotBegun);
            }
            Action::Show => return Ok(Answer::Unchanged),
            Action::Stop if request.moderator => self.close(),
            _ if user != self.host => return Err(Refusal::NotHost),
            Action::Stop => self.close(),
            Action::AddComputer(level) => self.take_seat(Player::Computer(*level), None)?,
            Action::RemoveComputer => {
                let computer = self.seats.iter().rfind(|seat| seat.level().is_some());
                self.vacate(computer.ok_or(Refusal::NoComputer)?.colour);
            }
            Action::Change(change) => {
                self.options = self.options.with(std::slice::from_ref(change))?
            }
            Action::Begin { lucky } => self.begin(
                lucky
                    .clone()
                    .unwrap_or_else(|| request.interaction.to_string()),
                now,
            )?,
        }
        Ok(Answer::Changed)
    }

    pub(super) fn close(&mut self) {
        self.phase = Phase::Closed;
        self.seats.clear();
        self.ping = None;
    }

    fn join(&mut self, person: &Person, colour: Option<Colour>) -> Result<(), Refusal> {
        let Some(seat) = self.seat_of(person.id) else {
            return self.take_seat(Player::Person(person.clone()), colour);
        };
        let (old, new) = (seat.colour, colour.unwrap_or(seat.colour));
        if old == new && seat.ready {
            return Err(Refusal::AlreadySeated(old));
        }
        self.seats.retain(|seat| seat.colour != old);
        self.take_seat(Player::Person(person.clone()), Some(new))
    }

    fn take_seat(&mut self, player: Player, wish: Option<Colour>) -> Result<(), Refusal> {
        let taken = self.colours();
        let room = |colour: Colour| {
            [1, 3]
                .into_iter()
                .filter(|&sides| !taken.contains(colour.clockwise(sides)))
                .count()
        };
        let free = Colour::ALL
            .into_iter()
            .filter(|&colour| !taken.contains(colour));
        let roomiest = free
            .min_by_key(|&colour| Reverse(room(colour)))
            .ok_or(Refusal::TableFull)?;
        let colour = wish.unwrap_or(roomiest);
        if taken.contains(colour) {
            return Err(Refusal::ColourTaken(colour));
        }
        self.seats.push(Seat {
            chosen: wish.is_some(),
            ..Seat::new(colour, player)
        });
        self.seats.sort_by_key(|seat| seat.colour);
        Ok(())
    }

    fn vacate(&mut self, colour: Colour) {
        self.seats.retain(|seat| seat.colour != colour);
        if self.seat_of(self.host).is_none() {
            let heir = self
                .seats
                .iter()
                .filter(|seat| seat.user().is_some())
                .min_by_key(|seat| !seat.ready);
            match heir.and_then(Seat::user) {
                Some(heir) => self.host = heir,
                None => self.close(),
            }
        }
    }

    /// Two players face each other, unless both picked their colours.
    fn spread_out(&mut self) {
        match self.seats.as_mut_slice() {
            [stays, moves] | [moves, stays] if !moves.chosen => {
                moves.colour = stays.colour.opposite()
            }
            _ => {}
        }
        self.seats.sort_by_key(|seat| seat.colour);
    }

    fn is_rematch(&self) -> bool {
        matches!(&self.phase, Phase::Lobby(lobby) if lobby.rematch_of.is_some())
    }

    fn begin_if_ready(&mut self, interaction: InteractionId, now: Moment) {
        if self.is_rematch() && self.seats.iter().all(|seat| seat.ready) {
            // With too few players left to begin, the lobby simply stays open for more.
            self.begin(interaction.to_string(), now).ok();
        }
    }

    fn begin(&mut self, salt: String, now: Moment) -> Result<(), Refusal> {
        self.spread_out();
        let Phase::Lobby(lobby) = &self.phase else {
            return Err(Refusal::AlreadyBegun);
        };
        let dice = Dice {
            salt,
            seed: lobby.seed.clone(),
        };
        let first = dice.first(self.colours()).ok_or(Refusal::NotSeated)?;
        let game = Game::new(self.options.rules, self.colours(), first)?;
        self.phase = Phase::Play(Box::new(Play {
            game,
            dice,
            wait: Wait::Automatic,
            began: self.version,
            news_from: 0,
            timed_out: None,
        }));
        for seat in &mut self.seats {
            seat.auto_roll = self.options.rolls_automatically() && seat.person().is_some();
        }
        self.play_on(0, now);
        self.owe_ping(None);
        Ok(())
    }
}
