//! What has happened since the reader last looked: a trail for each journey, an arrow into the
//! piece that made it, and a burst for each capture.

use super::journeys::{Journey, Leg};
use super::{Layout, SPARK, room};
use crate::game::rules::{Arms, Colour, Move, Moves, PerColour, Position, Progress, Spot};
use crate::picture::art::{Flash, Sprite, Step, Weight};
use crate::picture::geometry::{Plan, Point, Size, point};

/// Trails of different colours over the same squares run side by side, this far off centre. The
/// row is chosen by how many lanes are needed.
const LANES: [&[i32]; Colour::COUNT] = [
    &[0],
    &[-8, 8],
    &[-14, 0, 14],
    &[-21, -7, 7, 21],
    &[-24, -12, 0, 12, 24],
    &[-25, -15, -5, 5, 15, 25],
];

/// The journeys, each colour's in its lane.
pub struct Trails {
    plan: &'static Plan,
    journeys: Vec<Journey>,
    lanes: PerColour<i32>,
}

impl Trails {
    pub fn new(plan: &'static Plan, journeys: Vec<Journey>) -> Self {
        let lanes = lanes(plan.arms, &journeys);
        Self {
            plan,
            journeys,
            lanes,
        }
    }

    /// What goes under the pieces.
    pub fn lines(&self, layout: &mut Layout) {
        let mut steps = Vec::new();
        for journey in &self.journeys {
            for leg in journey.lined_legs() {
                let weight = weight(leg);
                let onto = leg.played.path().skip(1);
                for (ends, onto) in self.route(journey, leg).windows(2).zip(onto) {
                    let in_column = self.plan.arms.square(journey.colour, onto).is_none();
                    let to = ends[1] - ends[0];
                    let step = (
                        journey.colour,
                        Step {
                            to,
                            weight,
                            in_column,
                        },
                        ends[0],
                    );
                    if !steps.contains(&step) {
                        steps.push(step);
                    }
                }
            }
        }
        // Narrow lines go over wide ones, so that neither is hidden.
        steps.sort_by_key(|(_, step, _)| step.weight);
        let steps = steps.iter().copied();
        let edges = steps.clone();
        layout.extend(edges.map(|(_, step, from)| (Sprite::TrailEdge(step), from)));
        let cores = steps.clone();
        layout.extend(cores.map(|(colour, step, from)| (Sprite::TrailCore(colour, step), from)));
        let doubled = steps.filter(|(_, step, _)| step.weight == Weight::Pair);
        layout.extend(doubled.map(|(_, step, from)| (Sprite::TrailSplit(step.to), from)));

        for journey in &self.journeys {
            for (index, leg) in journey.lined_legs().enumerate() {
                let mark = match index {
                    0 => Sprite::TrailStart(journey.colour),
                    _ if leg.is_latest => Sprite::TrailStop,
                    _ => continue,
                };
                let place = self.route(journey, leg).first().copied();
                layout.extend(place.map(|place| (mark, place)));
            }
        }
    }

    /// These go over the pieces, which can hide the whole line of a short move.
    pub fn arrows(&self, layout: &mut Layout) {
        let mut drawn = Vec::new();
        for journey in self.journeys.iter().filter(|one| !one.was_captured) {
            let route = journey.legs.last().map(|leg| self.route(journey, leg));
            let Some(&[.., from, to]) = route.as_deref() else {
                continue;
            };
            // Pieces that arrived together share one.
            if drawn.contains(&(journey.colour, to)) {
                continue;
            }
            drawn.push((journey.colour, to));
            let (x, y) = (to - from).floats();
            // The arms' directions, and those between.
            let angle = 180 / self.plan.arms.count() as i16;
            let heading = (y.atan2(x).to_degrees() / f32::from(angle)).round() as i16 * angle;
            let (sin, cos) = y.atan2(x).sin_cos();
            let places = [0.0, 12.0, -12.0, 24.0, -24.0, 36.0, -36.0, 48.0, -48.0]
                .into_iter()
                .flat_map(|aside| {
                    [33.0, 41.0, 49.0, 26.0].map(|back: f32| {
                        to - point(
                            (back * cos + aside * sin) as i32,
                            (back * sin - aside * cos) as i32,
                        )
                    })
                });
            room::place(layout, Sprite::TrailArrow(journey.colour, heading), places);
        }
    }

    /// The places that a move touches, from first to last.
    fn route(&self, journey: &Journey, leg: &Leg) -> Vec<Point> {
        let colour = journey.colour;
        let place = |progress: Progress| match self.plan.arms.spot(colour, progress) {
            // A line from the piece's own slot would cross the dice.
            Spot::Base => Some(self.plan.base(colour).door),
            Spot::Ring(square) => Some(self.plan.in_lane(square, self.lanes[colour])),
            _ => self.plan.place(colour, journey.piece, progress),
        };
        leg.played.path().filter_map(place).collect()
    }
}

fn weight(leg: &Leg) -> Weight {
    match leg.played.partner {
        _ if !leg.is_latest => Weight::Earlier,
        Some(_) => Weight::Pair,
        None => Weight::Latest,
    }
}

/// Colours share a lane unless their trails share a square.
fn lanes(arms: Arms, journeys: &[Journey]) -> PerColour<i32> {
    let mut squares = PerColour::<u64>::default();
    for journey in journeys {
        let path = journey.lined_legs().flat_map(|leg| leg.played.path());
        for square in path.filter_map(|progress| arms.square(journey.colour, progress)) {
            squares[journey.colour] |= 1 << square.number();
        }
    }
    let meets = |one: Colour, other: Colour| one != other && squares[one] & squares[other] != 0;
    let mut taken = PerColour::<Option<usize>>::default();
    for colour in arms.colours().iter() {
        let is_free = |&lane: &usize| {
            let is_there = |other| meets(colour, other) && taken[other] == Some(lane);
            !arms.colours().iter().any(is_there)
        };
        if arms.colours().iter().any(|other| meets(colour, other)) {
            taken[colour] = (0..LANES.len()).find(is_free);
        }
    }
    let lanes = LANES[taken.0.into_iter().flatten().max().unwrap_or_default()];
    PerColour::from_fn(|colour| taken[colour].map_or(0, |lane| lanes[lane]))
}

/// A flash where each capture happened, and on each victim's slot, even if it has left it again.
pub fn bursts(layout: &mut Layout, position: &Position, choices: Moves, legs: &[Leg]) {
    let plan = Plan::of(position.arms());
    for leg in legs.iter().filter(|leg| leg.played.is_capture()) {
        let played = leg.played;
        for (colour, piece) in played.captures() {
            let base = plan.base(colour);
            let slot = base.slots[piece.index()];
            let burst = match base.waiting {
                _ if !leg.has_line => (Sprite::Burst(Flash::Spark), slot + SPARK),
                Size::Tight => (Sprite::Burst(Flash::Tight), slot),
                _ => (Sprite::Burst(Flash::Large), slot),
            };
            if position.progress(colour, piece) != Progress::OFF && !layout.contains(&burst) {
                layout.push(burst);
            }
        }
        // A small one is enough for an old capture, unless a piece or a destination would hide it.
        let is_hidden = |on| {
            let mut ends = choices.iter().map(Move::landing);
            position.occupants(on).next().is_some() || ends.any(|end| end == Some(on))
        };
        let square = played.landing().filter(|_| leg.has_line);
        let is_large = leg.is_latest || square.is_some_and(is_hidden);
        let flash = if is_large { Flash::Large } else { Flash::Small };
        layout.extend(square.map(|on| (Sprite::Burst(flash), plan.square(on))));
    }
}
