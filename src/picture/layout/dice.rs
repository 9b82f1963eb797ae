//! What lies across a yard: the rolls that the seat has had, then its unspent ones or its prize.

use super::{Layout, is_celebrated, medal};
use crate::game::rules::{Colour, Die, Outcome, State};
use crate::picture::Scene;
use crate::picture::art::{BIG_DIE, SMALL_DIE, Sprite};
use crate::picture::geometry::{self, Point, point};

const GAP: i32 = 8;
const MOST_LIVE: usize = 9;
/// The width of one, two, three… past rolls: across an empty yard, and above live dice, where the
/// slots leave less room. As many are shown as there are widths.
const ACROSS: &[i32] = &[SMALL_DIE, SMALL_DIE, SMALL_DIE, 68, 56];
const ABOVE: &[i32] = &[56, 56, 46];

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
    let past = past_rolls(&scene.outcomes, colour);
    let prize = match medal(scene, colour) {
        _ if has_live_dice => {
            history(layout, colour, &past, yard - point(0, 97), ABOVE);
            return pile(layout, colour, &live_faces(state));
        }
        _ if is_celebrated(scene, colour) => Sprite::Trophy,
        Some(place) => Sprite::Medal(place),
        None => return history(layout, colour, &past, yard, ACROSS),
    };
    // The last roll goes to the left, between the slots.
    let beside = yard - point(BIG_DIE / 2 + SMALL_DIE / 2 + GAP, 0);
    layout.extend(
        past.last()
            .map(|roll| (roll.sprite(colour, SMALL_DIE), beside)),
    );
    layout.push((prize, yard));
}

/// Past rolls in a row, oldest first. If they are too many, a count stands for the oldest.
fn history(layout: &mut Layout, colour: Colour, rolls: &[PastRoll], middle: Point, widths: &[i32]) {
    let count = rolls.len().min(widths.len());
    let width = widths[count.saturating_sub(1)];
    let left_out = if count < rolls.len() {
        rolls.len() - count + 1
    } else {
        0
    };
    let more = (left_out > 0).then_some(Sprite::MoreDice(colour, left_out.min(99) as u8, width));
    let shown = rolls[left_out..]
        .iter()
        .map(|roll| roll.sprite(colour, width));
    layout.extend(more.into_iter().chain(shown).zip(row(middle, count, width)));
}

/// The unspent rolls, then `None` for a roll that is due.
fn live_faces(state: &State) -> Vec<Option<Die>> {
    let due = (!state.must_move()).then_some(None);
    let unspent = state.unspent().iter().map(Some);
    unspent.chain(due).take(MOST_LIVE).collect()
}

/// The live dice, as large as the slots leave room for.
fn pile(layout: &mut Layout, colour: Colour, faces: &[Option<Die>]) {
    let (width, in_a_row) = match faces.len() {
        ..=1 => (BIG_DIE, 1),
        2 => (100, 2),
        3 => (88, 3),
        4 => (72, 4),
        _ => (56, 3),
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
    let pitch = width + GAP.min(width / 10);
    let first = middle - point(pitch * (count as i32 - 1) / 2, 0);
    (0..count as i32).map(move |index| first + point(pitch * index, 0))
}

#[derive(Clone, Copy)]
enum PastRoll {
    Spent(Die),
    Lost(Die),
}

impl PastRoll {
    const fn sprite(self, colour: Colour, width: i32) -> Sprite {
        match self {
            Self::Spent(die) => Sprite::SpentDie(colour, die, width),
            Self::Lost(die) => Sprite::LostDie(colour, die, width),
        }
    }
}

/// The rolls that a seat has played, passed or lost, oldest first.
fn past_rolls(outcomes: &[Outcome], colour: Colour) -> Vec<PastRoll> {
    let mut rolls = Vec::new();
    for outcome in outcomes {
        match *outcome {
            Outcome::Passed {
                seat, die, lost, ..
            } if seat == colour && !lost.is_empty() => {
                rolls.extend(lost.iter().chain([die]).map(PastRoll::Lost));
            }
            Outcome::Passed {
                seat, die, lost, ..
            }
            | Outcome::Moved {
                seat, die, lost, ..
            } if seat == colour => {
                rolls.push(PastRoll::Spent(die));
                rolls.extend(lost.iter().map(PastRoll::Lost));
            }
            _ => {}
        }
    }
    rolls
}
