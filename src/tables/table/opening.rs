//! Opening a table: a new one, or a rematch.

use super::lobby::InLobby;
use super::step::Step;
use super::{
    Beginning, Change, Finished, Lobby, Options, Person, Phase, Player, Policy, Readiness,
    ReadyCheck, Refusal, Remarks, Removals, Seats, SeededTable, TurnLength,
};
use crate::computer::Level;
use crate::game::dice::Seed;
use crate::game::rules::{Arms, Colour, Mode};
use crate::id::{ChannelId, GameId, Install, RequestId, Venue};
use crate::language::Language;
use crate::picture::Theme;
use crate::time::Moment;

/// What the host asked for. The server's defaults give the rest.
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
    pub fast: Option<bool>,
    pub seats: Option<Arms>,
    pub theme: Option<Theme>,
}

impl StartOptions {
    /// The board that is asked for, or that its computers or its colour need.
    pub fn arms(&self) -> Option<Arms> {
        let players = 1 + usize::from(self.computers.unwrap_or(0));
        let sides = self.colour.map_or(0, |colour| colour.index() + 1);
        let needed = Arms::seating(players.max(sides)).filter(|&arms| arms > Arms::default());
        needed.or(self.seats)
    }

    pub fn changes(&self) -> Vec<Change> {
        let changes = [
            self.mode.map(Change::Mode),
            self.arms().map(Change::Seats),
            self.teams.map(Change::Teams),
            self.fast.map(Change::Fast),
            self.auto_roll.map(Change::AutoRoll),
            self.turn.map(Change::Turn),
            self.theme.map(Change::Theme),
            self.language
                .map(|language| Change::Language(Some(language))),
        ];
        changes.into_iter().flatten().collect()
    }
}

/// Which table to open, and for whom. One request can open several, each with an id of its own.
#[derive(Clone, Debug)]
pub struct Opening {
    pub request: RequestId,
    pub id: GameId,
    pub host: Person,
    pub install: Install,
    /// The busy channel in which the host asked for this table, if that is not its own.
    pub parent: Option<ChannelId>,
    pub policy: Policy,
    /// Seated beside the host from the start. The first faces the host, and the third the second.
    pub guests: Vec<Player>,
    /// They take the place of the server's defaults.
    pub options: Option<Options>,
    /// For a server that has not chosen one.
    pub fallback_language: Option<Language>,
}

/// What a new table takes from the place and the moment at which it opens.
#[derive(Clone, Debug)]
pub struct Surroundings {
    pub venue: Venue,
    pub defaults: Options,
    pub seed: Seed,
    pub now: Moment,
}

impl SeededTable {
    /// A table that begins as its policy says. A lobby with every seat taken begins at once.
    pub fn open(
        opening: &Opening,
        requested: StartOptions,
        surroundings: &Surroundings,
    ) -> Result<Self, Refusal> {
        let defaults = opening.options.unwrap_or(surroundings.defaults);
        let defaults = Options {
            language: defaults.language.or(opening.fallback_language),
            hints_forbidden: surroundings.defaults.hints_forbidden,
            ..defaults
        };
        let changes = requested.changes();
        let mut step = first_step(opening, defaults.with(&changes)?, surroundings);
        // Whoever gives a table its seats and rules has no use for the server's.
        if opening.policy.beginning == Beginning::Lobby {
            step.remarks.dropped = defaults.dropped_by(&changes);
        }
        let mut lobby = empty_lobby(opening, &step.options, surroundings);
        lobby.seat(Player::Person(opening.host.clone()), requested.colour)?;
        for guest in &opening.guests {
            lobby.seat(guest.clone(), None)?;
        }
        for _ in 0..requested.computers.unwrap_or(0) {
            lobby.seat(Player::Computer(requested.level.unwrap_or_default()), None)?;
        }
        // A thread that is opened for a lobby is named after its host.
        let is_named = opening.parent.is_some() && opening.policy.beginning == Beginning::Lobby;
        step.removals.thread_named_after = is_named.then(|| opening.host.id.trace());
        let phase = match opening.policy.beginning {
            Beginning::Lobby if lobby.is_full() => {
                lobby.seats.status_of_mut(lobby.host)?.committed = true;
                lobby.begin(opening.request.to_string(), &mut step)?
            }
            Beginning::Lobby => Phase::Lobby(lobby),
            Beginning::AtOnce => lobby.begin(opening.id.to_string(), &mut step)?,
            Beginning::ReadyCheck | Beginning::RollCall => {
                step.owe_ping(None);
                Phase::ReadyCheck(ReadyCheck {
                    seats: lobby.seats.with_status(|seat| Readiness {
                        ready: seat.user().is_none(),
                    }),
                    commitment: lobby.commitment,
                })
            }
        };
        // The host is not looking at the place where the table has opened.
        if opening.parent.is_some() {
            step.owe_ping(match &phase {
                Phase::Lobby(lobby) => Some(lobby.seats.of(lobby.host)?.colour),
                _ => None,
            });
        }
        Ok(step.into_table(phase, [opening.request].into()))
    }

    /// A lobby with the seats and options of a finished game.
    pub fn rematch(
        opening: &Opening,
        last: &Finished,
        surroundings: &Surroundings,
    ) -> Result<Self, Refusal> {
        let host = opening.host.id;
        last.seats.of(host).or(Err(Refusal::NotInThatGame))?;
        let options = Options {
            hints_forbidden: surroundings.defaults.hints_forbidden,
            ..last.options
        };
        let mut seats = last.seats.with_status(|seat| InLobby {
            chosen: true,
            ready: true,
            committed: seat.belongs_to(host),
            waited: false,
        });
        seats.retain(|seat| matches!(seat.player, Player::Person(_) | Player::Computer(_)));
        let mut lobby = Lobby {
            seats,
            rematch_of: Some(last.id),
            ..empty_lobby(opening, &options, surroundings)
        };
        let mut step = first_step(opening, options, surroundings);
        step.removals.removed.clone_from(&last.removed);
        lobby.seats.rename(&opening.host);
        lobby.ask_again(host, &step);
        step.owe_ping(None);
        let phase = lobby.judge(opening.request.to_string(), &mut step);
        Ok(step.into_table(phase, [opening.request].into()))
    }
}

fn empty_lobby(opening: &Opening, options: &Options, surroundings: &Surroundings) -> Lobby {
    Lobby {
        host: opening.host.id,
        arms: options.rules.arms,
        seats: Seats::NONE,
        commitment: surroundings.seed.commitment(),
        rematch_of: None,
        asked_at: 1,
        held_until: None,
        invitations: Vec::new(),
        host_pinged_at: None,
    }
}

fn first_step<'a>(opening: &Opening, options: Options, surroundings: &'a Surroundings) -> Step<'a> {
    Step {
        id: opening.id,
        venue: surroundings.venue,
        install: opening.install,
        parent: opening.parent,
        version: 1,
        seed: &surroundings.seed,
        now: surroundings.now,
        since: surroundings.now,
        options,
        remarks: Remarks::default(),
        removals: Removals::default(),
        policy: opening.policy,
        ping: None,
        cut_short: None,
    }
}
