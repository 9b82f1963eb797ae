//! Where the pieces stand, in words: the picture's alt text, and the board when there is no picture.

use super::say;
use super::words;
use crate::game::rules::{Colour, Piece, Position, Spot};
use crate::language::Language;

/// A line for each colour on the board.
pub fn positions(language: Language, position: &Position) -> impl Iterator<Item = String> {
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
                colour = words::colour(language, colour),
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
    Some(match at.spot(colour) {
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
