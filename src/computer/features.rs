//! Describes a position to the network.
//!
//! A feature is the number of a row of weights. Each is told from the side of the colour that it
//! is about, so one set of weights serves every colour and any number of seats.

use std::iter;

use crate::rules::{Colour, Colours, PerColour, Position, Progress, Spot, Square, State, Switch};

/// How many squares ahead a piece on the ring looks.
const SIGHT: u8 = 24;
/// Up to two rolls away every distance has its own feature; beyond, three share one.
const NEAR: u8 = 12;
const RING_GAPS: usize = (NEAR + (SIGHT - NEAR) / 3) as usize;
/// Pieces in base look from their start square, and see that too.
const GAPS: usize = RING_GAPS + 1 + NEAR as usize;
const ENCOUNTERS: usize = GAPS * Cover::COUNT * Threat::COUNT;
/// From base to the square behind the start.
const PLACES: usize = 59;

// Where each kind of feature begins. First those about a seat, then those about a stack.
const SEATING: usize = 0;
const BASE_AND_HOME: usize = SEATING + 8 * 4;
const SIXES: usize = BASE_AND_HOME + 5 * 5;
const TRIES: usize = SIXES + 2;
const SWITCH: usize = TRIES + 2;
const PIECES_TO_WIN: usize = SWITCH + Switch::ALL.len();
const PLACE: usize = PIECES_TO_WIN + 3;
const SIZE_AND_COVER: usize = PLACE + 2 * PLACES;
const ALLY_AHEAD: usize = SIZE_AND_COVER + 4 * Cover::COUNT;
const ALLY_BEHIND: usize = ALLY_AHEAD + GAPS;
const OPPONENT_AHEAD: usize = ALLY_BEHIND + GAPS;
const OPPONENT_BEHIND: usize = OPPONENT_AHEAD + ENCOUNTERS;
/// The number of different features.
pub const COUNT: usize = OPPONENT_BEHIND + ENCOUNTERS;

const MOST_STACKS: usize = 16;

/// The features that hold of one seat or stack.
#[derive(Clone, Copy)]
pub struct Features {
    /// Room for a stack's own two, and for every other stack ahead and behind.
    rows: [u16; 2 * MOST_STACKS],
    len: usize,
}

impl Features {
    const NONE: Self = Self {
        rows: [0; _],
        len: 0,
    };

    pub fn rows(&self) -> impl Iterator<Item = usize> {
        self.rows[..self.len].iter().map(|&row| usize::from(row))
    }

    fn push(&mut self, row: usize) {
        self.rows[self.len] = row as u16;
        self.len += 1;
    }
}

/// What protects a stack.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Cover {
    None,
    Star,
    /// A block whose owner has nothing else to move on the ring, and must soon break it.
    BrittleBlock,
    FirmBlock,
}

impl Cover {
    const COUNT: usize = 4;

    const fn is_block(self) -> bool {
        matches!(self, Self::BrittleBlock | Self::FirmBlock)
    }
}

/// How ready a stack is to strike at an opponent ahead of it.
#[derive(Clone, Copy)]
enum Threat {
    RollsNow,
    RollsSooner,
    RollsLater,
    /// It would have to break its own block.
    Held,
    /// A block stands between them.
    Barred,
}

impl Threat {
    const COUNT: usize = 5;
}

/// The pieces of one colour that stand in one place.
#[derive(Clone, Copy)]
pub struct Stack {
    pub colour: Colour,
    pub size: u8,
    pub features: Features,
    at: Progress,
    cover: Cover,
}

/// A position in which a seat is about to roll, as the network sees it.
pub struct Description {
    pub playing: Colours,
    pub teams: bool,
    pub seats: PerColour<Features>,
    stacks: [Stack; MOST_STACKS],
    len: usize,
}

impl Description {
    pub fn new(state: &State) -> Self {
        let position = state.position();
        let mut this = Self {
            playing: state.playing(),
            teams: position.rules().teams,
            seats: PerColour([rule_features(position); 4]),
            stacks: [Stack {
                colour: Colour::Red,
                size: 0,
                features: Features::NONE,
                at: Progress::OFF,
                cover: Cover::None,
            }; _],
            len: 0,
        };
        let mut ring = Ring::EMPTY;
        for colour in this.playing.iter() {
            this.describe_seat(state, colour);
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

    fn describe_seat(&mut self, state: &State, colour: Colour) {
        let seated = |sides| usize::from(self.playing.contains(colour.clockwise(sides)));
        let others = seated(1) + 2 * seated(2) + 4 * seated(3);
        let pieces = state.position().pieces(colour);
        let count = |place| pieces.iter().filter(|&&at| at == place).count();
        let features = &mut self.seats[colour];
        features.push(SEATING + 4 * others + wait(state, colour));
        features.push(BASE_AND_HOME + 5 * count(Progress::BASE) + count(Progress::HOME));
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
            let stack = &mut self.stacks[self.len];
            (stack.colour, stack.at, stack.size) = (colour, at, size);
            if let Some(square) = at.square(colour) {
                ring.add(square, self.len, size);
            }
            self.len += 1;
        }
    }

    fn find_cover(&mut self, position: &Position, ring: &Ring) {
        let stacks = &mut self.stacks[..self.len];
        let mut has_spare = Colours::NONE;
        for stack in &mut *stacks {
            let Some(square) = stack.at.square(stack.colour) else {
                continue;
            };
            if position.is_safe(square) {
                stack.cover = Cover::Star;
            } else if position.rules().blocks && ring.pieces[usize::from(square.number())] > 1 {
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

    /// Tells a stack where it stands and what lies ahead, and tells those ahead that it is coming.
    fn describe_stack(&mut self, state: &State, ring: &Ring, index: usize) {
        let position = state.position();
        let stack = &mut self.stacks[index];
        let (colour, at, cover) = (stack.colour, stack.at, stack.cover);
        let locked = position.is_locked(colour);
        let place = usize::from(at.value().abs_diff(Progress::BASE.value()));
        let size = usize::from(stack.size) - 1;
        let features = &mut stack.features;
        features.push(PLACE + PLACES * usize::from(locked) + place);
        features.push(SIZE_AND_COVER + Cover::COUNT * size + cover as usize);

        let (from, nearest, furthest) = match at.spot(colour) {
            Spot::Base => (Square::start(colour), 0, NEAR),
            Spot::Ring(square) if locked || at == Progress::BEHIND_START => (square, 1, SIGHT),
            Spot::Ring(square) => {
                let to_turn_off = Progress::TURN_OFF.value().abs_diff(at.value());
                (square, 1, SIGHT.min(to_turn_off))
            }
            Spot::Column(_) | Spot::Home | Spot::Off => return,
        };
        let mut barred = false;
        for distance in ring.occupied_ahead(from, nearest, furthest) {
            let gap = gap(at, distance);
            let square = Square::new(from.number() + distance);
            let mut bars = false;
            for other in set_bits(ring.stacks[usize::from(square.number())].into()) {
                let ahead = &mut self.stacks[usize::from(other)];
                if !position.are_allied(colour, ahead.colour) {
                    let threat = match (barred, cover.is_block()) {
                        (true, _) => Threat::Barred,
                        (false, true) => Threat::Held,
                        (false, false) => timing(state, colour, ahead.colour),
                    };
                    let encounter = (gap * Cover::COUNT + ahead.cover as usize) * Threat::COUNT
                        + threat as usize;
                    bars |= ahead.cover.is_block();
                    ahead.features.push(OPPONENT_BEHIND + encounter);
                    self.stacks[index].features.push(OPPONENT_AHEAD + encounter);
                } else if !barred {
                    ahead.features.push(ALLY_BEHIND + gap);
                    self.stacks[index].features.push(ALLY_AHEAD + gap);
                }
            }
            barred |= bars;
        }
    }
}

/// Only what differs from classic has a feature. `start_out` has none, as it shows on the board.
fn rule_features(position: &Position) -> Features {
    let rules = position.rules();
    let mut features = Features::NONE;
    for switch in Switch::ALL {
        if rules.changed(switch) {
            features.push(SWITCH + switch as usize);
        }
    }
    if rules.pieces_to_win < 4 {
        features.push(PIECES_TO_WIN + usize::from(rules.pieces_to_win) - 1);
    }
    features
}

/// How many sides of the board the turn must travel to reach that colour.
const fn wait(state: &State, colour: Colour) -> usize {
    (4 + colour.index() - state.turn().index()) % 4
}

const fn timing(state: &State, hunter: Colour, prey: Colour) -> Threat {
    match wait(state, hunter) {
        0 => Threat::RollsNow,
        sides if sides < wait(state, prey) => Threat::RollsSooner,
        _ => Threat::RollsLater,
    }
}

/// Which of the [`GAPS`] a distance ahead of a piece falls in.
fn gap(from: Progress, distance: u8) -> usize {
    if from == Progress::BASE {
        RING_GAPS + usize::from(distance)
    } else {
        usize::from(distance.min(NEAR) - 1 + distance.saturating_sub(NEAR).div_ceil(3))
    }
}

/// What stands on each square, so that looking ahead visits only the occupied ones.
struct Ring {
    /// A bit for each square, twice round.
    occupied: u128,
    /// A bit for each stack.
    stacks: [u16; Square::COUNT as usize],
    pieces: [u8; Square::COUNT as usize],
}

impl Ring {
    const EMPTY: Self = Self {
        occupied: 0,
        stacks: [0; _],
        pieces: [0; _],
    };

    fn add(&mut self, square: Square, stack: usize, size: u8) {
        self.occupied |= (1 | 1 << Square::COUNT) << square.number();
        self.stacks[usize::from(square.number())] |= 1 << stack;
        self.pieces[usize::from(square.number())] += size;
    }

    fn occupied_ahead(&self, from: Square, nearest: u8, furthest: u8) -> impl Iterator<Item = u8> {
        let in_sight = (2 << furthest) - (1 << nearest);
        set_bits((self.occupied >> from.number()) as u32 & in_sight)
    }
}

fn set_bits(mut bits: u32) -> impl Iterator<Item = u8> {
    iter::from_fn(move || {
        let lowest = (bits != 0).then(|| bits.trailing_zeros() as u8);
        bits &= bits.wrapping_sub(1);
        lowest
    })
}
