//! Decides what a scene shows and where: its sprites, back to front.

mod bases;
mod choices;
mod dice;
mod journeys;
mod room;
mod stacks;
mod trails;

use std::sync::Arc;

use super::art::{self, Sprite};
use super::geometry::{self, Plan, Point, SIDE, point};
use super::text::Label;
use super::{Name, Scene};
use crate::game::rules::{Colour, Colours, Move, Progress};
use journeys::Leg;
use stacks::Stack;
use trails::Trails;

/// Sprites and the places of their origins.
pub type Layout = Vec<(Sprite, Point)>;

/// Where an old capture's mark is from its victim's slot, so that the piece does not hide it.
pub const SPARK: Point = point(21, -23);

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

/// Lays a scene out. `label` fits a name to a box.
pub fn of(
    scene: &Scene,
    focus: Focus,
    most_trail_steps: usize,
    label: impl Fn(&Name, Point) -> Arc<Label>,
) -> Layout {
    let position = scene.state.position();
    let turn = (focus != Focus::Nothing && !scene.over).then(|| scene.state.turn());
    let playing: Colours = (position.seats().iter())
        .filter(|&colour| position.pieces(colour) != [Progress::OFF; 4])
        .collect();
    let plan = plan(scene);
    let board = Sprite::Board {
        arms: plan.arms,
        playing,
        stars: position.rules().safe_squares,
        grain: scene.theme.has_grain(),
    };

    let mut layout = vec![(board, Point::default())];
    for colour in position.seats().iter() {
        bases::name_and_ticks(&mut layout, scene, colour, turn == Some(colour), &label);
    }
    let locked = playing
        .iter()
        .filter(|&colour| !scene.over && position.is_locked(colour));
    layout.extend(locked.map(|colour| (Sprite::Lock, plan.column(colour, 0))));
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
    let mut legs = journeys::legs(&scene.outcomes, most_trail_steps);
    let landed = legs.len();
    legs.extend(in_motion.map(|played| Leg {
        played,
        is_latest: true,
        has_line: true,
    }));
    let trails = Trails::new(plan, journeys::journeys(&legs));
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
        layout.extend(confetti(plan));
    }

    let lifted: Vec<_> = (in_motion.iter())
        .flat_map(|moving| moving.pieces().map(|piece| (moving.colour, piece)))
        .collect();
    let stacks = stacks::stacks(position, &lifted);
    // Haloes and walls reach into the next squares, so they all go under all the pieces.
    choices::footsteps(&mut layout, plan, choices);
    choices::haloes(&mut layout, &stacks, choices);
    layout.extend(stacks.iter().filter_map(|stack| stack.wall()));
    let tagged = choices::destinations(&mut layout, plan, &stacks, choices);
    for stack in &stacks {
        stack.arrange(&mut layout);
    }
    let lifted = in_motion.and_then(|one| Stack::lifted(plan, one));
    match lifted {
        Some(stack) => {
            layout.push((Sprite::Halo(stack.ring()), stack.middle));
            stack.arrange(&mut layout);
        }
        None => trails.arrows(&mut layout),
    }
    choices::tags(&mut layout, plan, &tagged);
    layout
}

pub fn plan(scene: &Scene) -> &'static Plan {
    Plan::of(scene.state.position().arms())
}

fn medal(scene: &Scene, colour: Colour) -> Option<u8> {
    scene.state.player_place(colour).and(scene.medals[colour])
}

fn is_celebrated(scene: &Scene, colour: Colour) -> bool {
    scene.over && medal(scene, colour) == Some(1)
}

/// Clear of the names, the prizes and home.
fn confetti(plan: &Plan) -> impl Iterator<Item = (Sprite, Point)> {
    let home = plan.hub.as_ref().map_or(200, |_| 300);
    let mut kept_clear = vec![(Point::default(), point(home, home))];
    for base in plan.arms.colours().iter().map(|colour| plan.base(colour)) {
        let (name, room) = base.name;
        let prize = point(310, 170).sixtieths(i32::from(base.medal_scale) * 60 / 100);
        kept_clear.extend([(name, room + point(22, 24)), (base.medal, prize)]);
    }
    let is_clear = move |place| {
        let holds_it = |&room| geometry::overlap(room, (place, Point::default())).is_some();
        !kept_clear.iter().any(holds_it)
    };
    art::scattered_confetti(plan.arms, 130).filter_map(move |(colour, tilt, (x, y))| {
        let place = point((x * SIDE as f32) as i32, (y * SIDE as f32) as i32);
        is_clear(place).then_some((Sprite::Confetti(colour, tilt), place))
    })
}
