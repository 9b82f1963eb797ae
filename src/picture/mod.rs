//! The board as a PNG, a game as a GIF, the review's chart, and a contest's bracket and podium.
//!
//! A [`Scene`] is laid out as a list of sprites (`layout`). Each sprite is drawn once as vector
//! art (`art`, `text`) and kept as palette pixels (`stamp`). The `painter` copies those onto tiles,
//! which are compressed once and joined into a file (`png`), or onto the frames of a `replay` or
//! of `highlights` (`animation`).
//! Everything is kept by what it shows (`cache`), and nothing by the table that showed it.
//! The board's shape is a plan (`geometry`), and a `theme` gives each `paint` its colour.

mod animation;
mod art;
mod bracket;
mod cache;
mod chart;
mod drawing;
mod geometry;
mod highlights;
mod layout;
mod paint;
mod painter;
mod palette;
mod png;
mod podium;
mod poster;
mod replay;
mod stamp;
#[cfg(test)]
mod tests;
mod text;
mod theme;
mod vector;

use std::sync::LazyLock;

use crate::game::rules::{Colours, Game, Outcome, PerColour, State};
pub use bracket::{Bracket, BracketRound, BracketSeat, BracketTable};
use painter::Painter;
pub use podium::Podium;
use text::Fonts;
pub use theme::Theme;

static PAINTER: LazyLock<Painter> = LazyLock::new(|| Painter::new(Fonts::with_system()));

/// What to call a player.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Name {
    pub display: String,
    /// Drawn when `display` is invisible or has a character, other than an emoji, that no font
    /// covers. If this fails too, the colour's shape stands alone.
    pub fallback: String,
}

/// Everything that one picture of the board shows.
#[derive(Clone, Debug, PartialEq)]
pub struct Scene {
    pub state: State,
    /// `None` for a colour that is not seated.
    pub names: PerColour<Option<Name>>,
    /// The places of the game's result. Each is shown once its seat's game is done.
    pub medals: PerColour<Option<u8>>,
    /// What has happened since the reader last looked, oldest first. There may be any number.
    pub outcomes: Vec<Outcome>,
    /// People's seats that the computer is playing for them.
    pub computer_plays: Colours,
    /// Played out or stopped: it is nobody's turn, and a winner is celebrated.
    pub over: bool,
    pub theme: Theme,
}

/// A game that is to be shown from start to finish.
#[derive(Clone, Debug)]
pub struct Film<'a> {
    pub game: &'a Game,
    pub names: PerColour<Option<Name>>,
    /// As in a [`Scene`].
    pub medals: PerColour<Option<u8>>,
    pub theme: Theme,
}

impl Film<'_> {
    /// One of its frames. Only the last can show the game as over.
    pub fn scene(&self, state: State, outcomes: Vec<Outcome>, is_last: bool) -> Scene {
        let seats = state.position().seats().iter();
        Scene {
            state,
            names: self.names.clone(),
            medals: self.medals,
            outcomes,
            computer_plays: seats.filter(|&seat| state.has_left(seat)).collect(),
            over: is_last && self.game.is_over(),
            theme: self.theme,
        }
    }
}

/// Each player's chance of first place through a game.
#[derive(Clone, Debug, PartialEq)]
pub struct Chart {
    pub names: PerColour<Option<Name>>,
    /// From 0 to 1, at the start and after each event. Partners have the same.
    pub chances: Vec<PerColour<f32>>,
    /// Indexes into `chances`, marked 1, 2 and 3 in this order.
    pub turning_points: Vec<usize>,
    pub teams: bool,
    pub theme: Theme,
}

/// Why a picture could not be made.
#[derive(Debug, thiserror::Error)]
pub enum Error {
    #[error("even the shortest replay does not fit in {0} bytes")]
    TooLarge(usize),
    #[error("the {0} has nothing to show")]
    Empty(&'static str),
    #[error("cannot encode the replay: {0}")]
    Gif(#[from] gif::EncodingError),
    #[error("cannot encode the picture: {0}")]
    Png(#[from] image::ImageError),
}

/// Loads the fonts and draws the common sprites, so that the first click does not wait for them.
pub fn warm_up() {
    PAINTER.warm_up();
}

/// The board. Any number of threads may draw at once.
pub fn board_png(scene: &Scene) -> Vec<u8> {
    PAINTER.board_png(scene)
}

/// The whole game as an animation of at most `size_limit` bytes, with a frame for each move
/// where that fits. `progress` hears how many frames are done, and out of how many.
pub fn replay_gif(
    film: &Film<'_>,
    size_limit: usize,
    progress: impl FnMut(usize, usize),
) -> Result<Vec<u8>, Error> {
    replay::gif(&PAINTER, film, size_limit, progress)
}

/// From 10 to 25 seconds of the finish, the turning points and the captures, in at most
/// `size_limit` bytes. A turning point is named by the game's step after it.
pub fn highlights_gif(
    film: &Film<'_>,
    turning_steps: &[usize],
    size_limit: usize,
) -> Result<Vec<u8>, Error> {
    highlights::gif(&PAINTER, film, turning_steps, size_limit)
}

/// The review's chart.
pub fn chart_png(chart: &Chart) -> Result<Vec<u8>, Error> {
    chart::png(PAINTER.fonts(), chart)
}

/// A tournament's rounds, at most a quarter taller than wide for up to 64 people.
pub fn bracket_png(bracket: &Bracket) -> Result<Vec<u8>, Error> {
    bracket::png(PAINTER.fonts(), bracket)
}

/// The champion and the next two.
pub fn podium_png(podium: &Podium) -> Result<Vec<u8>, Error> {
    podium::png(PAINTER.fonts(), podium)
}
