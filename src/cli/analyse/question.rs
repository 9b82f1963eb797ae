//! Reads the position and the roll that a line asks about.

use std::fmt;
use std::marker::PhantomData;

use serde::de::{self, value::MapAccessDeserializer};
use serde::{Deserialize, Deserializer};

use super::Error;
use crate::game::rules::{Colour, Colours, Die, Progress, Rolls, Rules, Setup, State};
use crate::game::whole;

/// The state after the rolls, in which a move is due if they have one.
pub fn parse(text: &str) -> Result<State, Error> {
    serde_json::from_str::<Object<Question>>(text)?
        .0
        .into_state()
}

#[derive(Deserialize)]
struct Question {
    pieces: Pieces,
    turn: Colour,
    roll: Option<Die>,
    unspent: Option<Vec<Die>>,
    rules: Option<Object<Rules>>,
    captured: Option<Colours>,
    turns_left: Option<Turns>,
    first: Option<Colour>,
}

#[derive(Deserialize)]
#[serde(transparent)]
struct Turns(#[serde(deserialize_with = "whole::integer")] u32);

impl Question {
    fn into_state(self) -> Result<State, Error> {
        let mut setup = Setup {
            rules: self.rules.map(|Object(rules)| rules).unwrap_or_default(),
            captured: self.captured.unwrap_or_default(),
            ..Setup::default()
        };
        for (colour, pieces) in self.pieces.0 {
            let four = pieces.try_into();
            let four = four.map_err(|given: Vec<_>| Error::PieceCount(colour, given.len()))?;
            if setup.pieces[colour].replace(four).is_some() {
                return Err(Error::ListedTwice(colour));
            }
        }
        let rolls = rolls(self.roll, self.unspent, setup.rules)?;
        let limit = setup.rules.turn_limit;
        let mut state = State::new(setup.try_into()?, self.turn)?;
        if self.turns_left.is_some() || limit != 0 {
            let first = self.first.unwrap_or(self.turn);
            state =
                state.with_turns_left(first, self.turns_left.map_or(limit, |Turns(left)| left))?;
        }
        Ok(state.with_unspent(rolls))
    }
}

/// The rolls to play. Under `roll_first` a `roll` is the only one unspent, even if it is a 6.
fn rolls(roll: Option<Die>, unspent: Option<Vec<Die>>, rules: Rules) -> Result<Rolls, Error> {
    match (roll, unspent) {
        (Some(die), None) => Ok(die.into()),
        (None, None) => Err(Error::NoRoll),
        (_, Some(_)) if !rules.roll_first => Err(Error::UnspentNeedsRollFirst),
        (Some(_), Some(_)) => Err(Error::RollAndUnspent),
        (None, Some(dice)) if (1..=Rolls::MOST).contains(&dice.len()) => {
            Ok(dice.into_iter().collect())
        }
        (None, Some(dice)) => Err(Error::UnspentCount(dice.len())),
    }
}

/// The entries of `pieces` as written. A map would hide a colour that is listed twice.
struct Pieces(Vec<(Colour, Vec<Progress>)>);

impl<'de> Deserialize<'de> for Pieces {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        deserializer.deserialize_map(Self(Vec::new()))
    }
}

impl<'de> de::Visitor<'de> for Pieces {
    type Value = Self;

    fn expecting(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str("an object with each colour's four pieces")
    }

    fn visit_map<A: de::MapAccess<'de>>(mut self, mut map: A) -> Result<Self, A::Error> {
        while let Some(entry) = map.next_entry()? {
            self.0.push(entry);
        }
        Ok(self)
    }
}

/// A struct that must be written as an object. Serde would also take a list of its values.
struct Object<T>(T);

impl<'de, T: Deserialize<'de>> Deserialize<'de> for Object<T> {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        struct Visitor<T>(PhantomData<T>);

        impl<'de, T: Deserialize<'de>> de::Visitor<'de> for Visitor<T> {
            type Value = T;

            fn expecting(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
                f.write_str("a JSON object")
            }

            fn visit_map<A: de::MapAccess<'de>>(self, map: A) -> Result<T, A::Error> {
                T::deserialize(MapAccessDeserializer::new(map))
            }
        }

        deserializer.deserialize_map(Visitor(PhantomData)).map(Self)
    }
}
