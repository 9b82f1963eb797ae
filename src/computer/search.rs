//! Rates moves by the network, and searches one roll deeper among those rated nearly alike.

use super::features::Description;
use super::network::{Chances, Network};
use super::turn_limit;
use super::yardsticks::priority;
use crate::game::rules::{Colour, Colours, Die, Move, PerColour, Progress, State};

/// A move whose first estimate is at least this share of the best one's is searched a roll deeper.
const DEEPER_SEARCH_SHARE: f32 = 0.987;

/// The contest for the best place that is still open.
#[derive(Clone, Copy)]
pub struct Race<'a> {
    network: &'a Network,
    contenders: Colours,
    /// The seats that are taken to play as Priority does.
    greedy: Colours,
}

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

    /// Each seat's chance in a state with no roll pending, without looking ahead.
    pub fn estimate(self, state: &State) -> Chances {
        if !self.is_decided(state) {
            return turn_limit::chances(state, || {
                let description = Description::new(state, self.greedy);
                self.network.evaluate(&description).chances
            });
        }
        let place = |seat| state.place(seat).filter(|_| self.contenders.contains(seat));
        let best = Colour::ALL.into_iter().filter_map(place).min();
        PerColour::from_fn(|seat| f32::from(place(seat) == best))
    }

    /// For each face of the die, the state after the seat's move, and its chances.
    pub fn replies(self, state: &State) -> [(State, Chances); 6] {
        let seat = state.turn();
        // Most rolls that cannot be used lead to one and the same state.
        let mut last_pass = None;
        Die::ALL.map(|die| {
            let mut rolled = *state;
            rolled.roll(die);
            let mut best: Option<(State, Chances)> = None;
            for one in self.candidates(&rolled) {
                let next = after(&rolled, one);
                let chances = self.estimate(&next);
                if best.is_none_or(|(_, most)| chances[seat] > most[seat]) {
                    best = Some((next, chances));
                }
            }
            best.or(last_pass.filter(|&(passed, _)| passed == rolled))
                .unwrap_or_else(|| *last_pass.insert((rolled, self.estimate(&rolled))))
        })
    }

    /// A greedy seat has its one move. Any other will play whichever has the best estimate.
    fn candidates(self, state: &State) -> impl Iterator<Item = Move> {
        let moves = state.moves();
        let is_greedy = self.greedy.contains(state.turn());
        let greedy_move = is_greedy.then(|| priority(state.position(), moves));
        moves
            .distinct()
            .filter(move |&one| greedy_move.is_none_or(|greedy_move| greedy_move == Some(one)))
    }

    fn look_ahead(self, state: &State) -> Chances {
        if self.is_decided(state) {
            self.estimate(state)
        } else {
            mean(self.replies(state).map(|(_, chances)| chances))
        }
    }
}

/// Each seat's chance of the best open place, among equals, in a state with no roll pending.
pub fn chances(state: &State) -> Chances {
    Race::new(Network::shipped(), state, Colours::NONE).estimate(state)
}

/// What `hard` makes of a pending roll.
///
/// It ranks the moves as if its opponents played like Priority, which wins more against such
/// players. The chances that it reports assume equals.
pub struct Ratings {
    pub best: Move,
    /// The chances of the best open place after that move.
    pub chances: Chances,
    seat: Colour,
    /// The distinct moves, each with the mover's chance against greedy opponents.
    scores: Vec<(Move, f32)>,
}

impl Ratings {
    /// `None` when no roll is pending.
    pub fn new(state: &State) -> Option<Self> {
        let network = Network::shipped();
        let seat = state.turn();
        let race = Race::new(network, state, state.position().opponents(seat).collect());
        let estimate = |one| (one, race.estimate(&after(state, one))[seat]);
        let mut scores: Vec<_> = state.moves().distinct().map(estimate).collect();
        let is_allowed = |&&(one, _): &&(Move, f32)| !stalls(state, one);
        let (_, top) = highest(state, scores.iter().filter(is_allowed))?;
        let is_close = |score: f32| score >= DEEPER_SEARCH_SHARE * top;
        if scores.iter().filter(|(_, score)| is_close(*score)).count() > 1 {
            for (one, score) in scores.iter_mut().filter(|(_, score)| is_close(*score)) {
                *score = race.look_ahead(&after(state, *one))[seat];
            }
        }
        let (best, _) = highest(state, scores.iter().filter(is_allowed))?;
        Some(Self {
            best,
            chances: Race::new(network, state, Colours::NONE).estimate(&after(state, best)),
            seat,
            scores,
        })
    }

    /// The mover's chance after a legal move: that after the best, less in proportion to its score.
    pub fn chance(&self, one: Move) -> f32 {
        let score = |of: Move| {
            let same = self.scores.iter().find(|(rated, _)| rated.from == of.from);
            same.map_or(0.0, |&(_, score)| score.max(f32::MIN_POSITIVE))
        };
        self.chances[self.seat] * (score(one) / score(self.best)).min(1.0)
    }
}

/// Whether a move goes round again where a piece could leave a block instead. A locked colour
/// could otherwise hold a block for ever, which never loses and never ends the game.
fn stalls(state: &State, one: Move) -> bool {
    let position = state.position();
    let laps = |one: Move| one.path().skip(1).any(|at| at == Progress::BEHIND_START);
    let leaves_block = |other: Move| {
        other
            .from
            .square(other.colour)
            .is_some_and(|square| position.is_block(square))
    };
    position.rules().capture_to_enter
        && laps(one)
        && !one.is_capture()
        && !leaves_block(one)
        && state.moves().iter().any(leaves_block)
}

/// Among equals, the better place and then a piece that comes home: a game's last move may have no
/// chance of winning, and a near certainty can round to the 1 of a win.
fn highest<'a>(
    state: &State,
    scores: impl Iterator<Item = &'a (Move, f32)>,
) -> Option<(Move, f32)> {
    let comes_home = |one: Move| one.to == Progress::HOME;
    let place = |one| after(state, one).place(state.turn()).unwrap_or(u8::MAX);
    scores.copied().min_by(|a, b| {
        b.1.total_cmp(&a.1)
            .then_with(|| place(a.0).cmp(&place(b.0)))
            .then(comes_home(b.0).cmp(&comes_home(a.0)))
    })
}

/// The average over the faces of the die.
pub fn mean(faces: [Chances; 6]) -> Chances {
    PerColour::from_fn(|seat| faces.iter().map(|face| face[seat]).sum::<f32>() / 6.0)
}

pub fn after(state: &State, one: Move) -> State {
    let mut next = *state;
    next.play_unchecked(one);
    next
}
