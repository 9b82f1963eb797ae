//! A player's base: the name plate, the yard and the dice.

use super::pieces::symbol;
use crate::game::rules::{Colour, Die};
use crate::picture::drawing::Drawing;
use crate::picture::geometry::{Base, SIDE, Size};
use crate::picture::paint::{FLAME, GOLD, GRAIN, Hue, INK, Paint, SLATE, WHITE};
use crate::picture::text::Fonts;
use crate::picture::vector::Shape;

/// A base that is not highlighted, in its place on the board.
pub fn unlit(base: &Base, colour: Colour, hue: Hue, grain: bool) -> Drawing {
    let streaks = grain.then(streaks).unwrap_or_default();
    Drawing::default()
        .fill(&base.panel, hue.frame)
        .fill(&base.plate, hue.plate)
        .fill(&base.yard, hue.floor)
        .repaint(&streaks, hue.floor, GRAIN)
        .fill(&slots(base, colour), hue.deep)
}

/// The yard of the seat to act, in its place on the board. The name above it stays as it is, since
/// no other table shares a name's tiles, and a second look would have to be drawn at every click.
pub fn lit(base: &Base, colour: Colour) -> Drawing {
    let hue = Hue::of(colour);
    Drawing::default()
        .fill(&base.yard, hue.lit)
        .fill(&slots(base, colour), hue.tint)
}

/// A winner's base, in its place on the board.
pub fn celebrated(base: &Base, colour: Colour) -> Drawing {
    let hue = Hue::of(colour);
    let corner = |degrees: f32| {
        let (y, x) = degrees.to_radians().sin_cos();
        (400.0 * x, 400.0 * y)
    };
    let rays = (0..12u8).map(|ray| {
        let middle = 30.0 * f32::from(ray);
        Shape::polygon([(0.0, 0.0), corner(middle - 7.5), corner(middle + 7.5)])
    });
    let (x, y) = base.medal.floats();
    Drawing::default()
        .fill(&base.yard, hue.lit)
        .repaint(&Shape::union(rays).at(x, y), hue.lit, hue.tint)
        .repaint(&base.yard.stroked(12.0), hue.tint, hue.lit)
        .fill(&slots(base, colour), hue.deep)
        .stroke(&base.panel, 6.0, GOLD.tint)
        .fill(&base.plate, WHITE)
}

/// Wood grain over the whole picture. It runs downwards, where it costs the fewest bytes.
fn streaks() -> Shape {
    let half = SIDE / 2;
    Shape::union((0..SIDE / 9).flat_map(|line| {
        let x = 9 * line + line * line % 5 - half;
        let length = 110 + line * 53 % 150;
        let tops = (-half - line * 97 % length..half).step_by(length as usize + 46);
        let width = if line % 3 == 0 { 4.0 } else { 2.0 };
        tops.map(move |top| {
            Shape::rounded(width, length as f32, 0.0).at(x as f32, (top + length / 2) as f32)
        })
    }))
}

fn slots(base: &Base, colour: Colour) -> Shape {
    let slot = symbol(colour).scaled(if base.waiting == Size::Tight {
        0.62
    } else {
        0.85
    });
    Shape::union(base.slots.map(|place| {
        let (x, y) = place.floats();
        slot.at(x, y)
    }))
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
fn cube(edge: Paint, side: Paint, face: Paint) -> Drawing {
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
