//! What lies across a yard: the seat's latest rolls, then its unspent ones or its prize.

use super::{Layout, is_celebrated, medal};
use crate::game::rules::{Colour, Die, Outcome, State};
use crate::picture::Scene;
use crate::picture::art::{BIG_DIE, SMALL_DIE, Sprite};
use crate::picture::geometry::{self, Point, point};

const GAP: i32 = 8;
/// Across the yard, and in all.
const MOST_IN_A_ROW: usize = 3;
const MOST_LIVE: usize = 9;

pub fn dice_and_prize(layout: &mut Layout, scene: &Scene, colour: Colour, to_act: bool) {
    let yard = geometry::yard(colour);
    let state = &scene.state;
    // A replay shows nobody's turn, but it does show the rolls that are piled up.
    let is_spending = state.position().rules().roll_first
        && !scene.over
        && state.turn() == colour
        && !state.unspent().is_empty();
    // The computer that took a team's seat over still needs its dice, so they come before a prize.
    let has_live_dice = to_act || is_spending;
    let past = latest_rolls(&scene.outcomes, colour, has_live_dice);
    let centrepiece = match medal(scene, colour) {
        _ if has_live_dice => match live_faces(state)[..] {
            [only] => Sprite::LiveDie(colour, only, BIG_DIE),
            ref several => return pile(layout, colour, several),
        },
        _ if is_celebrated(scene, colour) => Sprite::Trophy,
        Some(place) => Sprite::Medal(place),
        None => {
            let shown = &past[past.len().saturating_sub(MOST_IN_A_ROW)..];
            return layout.extend(shown.iter().copied().zip(row(yard, shown.len(), SMALL_DIE)));
        }
    };
    // The last roll goes to the left, between the slots.
    let beside = yard - point(BIG_DIE / 2 + SMALL_DIE / 2 + GAP, 0);
    layout.extend(past.last().map(|&die| (die, beside)));
    layout.push((centrepiece, yard));
}

/// The unspent rolls, then `None` for a roll that is due.
fn live_faces(state: &State) -> Vec<Option<Die>> {
    let due = (!state.must_move()).then_some(None);
    let unspent = state.unspent().iter().map(Some);
    unspent.chain(due).take(MOST_LIVE).collect()
}

/// Several live dice, as large as the slots leave room for.
fn pile(layout: &mut Layout, colour: Colour, faces: &[Option<Die>]) {
    let (width, in_a_row) = match faces.len() {
        ..=2 => (100, 2),
        3 => (88, 3),
        4 => (72, 2),
        _ => (56, MOST_IN_A_ROW),
    };
    let rows = faces.chunks(in_a_row);
    let levels = row(Point::default(), rows.len(), width + GAP / 2);
    for (faces, level) in rows.zip(levels) {
        let middle = geometry::yard(colour) + point(0, level.x);
        let dice = faces
            .iter()
            .map(|&face| Sprite::LiveDie(colour, face, width));
        layout.extend(dice.zip(row(middle, faces.len(), width)));
    }
}

/// The places of that many dice of that width, side by side about `middle`.
fn row(middle: Point, count: usize, width: i32) -> impl Iterator<Item = Point> {
    let pitch = width + GAP;
    let first = middle - point(pitch * (count as i32 - 1) / 2, 0);
    (0..count as i32).map(move |index| first + point(pitch * index, 0))
}

/// The rolls that a seat has played, passed or lost in its latest turn, oldest first. For a seat
/// with live dice that is the turn in progress: an older roll would look like part of it.
fn latest_rolls(outcomes: &[Outcome], colour: Colour, has_live_dice: bool) -> Vec<Sprite> {
    let spent = |die| Sprite::SpentDie(colour, die);
    let lost = |die| Sprite::LostDie(colour, die);
    let rolls = outcomes.iter().rev().filter_map(|outcome| match *outcome {
        Outcome::Passed {
            seat,
            die,
            lost: earlier,
            ..
        } if !earlier.is_empty() => Some((seat, earlier.iter().chain([die]).map(lost).collect())),
        Outcome::Passed { seat, die, .. } => Some((seat, vec![spent(die)])),
        Outcome::Moved {
            seat,
            die,
            lost: left,
            ..
        } => {
            let dice = [spent(die)].into_iter().chain(left.iter().map(lost));
            Some((seat, dice.collect()))
        }
        _ => None,
    });
    let own: Vec<Vec<_>> = rolls
        .skip_while(|&(seat, _)| !has_live_dice && seat != colour)
        .map_while(|(seat, dice)| (seat == colour).then_some(dice))
        .collect();
    own.into_iter().rev().flatten().collect()
}
