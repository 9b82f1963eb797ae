//! A game's stored form: one character for each event, so that a table and its whole history
//! fit one small row and are written together.

use serde::{Deserialize, Deserializer, Serialize, Serializer, de};

use crate::game::rules::{Colour, Colours, Die, Event, Game, PerColour, Piece, Progress, Rules};

#[derive(PartialEq, Serialize, Deserialize)]
struct Packed {
    rules: Rules,
    seats: Colours,
    first: Colour,
    events: String,
    /// Where the events lead. If they replay to anything else, the row is damaged.
    pieces: PerColour<[i8; 4]>,
    turn: Colour,
}

/// Each colour has six codes for rolls, four for moves and one for leaving. Stop comes last.
const CODES_PER_COLOUR: u8 = 11;
/// From here, no code needs escaping in JSON.
const FIRST_CODE: u8 = b'#';

fn pack(event: Event) -> char {
    let (side, kind) = match event {
        Event::Roll(seat, die) => (seat as u8, die.pips() - 1),
        Event::Move(seat, piece) => (seat as u8, 5 + piece.number()),
        Event::Leave(seat) => (seat as u8, 10),
        Event::Stop => (4, 0),
    };
    char::from(FIRST_CODE + side * CODES_PER_COLOUR + kind)
}

fn unpack(code: u8) -> Option<Event> {
    let code = code.checked_sub(FIRST_CODE)?;
    let kind = usize::from(code % CODES_PER_COLOUR);
    let Some(&seat) = Colour::ALL.get(usize::from(code / CODES_PER_COLOUR)) else {
        return (code == 4 * CODES_PER_COLOUR).then_some(Event::Stop);
    };
    Some(match kind {
        0..6 => Event::Roll(seat, Die::ALL[kind]),
        6..10 => Event::Move(seat, Piece::ALL[kind - 6]),
        _ => Event::Leave(seat),
    })
}

impl From<&Game> for Packed {
    fn from(game: &Game) -> Self {
        Self {
            rules: game.rules(),
            seats: game.seats(),
            first: game.opening().turn(),
            events: game.events().iter().copied().map(pack).collect(),
            pieces: PerColour::from_fn(|colour| {
                game.state().position().pieces(colour).map(Progress::value)
            }),
            turn: game.state().turn(),
        }
    }
}

pub fn serialize<S: Serializer>(game: &Game, serializer: S) -> Result<S::Ok, S::Error> {
    Packed::from(game).serialize(serializer)
}

pub fn deserialize<'de, D: Deserializer<'de>>(deserializer: D) -> Result<Game, D::Error> {
    let packed = Packed::deserialize(deserializer)?;
    let mut game =
        Game::new(packed.rules, packed.seats, packed.first).map_err(de::Error::custom)?;
    for code in packed.events.bytes() {
        let event = unpack(code).ok_or_else(|| de::Error::custom("unknown event code"))?;
        game.apply(event).map_err(de::Error::custom)?;
    }
    if Packed::from(&game) == packed {
        Ok(game)
    } else {
        Err(de::Error::custom(
            "the events do not lead to the stored position",
        ))
    }
}
