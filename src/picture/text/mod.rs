//! Text: shaping it with the fonts at hand (`fonts`), and fitting a name to its place (`label`).

mod fonts;
mod label;

pub use fonts::{Fonts, Glyph};
pub use label::Label;
