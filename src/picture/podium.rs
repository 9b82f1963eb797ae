//! The end of a tournament or a game night: the champion's trophy between the next two's medals.

use super::drawing::Drawing;
use super::paint::{FLAME, GOLD, Hue, INK, SLATE, WHITE};
use super::poster::{self, Line, WIDTH};
use super::text::Fonts;
use super::vector::Shape;
use super::{Error, Name, Theme, art};
use crate::game::rules::{Arms, Colour};

const MIDDLE: f32 = WIDTH / 2.0;
/// The heights of the strips for the title and the caption. The steps stand on the second.
const TITLE: f32 = 104.0;
const CAPTION: f32 = 84.0;
const FLOOR: f32 = WIDTH - CAPTION;
const STEP_WIDTH: f32 = 292.0;
const TROPHY_Y: f32 = 432.0;

/// The best of a tournament or a game night.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Podium {
    pub title: String,
    pub caption: String,
    /// One to three steps, best first. Each has a person or a pair, and a short note that may be
    /// empty.
    pub places: Vec<(Vec<Name>, String)>,
    pub theme: Theme,
}

pub fn png(fonts: &Fonts, podium: &Podium) -> Result<Vec<u8>, Error> {
    let ((champion, note), others) = podium.places.split_first().ok_or(Error::Empty("podium"))?;
    let others = (2..=3)
        .zip(others)
        .map(|(place, (names, note))| runner_up(fonts, place, names, note));
    let title = Line::text(fonts, &podium.title, WIDTH - 60.0, 76.0).outline;
    let caption = Line::text(fonts, &podium.caption, WIDTH - 60.0, 54.0).outline;
    let drawing = sunburst()
        .with(confetti())
        .with(others.collect())
        .with(winner(fonts, champion, note))
        .fill(&title.at(MIDDLE, TITLE / 2.0), WHITE)
        .fill(&caption.at(MIDDLE, FLOOR + CAPTION / 2.0), SLATE.tint);
    poster::png(WIDTH, drawing, podium.theme)
}

/// Rays from behind the trophy, between the title and the caption.
fn sunburst() -> Drawing {
    let hue = Hue::of(Colour::Blue);
    let half_width = MIDDLE - 20.0;
    let half_height = (FLOOR - TITLE) / 2.0 - 8.0;
    let on_edge = |degrees: f32| {
        let (y, x) = degrees.to_radians().sin_cos();
        let reach = (half_width / x.abs()).min(half_height / y.abs());
        (x * reach, y * reach)
    };
    let rays = (0..12u8).map(|ray| {
        let middle = 30.0 * f32::from(ray);
        Shape::polygon([(0.0, -60.0), on_edge(middle - 7.5), on_edge(middle + 7.5)])
    });
    let panel = Shape::rounded(2.0 * half_width, 2.0 * half_height, 18.0);
    Drawing::default()
        .swell(&panel, 8.0, hue.main)
        .fill(&panel, hue.deep)
        .fill(&Shape::union(rays), hue.shade)
        .at(MIDDLE, (TITLE + FLOOR) / 2.0)
}

fn confetti() -> Drawing {
    let scraps = art::scattered_confetti(Arms::Four, 70).map(|(colour, tilt, (x, y))| {
        let scrap = art::confetti(colour, tilt).scaled(1.3);
        scrap.at(MIDDLE + x * (WIDTH - 130.0), 440.0 + y * 560.0)
    });
    scraps.collect()
}

fn winner(fonts: &Fonts, names: &[Name], note: &str) -> Drawing {
    const HEIGHT: f32 = 250.0;
    let (names, size) = match names {
        [_] => lines(fonts, names, 740.0, 96.0),
        _ => lines(fonts, names, 740.0, 62.0),
    };
    let plate = Shape::rounded(size.0.max(280.0) + 70.0, size.1 + 12.0, 26.0).at(0.0, 192.0);
    let note = Line::text(fonts, note, STEP_WIDTH - 36.0, 56.0).outline;
    let emblems = Arms::Four.colours().iter().map(|colour| {
        let x = 64.0 * colour.index() as f32 - 96.0;
        art::emblem(colour)
            .scaled(1.15)
            .at(x, FLOOR - HEIGHT + 84.0)
    });
    step(HEIGHT, GOLD)
        .with(emblems.collect())
        .fill(&note.at(0.0, FLOOR - 80.0), INK)
        .with(art::trophy(fonts).scaled(1.66).at(0.0, TROPHY_Y))
        .swell(&plate, 11.0, INK)
        .swell(&plate, 6.0, GOLD.main)
        .fill(&plate, WHITE)
        .fill(&names.at(0.0, 192.0), INK)
        .at(MIDDLE, 0.0)
}

fn runner_up(fonts: &Fonts, place: u8, names: &[Name], note: &str) -> Drawing {
    let metal = |main, tint| Hue {
        main,
        tint,
        ..SLATE
    };
    let (side, height, hue) = match place {
        2 => (-1.0, 196.0, metal(SLATE.tint, WHITE)),
        _ => (1.0, 164.0, metal(FLAME, GOLD.tint)),
    };
    let (names, size) = lines(
        fonts,
        names,
        STEP_WIDTH - 40.0,
        if names.len() > 1 { 44.0 } else { 54.0 },
    );
    // A pair's step is higher by what their second name takes.
    let height = height + size.1 - 54.0;
    let top = FLOOR - height;
    let plate = Shape::rounded(STEP_WIDTH - 24.0, size.1 + 6.0, 16.0);
    let middle = top + 39.0 + size.1 / 2.0;
    let note = Line::text(fonts, note, STEP_WIDTH - 40.0, 46.0).outline;
    step(height, hue)
        .with(art::medal(fonts, place).scaled(1.25).at(0.0, top - 102.0))
        .fill(&plate.at(0.0, middle), SLATE.deep)
        .fill(&names.at(0.0, middle), WHITE)
        .fill(&note.at(0.0, top + size.1 + 74.0), INK)
        .at(MIDDLE + side * (STEP_WIDTH + 5.0), 0.0)
}

/// Up to two names about the origin, one above the other, and the width and height that they take.
fn lines(fonts: &Fonts, names: &[Name], width: f32, line_height: f32) -> (Shape, (f32, f32)) {
    let fit = |name| Line::name(fonts, name, width, line_height);
    let lines: Vec<_> = names.iter().take(2).map(fit).collect();
    let height = line_height * lines.len().max(1) as f32;
    let widest = lines.iter().map(|line| line.width).fold(0.0, f32::max);
    let placed = (0u8..).zip(&lines).map(|(row, line)| {
        let y = line_height * (f32::from(row) + 0.5) - height / 2.0;
        line.outline.at(0.0, y)
    });
    (Shape::union(placed), (widest, height))
}

/// Stands on the floor, centred on the left edge.
fn step(height: f32, hue: Hue) -> Drawing {
    let block = Shape::rounded(STEP_WIDTH, height, 12.0).at(0.0, FLOOR - height / 2.0);
    let tread = Shape::rounded(STEP_WIDTH, 24.0, 12.0).at(0.0, FLOOR - height + 12.0);
    Drawing::default()
        .swell(&block, 5.0, INK)
        .fill(&block, hue.main)
        .fill(&tread, hue.tint)
}
