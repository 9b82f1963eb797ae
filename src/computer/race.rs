//! Estimates the chances in any state, by the network and by planning the rolls that are unspent.

use foldhash::HashMap;

use super::features::Description;
use super::network::{Chances, Network};
use super::sharpness::sharpness;
use super::turn_limit;
use super::yardsticks::priority;
use crate::game::rules::{Colour, Colours, Die, Move, PerColour, State};

/// Every way to spend this many rolls is tried. The rare rolls beyond it go as Priority plays them,
/// which bounds the work.
const MOST_ROLLS_PLANNED: usize = 3;

/// The contest for the best place that is still open.
#[derive(Clone, Copy)]
pub struct Race<'a> {
    network: &'a Network,
    contenders: Colours,
    /// The seats that are taken to play as Priority does.
    greedy: Colours,
}

/// A state in which no unspent roll can be played, and its chances.
pub type End = (State, Chances);

/// The best end of each state that has been planned from. Most are reached in several orders.
pub type Plans = HashMap<State, End>;

impl<'a> Race<'a> {
    pub fn new(network: &'a Network, state: &State, greedy: Colours) -> Self {
        Self {
            network,
            contenders: state.playing(),
            greedy,
        }
    }

    pub fn is_decided(self, state: &State) -> bool {
        state.playing() != self.contenders
    }

    /// Each seat's chance in a state with a roll due, without looking ahead.
    pub fn estimate(self, state: &State) -> Chances {
        if !self.is_decided(state) {
            return turn_limit::chances(state, || {
                let description = Description::new(state, self.greedy);
                let seen = self.network.evaluate(&description);
                seen.chances(&description, sharpness(state))
            });
        }
        let place = |seat| state.place(seat).filter(|_| self.contenders.contains(seat));
        let best = Colour::ALL.into_iter().filter_map(place).min();
        PerColour::from_fn(|seat| f32::from(place(seat) == best))
    }

    /// The best way for the seat to act to spend its rolls.
    ///
    /// Where another roll is due, the unspent ones are taken to be played before it. That gives up
    /// only the sight of it, and saves planning once for each way in which it could fall.
    pub fn plan(self, state: &State, plans: &mut Plans) -> End {
        let seat = state.turn();
        let mut best: Option<End> = None;
        for one in self.candidates(state) {
            let end = self.plan_after(state, one, plans);
            if best.is_none_or(|(_, most)| end.1[seat] > most[seat]) {
                best = Some(end);
            }
        }
        best.unwrap_or_else(|| (*state, self.estimate(state)))
    }

    /// As [`Self::plan`], beginning with that move.
    pub fn plan_after(self, state: &State, one: Move, plans: &mut Plans) -> End {
        let next = state.after(one);
        if !state.position().rules().roll_first {
            return (next, self.estimate(&next));
        }
        let next = next.renumbered();
        plans.get(&next).copied().unwrap_or_else(|| {
            let end = self.plan(&next, plans);
            plans.insert(next, end);
            end
        })
    }

    /// For each face of the die, the end of the seat's best reply.
    pub fn replies(self, state: &State) -> [End; 6] {
        let mut plans = Plans::default();
        // Most rolls that cannot be used lead to one and the same state.
        let mut last_pass = None;
        Die::ALL.map(|die| {
            let mut rolled = *state;
            if rolled.roll(die).is_none() {
                return self.plan(&rolled, &mut plans);
            }
            let known = last_pass.filter(|&(passed, _)| passed == rolled);
            known.unwrap_or_else(|| *last_pass.insert((rolled, self.estimate(&rolled))))
        })
    }

    /// As [`Self::estimate`], but from the six ways in which the next roll can fall.
    pub fn look_ahead(self, state: &State) -> Chances {
        if self.is_decided(state) {
            self.estimate(state)
        } else {
            mean(self.replies(state).map(|(_, chances)| chances))
        }
    }

    /// A greedy seat has its one move. Any other will play whichever has the best estimate.
    fn candidates(self, state: &State) -> impl Iterator<Item = Move> {
        let position = state.position();
        let moves = position.moves(state.turn(), state.unspent());
        let is_greedy =
            self.greedy.contains(state.turn()) || state.unspent().len() > MOST_ROLLS_PLANNED;
        let greedy_move = is_greedy.then(|| priority(position, moves));
        moves
            .distinct()
            .filter(move |&one| greedy_move.is_none_or(|greedy_move| greedy_move == Some(one)))
    }
}

/// The average over the faces of the die.
pub fn mean(faces: [Chances; 6]) -> Chances {
    PerColour::from_fn(|seat| faces.iter().map(|face| face[seat]).sum::<f32>() / 6.0)
}
