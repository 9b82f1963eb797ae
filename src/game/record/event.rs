//! An event's JSON form, such as `{"colour": "red", "roll": 6}`.

use std::ops::Not;

use serde::{Deserialize, Deserializer, Serialize, Serializer, de};

use crate::game::rules::{Choice, Colour, Die, Event, Piece};

#[derive(Default, Serialize, Deserialize)]
#[serde(default, expecting = "an event")]
struct Fields {
    #[serde(skip_serializing_if = "Option::is_none")]
    colour: Option<Colour>,
    #[serde(skip_serializing_if = "Option::is_none")]
    roll: Option<Die>,
    #[serde(rename = "move", skip_serializing_if = "Option::is_none")]
    piece: Option<Piece>,
    #[serde(rename = "with", skip_serializing_if = "Option::is_none")]
    partner: Option<Piece>,
    #[serde(skip_serializing_if = "Option::is_none")]
    die: Option<Die>,
    #[serde(skip_serializing_if = "Not::not")]
    leave: bool,
    #[serde(skip_serializing_if = "Not::not")]
    stop: bool,
    #[serde(skip_serializing_if = "Not::not")]
    finish: bool,
}

impl Serialize for Event {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let by = |seat| Fields {
            colour: Some(seat),
            ..Fields::default()
        };
        match *self {
            Self::Roll(seat, die) => Fields {
                roll: Some(die),
                ..by(seat)
            },
            Self::Move(seat, choice) => Fields {
                piece: Some(choice.piece),
                partner: choice.partner,
                die: choice.die,
                ..by(seat)
            },
            Self::Leave(seat) => Fields {
                leave: true,
                ..by(seat)
            },
            Self::Stop => Fields {
                stop: true,
                ..Fields::default()
            },
            Self::Finish => Fields {
                finish: true,
                ..Fields::default()
            },
        }
        .serialize(serializer)
    }
}

impl<'de> Deserialize<'de> for Event {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        let Fields {
            colour,
            roll,
            piece,
            partner,
            die,
            leave,
            stop,
            finish,
        } = Fields::deserialize(deserializer)?;
        match (colour, roll, piece, leave, stop, finish) {
            (Some(seat), Some(roll), None, false, false, false) => Ok(Self::Roll(seat, roll)),
            (Some(seat), None, Some(piece), false, false, false) => Ok(Self::Move(
                seat,
                Choice {
                    piece,
                    die,
                    partner,
                },
            )),
            (Some(seat), None, None, true, false, false) => Ok(Self::Leave(seat)),
            (_, None, None, false, true, false) => Ok(Self::Stop),
            (_, None, None, false, false, true) => Ok(Self::Finish),
            _ => Err(de::Error::custom(
                "an event must be `stop`, `finish`, or a `colour` with one of `roll`, `move` and `leave`",
            )),
        }
    }
}
