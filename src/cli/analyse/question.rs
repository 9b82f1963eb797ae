//! Reads the position and the roll that a line asks about.

use std::fmt;
use std::marker::PhantomData;

use serde::de::{self, value::MapAccessDeserializer};
use serde::{Deserialize, Deserializer};

use super::Error;
use crate::game::rules::{Colour, Colours, Die, Progress, Rules, Setup, State};

/// The state after the roll, which is pending if it has a move.
pub fn parse(text: &str) -> Result<State, Error> {
    serde_json::from_str::<Object<Question>>(text)?
        .0
        .into_state()
}

#[derive(Deserialize)]
struct Question {
    pieces: Pieces,
    turn: Colour,
    roll: Die,
    rules: Option<Object<Rules>>,
    captured: Option<Colours>,
    turns_left: Option<u32>,
    first: Option<Colour>,
}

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
        let limit = setup.rules.turn_limit;
        let mut state = State::new(setup.try_into()?, self.turn)?;
        if self.turns_left.is_some() || limit != 0 {
            let first = self.first.unwrap_or(self.turn);
            state = state.with_turns_left(first, self.turns_left.unwrap_or(limit))?;
        }
        state.roll(self.roll);
        Ok(state)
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
