//! Rates moves by the network, and looks one roll further where the call is close.

use super::features::Description;
use super::network::{Chances, Network};
use crate::rules::{Colour, Colours, Die, Move, PerColour, State};

/// A move that trails the best by more than this at a glance is not worth a closer look.
const CLOSE_CALL: f32 = 0.005;

/// The contest for the best place that is still open.
#[derive(Clone, Copy)]
pub struct Race<'a> {
    network: &'a Network,
    runners: Colours,
}

impl<'a> Race<'a> {
    pub fn new(network: &'a Network, state: &State) -> Self {
        Self {
            network,
            runners: state.playing(),
        }
    }

    pub fn is_decided(self, state: &State) -> bool {
        state.playing() != self.runners
    }

    /// Each seat's chance in a state with no roll pending, without looking ahead.
    pub fn glance(self, state: &State) -> Chances {
        if !self.is_decided(state) {
            return self.network.evaluate(&Description::new(state)).chances;
        }
        let place = |seat| state.place(seat).filter(|_| self.runners.contains(seat));
        let best = Colour::ALL.into_iter().filter_map(place).min();
        PerColour::from_fn(|seat| f32::from(place(seat) == best))
    }

    /// For each face of the die, the state after the move that is best at a glance, and its chances.
    pub fn replies(self, state: &State) -> [(State, Chances); 6] {
        let seat = state.turn();
        // Most rolls that cannot be used lead to one and the same state.
        let mut last_pass = None;
        Die::ALL.map(|die| {
            let mut rolled = *state;
            rolled.roll(die);
            let mut best: Option<(State, Chances)> = None;
            for one in rolled.moves().distinct() {
                let next = after(&rolled, one);
                let chances = self.glance(&next);
                if best.is_none_or(|(_, most)| chances[seat] > most[seat]) {
                    best = Some((next, chances));
                }
            }
            best.or(last_pass.filter(|&(passed, _)| passed == rolled))
                .unwrap_or_else(|| *last_pass.insert((rolled, self.glance(&rolled))))
        })
    }

    fn look_ahead(self, state: &State) -> Chances {
        if self.is_decided(state) {
            self.glance(state)
        } else {
            mean(self.replies(state).map(|(_, chances)| chances))
        }
    }
}

/// The distinct moves of a pending roll, each with the chances of the best open place after it.
pub struct Ratings {
    seat: Colour,
    moves: Vec<(Move, Chances)>,
}

impl Ratings {
    pub fn new(state: &State) -> Self {
        let race = Race::new(Network::shipped(), state);
        let seat = state.turn();
        let glance = |one| (one, race.glance(&after(state, one)));
        let mut moves: Vec<_> = state.moves().distinct().map(glance).collect();
        let top = moves.iter().map(|(_, c)| c[seat]).fold(0.0, f32::max);
        let is_close = |chances: &Chances| top - chances[seat] <= CLOSE_CALL;
        if moves.iter().filter(|(_, c)| is_close(c)).count() > 1 {
            for (one, chances) in moves.iter_mut().filter(|(_, c)| is_close(c)) {
                *chances = race.look_ahead(&after(state, *one));
            }
        }
        Self { seat, moves }
    }

    /// The move that `hard` plays.
    pub fn best(&self) -> Option<(Move, Chances)> {
        let worst_last =
            |a: &(_, Chances), b: &(_, Chances)| b.1[self.seat].total_cmp(&a.1[self.seat]);
        self.moves.iter().copied().min_by(worst_last)
    }

    /// The chances after any legal move, distinct or not.
    pub fn after(&self, one: Move) -> Option<Chances> {
        let same = self.moves.iter().find(|(rated, _)| rated.from == one.from);
        same.map(|&(_, chances)| chances)
    }
}

/// Whether nobody has won yet, so that the best open place is first.
pub fn first_place_is_open(state: &State) -> bool {
    Colour::ALL.iter().all(|&seat| state.place(seat) != Some(1))
}

/// The average over the faces of the die.
pub fn mean(faces: [Chances; 6]) -> Chances {
    PerColour::from_fn(|seat| faces.iter().map(|face| face[seat]).sum::<f32>() / 6.0)
}

pub fn after(state: &State, one: Move) -> State {
    let mut next = *state;
    next.play(one);
    next
}
