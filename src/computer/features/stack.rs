//! A stack of pieces, and the features that relate it to another ahead of it.

use super::rows::{ALLY_AHEAD, ALLY_BEHIND, Features, OPPONENT_AHEAD, OPPONENT_BEHIND, SIGHT, gap};
use crate::game::rules::{Colour, Die, Progress, Square};

/// What protects a stack.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Cover {
    None,
    Star,
    /// A block whose owner has nothing else to move on the ring, and must soon break it.
    BrittleBlock,
    FirmBlock,
}

impl Cover {
    pub const COUNT: usize = 4;

    pub const fn is_block(self) -> bool {
        matches!(self, Self::BrittleBlock | Self::FirmBlock)
    }
}

/// How ready a stack is to strike at an opponent ahead of it.
#[derive(Clone, Copy)]
pub enum Threat {
    RollsNow,
    RollsSooner,
    RollsLater,
    /// It would have to break its own block.
    Held,
    /// A block stands between them.
    Barred,
}

impl Threat {
    pub const COUNT: usize = 5;
}

/// Rough sums of what the features tell exactly. The network learns their shape in a few games,
/// and needs the many rare features only for corrections.
#[derive(Clone, Copy)]
pub enum Measure {
    /// What a capture would undo.
    Worth,
    /// Its worth, for each opponent that can hit it before it can move.
    AtRiskNow,
    /// Its worth, for each other opponent within one roll.
    AtRiskLater,
    /// Its worth, for each opponent in sight behind it, the nearer the more.
    Pursued,
    /// The worth of the opponents that it can hit with one roll.
    InRange,
    /// The worth of the opponents in sight ahead, the nearer the more.
    Pursuing,
    /// The opposing blocks ahead, the nearer the more.
    HeldUp,
    /// The opponents behind its block, the nearer the more.
    HoldingUp,
}

impl Measure {
    pub const COUNT: usize = 8;
}

/// The pieces of one colour that stand in one place.
#[derive(Clone, Copy)]
pub struct Stack {
    pub colour: Colour,
    pub size: u8,
    pub features: Features,
    /// How much to take of each of the first rows.
    pub measures: [f32; Measure::COUNT],
    pub(super) at: Progress,
    pub(super) square: Option<Square>,
    pub(super) cover: Cover,
}

impl Stack {
    pub(super) const UNUSED: Self = Self {
        colour: Colour::Red,
        size: 0,
        features: Features::NONE,
        measures: [0.0; _],
        at: Progress::OFF,
        square: None,
        cover: Cover::None,
    };

    pub(super) fn place(&mut self, colour: Colour, at: Progress, square: Option<Square>, size: u8) {
        self.colour = colour;
        self.at = at;
        self.square = square;
        self.size = size;
        self.add(Measure::Worth, worth(at));
    }

    fn worth(&self) -> f32 {
        self.measures[Measure::Worth as usize]
    }

    fn add(&mut self, measure: Measure, amount: f32) {
        self.measures[measure as usize] += amount;
    }

    /// Adds the features of the distance between two allied stacks.
    pub(super) fn follow(&mut self, ahead: &mut Self, distance: u8) {
        self.features.push(ALLY_AHEAD + gap(self.at, distance));
        ahead.features.push(ALLY_BEHIND + gap(self.at, distance));
    }

    /// Adds the features and measures of the distance between two opposing stacks.
    pub(super) fn meet(&mut self, ahead: &mut Self, distance: u8, threat: Threat) {
        let situation = gap(self.at, distance) * Cover::COUNT + ahead.cover as usize;
        let encounter = situation * Threat::COUNT + threat as usize;
        self.features.push(OPPONENT_AHEAD + encounter);
        ahead.features.push(OPPONENT_BEHIND + encounter);

        // Entering takes a whole 6.
        let pips = distance + Die::SIX.pips() * u8::from(self.at == Progress::BASE);
        let far = f32::from(pips) / f32::from(SIGHT + 1);
        let nearness = (1.0 - far) * (1.0 - far);
        let worth = ahead.worth();
        match (ahead.cover, threat) {
            (Cover::Star, _) | (_, Threat::Barred) => {}
            (Cover::BrittleBlock | Cover::FirmBlock, _) => {
                self.add(Measure::HeldUp, nearness);
                ahead.add(Measure::HoldingUp, nearness);
            }
            (Cover::None, _) => {
                self.add(Measure::Pursuing, worth * nearness);
                ahead.add(Measure::Pursued, worth * nearness);
                let risk = match threat {
                    Threat::RollsNow | Threat::RollsSooner => Measure::AtRiskNow,
                    _ => Measure::AtRiskLater,
                };
                let shot = worth * f32::from(pips <= Die::SIX.pips());
                self.add(Measure::InRange, shot);
                ahead.add(risk, shot);
            }
        }
    }
}

/// From 0 in base to about 1 at home. The wait for a 6 counts as so many steps.
fn worth(at: Progress) -> f32 {
    const ENTERING: u8 = 12;
    let steps = Progress::BASE.steps_to_home() - at.steps_to_home();
    f32::from(steps + ENTERING * u8::from(at != Progress::BASE)) / 64.0
}
