//! Where the pieces stand: as a picture, and in words for its alt text or in its place.

use super::words::{self, Wording};
use super::{Content, File, limit, say};
use crate::game::rules::{Colour, Colours, Game, Piece, Position, Spot};
use crate::language::Language;
use crate::picture::Scene;
use crate::tables::table::{Attendance, GameResult};

/// A line for each colour on the board, under the name that it is given.
pub fn positions(
    language: Language,
    position: &Position,
    name: impl Fn(Colour) -> String,
) -> impl Iterator<Item = String> {
    position.seats().iter().filter_map(move |colour| {
        let pieces: Vec<_> = Piece::ALL
            .into_iter()
            .filter_map(|piece| whereabouts(language, position, colour, piece))
            .collect();
        let id = if position.is_locked(colour) {
            "where-colour-locked"
        } else {
            "where-colour"
        };
        (!pieces.is_empty()).then(|| {
            say!(
                language,
                id,
                colour = name(colour),
                pieces = words::list(language, pieces)
            )
        })
    })
}

/// Squares are numbered from red's start for every colour, so that distances can be worked out.
fn whereabouts(
    language: Language,
    position: &Position,
    colour: Colour,
    piece: Piece,
) -> Option<String> {
    let at = position.progress(colour, piece);
    let (piece, left) = (piece.number(), at.steps_to_home());
    Some(match position.spot(colour, at) {
        Spot::Off => return None,
        Spot::Base => say!(language, "where-base", piece = piece),
        Spot::Ring(square) => say!(
            language,
            "where-ring",
            piece = piece,
            square = square.number(),
            left = left
        ),
        Spot::Column(_) => say!(language, "where-column", piece = piece, left = left),
        Spot::Home => say!(language, "where-home", piece = piece),
    })
}

/// The picture with the trails of the events from that step on.
pub fn picture(
    game: &Game,
    result: &GameResult,
    from: usize,
    computer_plays: Colours,
    wording: &Wording<'_>,
) -> File {
    let language = wording.language;
    let state = *game.state();
    let turn = words::colour_name(language, state.turn());
    let dice = words::dice(language, state.unspent().iter());
    let heading = match state.unspent().len() {
        _ if game.is_over() => say!(language, "alt-over"),
        _ if state.must_move() => say!(language, "alt-to-move", colour = turn, die = dice),
        0 => say!(language, "alt-to-roll", colour = turn),
        _ => say!(language, "alt-to-roll-on", colour = turn, dice = dice),
    };
    let alt: Vec<_> = [heading]
        .into_iter()
        .chain(positions(language, state.position(), |colour| {
            words::colour(language, colour)
        }))
        .collect();
    // The computer plays on for a team's leaver, until somebody takes the seat over.
    let is_taken_over = |seat| {
        let mut substitutes = result.entries.iter().filter(|entry| entry.is_substitute);
        substitutes.any(|entry| entry.colour == seat && entry.attendance != Attendance::Left)
    };
    let seats = game.seats().iter().filter(|_| game.rules().teams);
    let vacated = seats.filter(|&seat| state.has_left(seat) && !is_taken_over(seat));
    let scene = Scene {
        state,
        names: words::picture_names(language, wording.players),
        medals: result.medals(),
        outcomes: game.since(from).collect(),
        computer_plays: vacated.fold(computer_plays, Colours::with),
        over: game.is_over(),
        theme: wording.theme,
    };
    File {
        name: "board.png".to_owned(),
        alt: Some(words::clip(&alt.join(" "), limit::ALT_TEXT)),
        content: Content::Board(Box::new(scene)),
    }
}
