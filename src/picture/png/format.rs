//! How each shape of board is cut into tiles, and the code that suits its art.

use std::sync::LazyLock;

use super::FILTER_COLUMN;
use super::code::Code;
use crate::game::rules::Arms;
use crate::picture::geometry::SIDE;
use crate::picture::stamp::Area;

pub struct Format {
    /// The tiles, column by column from the top.
    pub columns: Vec<Vec<Area>>,
    pub code: Code,
}

/// A column's left edge, and the edges of the tiles in its top half. The bottom half mirrors them.
type Column = (i32, &'static [i32]);

/// Tiles part what changes separately: names, slots, dice and rows of squares. Pieces reach a
/// little out of their squares, so the middle column is a little wider than its squares, and thin
/// tiles along the seams keep one row's changes from spoiling the next row's tile.
const FOUR_ARMS: [Column; 3] = {
    const SIDE: &[i32] = &[0, 24, 84, 102, 182, 268, 352, 366, 378, 426, 438];
    const MIDDLE: &[i32] = &[
        0, 66, 78, 126, 138, 186, 198, 246, 258, 306, 318, 366, 378, 426, 438,
    ];
    [(FILTER_COLUMN, SIDE), (366, MIDDLE), (558, SIDE)]
};

const SIX_ARMS: [Column; 3] = {
    const SIDE: &[i32] = &[0, 64, 100, 170, 215, 290, 366, 378, 426, 438];
    [(FILTER_COLUMN, SIDE), (312, SIDE), (612, SIDE)]
};

/// When the art drifts from what these suit, a test prints better ones.
pub const fn code_lengths(arms: Arms) -> [&'static str; 2] {
    match arms {
        Arms::Four => [
            "\
    4577fb798b789987ad889ffff669888fafffa9988aaababccbd9989999baabcc\
    f999ab9bbab89aa9a9998af99dfdffefffcffffcffffffffffffffffffffffff\
    ffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffff\
    ffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffff\
    f66645566555555665656566766664",
            "3dddba88687676858d619455565667",
        ],
        Arms::Six => [
            "\
    4577fb798b789987ad889ffff669888fafffa9988aaababccbd9989999baabcc\
    f999ab9bbab89aa9a9998af99dfdffefffcffffcffffffffffffffffffffffff\
    ffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffff\
    ffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffff\
    f66645566555555665656566766664",
            "3dddba88687676858d619455565667",
        ],
    }
}

impl Format {
    pub fn of(arms: Arms) -> &'static Self {
        static FOUR: LazyLock<Format> = LazyLock::new(|| Format::new(Arms::Four, &FOUR_ARMS));
        static SIX: LazyLock<Format> = LazyLock::new(|| Format::new(Arms::Six, &SIX_ARMS));
        match arms {
            Arms::Four => &FOUR,
            Arms::Six => &SIX,
        }
    }

    fn new(arms: Arms, columns: &[Column]) -> Self {
        let rights = columns.iter().skip(1).map(|&(left, _)| left).chain([SIDE]);
        let columns = columns.iter().zip(rights).map(|(&(left, upper), right)| {
            let lower = upper.iter().rev().map(|edge| SIDE - edge);
            let edges: Vec<_> = upper.iter().copied().chain(lower).collect();
            let area = |edges: &[i32]| Area {
                x: left..right,
                y: edges[0]..edges[1],
            };
            edges.windows(2).map(area).collect()
        });
        Self {
            columns: columns.collect(),
            code: Code::new(code_lengths(arms)),
        }
    }
}
