//! The paints that the art is drawn in. A paint says what it is for, and only a theme says what
//! colour it is.

use crate::game::rules::Colour;

/// One entry of a theme's table.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Paint(u8);

/// The board itself, which shows between the squares.
pub const GROUND: Paint = Paint(0);
/// Around the board, and behind charts, brackets and podiums.
pub const TABLE: Paint = Paint(1);
/// The ring's squares take these two in turn.
pub const SQUARES: [Paint; 2] = [Paint(2), Paint(3)];
/// A ring square's lower edge, and the chevrons.
pub const LIP: Paint = Paint(4);
pub const STAR: Paint = Paint(5);
/// Outlines, and whatever is written on white.
pub const INK: Paint = Paint(6);
pub const WHITE: Paint = Paint(7);
/// Captures, lost dice and bronze.
pub const FLAME: Paint = Paint(8);
/// Streaks across the yards.
pub const GRAIN: Paint = Paint(9);
/// The paints that belong to no hue.
pub const PLAIN: usize = 10;

/// The paints of one side of the board.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Hue {
    /// This and the next three run from light to dark. Pieces, dice and trails are made of them.
    pub tint: Paint,
    pub main: Paint,
    pub shade: Paint,
    pub deep: Paint,
    /// What is written on `main`.
    pub text: Paint,
    /// Around the base and home.
    pub frame: Paint,
    /// The yard while its seat waits.
    pub floor: Paint,
    /// The yard while its seat has the turn.
    pub lit: Paint,
    /// Behind the name.
    pub plate: Paint,
    /// The squares of the home column.
    pub column: Paint,
}

/// For prizes.
pub const GOLD: Hue = Hue::of(Colour::Yellow);
/// For a side of the board where nobody plays, and for the panels of charts and brackets.
pub const SLATE: Hue = Hue::row(Colour::COUNT);

impl Hue {
    /// One for each colour, and [`SLATE`].
    pub const COUNT: usize = Colour::COUNT + 1;
    pub const PAINTS: usize = 10;

    pub const fn of(colour: Colour) -> Self {
        Self::row(colour.index())
    }

    pub fn all() -> impl Iterator<Item = Self> {
        (0..Self::COUNT).map(Self::row)
    }

    const fn row(row: usize) -> Self {
        let first = (PLAIN + Self::PAINTS * row) as u8;
        Self {
            tint: Paint(first),
            main: Paint(first + 1),
            shade: Paint(first + 2),
            deep: Paint(first + 3),
            text: Paint(first + 4),
            frame: Paint(first + 5),
            floor: Paint(first + 6),
            lit: Paint(first + 7),
            plate: Paint(first + 8),
            column: Paint(first + 9),
        }
    }
}

impl Paint {
    pub const COUNT: usize = PLAIN + Hue::COUNT * Hue::PAINTS;

    pub fn all() -> impl Iterator<Item = Self> {
        (0..Self::COUNT as u8).map(Self)
    }

    pub const fn index(self) -> usize {
        self.0 as usize
    }
}
