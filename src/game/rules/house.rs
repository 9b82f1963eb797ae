//! The house rules, and the modes that name common mixes of them.

use std::ops::RangeInclusive;

use serde::ser::SerializeMap;
use serde::{Deserialize, Serialize, Serializer};
use strum::{Display, EnumIter, EnumString, IntoEnumIterator, IntoStaticStr};

use super::Arms;
use crate::game::whole;

/// The rules in force. In JSON, only the keys that differ from classic are written.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct Rules {
    pub safe_squares: bool,
    pub blocks: bool,
    pub capture_bonus: bool,
    pub home_bonus: bool,
    pub enter_on_one: bool,
    pub three_tries: bool,
    pub capture_to_enter: bool,
    pub teams: bool,
    #[serde(deserialize_with = "whole::integer")]
    pub start_out: u8,
    #[serde(deserialize_with = "whole::integer")]
    pub pieces_to_win: u8,
    /// With teams it changes nothing: the first team home always ends the game.
    pub first_home_ends: bool,
    /// The turns that each seat gets, or 0 for no limit.
    #[serde(deserialize_with = "whole::integer")]
    pub turn_limit: u32,
    /// All of a turn's rolls come before its moves.
    pub roll_first: bool,
    /// Two pieces on one square may move together, by half of an even roll.
    pub pairs: bool,
    pub arms: Arms,
}

/// Why a mix of rules cannot be played.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub enum RulesError {
    #[error("start_out must be from 0 to 4, not {0}")]
    StartOut(u8),
    #[error("pieces_to_win must be from 1 to 4, not {0}")]
    PiecesToWin(u8),
    #[error("turn_limit must be 0 or from 10 to 200, not {0}")]
    TurnLimit(u32),
    #[error("teams needs pieces_to_win 4")]
    TeamsNeedAllPieces,
    #[error("teams needs the board with four arms")]
    TeamsNeedFourArms,
}

impl Rules {
    pub const CLASSIC: Self = Self {
        safe_squares: false,
        blocks: true,
        capture_bonus: false,
        home_bonus: false,
        enter_on_one: false,
        three_tries: false,
        capture_to_enter: false,
        teams: false,
        start_out: 0,
        pieces_to_win: 4,
        first_home_ends: false,
        turn_limit: 0,
        roll_first: false,
        pairs: false,
        arms: Arms::Four,
    };
    const TURN_LIMITS: RangeInclusive<u32> = 10..=200;

    pub fn checked(self) -> Result<Self, RulesError> {
        if self.start_out > 4 {
            Err(RulesError::StartOut(self.start_out))
        } else if !(1..=4).contains(&self.pieces_to_win) {
            Err(RulesError::PiecesToWin(self.pieces_to_win))
        } else if self.turn_limit != 0 && !Self::TURN_LIMITS.contains(&self.turn_limit) {
            Err(RulesError::TurnLimit(self.turn_limit))
        } else if self.teams && self.pieces_to_win != 4 {
            Err(RulesError::TeamsNeedAllPieces)
        } else if self.teams && self.arms != Arms::Four {
            Err(RulesError::TeamsNeedFourArms)
        } else {
            Ok(self)
        }
    }

    /// The mode that these rules are, on either board, and with or without `teams` and `first_home_ends`.
    pub fn mode(self) -> Option<Mode> {
        let plain = Self {
            teams: false,
            first_home_ends: false,
            arms: Arms::Four,
            ..self
        };
        Mode::iter().find(|mode| mode.rules() == plain)
    }

    /// Whether that rule differs from classic.
    pub fn changed(mut self, switch: Switch) -> bool {
        let mut classic = Self::CLASSIC;
        self.flag(switch) != classic.flag(switch)
    }

    /// These rules with that one flipped.
    #[must_use]
    pub fn toggled(mut self, switch: Switch) -> Self {
        *self.flag(switch) ^= true;
        self
    }

    fn flag(&mut self, switch: Switch) -> &mut bool {
        match switch {
            Switch::SafeSquares => &mut self.safe_squares,
            Switch::Blocks => &mut self.blocks,
            Switch::CaptureBonus => &mut self.capture_bonus,
            Switch::HomeBonus => &mut self.home_bonus,
            Switch::EnterOnOne => &mut self.enter_on_one,
            Switch::ThreeTries => &mut self.three_tries,
            Switch::CaptureToEnter => &mut self.capture_to_enter,
            Switch::Teams => &mut self.teams,
            Switch::FirstHomeEnds => &mut self.first_home_ends,
            Switch::RollFirst => &mut self.roll_first,
            Switch::Pairs => &mut self.pairs,
        }
    }
}

impl Default for Rules {
    fn default() -> Self {
        Self::CLASSIC
    }
}

impl Serialize for Rules {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let mut map = serializer.serialize_map(None)?;
        for switch in Switch::iter().filter(|&switch| self.changed(switch)) {
            map.serialize_entry(<&str>::from(switch), { *self }.flag(switch))?;
        }
        if self.start_out != Self::CLASSIC.start_out {
            map.serialize_entry("start_out", &self.start_out)?;
        }
        if self.pieces_to_win != Self::CLASSIC.pieces_to_win {
            map.serialize_entry("pieces_to_win", &self.pieces_to_win)?;
        }
        if self.turn_limit != Self::CLASSIC.turn_limit {
            map.serialize_entry("turn_limit", &self.turn_limit)?;
        }
        if self.arms != Self::CLASSIC.arms {
            map.serialize_entry("arms", &self.arms)?;
        }
        map.end()
    }
}

/// A house rule that is either on or off.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Display, EnumIter, IntoStaticStr)]
#[strum(serialize_all = "snake_case")]
pub enum Switch {
    SafeSquares,
    Blocks,
    CaptureBonus,
    HomeBonus,
    EnterOnOne,
    ThreeTries,
    CaptureToEnter,
    Teams,
    FirstHomeEnds,
    RollFirst,
    Pairs,
}

/// A named mix of house rules.
#[derive(
    Clone,
    Copy,
    Debug,
    PartialEq,
    Eq,
    Display,
    EnumIter,
    EnumString,
    IntoStaticStr,
    Serialize,
    Deserialize,
)]
#[serde(rename_all = "lowercase")]
#[strum(serialize_all = "lowercase")]
pub enum Mode {
    Classic,
    Modern,
    Quick,
    Master,
    Sprint,
    Desi,
}

impl Mode {
    pub const fn rules(self) -> Rules {
        let modern = Rules {
            safe_squares: true,
            capture_bonus: true,
            home_bonus: true,
            ..Rules::CLASSIC
        };
        match self {
            Self::Classic => Rules::CLASSIC,
            Self::Modern => modern,
            Self::Quick => Rules {
                start_out: 1,
                pieces_to_win: 2,
                ..modern
            },
            Self::Master => Rules {
                capture_to_enter: true,
                ..modern
            },
            Self::Sprint => Rules {
                start_out: 4,
                turn_limit: 30,
                ..modern
            },
            Self::Desi => Rules {
                roll_first: true,
                pairs: true,
                ..Self::Master.rules()
            },
        }
    }
}
