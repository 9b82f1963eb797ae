//! The marks of an open choice: what can move, which way, and where to.

use super::stacks::Stack;
use super::{Layout, room};
use crate::game::rules::{Move, Moves, Progress};
use crate::picture::art::{Mover, Sprite};
use crate::picture::geometry::{Plan, Point, point};

/// The numbers of more choices than this would hide the pieces, and each other.
const MOST_DESTINATIONS: usize = 8;

pub fn haloes(layout: &mut Layout, stacks: &[Stack], choices: Moves) {
    for stack in stacks {
        let is_here = |choice: Move| stack.pieces.contains(&(choice.colour, choice.piece));
        if choices.iter().any(is_here) {
            layout.push((Sprite::Halo(stack.ring()), stack.middle));
        }
    }
}

pub fn footsteps(layout: &mut Layout, plan: &Plan, choices: Moves) {
    for choice in marked(choices) {
        let between = choice.path().skip(1).filter(|&at| at != choice.to);
        let places = between.filter_map(|at| plan.place(choice.colour, choice.piece, at));
        layout.extend(places.map(|place| (Sprite::Footstep(choice.colour), place)));
    }
}

/// Gives back the choices that need a tag, having no empty square to themselves.
pub fn destinations(
    layout: &mut Layout,
    plan: &Plan,
    stacks: &[Stack],
    choices: Moves,
) -> Vec<Move> {
    let marked = marked(choices);
    let mut tagged = Vec::new();
    for choice in &marked {
        let Some(place) = end(plan, choice) else {
            continue;
        };
        let tilt = plan.line(choice.colour, choice.to).0.tilt;
        // Several rolls can lead to one square, and so can entering and going round again.
        let is_shared = |other: &Move| other != choice && end(plan, other) == Some(place);
        if choice.to == Progress::HOME {
            tagged.push(*choice);
        } else if marked.iter().any(is_shared) || stacks.iter().any(|stack| stack.place == place) {
            layout.push((Sprite::Target(choice.colour, None, tilt), place));
            tagged.push(*choice);
        } else {
            layout.push((
                Sprite::Target(choice.colour, Some(mover(choice)), tilt),
                place,
            ));
        }
    }
    tagged
}

/// Puts each choice's tag on a corner of its destination, or further out if numbers are there.
pub fn tags(layout: &mut Layout, plan: &Plan, choices: &[Move]) {
    for choice in choices {
        let Some(end) = end(plan, choice) else {
            continue;
        };
        let around = [34, 46, 58].into_iter().flat_map(|reach| {
            [
                (1, -1),
                (-1, 1),
                (-1, -1),
                (1, 1),
                (0, -1),
                (0, 1),
                (1, 0),
                (-1, 0),
            ]
            .map(|(x, y)| end + point(x * reach, y * reach))
        });
        let is_home = choice.to == Progress::HOME;
        let places = is_home.then_some(end).into_iter().chain(around);
        room::place(layout, Sprite::Tag(choice.colour, mover(choice)), places);
    }
}

fn marked(choices: Moves) -> Vec<Move> {
    let mut marked: Vec<_> = choices.distinct().collect();
    if marked.len() > MOST_DESTINATIONS {
        marked.clear();
    }
    marked
}

fn end(plan: &Plan, choice: &Move) -> Option<Point> {
    plan.place(choice.colour, choice.piece, choice.to)
}

const fn mover(choice: &Move) -> Mover {
    Mover(choice.piece, choice.partner)
}
