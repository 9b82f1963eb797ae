//! A player's corner: the name plate, the yard and the dice that land in it.

use super::pieces::symbol;
use crate::game::rules::{Colour, Die, Piece};
use crate::picture::geometry;
use crate::picture::palette::{FLAME, GOLD, Hue, INK, Rgb, SLATE, WHITE};
use crate::picture::text::Fonts;
use crate::picture::vector::{Drawing, Shape};

pub const PLATE_WIDTH: i32 = 328;
/// The widths of a lone live die and a spent one.
pub const BIG_DIE: i32 = 116;
pub const SMALL_DIE: i32 = 80;

const PANEL: f32 = 352.0;
const YARD: (f32, f32) = (328.0, 262.0);
const OUTER_CORNER: f32 = 18.0;
const INNER_CORNER: f32 = 10.0;

/// A base that is not highlighted, in its place on the board.
pub fn unlit(colour: Colour, hue: Hue) -> Drawing {
    let (x, y) = geometry::base(colour).floats();
    Drawing::default()
        .fill(
            &Shape::rounded(PANEL, PANEL, OUTER_CORNER).at(x, y),
            hue.main,
        )
        .with(plate(colour, hue.deep))
        .with(yard(colour, floor(hue.shade), hue.deep))
}

/// The yard of the seat to act, in its place on the board. The name above it stays as it is, since
/// no other table shares a name's tiles, and a second look would have to be drawn at every click.
pub fn lit(colour: Colour) -> Drawing {
    yard(colour, floor(WHITE), Hue::of(colour).tint)
}

/// A winner's base, in its place on the board.
pub fn celebrated(colour: Colour) -> Drawing {
    let hue = Hue::of(colour);
    let (x, y) = geometry::base(colour).floats();
    let frame = Shape::rounded(PANEL, PANEL, OUTER_CORNER).at(x, y);
    Drawing::default()
        .stroke(&frame, 6.0, GOLD.tint)
        .with(plate(colour, WHITE))
        .with(yard(colour, sunburst(hue), hue.deep))
}

fn plate(colour: Colour, fill: Rgb) -> Drawing {
    let (x, y) = geometry::plate(colour).floats();
    Drawing::default().fill(
        &Shape::rounded(PLATE_WIDTH as f32, 56.0, INNER_CORNER).at(x, y),
        fill,
    )
}

fn floor(fill: Rgb) -> Drawing {
    Drawing::default().fill(&Shape::rounded(YARD.0, YARD.1, INNER_CORNER), fill)
}

fn sunburst(hue: Hue) -> Drawing {
    let (right, bottom) = (YARD.0 / 2.0 - 6.0, YARD.1 / 2.0 - 6.0);
    let on_edge = |degrees: f32| {
        let (y, x) = degrees.to_radians().sin_cos();
        let reach = (right / x.abs()).min(bottom / y.abs());
        (x * reach, y * reach)
    };
    let rays = (0..12u8).map(|ray| {
        let middle = 30.0 * f32::from(ray);
        Shape::polygon([(0.0, 0.0), on_edge(middle - 7.5), on_edge(middle + 7.5)])
    });
    floor(WHITE).fill(&Shape::union(rays), hue.tint)
}

fn yard(colour: Colour, floor: Drawing, slot_colour: Rgb) -> Drawing {
    let slots = Piece::ALL.map(|piece| {
        let (x, y) = geometry::slot(piece).floats();
        symbol(colour).scaled(0.85).at(x, y)
    });
    let (x, y) = geometry::yard(colour).floats();
    floor.fill(&Shape::union(slots), slot_colour).at(x, y)
}

pub fn tick(colour: Colour) -> Drawing {
    let line = Shape::line([(-11.0, 1.0), (-3.0, 9.0), (11.0, -8.0)]);
    Drawing::default()
        .fill(&Shape::circle(28.0), Hue::of(colour).deep)
        .stroke(&line, 7.0, WHITE)
}

pub fn spent_die(colour: Colour, die: Die, width: i32) -> Drawing {
    let hue = Hue::of(colour);
    cube(hue.deep, hue.tint, WHITE)
        .fill(&pips(die), INK)
        .scaled(width as f32 / 100.0)
}

/// Dark, and crossed out under its pips so that they can still be counted.
pub fn lost_die(colour: Colour, die: Die, width: i32) -> Drawing {
    let bar = Shape::line([(-46.0, -46.0), (46.0, 44.0)]);
    let cross = Shape::union([bar.turned(90.0), bar]);
    cube(INK, SLATE.deep, SLATE.main)
        .stroke(&cross, 15.0, INK)
        .stroke(&cross, 9.0, FLAME)
        .swell(&pips(die), 2.0, INK)
        .fill(&pips(die), Hue::of(colour).tint)
        .scaled(width as f32 / 100.0)
}

/// Stands for that many dice.
pub fn more_dice(fonts: &Fonts, colour: Colour, count: u8, width: i32) -> Drawing {
    let height = if count < 10 { 46.0 } else { 34.0 };
    Drawing::default()
        .fill(&Shape::rounded(100.0, 100.0, 16.0), Hue::of(colour).deep)
        .fill(&fonts.figures(format!("+{count}"), height), WHITE)
        .scaled(width as f32 / 100.0)
}

pub fn live_die(fonts: &Fonts, colour: Colour, die: Option<Die>, width: i32) -> Drawing {
    let hue = Hue::of(colour);
    let face = die.map_or_else(|| fonts.figures('?', 58.0).at(0.0, -3.0), pips);
    cube(INK, hue.shade, hue.main)
        .fill(&face, hue.text)
        .scaled(width as f32 / 100.0)
}

/// A die 100 pixels wide.
fn cube(edge: Rgb, side: Rgb, face: Rgb) -> Drawing {
    Drawing::default()
        .fill(&Shape::rounded(100.0, 106.0, 22.0).at(0.0, 1.0), edge)
        .fill(&Shape::rounded(92.0, 98.0, 18.0).at(0.0, 1.0), side)
        .fill(&Shape::rounded(92.0, 90.0, 18.0).at(0.0, -3.0), face)
}

fn pips(die: Die) -> Shape {
    const PAIRS: [(f32, f32); 3] = [(24.0, -24.0), (24.0, 24.0), (24.0, 0.0)];
    let pip = Shape::circle(if die == Die::ONE { 14.0 } else { 10.0 });
    let pairs = PAIRS.iter().take(usize::from(die.pips() / 2));
    let middle = (die.pips() % 2 == 1).then(|| pip.clone());
    let outer = pairs.flat_map(|&(x, y)| [pip.at(x, y), pip.at(-x, -y)]);
    Shape::union(outer.chain(middle)).at(0.0, -3.0)
}
