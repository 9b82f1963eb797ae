//! The chances under a turn limit, which the network knows nothing of.
//!
//! Each side is forecast to end with what it has to go now, less its remaining rolls, plus what it
//! stands to lose to captures. The side forecast lowest is the favourite, and the more so the
//! fewer turns remain.

use super::network::{Chances, add_scaled, exp};
use crate::game::rules::{Colour, Move, PerColour, Position, Progress, Rolls, State};

/// The mean and the variance of a turn's pips, with the extra rolls of its sixes.
const PIPS_A_TURN: f32 = 4.0;
const PIPS_VARIANCE: f32 = 8.0;
/// What captures add to that variance, for each opponent.
const CAPTURE_VARIANCE: f32 = 12.0;
/// The chance in one turn that a given opponent captures a given piece on the ring.
const CAPTURE_RATE: f32 = 0.01;
/// How fast one piece advances, since it shares the rolls with the others.
const PIECE_PIPS_A_TURN: f32 = 2.5;
/// The share of a risk that is left when the piece can move first, or can wait on a star.
const AVOIDABLE_RISK: f32 = 0.5;
/// What a side gains in a turn of a long game, after captures and unusable rolls.
const NET_PIPS_A_TURN: f32 = 3.0;
/// With this many turns to come the forecast counts half. Far from the limit the network chooses
/// at least as well, since it knows more about danger.
const EVEN_WEIGHT_TURNS: f32 = 17.0;
/// The softmax's temperature, in standard deviations, at which it is close to normal odds.
const TEMPERATURE: f32 = 0.7;
/// What the capture of a leading piece adds to a side's way. It is too large and too rare for a
/// variance to stand for, and it is what keeps a long lead from being safe.
const SETBACK: f32 = 50.0;
/// With this many later turns and three opponents, some side is taken to suffer one.
const TURNS_TO_A_SETBACK: f32 = 5.0;

/// Each seat's chance of the best open place. `without_limit` gives the chances of finishing next,
/// which count for more the further off the limit is.
pub fn chances(state: &State, without_limit: impl FnOnce() -> Chances) -> Chances {
    match limit_weight(state) {
        0.0 => without_limit(),
        1.0 => at_limit(state),
        weight => {
            let at_limit = at_limit(state);
            let without_limit = without_limit();
            PerColour::from_fn(|seat| {
                weight * at_limit[seat] + (1.0 - weight) * without_limit[seat]
            })
        }
    }
}

/// How much the forecast counts: from 0, when a side needs at most half of its turns to finish, to 1
/// in the last round of a game that nobody can finish.
fn limit_weight(state: &State) -> f32 {
    let share = share_of_turns_needed(state).min(1.0);
    let distance = (turns(state, state.turn()) - 1.0) / EVEN_WEIGHT_TURNS;
    (2.0 * share - 1.0).max(0.0) / (1.0 + distance * distance)
}

/// The turns that the side nearest to finishing needs, over those that it has. 0 without a limit.
pub fn share_of_turns_needed(state: &State) -> f32 {
    let position = state.position();
    if position.rules().turn_limit == 0 {
        return 0.0;
    }
    let share = |seat| {
        let turns: f32 = position.side(seat).map(|ally| turns(state, ally)).sum();
        position.left_to_go(seat) as f32 / (NET_PIPS_A_TURN * turns)
    };
    state.playing().iter().map(share).fold(f32::MAX, f32::min)
}

fn at_limit(state: &State) -> Chances {
    let position = state.position();
    let playing = state.playing();
    let changes = expected_changes(state);
    let mut to_go = PerColour::<f32>::default();
    let mut variance = 1.0;
    for seat in playing.iter() {
        to_go[seat] = position.left_to_go(seat) as f32;
        for ally in position.side(seat) {
            to_go[seat] += changes[ally].mean;
            variance += changes[ally].variance / playing.len() as f32;
        }
    }
    let temperature = TEMPERATURE * variance.sqrt();
    let setback = setback_chance(state);
    let mut chances = Chances::default();
    let mut add = |to_go, weight| {
        add_scaled(
            &mut chances.0,
            &softmax(state, to_go, temperature).0,
            weight,
        );
    };
    add(to_go, 1.0 - setback);
    for victim in playing.iter() {
        let mut to_go = to_go;
        position
            .side(victim)
            .for_each(|ally| to_go[ally] += SETBACK);
        add(to_go, setback / playing.len() as f32);
    }
    chances
}

/// The chance that one side, as likely any as another, suffers a [`SETBACK`]. It grows with both
/// the attackers and their targets, up to a certainty.
fn setback_chance(state: &State) -> f32 {
    let later_turns = turns(state, state.turn()) - 1.0;
    let crowding = opponents(state, state.turn()) / 3.0;
    ((later_turns / TURNS_TO_A_SETBACK).min(1.0) * crowding * crowding).min(1.0)
}

/// Each side's chance of ending with least to go, from its forecast.
fn softmax(state: &State, to_go: PerColour<f32>, temperature: f32) -> Chances {
    let playing = state.playing();
    let least = playing
        .iter()
        .map(|seat| to_go[seat])
        .fold(f32::MAX, f32::min);
    let mut odds = PerColour::<f64>::default();
    for seat in playing.iter() {
        odds[seat] = exp(((least - to_go[seat]) / temperature).into());
    }
    let seats_to_a_side = state.position().side(state.turn()).count() as f64;
    let total = odds.0.iter().sum::<f64>() / seats_to_a_side;
    PerColour(odds.0.map(|odds| (odds / total) as f32))
}

/// How what a colour has to go will change before the limit.
#[derive(Clone, Copy, Default)]
struct Change {
    mean: f32,
    variance: f32,
}

fn expected_changes(state: &State) -> PerColour<Change> {
    let mut changes = PerColour::<Change>::default();
    for seat in state.playing().iter() {
        changes[seat] = over_later_turns(state, seat);
    }
    // The captures of the coming round are counted one by one.
    let position = state.position();
    for attacker in state
        .playing()
        .iter()
        .filter(|&seat| turns(state, seat) > 0.0)
    {
        let mut worst_of_face: [Option<(Colour, f32)>; 6] = [None; _];
        for one in position.moves(attacker, Rolls::EVERY_FACE).iter() {
            let worst = &mut worst_of_face[one.die.index()];
            let losses = worst.iter().copied().chain(loss(position, one));
            *worst = losses.max_by(|a, b| a.1.total_cmp(&b.1));
        }
        for (victim, loss) in worst_of_face.into_iter().flatten() {
            let can_move_first =
                turns(state, victim) > 0.0 && state.wait(victim) < state.wait(attacker);
            let chance = if can_move_first { AVOIDABLE_RISK } else { 1.0 } / 6.0;
            changes[victim].mean += chance * loss;
            changes[victim].variance += chance * loss * loss;
        }
    }
    changes
}

fn over_later_turns(state: &State, colour: Colour) -> Change {
    let position = state.position();
    let turns = turns(state, colour);
    let later_turns = (turns - 1.0).max(0.0);
    let opponents = opponents(state, colour);
    let at_risk = |at: Progress| {
        let square = position.square(colour, at)?;
        let ring_ahead = at.to_go() + 1 - position.arms().turn_off().to_go();
        let turns_on_ring = later_turns.min(ring_ahead as f32 / PIECE_PIPS_A_TURN);
        let share = if position.is_safe(square) {
            AVOIDABLE_RISK
        } else {
            1.0
        };
        Some(share * turns_on_ring * (Progress::BASE.to_go() - at.to_go()) as f32)
    };
    let at_risk: f32 = position
        .pieces(colour)
        .into_iter()
        .filter_map(at_risk)
        .sum();
    Change {
        mean: CAPTURE_RATE * opponents * at_risk - PIPS_A_TURN * turns,
        variance: PIPS_VARIANCE * turns + CAPTURE_VARIANCE * opponents * later_turns,
    }
}

/// Whom a move captures, and what that adds to what they have to go.
fn loss(position: &Position, one: Move) -> Option<(Colour, f32)> {
    let (victim, _) = one.captures().next()?;
    let after = position.after(one);
    Some((
        victim,
        (after.left_to_go(victim) - position.left_to_go(victim)) as f32,
    ))
}

fn turns(state: &State, seat: Colour) -> f32 {
    state.turns_left(seat).unwrap_or_default() as f32
}

/// How many of a seat's opponents are still playing.
fn opponents(state: &State, seat: Colour) -> f32 {
    let opponents = state.position().opponents(seat);
    opponents
        .filter(|&other| state.playing().contains(other))
        .count() as f32
}
