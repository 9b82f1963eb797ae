//! Replays a record, and names the first thing in it that does not hold.

use hex::FromHex;

use super::Record;
use crate::game::dice::{Dice, Seed};
use crate::game::rules::{Colour, Colours, Die, Event, Game, Illegal, Impossible};

/// What is wrong with a record. Events count from 1.
#[derive(Debug, PartialEq, thiserror::Error)]
pub enum Flaw {
    #[error("the seed is not 64 hexadecimal digits")]
    SeedShape,
    #[error("the commitment is not the SHA-256 of the seed")]
    Commitment,
    #[error("{0} is seated twice")]
    SeatedTwice(Colour),
    #[error(transparent)]
    Impossible(#[from] Impossible),
    #[error("`first` is {recorded}, but the dice give {drawn}")]
    First { recorded: Colour, drawn: Colour },
    #[error("event {number}: {seat}'s roll is recorded as {recorded}, but the dice give {drawn}")]
    Roll {
        number: usize,
        seat: Colour,
        recorded: Die,
        drawn: Die,
    },
    #[error("event {number}: {} is illegal: {why}", describe(*.event))]
    Event {
        number: usize,
        event: Event,
        why: Illegal,
    },
    #[error("the events end before the game does")]
    Unfinished,
    #[error("the places are recorded as [{}], but the events give [{}]", list(.recorded), list(.played))]
    Places {
        recorded: Vec<Colour>,
        played: Vec<Colour>,
    },
}

fn describe(event: Event) -> String {
    match event {
        Event::Roll(seat, die) => format!("{seat}'s roll of {die}"),
        Event::Move(seat, choice) => match choice.partner {
            Some(partner) => format!("{seat}'s move of pieces {} and {partner}", choice.piece),
            None => format!("{seat}'s move of piece {}", choice.piece),
        },
        Event::Leave(seat) => format!("{seat}'s leaving"),
        Event::Stop => "stopping".to_owned(),
        Event::Finish => "finishing early".to_owned(),
    }
}

fn list(colours: &[Colour]) -> String {
    colours
        .iter()
        .map(|colour| colour.key())
        .collect::<Vec<_>>()
        .join(", ")
}

impl Record {
    /// Plays the events by the rules, taking the rolls as recorded.
    pub fn replay(&self) -> Result<Game, Flaw> {
        self.replay_against(None)
    }

    /// Checks the dice, the moves and the places.
    pub fn verify(&self) -> Result<Game, Flaw> {
        let seed = Seed::from(<[u8; 32]>::from_hex(&self.dice.seed).map_err(|_| Flaw::SeedShape)?);
        if !seed
            .commitment()
            .eq_ignore_ascii_case(&self.dice.commitment)
        {
            return Err(Flaw::Commitment);
        }
        let game = self.replay_against(Some(&Dice {
            seed,
            salt: self.dice.salt.clone(),
        }))?;
        if !game.is_over() {
            return Err(Flaw::Unfinished);
        }
        if game.places() != self.places {
            return Err(Flaw::Places {
                recorded: self.places.clone(),
                played: game.places(),
            });
        }
        Ok(game)
    }

    fn replay_against(&self, dice: Option<&Dice>) -> Result<Game, Flaw> {
        let seats = self.seats.iter().try_fold(Colours::NONE, |seats, seat| {
            if seats.contains(seat.colour) {
                Err(Flaw::SeatedTwice(seat.colour))
            } else {
                Ok(seats.with(seat.colour))
            }
        })?;
        let mut game = Game::new(self.rules, seats, self.first)?;
        if let Some(drawn) = dice
            .and_then(|dice| dice.first(seats))
            .filter(|&drawn| drawn != self.first)
        {
            return Err(Flaw::First {
                recorded: self.first,
                drawn,
            });
        }
        for (number, &event) in (1..).zip(&self.events) {
            game.apply(event)
                .map_err(|why| Flaw::Event { number, event, why })?;
            if let (Event::Roll(seat, recorded), Some(dice)) = (event, dice) {
                let drawn = dice.roll(seat, game.tally(seat).rolls - 1);
                if drawn != recorded {
                    return Err(Flaw::Roll {
                        number,
                        seat,
                        recorded,
                        drawn,
                    });
                }
            }
        }
        Ok(game)
    }
}
