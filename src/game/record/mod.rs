//! The game record: a finished game as JSON that anyone can check.

mod event;
#[cfg(test)]
pub mod tests;
mod verify;

use serde::{Deserialize, Serialize};

use crate::game::dice::Dice;
use crate::game::rules::{Colour, Event, Game, Rules};
use crate::game::whole;

const FORMAT: u64 = 1;

/// A record as read or written. Do not trust it until [`Record::verify`] has passed.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Record {
    #[serde(deserialize_with = "whole::integer")]
    format: u64,
    #[serde(default)]
    rules: Rules,
    pub seats: Vec<Seat>,
    first: Colour,
    dice: RevealedDice,
    events: Vec<Event>,
    places: Vec<Colour>,
}

/// Who played a colour.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Seat {
    pub colour: Colour,
    pub name: String,
    /// The level, for a computer player.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub computer: Option<String>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
struct RevealedDice {
    commitment: String,
    salt: String,
    seed: String,
}

/// Why a text is not a record.
#[derive(Debug, thiserror::Error)]
pub enum ParseError {
    #[error("not a game record: {0}")]
    Malformed(#[from] serde_json::Error),
    #[error("the record has format {0}, and this version reads format {FORMAT}")]
    Format(u64),
}

impl Record {
    /// The record of a game that is over. It reveals the seed.
    pub fn new(game: &Game, seats: Vec<Seat>, dice: &Dice) -> Self {
        Self {
            format: FORMAT,
            rules: game.rules(),
            seats,
            first: game.opening().turn(),
            dice: RevealedDice {
                commitment: dice.seed.commitment(),
                salt: dice.salt.clone(),
                seed: dice.seed.reveal(),
            },
            events: game.events().to_vec(),
            places: game.places(),
        }
    }

    /// Checks the shape and the format. [`Self::verify`] checks the game.
    pub fn from_json(text: &str) -> Result<Self, ParseError> {
        #[derive(Deserialize)]
        #[serde(expecting = "a JSON object")]
        struct Header {
            #[serde(deserialize_with = "whole::integer")]
            format: u64,
        }

        // The format goes first, so that a newer record is not reported as a broken one.
        match serde_json::from_str::<Header>(text)?.format {
            FORMAT => Ok(serde_json::from_str(text)?),
            other => Err(ParseError::Format(other)),
        }
    }

    pub fn commitment(&self) -> &str {
        &self.dice.commitment
    }

    pub fn salt(&self) -> &str {
        &self.dice.salt
    }

    pub fn to_json(&self) -> serde_json::Result<Vec<u8>> {
        serde_json::to_vec(self)
    }
}
