//! What an organiser chooses, and until when.

use serde::{Deserialize, Deserializer, Serialize};

use super::{Action, Contest, ContestRequest, Refusal};
use crate::game::rules::{Arms, Mode, Rules};
use crate::language::Language;
use crate::picture::Theme;
use crate::tables::table::{self, Change, Options, TurnLength};

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Settings {
    /// The organiser's own text, which is never trusted.
    pub name: Option<String>,
    #[serde(alias = "mode", deserialize_with = "rules_or_mode")]
    pub rules: Rules,
    pub turn: TurnLength,
    #[serde(default)]
    pub rolls_by_hand: bool,
    pub language: Language,
    #[serde(default)]
    pub theme: Theme,
}

/// Up to schema 8, a contest had only a mode.
fn rules_or_mode<'de, D: Deserializer<'de>>(deserializer: D) -> Result<Rules, D::Error> {
    #[derive(Deserialize)]
    #[serde(untagged)]
    enum Stored {
        Mode(Mode),
        Rules(Rules),
    }
    Ok(match Stored::deserialize(deserializer)? {
        Stored::Mode(mode) => mode.rules(),
        Stored::Rules(rules) => rules,
    })
}

impl Settings {
    /// Short games, since others wait for them.
    pub fn new(language: Language) -> Self {
        Self {
            name: None,
            rules: Mode::Sprint.rules(),
            turn: TurnLength::default(),
            rolls_by_hand: false,
            language,
            theme: Theme::default(),
        }
    }

    /// The same, with the look and the language of a server that has those defaults and that locale.
    pub fn in_server(defaults: &Options, locale: Option<Language>) -> Self {
        Self {
            theme: defaults.theme,
            ..Self::new(defaults.language.or(locale).unwrap_or_default())
        }
    }

    /// The same choices as a table has them.
    pub fn options(&self) -> Options {
        Options {
            rules: self.rules,
            turn: self.turn,
            auto_roll: Some(!self.rolls_by_hand),
            language: Some(self.language),
            theme: self.theme,
            ..Options::default()
        }
    }

    /// These settings with those of the changes that a contest can have, if they can be played.
    pub fn with(&self, changes: &[Change]) -> Result<Self, table::Refusal> {
        let options = self.options().with(changes)?;
        Ok(Self {
            name: self.name.clone(),
            rules: Rules {
                arms: Arms::Four,
                ..options.rules
            },
            turn: options.turn,
            rolls_by_hand: !options.rolls_automatically(),
            language: options.language.unwrap_or(self.language),
            theme: options.theme,
        })
    }

    /// Whether a table could be opened with them. Only a damaged row could be otherwise.
    pub fn are_playable(&self) -> bool {
        TurnLength::SECONDS.contains(&self.turn.seconds()) && self.rules.checked().is_ok()
    }
}

impl Contest {
    pub const fn is_in_pairs(&self) -> bool {
        self.settings.rules.teams
    }

    /// From its first table on, so that all its games are played alike, and nobody can pick the
    /// rules once they know their opponents or their score.
    pub const fn are_rules_fixed(&self) -> bool {
        self.matches.has_ever_planned()
    }

    pub fn configure(&mut self, request: &ContestRequest, change: &Change) -> Result<(), Refusal> {
        let action = Action::Manage;
        self.authorise(&ContestRequest {
            action,
            ..request.clone()
        })?;
        if self.are_rules_fixed() && !change.is_cosmetic() {
            return Err(Refusal::RulesFixed);
        }
        let changed = self.settings.with(std::slice::from_ref(change));
        self.settings = changed.map_err(Refusal::Unplayable)?;
        Ok(())
    }
}
