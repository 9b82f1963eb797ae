//! Fits a name to its plate: as large as it can be, cut short if it must be, never as boxes.

use tiny_skia::Rect;
use unicode_properties::UnicodeEmoji;
use unicode_segmentation::UnicodeSegmentation;

use super::fonts::{CAP_HEIGHT, Fonts, Glyph, Shaped};
use crate::picture::Name;
use crate::picture::geometry::{Point, point};
use crate::picture::vector::Shape;

/// Font sizes, best first. A few sizes let many names share the same glyph sprites.
const SIZES: [u8; 5] = [38, 34, 30, 26, SMALLEST];
const SMALLEST: u8 = 23;
/// As a share of the font's size, so that names with and without tall letters are set alike.
const LEAST_LINE_HEIGHT: f32 = 1.3;
/// Discord allows 32. A record may hold anything.
const MOST_CHARACTERS: usize = 64;

/// A name ready to draw. It is empty if the name cannot be drawn.
#[derive(Debug, Default, PartialEq)]
pub struct Label {
    /// Each glyph's place from the middle of the label.
    pub glyphs: Box<[(Glyph, Point)]>,
    pub size: u8,
    pub width: u16,
}

impl Label {
    /// No label is taller than this.
    pub const HEIGHT: f32 = 50.0;

    pub fn fit(fonts: &Fonts, name: &Name, width: u16) -> Self {
        Self::fit_box(fonts, name, width, Self::HEIGHT)
    }

    /// A lower box than [`Self::HEIGHT`] leaves out the larger sizes.
    pub fn fit_box(fonts: &Fonts, name: &Name, width: u16, height: f32) -> Self {
        let of_text = |text: &str| Self::of_text(fonts, one_line(text), width.into(), height);
        of_text(&without_emoji(&name.display))
            .or_else(|| of_text(&name.display))
            .or_else(|| of_text(&name.fallback))
            .unwrap_or_default()
    }

    pub fn outline(&self, fonts: &Fonts) -> Shape {
        Shape::union(self.glyphs.iter().map(|&(glyph, place)| {
            let (x, y) = place.floats();
            fonts.outline(glyph, self.size.into()).at(x, y)
        }))
    }

    fn of_text(fonts: &Fonts, mut text: String, width: f32, height: f32) -> Option<Self> {
        let room = width / f32::from(SMALLEST);
        let mut line = fonts.shape(&text)?;
        // Letters change shape at a cut, so one cut is not always enough.
        while ink(&line)?.width() > room {
            let last = text.floor_char_boundary(text.len() - 1);
            text.truncate(cut(&line, room).min(last));
            if text.is_empty() {
                return None;
            }
            line = fonts.shape(&format!("{}…", text.trim_end()))?;
        }
        let ink = ink(&line)?;
        let tallest = ink.height().max(LEAST_LINE_HEIGHT);
        let fits = |size: f32| ink.width() * size <= width && tallest * size <= height;
        let size = SIZES.into_iter().find(|&size| fits(size.into()))?;
        let scale = f32::from(size);
        let left = -(ink.left() + ink.width() / 2.0) * scale;
        // Capitals are centred, unless that would push marks above or below out of the plate.
        let baseline = (CAP_HEIGHT / 2.0 * scale)
            .max(-height / 2.0 - ink.top() * scale)
            .min(height / 2.0 - ink.bottom() * scale)
            .round();
        let place = |shaped: &Shaped| {
            let (x, y) = (left + shaped.x * scale, baseline + shaped.y * scale);
            (shaped.glyph, point(x.round() as i32, y.round() as i32))
        };
        let visible = line
            .iter()
            .filter(|shaped| shaped.outline.bounds().is_some());
        Some(Self {
            glyphs: visible.map(place).collect(),
            size,
            width: (ink.width() * scale).ceil() as u16,
        })
    }
}

/// Emoji fonts hold bitmaps, which cannot be outlined. Each emoji goes whole, with its joiners and
/// modifiers, and leaves a space so that the words beside it stay apart.
fn without_emoji(text: &str) -> String {
    const KEYCAP: char = '\u{20e3}';
    // Unicode counts the digits, `#` and `*` as emoji, since they can begin a keycap.
    let is_emoji =
        |letter: char| letter == KEYCAP || (!letter.is_ascii() && letter.is_emoji_char());
    text.graphemes(true)
        .map(|cluster| {
            if cluster.contains(is_emoji) {
                " "
            } else {
                cluster
            }
        })
        .collect()
}

/// The text on one line, without the controls that would break it or turn it round.
fn one_line(text: &str) -> String {
    let is_control = |letter: char| {
        letter.is_control() || matches!(letter, '\u{202a}'..='\u{202e}' | '\u{2066}'..='\u{2069}')
    };
    let start: String = text.chars().take(MOST_CHARACTERS).collect();
    let words = start
        .split_whitespace()
        .map(|word| word.replace(is_control, ""));
    words.collect::<Vec<_>>().join(" ")
}

/// The box around all that a line draws, or `None` if it draws nothing.
fn ink(line: &[Shaped]) -> Option<Rect> {
    Shape::union(line.iter().map(|shaped| shaped.outline.clone())).bounds()
}

/// The start of the first cluster that leaves no room for an ellipsis after it.
fn cut(line: &[Shaped], room: f32) -> usize {
    const ELLIPSIS: f32 = 1.0;
    let mut in_reading_order: Vec<_> = line.iter().collect();
    in_reading_order.sort_by_key(|shaped| shaped.cluster);
    let mut used = ELLIPSIS;
    let first_over = in_reading_order.into_iter().find(|shaped| {
        used += shaped.advance;
        used > room
    });
    first_over.map_or(usize::MAX, |shaped| shaped.cluster)
}
