//! Describes a position to the network.
//!
//! A feature is the number of a row of weights. Each is relative to the colour that it
//! describes, so one set of weights serves every colour and any number of seats.

mod ring;
mod rows;
mod stack;

use crate::game::rules::{Arms, Colour, Colours, PerColour, Position, Progress, State};
use ring::Ring;
use rows::{
    BASE_AND_HOME, MOST_STACKS, NEAR, PIECES_TO_WIN, PLACE, PLACES, SIGHT, SIXES, SIZE_AND_COVER,
    STYLE, SWITCH, TRIES,
};
use stack::{Cover, Threat};

pub use rows::{COUNT, Features, SEATING, SEATINGS, SWITCHES};
pub use stack::Stack;

/// A position in which a seat is about to roll, as the network sees it.
pub struct Description {
    pub playing: Colours,
    pub teams: bool,
    pub seats: PerColour<Features>,
    stacks: [Stack; MOST_STACKS],
    len: usize,
}

impl Description {
    /// The `greedy` seats are taken to play as Priority does, and the others as well as they can.
    pub fn new(state: &State, greedy: Colours) -> Self {
        let position = state.position();
        let mut this = Self {
            playing: state.playing(),
            teams: position.rules().teams,
            seats: PerColour([rule_features(position); _]),
            stacks: [Stack::UNUSED; _],
            len: 0,
        };
        let mut ring = Ring::new(position.arms());
        for colour in this.playing.iter() {
            this.describe_seat(state, colour, greedy);
            this.add_stacks(position, colour, &mut ring);
        }
        this.find_cover(position, &ring);
        for index in 0..this.len {
            this.describe_stack(state, &ring, index);
        }
        this
    }

    pub fn stacks(&self) -> &[Stack] {
        &self.stacks[..self.len]
    }

    /// The weight of each seat in an average over the seats.
    pub const fn seat_share(&self) -> f32 {
        1.0 / self.playing.len() as f32
    }

    fn describe_seat(&mut self, state: &State, colour: Colour, greedy: Colours) {
        let pieces = state.position().pieces(colour);
        let count = |place| pieces.iter().filter(|&&at| at == place).count();
        let features = &mut self.seats[colour];
        add_seating(features, state, self.playing, colour);
        features.push(BASE_AND_HOME + 5 * count(Progress::BASE) + count(Progress::HOME));
        if greedy != Colours::NONE {
            features.push(STYLE + usize::from(greedy.contains(colour)));
        }
        for (first, so_far) in [(SIXES, state.sixes()), (TRIES, state.tries())] {
            if colour == state.turn() && so_far > 0 {
                features.push(first + usize::from(so_far) - 1);
            }
        }
    }

    fn add_stacks(&mut self, position: &Position, colour: Colour, ring: &mut Ring) {
        let pieces = position.pieces(colour);
        for (index, &at) in pieces.iter().enumerate() {
            if pieces[..index].contains(&at) {
                continue;
            }
            let size = pieces.iter().filter(|&&other| other == at).count() as u8;
            let square = position.square(colour, at);
            self.stacks[self.len].place(colour, at, square, size);
            if let Some(square) = square {
                ring.add(square, self.len, size);
            }
            self.len += 1;
        }
    }

    fn find_cover(&mut self, position: &Position, ring: &Ring) {
        let stacks = &mut self.stacks[..self.len];
        let mut has_spare = Colours::NONE;
        for stack in &mut *stacks {
            let Some(square) = stack.square else {
                continue;
            };
            if position.is_safe(square) {
                stack.cover = Cover::Star;
            } else if position.rules().blocks && ring.pieces_on(square) > 1 {
                stack.cover = Cover::BrittleBlock;
                continue;
            }
            has_spare = has_spare.with(stack.colour);
        }
        for stack in stacks {
            if stack.cover.is_block() && has_spare.contains(stack.colour) {
                stack.cover = Cover::FirmBlock;
            }
        }
    }

    /// Adds the features of a stack's place, and of its distance to each stack ahead, to both.
    fn describe_stack(&mut self, state: &State, ring: &Ring, index: usize) {
        let position = state.position();
        let arms = position.arms();
        let stack = &mut self.stacks[index];
        let colour = stack.colour;
        let at = stack.at;
        let cover = stack.cover;
        let locked = position.is_locked(colour);
        let place = usize::from(at.value().abs_diff(Progress::BASE.value()));
        let size = usize::from(stack.size) - 1;
        let features = &mut stack.features;
        features.push(PLACE + PLACES * usize::from(locked) + place);
        features.push(SIZE_AND_COVER + Cover::COUNT * size + cover as usize);

        let (from, nearest, furthest) = match stack.square {
            None if at == Progress::BASE => (arms.start(colour), 0, NEAR),
            None => return,
            Some(square) if locked || at == Progress::BEHIND_START => (square, 1, SIGHT),
            Some(square) => {
                let to_turn_off = arms.turn_off().value().abs_diff(at.value());
                (square, 1, SIGHT.min(to_turn_off))
            }
        };
        let mut barred = false;
        for distance in ring.occupied_ahead(from, nearest, furthest) {
            let square = arms.ahead(from, distance);
            let mut bars = false;
            for other in ring.stacks_on(square) {
                let Ok([stack, ahead]) = self.stacks.get_disjoint_mut([index, other]) else {
                    continue;
                };
                if !position.are_allied(colour, ahead.colour) {
                    let threat = match (barred, cover.is_block()) {
                        (true, _) => Threat::Barred,
                        (false, true) => Threat::Held,
                        (false, false) => timing(state, colour, ahead.colour),
                    };
                    stack.meet(ahead, distance, threat);
                    bars |= ahead.cover.is_block();
                } else if !barred {
                    stack.follow(ahead, distance);
                }
            }
            barred |= bars;
        }
    }
}

/// Where the others sit, and how long a seat waits for its turn.
fn add_seating(features: &mut Features, state: &State, playing: Colours, colour: Colour) {
    let arms = state.position().arms();
    let others = playing.without(colour).iter();
    let sides_away = others.map(|other| arms.sides_between(colour, other) - 1);
    match arms {
        Arms::Four => {
            let pattern: usize = sides_away.map(|sides| 1 << sides).sum();
            features.push(SEATING + 4 * pattern + state.wait(colour));
        }
        // A row for each of 192 patterns would leave most of them nearly untrained. These four
        // facts share the same rows, six to each.
        Arms::Six => {
            let ahead = sides_away.clone().min().unwrap_or_default();
            let behind = sides_away.max().unwrap_or_default();
            let facts = [state.wait(colour), playing.len() - 1, ahead, behind];
            for (first, fact) in (SEATING..).step_by(6).zip(facts) {
                features.push(first + fact);
            }
        }
    }
}

/// Only what differs from classic has a feature. `start_out` has none, as it shows on the board.
fn rule_features(position: &Position) -> Features {
    let rules = position.rules();
    let mut features = Features::NONE;
    for (row, switch) in (SWITCH..).zip(SWITCHES) {
        if rules.changed(switch) {
            features.push(row);
        }
    }
    if rules.pieces_to_win < 4 {
        features.push(PIECES_TO_WIN + usize::from(rules.pieces_to_win) - 1);
    }
    features
}

const fn timing(state: &State, attacker: Colour, target: Colour) -> Threat {
    match state.wait(attacker) {
        0 => Threat::RollsNow,
        sides if sides < state.wait(target) => Threat::RollsSooner,
        _ => Threat::RollsLater,
    }
}
