//! Decides what a scene shows and where: its sprites, back to front.

mod bases;
mod choices;
mod dice;
mod journeys;
mod room;
mod stacks;
mod trails;

use std::sync::Arc;

use super::art::{self, Ring, Sprite};
use super::geometry::{self, Point, SIDE, point};
use super::text::Label;
use super::{Name, Scene};
use crate::game::rules::{Arms, Colour, Colours, Move, Progress};
use journeys::Leg;
use trails::Trails;

/// Sprites and the places of their origins.
pub type Layout = Vec<(Sprite, Point)>;

/// What the picture draws the eye to.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Focus {
    /// For a replay, in which the turn would only flicker.
    Nothing,
    /// The seat to act, and its choices.
    Turn,
    /// The seat to act, and its piece or pair, which has come as far as `reached`.
    Move { played: Move, reached: Progress },
}

/// Lays a scene out. `label` fits a name to a width.
pub fn of(scene: &Scene, focus: Focus, label: impl Fn(&Name, u16) -> Arc<Label>) -> Layout {
    let position = scene.state.position();
    let turn = (focus != Focus::Nothing && !scene.over).then(|| scene.state.turn());
    let playing: Colours = (position.seats().iter())
        .filter(|&colour| position.pieces(colour) != [Progress::OFF; 4])
        .collect();
    let stars = position.rules().safe_squares;

    let mut layout = vec![(Sprite::Board { playing, stars }, Point::default())];
    for colour in position.seats().iter() {
        bases::name_and_ticks(&mut layout, scene, colour, turn == Some(colour), &label);
    }
    let locked = playing
        .iter()
        .filter(|&colour| !scene.over && position.is_locked(colour));
    layout.extend(locked.map(|colour| (Sprite::Lock, geometry::column(colour, 0))));
    let in_motion = match focus {
        Focus::Move {
            mut played,
            reached,
        } => {
            played.to = reached;
            Some(played)
        }
        Focus::Nothing | Focus::Turn => None,
    };
    let choosing = turn.filter(|_| in_motion.is_none());
    let choices = choosing.map(|_| scene.state.moves()).unwrap_or_default();
    let mut legs = journeys::legs(&scene.outcomes);
    let landed = legs.len();
    legs.extend(in_motion.map(|played| Leg {
        played,
        is_latest: true,
    }));
    let trails = Trails::new(journeys::journeys(&legs));
    trails.lines(&mut layout);
    trails::bursts(&mut layout, position, choices, &legs[..landed]);
    for colour in position.seats().iter() {
        dice::dice_and_prize(&mut layout, scene, colour, turn == Some(colour));
    }
    if position
        .seats()
        .iter()
        .any(|colour| is_celebrated(scene, colour))
    {
        layout.extend(confetti());
    }

    let lifted: Vec<_> = (in_motion.iter())
        .flat_map(|moving| moving.pieces().map(|piece| (moving.colour, piece)))
        .collect();
    let stacks = stacks::stacks(position, &lifted);
    // Haloes and walls reach into the next squares, so they all go under all the pieces.
    choices::footsteps(&mut layout, choices);
    choices::haloes(&mut layout, &stacks, choices);
    layout.extend(stacks.iter().filter_map(|stack| stack.wall()));
    let tagged = choices::destinations(&mut layout, &stacks, choices);
    for stack in &stacks {
        stack.arrange(&mut layout);
    }
    match in_motion.and_then(|one| geometry::place(one.colour, one.piece, one.to)) {
        Some(reached) => {
            let ring = if lifted.len() > 1 {
                Ring::Pair
            } else {
                Ring::Piece
            };
            layout.push((Sprite::Halo(ring), reached));
            stacks::one_or_two(&mut layout, &lifted, reached);
        }
        None => trails.arrows(&mut layout),
    }
    choices::tags(&mut layout, &tagged);
    layout
}

fn medal(scene: &Scene, colour: Colour) -> Option<u8> {
    scene.state.player_place(colour).and(scene.medals[colour])
}

fn is_celebrated(scene: &Scene, colour: Colour) -> bool {
    scene.over && medal(scene, colour) == Some(1)
}

/// Clear of the names, the prizes and home.
fn confetti() -> impl Iterator<Item = (Sprite, Point)> {
    let is_clear = |place: Point| {
        let is_near =
            |centre: Point, x, y| (place.x - centre.x).abs() < x && (place.y - centre.y).abs() < y;
        let hides = |colour| {
            is_near(geometry::plate(colour), 175, 40) || is_near(geometry::yard(colour), 155, 85)
        };
        !is_near(Point::default(), 100, 100) && !Arms::Four.colours().iter().any(hides)
    };
    art::scattered_confetti(130).filter_map(move |(colour, tilt, (x, y))| {
        let place = point((x * SIDE as f32) as i32, (y * SIDE as f32) as i32);
        is_clear(place).then_some((Sprite::Confetti(colour, tilt), place))
    })
}
