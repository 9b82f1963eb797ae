//! A seat's dice: the rolls that it has had, then its unspent ones or its prize.

use super::{Layout, is_celebrated, medal, plan};
use crate::game::rules::{Colour, Die, Outcome, State};
use crate::picture::Scene;
use crate::picture::art::Sprite;
use crate::picture::geometry::{Plan, Point, Tray, point};

const GAP: i32 = 8;
const MOST_LIVE: usize = 9;

pub fn dice_and_prize(layout: &mut Layout, scene: &Scene, colour: Colour, to_act: bool) {
    let (plan, base) = (plan(scene), plan(scene).base(colour));
    let state = &scene.state;
    // A replay shows nobody's turn, but it does show the rolls that are piled up.
    let is_spending = state.position().rules().roll_first
        && !scene.over
        && state.turn() == colour
        && !state.unspent().is_empty();
    let past = past_rolls(&scene.outcomes, colour);
    let [while_waiting, in_turn] = base.past_rolls;
    // The computer that took a team's seat over still needs its dice, so they come before a prize.
    if to_act || is_spending {
        history(layout, colour, &past, in_turn);
        return pile(layout, plan, colour, &live_faces(state));
    }
    let Some(place) = medal(scene, colour) else {
        return history(layout, colour, &past, while_waiting);
    };
    let last = &past[past.len().saturating_sub(1)..];
    history(layout, colour, last, base.last_roll);
    let has_trophy = is_celebrated(scene, colour);
    if has_trophy {
        layout.push((Sprite::Trophy(plan.trophy_scale), base.stage));
    }
    if !has_trophy || base.stage != base.medal {
        layout.push((Sprite::Medal(place, base.medal_scale), base.medal));
    }
}

/// Past rolls in a row, oldest first. If they are too many, a count stands for the oldest.
fn history(layout: &mut Layout, colour: Colour, rolls: &[PastRoll], tray: Tray) {
    let Tray { middle, widths } = tray;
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

/// The live dice, as large as there is room for.
fn pile(layout: &mut Layout, plan: &Plan, colour: Colour, faces: &[Option<Die>]) {
    let (width, in_a_row) = plan.pile[faces.len().clamp(1, plan.pile.len()) - 1];
    let rows = faces.chunks(in_a_row);
    let levels = row(Point::default(), rows.len(), width + GAP / 2);
    for (faces, level) in rows.zip(levels) {
        let middle = plan.base(colour).stage + point(0, level.x);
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
