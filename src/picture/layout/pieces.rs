//! The pieces, alone and in stacks, and the marks of an open choice around them.

use super::{Layout, trails};
use crate::game::rules::{Colour, Move, Moves, Piece, Position, Spot};
use crate::picture::art::{Mover, ROSTER_HEIGHT, Size, Sprite};
use crate::picture::geometry::{self, Point, SIDE, point};

/// The numbers of more choices than this would hide the pieces, and each other.
const MOST_DESTINATIONS: usize = 8;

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
    let stacks = stacks(position, &[]);
    let mut marked: Vec<_> = choices.distinct().collect();
    if marked.len() > MOST_DESTINATIONS {
        marked.clear();
    }
    for &choice in &marked {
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
    let tags = destinations(layout, &stacks, &marked);
    for stack in &stacks {
        arrange(layout, stack);
    }
    layout.extend(tags);
}

/// The position before a move, with that move's piece or pair lifted and drawn at its `to`.
pub fn pieces_with_one_moving(layout: &mut Layout, position: &Position, so_far: Move) {
    let Move { colour, to, .. } = so_far;
    let pieces: Vec<_> = so_far.pieces().map(|piece| (colour, piece)).collect();
    let stacks = stacks(position, &pieces);
    walls(layout, position, &stacks);
    for stack in &stacks {
        arrange(layout, stack);
    }
    if let Some(place) = geometry::place(colour, so_far.piece, to) {
        let wide = pieces.len() > 1;
        layout.push((Sprite::Halo { wide }, place));
        side_by_side(layout, &pieces, place);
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
fn stacks(position: &Position, except: &[(Colour, Piece)]) -> Vec<Stack> {
    let mut stacks: Vec<Stack> = Vec::new();
    for colour in position.seats().iter() {
        for (piece, progress) in Piece::ALL.into_iter().zip(position.pieces(colour)) {
            let place = geometry::place(colour, piece, progress);
            let Some(place) = place.filter(|_| !except.contains(&(colour, piece))) else {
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
    let (colour, piece) = stack.pieces[0];
    match stack.spot {
        Spot::Base => layout.push((Sprite::Piece(colour, piece, Size::InBase), stack.place)),
        Spot::Home => layout.push((Sprite::Piece(colour, piece, Size::Crowd), stack.place)),
        _ if stack.pieces.len() > 4 => rosters(layout, stack),
        _ => side_by_side(layout, &stack.pieces, stack.place),
    }
}

/// Up to four pieces on one square.
fn side_by_side(layout: &mut Layout, pieces: &[(Colour, Piece)], place: Point) {
    let (size, offsets): (_, &[_]) = match pieces.len() {
        1 => (Size::Alone, &[(0, 0)]),
        2 => (Size::Pair, &[(-15, -13), (15, 13)]),
        3 => (Size::Crowd, &[(0, -16), (-17, 16), (17, 16)]),
        _ => (Size::Crowd, &[(-17, -17), (17, -17), (-17, 17), (17, 17)]),
    };
    for (&(colour, piece), &(x, y)) in pieces.iter().zip(offsets) {
        layout.push((Sprite::Piece(colour, piece, size), place + point(x, y)));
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
fn destinations(layout: &mut Layout, stacks: &[Stack], choices: &[Move]) -> Layout {
    let end = |choice: &Move| geometry::place(choice.colour, choice.piece, choice.to);
    let mut tags = Layout::new();
    for (index, choice) in choices.iter().enumerate() {
        let colour = choice.colour;
        let mover = Mover(choice.piece, choice.partner);
        let Some(place) = end(choice) else { continue };
        // Several rolls can lead to one square, and so can entering and going round again.
        let ending_here = |among: &[Move]| {
            let ends = among.iter().filter_map(end);
            ends.filter(|&other| other == place).count()
        };
        if choice.to.spot(colour) == Spot::Home {
            tags.push((Sprite::Tag(colour, mover), place));
        } else if ending_here(choices) > 1 || stacks.iter().any(|stack| stack.place == place) {
            layout.push((Sprite::Sights(colour), place));
            let corner = corner(place, ending_here(&choices[..index]), mover);
            tags.push((Sprite::Tag(colour, mover), corner));
        } else {
            layout.push((Sprite::Target(colour, mover), place));
        }
    }
    tags
}

/// The place of a square's tag, after that many others, inside the picture. The first two take
/// the corners that a pair of pieces leaves free, starting top right where they can.
fn corner(square: Point, earlier: usize, mover: Mover) -> Point {
    const REACH: i32 = 34;
    let at_edge = square.x.max(-square.y) + 2 * REACH > SIDE / 2;
    let reach = if at_edge { -REACH } else { REACH };
    let (x, y) = [(1, -1), (-1, 1), (-1, -1), (1, 1)][earlier % 4];
    let inside = |along: i32, margin: i32| along.clamp(margin - SIDE / 2, SIDE / 2 - margin);
    point(
        inside(square.x + x * reach, mover.tag_width() / 2 + 7),
        inside(square.y + y * reach, 22),
    )
}
