//! The colours of the art, and the fixed palette that holds them and the blends between them.

use std::sync::LazyLock;
use std::sync::atomic::{AtomicU8, Ordering};

use tiny_skia::PremultipliedColorU8;

use crate::game::rules::Colour;

/// Red, green and blue.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Rgb(pub [u8; 3]);

const fn hex(code: u32) -> Rgb {
    let [_, red, green, blue] = code.to_be_bytes();
    Rgb([red, green, blue])
}

pub const INK: Rgb = hex(0x15182b);
pub const WHITE: Rgb = hex(0xffffff);
pub const CREAM: Rgb = hex(0xf7f0e1);
pub const SAND: Rgb = hex(0xc9b997);
pub const FLAME: Rgb = hex(0xff7a1a);

/// One hue from light to dark.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Hue {
    pub tint: Rgb,
    pub main: Rgb,
    pub shade: Rgb,
    pub deep: Rgb,
    /// What reads best on `main`.
    pub text: Rgb,
}

const fn hue([tint, main, shade, deep]: [u32; 4], text: Rgb) -> Hue {
    Hue {
        tint: hex(tint),
        main: hex(main),
        shade: hex(shade),
        deep: hex(deep),
        text,
    }
}

// Red is dark with white numbers and green is light with dark ones, so that they stay apart for
// people who see the two hues alike.
const RED: Hue = hue([0xffc4c4, 0xe92f45, 0xbd1c36, 0x7d1029], WHITE);
const GREEN: Hue = hue([0xbdf5d6, 0x2fcf82, 0x17a566, 0x0a6343], INK);
const BLUE: Hue = hue([0xc0d8ff, 0x2b72f5, 0x1c53c9, 0x133285], WHITE);
pub const GOLD: Hue = hue([0xfff1b3, 0xffcc29, 0xeba313, 0x96590a], INK);
/// For a side of the board where nobody plays.
pub const SLATE: Hue = hue([0xc5cbdd, 0x454c6b, 0x343a56, 0x252a42], WHITE);

impl Hue {
    pub const fn of(colour: Colour) -> Self {
        match colour {
            Colour::Red => RED,
            Colour::Green => GREEN,
            Colour::Yellow => GOLD,
            Colour::Blue | Colour::Purple | Colour::Orange => BLUE,
        }
    }
}

/// The steps from one colour to another across a smoothed edge. More steps cost bytes.
pub const STEPS: u16 = 3;

pub static PALETTE: LazyLock<Palette> = LazyLock::new(Palette::new);

/// At most 255 colours, which every board and replay shares.
pub struct Palette {
    colours: Vec<Rgb>,
    /// The nearest colour to each cell of a 64 × 64 × 64 cube, found on first use.
    nearest: Box<[AtomicU8]>,
}

impl Palette {
    /// The one index that names no colour.
    pub const UNUSED: u8 = u8::MAX;

    fn new() -> Self {
        let hues = [RED, GREEN, GOLD, BLUE, SLATE];
        let mut colours = vec![INK, WHITE, CREAM, SAND, FLAME];
        let mut neighbours = vec![
            (INK, WHITE),
            (INK, SAND),
            (CREAM, SAND),
            (FLAME, INK),
            (FLAME, WHITE),
            (FLAME, GOLD.main),
        ];
        for hue in hues {
            colours.extend([hue.tint, hue.main, hue.shade, hue.deep]);
            neighbours.extend([INK, WHITE, hue.deep].map(|other| (hue.main, other)));
            neighbours.extend([INK, WHITE].map(|other| (hue.deep, other)));
            neighbours.extend([(hue.shade, WHITE), (hue.tint, INK)]);
        }
        let flat = colours.len();
        for (from, to) in neighbours {
            colours.extend((1..STEPS).map(|step| Rgb(mix(from.0, to.0, step))));
        }
        let nearest: Box<[_]> = (0..1 << 18).map(|_| AtomicU8::new(Self::UNUSED)).collect();
        // A flat colour must come out as itself, whatever else lies near its cell.
        for (index, &colour) in (0..).zip(&colours[..flat]) {
            nearest[cell(colour)].store(index, Ordering::Relaxed);
        }
        Self { colours, nearest }
    }

    /// Three bytes for each colour, as PNG and GIF both want them.
    pub fn bytes(&self) -> Vec<u8> {
        self.colours.iter().flat_map(|colour| colour.0).collect()
    }

    /// The index that a pixel takes when `paint` is laid over it.
    pub fn blend(&self, under: u8, paint: PremultipliedColorU8) -> u8 {
        let Rgb([red, green, blue]) = self.colours[usize::from(under)];
        let showing = u16::from(255 - paint.alpha());
        let over = |top: u8, under: u8| top + (u16::from(under) * showing / 255) as u8;
        self.nearest(Rgb([
            over(paint.red(), red),
            over(paint.green(), green),
            over(paint.blue(), blue),
        ]))
    }

    fn nearest(&self, colour: Rgb) -> u8 {
        let known = &self.nearest[cell(colour)];
        match known.load(Ordering::Relaxed) {
            Self::UNUSED => {
                let found = self.search(colour);
                known.store(found, Ordering::Relaxed);
                found
            }
            index => index,
        }
    }

    /// Searches from the middle of the cell, so that the answer does not depend on which of the
    /// cell's colours asked first.
    #[cold]
    fn search(&self, colour: Rgb) -> u8 {
        let middle = colour.0.map(|channel| channel & !3 | 2);
        let distance = |other: &Rgb| {
            let gap = |channel: usize| u32::from(middle[channel].abs_diff(other.0[channel])).pow(2);
            3 * gap(0) + 4 * gap(1) + 2 * gap(2)
        };
        (0..Self::UNUSED)
            .zip(&self.colours)
            .min_by_key(|(_, other)| distance(other))
            .map_or(0, |(index, _)| index)
    }
}

fn cell(Rgb(channels): Rgb) -> usize {
    let [red, green, blue] = channels.map(|channel| usize::from(channel >> 2));
    red << 12 | green << 6 | blue
}

/// The colour that many of the [`STEPS`] along the way from one to another.
pub fn mix<const N: usize>(from: [u8; N], to: [u8; N], step: u16) -> [u8; N] {
    std::array::from_fn(|channel| {
        let from = u16::from(from[channel]);
        let to = u16::from(to[channel]);
        ((from * (STEPS - step) + to * step) / STEPS) as u8
    })
}
