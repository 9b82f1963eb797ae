//! The pieces, alone and in stacks, and the marks of an open choice around them.

use super::{Layout, trails};
use crate::game::rules::{Colour, Move, Moves, Piece, Position, Spot};
use crate::picture::art::{ROSTER_HEIGHT, Size, Sprite};
use crate::picture::geometry::{self, Point, SIDE, point};

/// The pieces that stand in one place.
struct Stack {
    place: Point,
    spot: Spot,
    pieces: Vec<(Colour, Piece)>,
}

impl Stack {
    fn can_move(&self, choices: Moves) -> bool {
        choices
            .iter()
            .any(|choice| self.pieces.contains(&(choice.colour, choice.piece)))
    }
}

pub fn pieces_and_choices(layout: &mut Layout, position: &Position, choices: Moves) {
    let stacks = stacks(position, None);
    for choice in choices.distinct() {
        let route = trails::route(choice);
        let between = route.iter().take(route.len().saturating_sub(1)).skip(1);
        layout.extend(between.map(|&place| (Sprite::Footstep(choice.colour), place)));
    }
    // Haloes and walls reach into the next squares, so they all go under all the pieces.
    for stack in stacks.iter().filter(|stack| stack.can_move(choices)) {
        let wide = stack.pieces.len() > 1;
        layout.push((Sprite::Halo { wide }, stack.place));
    }
    walls(layout, position, &stacks);
    let tags = destinations(layout, &stacks, choices);
    for stack in &stacks {
        arrange(layout, stack);
    }
    layout.extend(tags);
}

/// The position before a move, with that move's piece lifted and drawn at its `to`.
pub fn pieces_with_one_moving(layout: &mut Layout, position: &Position, so_far: Move) {
    let Move {
        colour, piece, to, ..
    } = so_far;
    let stacks = stacks(position, Some((colour, piece)));
    walls(layout, position, &stacks);
    for stack in &stacks {
        arrange(layout, stack);
    }
    if let Some(place) = geometry::place(colour, piece, to) {
        layout.push((Sprite::Halo { wide: false }, place));
        layout.push((Sprite::Piece(colour, piece, Size::Alone), place));
    }
}

fn walls(layout: &mut Layout, position: &Position, stacks: &[Stack]) {
    for stack in stacks.iter().filter(|stack| stack.pieces.len() > 1) {
        if matches!(stack.spot, Spot::Ring(square) if position.is_block(square)) {
            layout.push((Sprite::Wall(stack.pieces[0].0), stack.place));
        }
    }
}

/// From the top of the picture down, so that nearer pieces overlap further ones.
fn stacks(position: &Position, except: Option<(Colour, Piece)>) -> Vec<Stack> {
    let mut stacks: Vec<Stack> = Vec::new();
    for colour in position.seats().iter() {
        for (piece, progress) in Piece::ALL.into_iter().zip(position.pieces(colour)) {
            let place = geometry::place(colour, piece, progress);
            let Some(place) = place.filter(|_| except != Some((colour, piece))) else {
                continue;
            };
            match stacks.iter_mut().find(|stack| stack.place == place) {
                Some(stack) => stack.pieces.push((colour, piece)),
                None => stacks.push(Stack {
                    place,
                    spot: progress.spot(colour),
                    pieces: vec![(colour, piece)],
                }),
            }
        }
    }
    stacks.sort_by_key(|stack| stack.place.y);
    stacks
}

fn arrange(layout: &mut Layout, stack: &Stack) {
    let (size, offsets): (_, &[_]) = match (stack.spot, stack.pieces.len()) {
        (Spot::Base, _) => (Size::InBase, &[(0, 0)]),
        (Spot::Home, _) => (Size::Crowd, &[(0, 0)]),
        (_, 1) => (Size::Alone, &[(0, 0)]),
        (_, 2) => (Size::Pair, &[(-15, -13), (15, 13)]),
        (_, 3) => (Size::Crowd, &[(0, -16), (-17, 16), (17, 16)]),
        (_, 4) => (Size::Crowd, &[(-17, -17), (17, -17), (-17, 17), (17, 17)]),
        _ => return rosters(layout, stack),
    };
    for (&(colour, piece), &(x, y)) in stack.pieces.iter().zip(offsets) {
        layout.push((
            Sprite::Piece(colour, piece, size),
            stack.place + point(x, y),
        ));
    }
}

/// One strip for each colour, since more than four pieces would be too small to read.
fn rosters(layout: &mut Layout, stack: &Stack) {
    let colours: Vec<_> = stack
        .pieces
        .chunk_by(|one, other| one.0 == other.0)
        .collect();
    let top = stack.place - point(0, ROSTER_HEIGHT * (colours.len() as i32 - 1) / 2);
    for (row, own) in (0..).zip(colours) {
        let colour = own[0].0;
        let present = Piece::ALL.map(|piece| own.contains(&(colour, piece)));
        layout.push((
            Sprite::Roster(colour, present),
            top + point(0, ROSTER_HEIGHT * row),
        ));
    }
}

/// Marks each destination, and gives the marks that must go over the pieces.
fn destinations(layout: &mut Layout, stacks: &[Stack], choices: Moves) -> Layout {
    let end = |choice: Move| geometry::place(choice.colour, choice.piece, choice.to);
    let mut tags = Layout::new();
    for choice in choices.distinct() {
        let Move { colour, piece, .. } = choice;
        let Some(place) = end(choice) else { continue };
        // A piece going round again can end where another would enter.
        let rival = choices
            .distinct()
            .find(|&other| other != choice && end(other) == Some(place));
        if choice.to.spot(colour) == Spot::Home {
            tags.push((Sprite::Tag(colour, piece), place));
        } else if rival.is_some() || stacks.iter().any(|stack| stack.place == place) {
            layout.push((Sprite::Sights(colour), place));
            let second = rival.is_some_and(|other| other.piece < piece);
            tags.push((Sprite::Tag(colour, piece), corner(place, second)));
        } else {
            layout.push((Sprite::Target(colour, piece), place));
        }
    }
    tags
}

/// A corner that a pair of pieces leaves free, inside the picture: the top right where it can.
fn corner(square: Point, second: bool) -> Point {
    const REACH: i32 = 34;
    let at_edge = square.x.max(-square.y) + 2 * REACH > SIDE / 2;
    let reach = if at_edge == second { REACH } else { -REACH };
    let inside = |along: i32| along.clamp(22 - SIDE / 2, SIDE / 2 - 22);
    point(inside(square.x + reach), inside(square.y - reach))
}
