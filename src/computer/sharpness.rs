//! How much to make of the network's scores under rules that it was not trained on.
//!
//! The scores are multiplied by the sharpness before they become chances. Above 1 the favourite's
//! chance grows, and below 1 it shrinks. Under the rules of training it is exactly 1.

use super::turn_limit;
use crate::game::rules::State;

// These three were fitted to who won in games of desi among `hard` players.
/// What each opposing side takes off the sharpness while the leader is far from home.
const BLUNTING: f32 = 0.09;
/// The sharpness when the leader is about to finish.
const AT_FINISH: f32 = 1.1;
/// What the leader has to go when the one begins to give way to the other.
const NEAR_FINISH: f32 = 55.0;

pub fn sharpness(state: &State) -> f32 {
    for_a_shorter_race(state) * for_desi_rules(state)
}

/// The dice's noise grows with the root of a race's length, so a lead counts for that much more in
/// one that a turn limit cuts short.
fn for_a_shorter_race(state: &State) -> f32 {
    turn_limit::share_of_turns_needed(state).max(1.0).sqrt()
}

/// Under `roll_first` and `pairs` a lead is less safe than the network has learnt, until the
/// leader is nearly home.
fn for_desi_rules(state: &State) -> f32 {
    let position = state.position();
    if !position.rules().roll_first && !position.rules().pairs {
        return 1.0;
    }
    let playing = state.playing();
    let sides = playing.len() / position.side(state.turn()).count();
    let far = 1.0 - BLUNTING * (sides as f32 - 1.0);
    let to_go = playing.iter().map(|seat| position.left_to_go(seat) as f32);
    let nearness = 1.0 - to_go.fold(NEAR_FINISH, f32::min) / NEAR_FINISH;
    far + nearness * (AT_FINISH - far)
}
