//! A game's stored form: about one character for each event, so that a table and its whole
//! history fit one small row and are written together.

use serde::{Deserialize, Deserializer, Serialize, Serializer, de};

use crate::db::LATER_RELEASE;
use crate::game::rules::{self, Choice, Colour, Colours, Die, Event, Game, Piece, Progress, Rules};

/// Version 2 adds the codes after [`STOP`] to those of version 1, and version 3 those after
/// [`FINISH`].
const PACKING: u8 = 3;

/// Codes count from this character, and none of them needs escaping in JSON.
const FIRST_CHARACTER: u8 = b'#';
/// Each colour has six codes for rolls, four for moves and one for leaving.
const CODES_PER_COLOUR: u8 = 11;
const STOP: u8 = 4 * CODES_PER_COLOUR;
/// A move's code is followed by one of these six if it names its die.
const FIRST_DIE: u8 = STOP + 1;
/// A move's code is followed by one of these four if it has a partner.
const FIRST_PARTNER: u8 = FIRST_DIE + 6;
const FINISH: u8 = FIRST_PARTNER + 4;
/// Purple's and orange's codes begin here, past the backslash.
const LATER_COLOURS: u8 = b']' - FIRST_CHARACTER;

#[derive(Serialize, Deserialize)]
pub struct Packed {
    #[serde(default = "first_version")]
    packing: u8,
    #[serde(default = "first_version")]
    rules_version: u8,
    rules: Rules,
    seats: Colours,
    first: Colour,
    events: String,
    /// Where the events lead. If they replay to anything else, the row is damaged.
    pieces: Vec<[i8; 4]>,
    turn: Colour,
}

/// The first release stored no versions.
const fn first_version() -> u8 {
    1
}

fn pack(events: &[Event]) -> String {
    let mut text = String::with_capacity(events.len());
    let mut push = |code: u8| text.push(char::from(FIRST_CHARACTER + code));
    let first_code = |seat: Colour| match seat as u8 * CODES_PER_COLOUR {
        code @ ..STOP => code,
        code => code - STOP + LATER_COLOURS,
    };
    for &event in events {
        match event {
            Event::Roll(seat, die) => push(first_code(seat) + die.pips() - 1),
            Event::Move(seat, choice) => {
                push(first_code(seat) + 5 + choice.piece.number());
                if let Some(die) = choice.die {
                    push(FIRST_DIE + die.pips() - 1);
                }
                if let Some(partner) = choice.partner {
                    push(FIRST_PARTNER + partner.number() - 1);
                }
            }
            Event::Leave(seat) => push(first_code(seat) + 10),
            Event::Stop => push(STOP),
            Event::Finish => push(FINISH),
        }
    }
    text
}

fn unpack(text: &str) -> Option<Vec<Event>> {
    let mut events = Vec::with_capacity(text.len());
    for character in text.bytes() {
        match character.checked_sub(FIRST_CHARACTER)? {
            code @ ..STOP => events.push(seat_event(code)?),
            code @ LATER_COLOURS.. => events.push(seat_event(code - LATER_COLOURS + STOP)?),
            STOP => events.push(Event::Stop),
            FINISH => events.push(Event::Finish),
            code @ FIRST_DIE..FIRST_PARTNER => {
                last_choice(&mut events)?.die = Some(Die::ALL[usize::from(code - FIRST_DIE)]);
            }
            code => {
                let partner = Piece::ALL.get(usize::from(code - FIRST_PARTNER))?;
                last_choice(&mut events)?.partner = Some(*partner);
            }
        }
    }
    Some(events)
}

/// The event with that number among those of all colours.
fn seat_event(number: u8) -> Option<Event> {
    let seat = *Colour::ALL.get(usize::from(number / CODES_PER_COLOUR))?;
    Some(match usize::from(number % CODES_PER_COLOUR) {
        roll @ 0..6 => Event::Roll(seat, Die::ALL[roll]),
        piece @ 6..10 => Event::Move(seat, Piece::ALL[piece - 6].into()),
        _ => Event::Leave(seat),
    })
}

fn last_choice(events: &mut [Event]) -> Option<&mut Choice> {
    match events.last_mut()? {
        Event::Move(_, choice) => Some(choice),
        _ => None,
    }
}

fn pieces(game: &Game) -> Vec<[i8; 4]> {
    let position = game.state().position();
    let colours = position.arms().colours().iter();
    colours
        .map(|colour| position.pieces(colour).map(Progress::value))
        .collect()
}

impl From<&Game> for Packed {
    fn from(game: &Game) -> Self {
        Self {
            packing: PACKING,
            rules_version: rules::VERSION,
            rules: game.rules(),
            seats: game.seats(),
            first: game.opening().turn(),
            events: pack(game.events()),
            pieces: pieces(game),
            turn: game.state().turn(),
        }
    }
}

impl TryFrom<&Packed> for Game {
    type Error = Box<dyn std::error::Error>;

    fn try_from(packed: &Packed) -> Result<Self, Self::Error> {
        if packed.packing > PACKING || packed.rules_version > rules::VERSION {
            return Err(LATER_RELEASE.into());
        }
        let mut game = Self::new(packed.rules, packed.seats, packed.first)?;
        for event in unpack(&packed.events).ok_or("unknown event code")? {
            game.apply(event)?;
        }
        if pieces(&game) == packed.pieces && game.state().turn() == packed.turn {
            Ok(game)
        } else {
            Err("the events do not lead to the stored position".into())
        }
    }
}

pub fn serialize<S: Serializer>(game: &Game, serializer: S) -> Result<S::Ok, S::Error> {
    Packed::from(game).serialize(serializer)
}

pub fn deserialize<'de, D: Deserializer<'de>>(deserializer: D) -> Result<Game, D::Error> {
    Game::try_from(&Packed::deserialize(deserializer)?).map_err(de::Error::custom)
}

#[cfg(test)]
mod tests {
    use serde_json::json;

    use super::*;

    #[test]
    fn every_event_is_read_back_and_needs_no_escaping() {
        let dice = || Die::ALL.map(Some).into_iter().chain([None]);
        let partners = || Piece::ALL.map(Some).into_iter().chain([None]);
        let mut events = vec![Event::Stop, Event::Finish];
        for seat in Colour::ALL {
            events.push(Event::Leave(seat));
            events.extend(Die::ALL.map(|die| Event::Roll(seat, die)));
            for piece in Piece::ALL {
                let choices = dice().flat_map(|die| {
                    partners().map(move |partner| Choice {
                        piece,
                        die,
                        partner,
                    })
                });
                events.extend(choices.map(|choice| Event::Move(seat, choice)));
            }
        }
        let text = pack(&events);
        assert_eq!(json!(text).to_string().len(), text.len() + 2);
        assert_eq!(unpack(&text), Some(events));
    }

    #[test]
    fn a_game_from_a_later_release_is_not_guessed_at() {
        let game = Game::new(Rules::CLASSIC, Rules::CLASSIC.arms.colours(), Colour::Red).unwrap();
        let stored = serialize(&game, serde_json::value::Serializer).unwrap();
        assert_eq!(deserialize(&stored).unwrap(), game);
        for version in ["packing", "rules_version"] {
            let mut later = stored.clone();
            later[version] = json!(stored[version].as_u64().unwrap() + 1);
            assert!(
                deserialize(&later)
                    .unwrap_err()
                    .to_string()
                    .contains("later release")
            );
        }
    }
}
