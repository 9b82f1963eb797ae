//! How a table plays. A server's defaults have the same shape.

use std::ops::RangeInclusive;
use std::time::Duration;

use serde::{Deserialize, Serialize};
use strum::IntoEnumIterator;

use super::{Players, Refusal};
use crate::game::rules::{Arms, Impossible, Mode, Rules, RulesError, Switch};
use crate::language::Language;
use crate::picture::Theme;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
pub struct Options {
    pub rules: Rules,
    pub turn: TurnLength,
    /// `None` leaves it to the turn's length.
    pub auto_roll: Option<bool>,
    /// `None`, in a server's defaults, follows the server's locale.
    pub language: Option<Language>,
    #[serde(skip_serializing_if = "Theme::is_default")]
    pub theme: Theme,
    /// The host allows hints although several people play.
    pub hints: bool,
    /// The server allows no hints at all.
    pub hints_forbidden: bool,
    /// In a server's defaults: only moderators may open game nights and tournaments.
    #[serde(skip_serializing_if = "std::ops::Not::not")]
    pub contests_restricted: bool,
}

impl Options {
    pub fn rolls_automatically(&self) -> bool {
        self.auto_roll.unwrap_or(self.turn.is_long())
    }

    /// Hints are for somebody who plays alone, or for everybody if the host says so.
    pub fn allow_hints(&self, players: Players<'_>) -> Result<(), Refusal> {
        if self.hints_forbidden {
            Err(Refusal::HintsForbidden)
        } else if players.people().count() > 1 && !self.hints {
            Err(Refusal::HintsOff)
        } else {
            Ok(())
        }
    }

    /// These options with some changes made, if the result can be played. Teams need all four
    /// pieces, and where that clashes with an earlier choice or a default, the change wins.
    pub fn with(mut self, changes: &[Change]) -> Result<Self, Refusal> {
        for change in changes {
            match *change {
                Change::Mode(mode) => self.set_mode(mode),
                Change::Sprint => {
                    self.set_mode(Mode::Sprint);
                    self.auto_roll = Some(true);
                }
                Change::Seats(arms) => {
                    self.rules.arms = arms;
                    self.rules.teams &= arms == Arms::Four;
                }
                Change::Fast(fast) => {
                    self.rules.first_home_ends = fast;
                    self.auto_roll = fast.then_some(true).or(self.auto_roll);
                }
                Change::Teams(teams) => self.rules.teams = teams,
                Change::HouseRules(ref picked) => {
                    self.rules = Rules {
                        arms: self.rules.arms,
                        ..HouseRule::combine(picked)?
                    }
                }
                Change::Turn(turn) => self.turn = turn,
                Change::AutoRoll(on) => self.auto_roll = Some(on),
                Change::Language(language) => self.language = language,
                Change::Theme(theme) => self.theme = theme,
                Change::Hints(true) if self.hints_forbidden => return Err(Refusal::HintsForbidden),
                Change::Hints(on) => self.hints = on,
                Change::AllowHints(allowed) => self.hints_forbidden = !allowed,
                Change::AllowContests(allowed) => self.contests_restricted = !allowed,
            }
        }
        if self.rules.checked() == Err(RulesError::TeamsNeedAllPieces) {
            let sets_teams = changes
                .iter()
                .any(|change| matches!(change, Change::Teams(_) | Change::HouseRules(_)));
            let sets_pieces = changes
                .iter()
                .any(|change| matches!(change, Change::Mode(_) | Change::HouseRules(_)));
            self.rules.teams = sets_teams;
            if !sets_pieces {
                self.rules.pieces_to_win = Rules::CLASSIC.pieces_to_win;
            }
        }
        self.rules.checked().map_err(Impossible::from)?;
        Ok(self)
    }

    const fn set_mode(&mut self, mode: Mode) {
        self.rules = Rules {
            teams: self.rules.teams,
            first_home_ends: self.rules.first_home_ends,
            arms: self.rules.arms,
            ..mode.rules()
        };
    }

    /// The house rules, if any, that those changes would drop without naming them. A mode's own
    /// are expected to go with it.
    pub fn dropped_by(self, changes: &[Change]) -> Option<Rules> {
        let is_named = |rule: HouseRule| {
            changes.iter().any(|change| match change {
                Change::HouseRules(_) => true,
                Change::Teams(_) => rule == HouseRule::Switch(Switch::Teams),
                Change::Fast(_) => rule == HouseRule::Switch(Switch::FirstHomeEnds),
                Change::Mode(_) | Change::Sprint => self
                    .rules
                    .mode()
                    .is_some_and(|mode| rule.holds(mode.rules())),
                _ => false,
            })
        };
        let after = self.with(changes).ok()?.rules;
        let dropped =
            HouseRule::in_force(self.rules).filter(|&it| !it.holds(after) && !is_named(it));
        let dropped = HouseRule::combine(&dropped.collect::<Vec<_>>()).ok();
        dropped.filter(|&rules| rules != Rules::CLASSIC)
    }
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Change {
    Mode(Mode),
    /// That mode with auto-roll: the shortest game that there is.
    Sprint,
    /// The larger board has no teams, and turns them off.
    Seats(Arms),
    Teams(bool),
    /// Auto-roll, and the first player home ends the game. Turning it off leaves auto-roll alone.
    Fast(bool),
    /// Classic, except for exactly these.
    HouseRules(Vec<HouseRule>),
    Turn(TurnLength),
    AutoRoll(bool),
    Language(Option<Language>),
    Theme(Theme),
    Hints(bool),
    AllowHints(bool),
    AllowContests(bool),
}

impl Change {
    /// Whether it changes only how the game is shown, so that nobody need agree to it.
    pub const fn is_cosmetic(&self) -> bool {
        matches!(self, Self::Language(_) | Self::Theme(_))
    }
}

/// The time allowed for each roll and each choice, in seconds.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct TurnLength(u32);

impl TurnLength {
    pub const SECONDS: RangeInclusive<u32> = 10..=604_800;
    /// What the lobby offers.
    pub const OFFERED: [Self; 7] = [
        Self(15),
        Self(30),
        Self(60),
        Self(120),
        Self(600),
        Self(3600),
        Self(86_400),
    ];

    pub fn from_seconds(seconds: u32) -> Option<Self> {
        Self::SECONDS.contains(&seconds).then_some(Self(seconds))
    }

    pub const fn seconds(self) -> u32 {
        self.0
    }

    pub fn duration(self) -> Duration {
        Duration::from_secs(self.0.into())
    }

    /// Whether players are expected to be elsewhere between turns.
    pub const fn is_long(self) -> bool {
        self.0 >= 3600
    }
}

impl Default for TurnLength {
    fn default() -> Self {
        Self(30)
    }
}

/// One departure from classic, as the rules menu lists it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum HouseRule {
    Switch(Switch),
    StartOut(u8),
    PiecesToWin(u8),
    TurnLimit(u32),
}

impl HouseRule {
    pub fn all() -> impl Iterator<Item = Self> {
        Switch::iter()
            .map(Self::Switch)
            .chain((1..=4).map(Self::StartOut))
            .chain((1..=3).map(Self::PiecesToWin))
            .chain([20, 30, 50].map(Self::TurnLimit))
    }

    pub fn in_force(rules: Rules) -> impl Iterator<Item = Self> {
        Self::all().filter(move |rule| rule.holds(rules))
    }

    pub fn holds(self, rules: Rules) -> bool {
        match self {
            Self::Switch(switch) => rules.changed(switch),
            Self::StartOut(count) => rules.start_out == count,
            Self::PiecesToWin(count) => rules.pieces_to_win == count,
            Self::TurnLimit(count) => rules.turn_limit == count,
        }
    }

    fn combine(picked: &[Self]) -> Result<Rules, Refusal> {
        let rules = picked
            .iter()
            .fold(Rules::CLASSIC, |rules, rule| match *rule {
                Self::Switch(switch) => rules.toggled(switch),
                Self::TurnLimit(turn_limit) => Rules {
                    turn_limit,
                    ..rules
                },
                Self::StartOut(start_out) => Rules { start_out, ..rules },
                Self::PiecesToWin(pieces_to_win) => Rules {
                    pieces_to_win,
                    ..rules
                },
            });
        if Self::in_force(rules).count() == picked.len() {
            Ok(rules)
        } else {
            Err(Refusal::RuleTwice)
        }
    }
}
