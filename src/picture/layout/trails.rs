//! What has happened since the last picture: a trail for each move, a burst for each capture.

use super::Layout;
use crate::game::rules::{Colour, Move, Outcome, PerColour, Progress};
use crate::picture::Scene;
use crate::picture::art::Sprite;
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
        own.map(route).collect::<Vec<_>>()
    });
    let mut lanes = PerColour::<i32>::default();
    for colour in Colour::ALL {
        let crosses = |other: Colour| {
            let mut theirs = routes[other].iter().flatten();
            theirs.any(|place| routes[colour].iter().any(|route| route.contains(place)))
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
        let steps = routes[colour].iter().flat_map(|route| route.windows(2));
        let steps = steps.map(|ends| (ends[1] - ends[0], ends[0] + shift));
        layout.extend(
            steps
                .clone()
                .map(|(step, from)| (Sprite::TrailEdge(step), from)),
        );
        layout.extend(steps.map(|(step, from)| (Sprite::TrailCore(colour, step), from)));
        let starts = routes[colour].iter().filter_map(|route| route.first());
        layout.extend(starts.map(|&start| (Sprite::TrailStart(colour), start + shift)));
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
