//! What has happened since the last picture: a trail for each move, a burst for each capture.

use super::Layout;
use crate::game::rules::{Colour, Move, Outcome, PerColour, Progress};
use crate::picture::Scene;
use crate::picture::art::{Sprite, Step};
use crate::picture::geometry::{self, Point, point};

/// Trails of different colours over the same squares run side by side, this far off centre.
const LANES: [i32; 4] = [0, 14, -14, 24];

pub fn moves(outcomes: &[Outcome]) -> impl Iterator<Item = Move> + Clone {
    outcomes.iter().filter_map(|outcome| match *outcome {
        Outcome::Moved { played, .. } => Some(played),
        _ => None,
    })
}

/// The places that a move touches, from first to last.
pub fn route(played: Move) -> Vec<Point> {
    let place = |progress| geometry::place(played.colour, played.piece, progress);
    played.path().filter_map(place).collect()
}

pub fn trails(layout: &mut Layout, moves: impl Iterator<Item = Move> + Clone) {
    let routes = PerColour::from_fn(|colour| {
        let own = moves.clone().filter(|played| played.colour == colour);
        own.map(|played| (route(played), played.partner.is_some()))
            .collect::<Vec<_>>()
    });
    let mut lanes = PerColour::<i32>::default();
    for colour in Colour::ALL {
        let crosses = |other: Colour| {
            let places = |colour: Colour| routes[colour].iter().flat_map(|(route, _)| route);
            places(other).any(|theirs| places(colour).any(|ours| ours == theirs))
        };
        let is_free = |lane| {
            let mut earlier = Colour::ALL[..colour.index()].iter();
            !earlier.any(|&other| lanes[other] == lane && crosses(other))
        };
        lanes[colour] = LANES
            .into_iter()
            .find(|&lane| is_free(lane))
            .unwrap_or_default();

        let shift = point(lanes[colour], lanes[colour]);
        let steps = routes[colour].iter().flat_map(|&(ref route, pair)| {
            let steps = route.windows(2);
            steps.map(move |ends| {
                (
                    Step {
                        to: ends[1] - ends[0],
                        pair,
                    },
                    ends[0] + shift,
                )
            })
        });
        let edges = steps.clone();
        layout.extend(edges.map(|(step, from)| (Sprite::TrailEdge(step), from)));
        let cores = steps.clone();
        layout.extend(cores.map(|(step, from)| (Sprite::TrailCore(colour, step), from)));
        let doubled = steps.filter(|(step, _)| step.pair);
        layout.extend(doubled.map(|(step, from)| (Sprite::TrailSplit(step.to), from)));
        for (route, pair) in &routes[colour] {
            let Some(&start) = route.first() else {
                continue;
            };
            let discs: &[_] = if *pair { &[-10, 10] } else { &[0] };
            let places = discs
                .iter()
                .map(|&apart| start + shift + point(apart, apart));
            layout.extend(places.map(|place| (Sprite::TrailStart(colour), place)));
        }
    }
}

/// A flash where each capture happened, and behind each victim that is still in its base.
pub fn bursts(layout: &mut Layout, scene: &Scene) {
    for played in moves(&scene.outcomes).filter(|played| played.is_capture()) {
        let sent_back = played
            .captures()
            .filter(|&(colour, piece)| {
                scene.state.position().progress(colour, piece) == Progress::BASE
            })
            .map(|(colour, piece)| geometry::place(colour, piece, Progress::BASE));
        let places = sent_back.chain([geometry::place(played.colour, played.piece, played.to)]);
        layout.extend(places.flatten().map(|place| (Sprite::Burst, place)));
    }
}
