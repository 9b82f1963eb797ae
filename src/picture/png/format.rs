//! How each shape of board is cut into tiles, and the code that suits its art.

use std::ops::Range;
use std::sync::LazyLock;

use super::code::Code;
use super::matcher::{self, Margins, Token};
use super::{FILTER_COLUMN, shifts};
use crate::game::rules::Arms;
use crate::picture::drawing::Edges;
use crate::picture::geometry::SIDE;
use crate::picture::stamp::{Area, Canvas};

pub struct Format {
    /// Each tile's place, from the left.
    pub areas: Vec<Area>,
    /// From the top.
    bands: Vec<Band>,
    pub code: Code,
    /// Hard where much of the board is slanted, since smoothing would add a third to the file.
    pub edges: Edges,
}

/// Rows that cross the same tiles.
struct Band {
    rows: Range<i32>,
    /// Indexes of the tiles, from the left.
    tiles: Vec<usize>,
}

/// Tiles that stand one above another: their left and right edges, and the edges between them.
/// Only the top left quarter of a board is listed, and the rest mirrors it.
type Column = (i32, i32, &'static [i32]);

/// Tiles part what changes separately: names, slots, dice and rows of squares. Pieces reach a
/// little out of their squares, so the middle column is a little wider than its squares, and thin
/// tiles along the seams keep one row's changes from spoiling the next row's tile.
#[rustfmt::skip]
const FOUR_ARMS: &[Column] = &[
    (0, 366, &[0, 24, 84, 102, 182, 268, 352, 366, 378, 426, 438, 486]),
    (366, 558, &[0, 66, 78, 126, 138, 186, 198, 246, 258, 306, 318, 366, 378, 426, 438, 486]),
];

/// A slanted arm is seldom the same twice, so its tiles are large: every cut costs bytes.
const SIX_ARMS: &[Column] = &[
    // Names.
    (0, 296, &[0, 62]),
    (296, 628, &[0, 62]),
    // A corner's dice and slots, and a triangle's slots and dice.
    (0, 200, &[62, 178]),
    (0, 204, &[178, 276, 364]),
    (356, 568, &[62, 126]),
    (400, 524, &[126, 178]),
    // A slanted arm, and the level one.
    (200, 356, &[62, 126]),
    (200, 400, &[126, 178]),
    (204, 462, &[178, 226, 276, 322, 364]),
    (0, 310, &[364, 378, 426, 438, 486]),
    // Home, and the hub.
    (310, 462, &[364, 406]),
    (310, 372, &[406, 518]),
    (372, 552, &[406, 518]),
];

/// When the art drifts from what these suit, a test prints better ones.
pub const fn code_lengths(arms: Arms) -> [&'static str; 2] {
    match arms {
        Arms::Four => [
            "\
            68787f55afa8a9a89cbaa899a8abba898aa89cbba89aa8abbaffffffffffffff\
            ffffffffffffffff98ffa8ff6adab9abcdfbabbfcaacdacfb9abcdfbaabfcabb\
            cacfbbebcdcbaabfcabbdacfb9abcefbabbfcbbbcacfffffffffffffffffffff\
            ffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffff\
            f56645556555555565656566666674",
            "3dddba98677676869d619446565667",
        ],
        Arms::Six => [
            "\
            69778f66afbaaab9acabb9cab9acabaaaaa9adabb9abb9aeabcadab99cabb9ca\
            a9acabfffbffffffffffffffffffffffffffffffffffffffffffffffffffffff\
            ffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffff\
            fffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffe\
            e44555555455555555555566666785",
            "277777777777777777717777776666",
        ],
    }
}

impl Format {
    pub fn of(arms: Arms) -> &'static Self {
        static FOUR: LazyLock<Format> =
            LazyLock::new(|| Format::new(Arms::Four, FOUR_ARMS, Edges::Crisp));
        static SIX: LazyLock<Format> =
            LazyLock::new(|| Format::new(Arms::Six, SIX_ARMS, Edges::Hard));
        match arms {
            Arms::Four => &FOUR,
            Arms::Six => &SIX,
        }
    }

    /// Hands `write` each row of a tile, as its margins and the tokens between them.
    pub fn describe(&self, tile: &Canvas, write: impl FnMut(Margins, &[Token])) {
        let (pixels, width) = (tile.pixels(), tile.area().x.len());
        if self.edges == Edges::Hard {
            shifts::describe(pixels, width, write);
        } else {
            matcher::describe(pixels, width, write);
        }
    }

    /// For each row of pixels, the tiles that it crosses.
    pub fn rows(&self) -> impl Iterator<Item = &[usize]> {
        (self.bands.iter()).flat_map(|band| band.rows.clone().map(|_| &band.tiles[..]))
    }

    /// The tiles that share a pixel with that rectangle.
    pub fn touched_by(&self, reach: &Area) -> impl Iterator<Item = usize> {
        let first = (self.bands).partition_point(|band| band.rows.end <= reach.y.start);
        let bands = self.bands[first..].iter().enumerate();
        let bands = bands.take_while(|(_, band)| band.rows.start < reach.y.end);
        bands.flat_map(move |(order, band)| {
            band.tiles.iter().copied().filter(move |&tile| {
                let Area { x, y } = &self.areas[tile];
                let is_new = order == 0 || y.start == band.rows.start;
                is_new && x.start < reach.x.end && reach.x.start < x.end
            })
        })
    }

    fn new(arms: Arms, columns: &[Column], edges: Edges) -> Self {
        let mut areas = Vec::new();
        for &(left, right, cuts) in columns {
            for x in and_its_mirror(left..right) {
                let x = if x.start == 0 {
                    FILTER_COLUMN..x.end
                } else {
                    x
                };
                let rows = cuts.windows(2);
                let rows = rows.flat_map(|ends| and_its_mirror(ends[0]..ends[1]));
                areas.extend(rows.map(|y| Area { x: x.clone(), y }));
            }
        }
        areas.sort_by_key(|area| area.x.start);
        let mut cuts: Vec<_> = areas
            .iter()
            .map(|area| area.y.start)
            .chain([SIDE])
            .collect();
        cuts.sort_unstable();
        cuts.dedup();
        let band = |ends: &[i32]| Band {
            rows: ends[0]..ends[1],
            tiles: (0..areas.len())
                .filter(|&tile| areas[tile].y.contains(&ends[0]))
                .collect(),
        };
        Self {
            bands: cuts.windows(2).map(band).collect(),
            areas,
            code: Code::new(code_lengths(arms)),
            edges,
        }
    }
}

/// A range that spans the middle is its own mirror image.
fn and_its_mirror(range: Range<i32>) -> impl Iterator<Item = Range<i32>> {
    let mirrored = SIDE - range.end..SIDE - range.start;
    (mirrored != range)
        .then_some(mirrored)
        .into_iter()
        .chain([range])
}
