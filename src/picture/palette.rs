//! The palette of every board and replay: each paint, and the blends where two of them meet.
//!
//! An index means the same in every theme. So all themes share their sprites and compressed tiles,
//! and their files differ only in the colours that are listed for the indexes.

use std::sync::LazyLock;

use super::Theme;
use super::paint::{FLAME, GOLD, GROUND, Hue, INK, LIP, Paint, SQUARES, STAR, WHITE};

pub static PALETTE: LazyLock<Palette> = LazyLock::new(Palette::new);

pub struct Palette {
    /// The two paints that each index is half of. They are the same for a flat colour.
    entries: Vec<[Paint; 2]>,
    /// For each index, what it becomes when a paint covers half of it.
    blends: Vec<[u8; Paint::COUNT]>,
}

impl Palette {
    /// The one index that names no colour.
    pub const UNUSED: u8 = u8::MAX;

    fn new() -> Self {
        let flat = Paint::all().map(|paint| [paint; 2]);
        let entries: Vec<_> = flat.chain(smoothed_edges()).collect();
        let mut by_paint = vec![std::array::from_fn(|over| over as u8); Paint::COUNT];
        for (index, [one, other]) in (0..Self::UNUSED).zip(&entries) {
            by_paint[one.index()][other.index()] = index;
            by_paint[other.index()][one.index()] = index;
        }
        let blends = entries.iter().map(|[_, top]| by_paint[top.index()]);
        Self {
            blends: blends.collect(),
            entries,
        }
    }

    /// Three bytes for each index, as PNG and GIF both want them.
    pub fn bytes(&self, theme: Theme) -> Vec<u8> {
        let colours = self.entries.iter().map(|&paints| theme.mixed(paints));
        colours.collect::<Vec<_>>().into_flattened()
    }

    /// The index of a pixel that is half one paint and half another.
    pub fn index(&self, [under, over]: [Paint; 2]) -> u8 {
        self.blend(under.index() as u8, over)
    }

    /// The index that a pixel takes when `paint` covers half of it.
    pub fn blend(&self, under: u8, paint: Paint) -> u8 {
        self.blends[usize::from(under)][paint.index()]
    }
}

/// Paints that often meet. There are too few indexes for all pairs, so any other edge is hard.
fn smoothed_edges() -> impl Iterator<Item = [Paint; 2]> {
    let on_squares = SQUARES
        .into_iter()
        .flat_map(|square| [INK, LIP, STAR, GROUND].map(|mark| [square, mark]));
    let plain = [
        [INK, WHITE],
        [FLAME, INK],
        [FLAME, GOLD.main],
        [GOLD.tint, GOLD.text],
    ];
    let of_hue = |hue: Hue| {
        [
            [hue.main, INK],
            [hue.main, WHITE],
            [hue.main, hue.text],
            [hue.main, hue.shade],
            [hue.tint, INK],
            [hue.tint, hue.lit],
            [hue.shade, WHITE],
            [hue.deep, WHITE],
            [hue.frame, GROUND],
            [hue.frame, INK],
            [hue.frame, hue.floor],
            [hue.frame, hue.lit],
            [hue.frame, hue.plate],
            [hue.floor, INK],
            [hue.floor, hue.deep],
            [hue.lit, INK],
            [hue.lit, hue.deep],
            [hue.plate, WHITE],
            [hue.column, INK],
            [hue.column, GROUND],
        ]
    };
    on_squares.chain(plain).chain(Hue::all().flat_map(of_hue))
}
