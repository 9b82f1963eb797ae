//! Rates moves by the network, and searches one roll deeper among those rated nearly alike.

use std::cmp::Reverse;

use super::network::{Chances, Network};
use super::race::{Plans, Race};
use crate::game::rules::{Colour, Colours, Move, Progress, State};

/// A move whose first estimate is at least this share of the best one's is searched a roll deeper.
const DEEPER_SEARCH_SHARE: f32 = 0.987;
/// No more ends than this are searched deeper, however many ways there are to spend the rolls.
const MOST_SEARCHED_DEEPER: usize = 4;

/// Each seat's chance of the best open place, among equals, in a state with a roll due.
pub fn chances(state: &State) -> Chances {
    let race = Race::new(
        Network::shipped(state.position().arms()),
        state,
        Colours::NONE,
    );
    race.plan(state, &mut Plans::default()).1
}

/// How the search takes the mover's opponents to play.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Opponents {
    Equals,
    LikePriority,
}

/// What `hard` makes of a state in which a move is due.
///
/// It ranks the moves as if its opponents played like Priority, which also wins more against
/// other simple styles. The chances that it reports assume equals.
pub struct Ratings {
    pub best: Move,
    /// The chances of the best open place after that move, among equals.
    pub chances: Chances,
    seat: Colour,
    rated: Vec<Rated>,
}

/// A distinct move, where the best plan that begins with it ends, and the mover's chance there.
#[derive(Clone, Copy)]
struct Rated {
    first: Move,
    end: State,
    score: f32,
}

impl Ratings {
    /// `None` when no move is due.
    pub fn new(state: &State) -> Option<Self> {
        Self::against(Opponents::LikePriority, state)
    }

    pub fn against(opponents: Opponents, state: &State) -> Option<Self> {
        let network = Network::shipped(state.position().arms());
        let seat = state.turn();
        let greedy = match opponents {
            Opponents::Equals => Colours::NONE,
            Opponents::LikePriority => state.position().opponents(seat).collect(),
        };
        let race = Race::new(network, state, greedy);
        let mut plans = Plans::default();
        let rate = |first| {
            let (end, chances) = race.plan_after(state, first, &mut plans);
            let score = chances[seat];
            Rated { first, end, score }
        };
        let mut rated: Vec<_> = state.moves().distinct().map(rate).collect();
        let close = close_ends(&rated, highest(state, &rated)?.score);
        if close.len() > 1 {
            for end in close {
                let score = race.look_ahead(&end)[seat];
                for one in rated.iter_mut().filter(|one| one.end == end) {
                    one.score = score;
                }
            }
        }
        let best = highest(state, &rated)?;
        Some(Self {
            best: best.first,
            chances: Race::new(network, state, Colours::NONE).estimate(&best.end),
            seat,
            rated,
        })
    }

    /// The mover's chance after a legal move: that after the best, less in proportion to its score.
    pub fn chance(&self, one: Move) -> f32 {
        let score = |of: Move| {
            let same = self.rated.iter().find(|rated| rated.first.is_like(of));
            same.map_or(0.0, |rated| rated.score.max(f32::MIN_POSITIVE))
        };
        self.chances[self.seat] * (score(one) / score(self.best)).min(1.0)
    }
}

/// The different ends that score nearly as well as the top one, best first.
fn close_ends(rated: &[Rated], top: f32) -> Vec<State> {
    let is_close = |one: &&Rated| one.score >= DEEPER_SEARCH_SHARE * top;
    let mut close: Vec<_> = rated.iter().filter(is_close).collect();
    close.sort_by(|a, b| b.score.total_cmp(&a.score));
    let mut ends = Vec::new();
    for one in close {
        if ends.len() < MOST_SEARCHED_DEEPER && !ends.contains(&one.end) {
            ends.push(one.end);
        }
    }
    ends
}

/// The best move that does not stall. Among equals it takes the better place, as a game's last move
/// may have no chance of winning. Next it brings a piece home, as a near certainty can round to the
/// 1 of a win, and then it captures, so that an extra roll is seen before the others are spent.
fn highest(state: &State, rated: &[Rated]) -> Option<Rated> {
    let tie_break = |one: &Rated| {
        (
            one.end.place(state.turn()).unwrap_or(u8::MAX),
            Reverse(one.first.to == Progress::HOME),
            Reverse(one.first.is_capture()),
        )
    };
    let allowed = rated.iter().filter(|one| !stalls(state, one.first));
    allowed.copied().min_by(|a, b| {
        b.score
            .total_cmp(&a.score)
            .then_with(|| tie_break(a).cmp(&tie_break(b)))
    })
}

/// Whether a move goes round again where a piece could leave a block instead. A locked colour
/// could otherwise hold a block for ever, which never loses and never ends the game.
fn stalls(state: &State, one: Move) -> bool {
    let position = state.position();
    let laps = |one: Move| one.path().skip(1).any(|at| at == Progress::BEHIND_START);
    let leaves_block = |other: Move| {
        other
            .origin()
            .is_some_and(|square| position.is_block(square))
    };
    position.rules().capture_to_enter
        && laps(one)
        && !one.is_capture()
        && !leaves_block(one)
        && state.moves().iter().any(leaves_block)
}
