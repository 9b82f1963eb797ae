//! The review's chart. Each player or team has a panel of its own, since several lines in one
//! panel are a tangle on a phone.

use super::art::emblem;
use super::drawing::Drawing;
use super::paint::{Hue, INK, SLATE, WHITE};
use super::poster::{self, WIDTH};
use super::text::{Fonts, Label};
use super::vector::Shape;
use super::{Chart, Error};
use crate::game::rules::Colour;

/// The edges of every panel's plot.
const LEFT: f32 = 112.0;
const RIGHT: f32 = WIDTH - 36.0;
/// The strip along the bottom for the turning points' numbers, and the one over each plot.
const MARKERS: f32 = 84.0;
const HEADING: f32 = 62.0;
/// More points than this blur into a band.
const MOST_POINTS: usize = 200;

pub fn png(fonts: &Fonts, chart: &Chart) -> Result<Vec<u8>, Error> {
    let sides = sides(chart);
    if sides.is_empty() || chart.chances.is_empty() {
        return Err(Error::Empty("chart"));
    }
    let plot_height = match sides.len() {
        ..=2 => 250.0,
        3 | 4 => 150.0,
        _ => 104.0,
    };
    let pitch = HEADING + plot_height + 10.0;
    let bottom = pitch * sides.len() as f32;
    let height = bottom + MARKERS;
    let panels = (0u8..).zip(&sides).map(|(row, side)| {
        plot(fonts, chart, side[0], plot_height)
            .with(heading(fonts, chart, side))
            .at(0.0, pitch * f32::from(row + 1) - plot_height)
    });
    let markers = markers(fonts, chart).at(0.0, bottom);
    poster::png(height, markers.with(panels.collect()), chart.theme)
}

/// The colours of each panel.
fn sides(chart: &Chart) -> Vec<Vec<Colour>> {
    let seated = |colour: &Colour| chart.names[*colour].is_some();
    let all = if chart.teams {
        [Colour::Red, Colour::Green]
            .map(|colour| vec![colour, colour.partner()])
            .to_vec()
    } else {
        Colour::ALL.map(|colour| vec![colour]).to_vec()
    };
    all.into_iter()
        .filter(|side| side.iter().any(seated))
        .collect()
}

/// The turning points that exist, each with its number.
fn turning_points(chart: &Chart) -> impl Iterator<Item = (u8, usize)> {
    let numbered = (1..=3).zip(chart.turning_points.iter().copied());
    numbered.filter(|&(_, index)| index < chart.chances.len())
}

fn x_of(chart: &Chart, index: usize) -> f32 {
    LEFT + (RIGHT - LEFT) * index as f32 / (chart.chances.len() - 1).max(1) as f32
}

/// Shapes and names, above a plot whose top is at 0.
fn heading(fonts: &Fonts, chart: &Chart, side: &[Colour]) -> Drawing {
    let mut left = LEFT;
    let entries = side.iter().map(|&colour| {
        let fit = |name| Label::fit(fonts, name, 310);
        let label = chart.names[colour].as_ref().map(fit).unwrap_or_default();
        let start = left;
        let width = f32::from(label.width);
        left += width + 76.0;
        emblem(colour).at(start + 20.0, 0.0).fill(
            &label.outline(fonts).at(start + 52.0 + width / 2.0, 0.0),
            WHITE,
        )
    });
    entries.collect::<Drawing>().at(0.0, -HEADING / 2.0)
}

fn plot(fonts: &Fonts, chart: &Chart, colour: Colour, height: f32) -> Drawing {
    let hue = Hue::of(colour);
    let place = |index: usize| {
        let chance = chart.chances[index][colour];
        let chance = if chance.is_nan() {
            0.0
        } else {
            chance.clamp(0.0, 1.0)
        };
        (x_of(chart, index), height * (1.0 - chance))
    };
    let curve: Vec<_> = sampled(chart).into_iter().map(place).collect();
    let area = Shape::polygon(
        curve
            .iter()
            .copied()
            .chain([(RIGHT, height), (LEFT, height)]),
    );
    let frame = Shape::rounded(RIGHT - LEFT, height, 0.0).at((LEFT + RIGHT) / 2.0, height / 2.0);
    let scale = [("100%", 10.0), ("50%", height / 2.0), ("0%", height - 10.0)].map(|(text, y)| {
        let figures = fonts.figures(text, 22.0);
        let half_width = figures.bounds().map_or(0.0, |ink| ink.right());
        figures.at(LEFT - 14.0 - half_width, y)
    });
    let turns: Vec<_> = turning_points(chart)
        .map(|(_, index)| place(index))
        .collect();
    let rules = Shape::union(
        turns
            .iter()
            .map(|&(x, _)| Shape::line([(x, 0.0), (x, height)])),
    );
    let dots = Shape::union(turns.iter().map(|&(x, y)| Shape::circle(7.0).at(x, y)));
    Drawing::default()
        .swell(&frame, 4.0, SLATE.deep)
        .stroke(
            &Shape::line([(LEFT, height / 2.0), (RIGHT, height / 2.0)]),
            2.0,
            SLATE.main,
        )
        .fill(&Shape::union(scale), SLATE.tint)
        .fill(&area, hue.deep)
        .stroke(&rules, 3.0, SLATE.tint)
        .stroke(&Shape::line(curve), 6.0, hue.tint)
        .swell(&dots, 3.0, INK)
        .fill(&dots, WHITE)
}

/// The indexes to draw: an even spread, both ends, and both sides of each turning point.
fn sampled(chart: &Chart) -> Vec<usize> {
    let count = chart.chances.len();
    let spread = (0..count).step_by(count.div_ceil(MOST_POINTS));
    let turns = turning_points(chart).flat_map(|(_, index)| [index.saturating_sub(1), index]);
    let mut indexes: Vec<_> = spread.chain(turns).chain([count - 1]).collect();
    indexes.sort_unstable();
    indexes.dedup();
    indexes
}

/// The turning points' numbers, moved apart where they would overlap, each with a pointer.
fn markers(fonts: &Fonts, chart: &Chart) -> Drawing {
    const PITCH: f32 = 58.0;
    let mut points: Vec<_> = turning_points(chart).collect();
    points.sort_by_key(|&(_, index)| index);
    let mut least = LEFT;
    let markers = points.iter().enumerate().map(|(order, &(number, index))| {
        let true_x = x_of(chart, index);
        let most = RIGHT - PITCH * (points.len() - 1 - order) as f32;
        let x = true_x.max(least).min(most);
        least = x + PITCH;
        let pointer = Shape::line([(true_x, 0.0), (true_x, 8.0), (x, 24.0)]);
        Drawing::default()
            .stroke(&pointer, 3.0, SLATE.tint)
            .fill(&Shape::circle(26.0).at(x, 46.0), WHITE)
            .fill(&fonts.figures(number, 30.0).at(x, 46.0), INK)
    });
    markers.collect()
}
