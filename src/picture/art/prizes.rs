//! Medals, the winner's trophy and confetti.

use crate::game::rules::{Arms, Colour};
use crate::picture::drawing::Drawing;
use crate::picture::paint::{FLAME, GOLD, Hue, INK, Paint, SLATE, WHITE};
use crate::picture::text::Fonts;
use crate::picture::vector::Shape;

pub fn medal(fonts: &Fonts, place: u8) -> Drawing {
    let (rim, face, number) = metal(place);
    let tail = Shape::polygon([
        (-15.0, 0.0),
        (15.0, 0.0),
        (15.0, 82.0),
        (0.0, 70.0),
        (-15.0, 82.0),
    ]);
    let ribbon = Shape::union([tail.turned(-20.0), tail.turned(20.0)]);
    let rosette = Shape::star(16, 51.0, 45.0);
    Drawing::default()
        .swell(&ribbon, 4.0, INK)
        .fill(&ribbon, WHITE)
        .swell(&rosette, 6.0, INK)
        .swell(&rosette, 2.0, rim)
        .fill(&Shape::circle(37.0), face)
        .fill(&fonts.figures(place, 46.0), number)
        .at(0.0, -6.0)
}

/// A medal for a list, 36 pixels wide and without its ribbon.
pub fn small_medal(fonts: &Fonts, place: u8) -> Drawing {
    let (rim, ..) = metal(place);
    Drawing::default()
        .fill(&Shape::star(12, 18.0, 15.0), rim)
        .fill(&fonts.figures(place, 21.0), INK)
}

/// The paints of a medal's rim, face and number.
const fn metal(place: u8) -> (Paint, Paint, Paint) {
    match place {
        1 => (GOLD.main, GOLD.tint, INK),
        2 => (SLATE.tint, WHITE, INK),
        3 => (FLAME, GOLD.deep, WHITE),
        _ => (SLATE.main, SLATE.deep, WHITE),
    }
}

pub fn trophy(fonts: &Fonts) -> Drawing {
    let bowl = Shape::traced(|path| {
        path.move_to(-56.0, -84.0);
        path.line_to(56.0, -84.0);
        path.cubic_to(58.0, -20.0, 42.0, 18.0, 0.0, 24.0);
        path.cubic_to(-42.0, 18.0, -58.0, -20.0, -56.0, -84.0);
        path.close();
    });
    let handles = Shape::traced(|path| {
        for side in [-1.0, 1.0] {
            path.move_to(52.0 * side, -62.0);
            path.cubic_to(94.0 * side, -72.0, 88.0 * side, -12.0, 38.0 * side, -4.0);
        }
    });
    let stem = Shape::polygon([
        (-9.0, 15.0),
        (9.0, 15.0),
        (11.0, 48.0),
        (30.0, 66.0),
        (-30.0, 66.0),
        (-11.0, 48.0),
    ]);
    let lip = Shape::rounded(128.0, 14.0, 7.0).at(0.0, -86.0);
    let plinth = Shape::rounded(96.0, 26.0, 7.0).at(0.0, 80.0);
    let shine = Shape::traced(|path| {
        path.move_to(-41.0, -64.0);
        path.quad_to(-40.0, -32.0, -29.0, -12.0);
    });
    let outlined =
        |shape: &Shape, fill| Drawing::default().swell(shape, 5.0, INK).fill(shape, fill);
    Drawing::default()
        .stroke(&handles, 20.0, INK)
        .stroke(&handles, 10.0, GOLD.shade)
        .with(outlined(&stem, GOLD.shade))
        .with(outlined(&plinth, GOLD.deep))
        .with(outlined(&bowl, GOLD.main))
        .with(outlined(&lip, GOLD.main))
        .stroke(&shine, 7.0, GOLD.tint)
        .fill(&fonts.figures(1, 58.0).at(0.0, -32.0), INK)
}

/// A scrap of paper, turned by `tilt` sixths of a half turn.
pub fn confetti(colour: Colour, tilt: u8) -> Drawing {
    let scrap = Shape::rounded(20.0, 9.0, 2.0).turned(15.0 + 30.0 * f32::from(tilt));
    Drawing::default()
        .swell(&scrap, 2.0, WHITE)
        .fill(&scrap, Hue::of(colour).main)
}

/// The colour and tilt of that many scraps, and their places, spread evenly but without a pattern
/// over about a square of side 1 around the origin.
pub fn scattered_confetti(arms: Arms, count: u8) -> impl Iterator<Item = (Colour, u8, (f32, f32))> {
    // Steps of these two irrational fractions fill a square without clumps.
    const STEPS: (f32, f32) = (0.754_877_7, 0.569_840_3);
    (0..count).map(move |scrap| {
        let along = |step: f32| (f32::from(scrap) * step).fract() - 0.5;
        let jitter = (i32::from(scrap).pow(2) % 37 - 18) as f32 / 924.0;
        let place = (along(STEPS.0) + jitter, along(STEPS.1) - jitter);
        (
            arms.clockwise(Colour::Red, usize::from(scrap / 3)),
            scrap % 5,
            place,
        )
    })
}
