//! The controls that a lobby, a contest and `/ludo settings` share.

use strum::IntoEnumIterator;

use super::say;
use super::{Button, Choice, Menu, Row, Tone, limit, rules, words};
use crate::discord::commands::button::{Control, SERVER_LANGUAGE, Scope, Setting, rule_value};
use crate::game::rules::{Mode, Rules};
use crate::language::Language;
use crate::picture::Theme;
use crate::tables::length;
use crate::tables::table::{Change, HouseRule, Options, TurnLength};

/// Discord's limit for one menu.
pub const MOST_CHOICES: usize = 25;

/// Each mode says how long it would take those players, under the other options.
pub fn modes(
    language: Language,
    scope: Scope,
    options: &Options,
    people: usize,
    computers: usize,
) -> Row {
    let choices = Mode::iter().map(|mode| {
        let options_then = options.with(&[Change::Mode(mode)]).unwrap_or(*options);
        let length = say!(
            language,
            "mode-length",
            minutes = length::minutes(&options_then, people, computers),
            meaning = say!(language, &format!("mode-{mode}-means"))
        );
        let is_picked = options.rules.mode() == Some(mode);
        choice(
            language,
            mode.into(),
            &rules::mode_name(language, mode),
            Some(&length),
            is_picked,
        )
    });
    menu(
        language,
        Control::Set(scope, Setting::ModeMenu),
        "menu-mode",
        choices,
        false,
    )
}

pub fn house_rules(language: Language, scope: Scope, in_force: Rules) -> Row {
    let choices = HouseRule::all().map(|rule| {
        let (name, meaning) = rules::house_rule(language, rule);
        choice(
            language,
            &rule_value(rule),
            &name,
            Some(&meaning),
            HouseRule::in_force(in_force).any(|one| one == rule),
        )
    });
    menu(
        language,
        Control::Set(scope, Setting::RulesMenu),
        "menu-rules",
        choices,
        true,
    )
}

/// Only a server can leave the language to its locale.
pub fn languages(language: Language, scope: Scope, set: Option<Language>) -> Row {
    let follow = choice(
        language,
        SERVER_LANGUAGE,
        &say!(language, "settings-server-language"),
        None,
        set.is_none(),
    );
    let each = Language::all().map(|one| {
        choice(
            one,
            one.tag(),
            &say!(one, "language-name"),
            None,
            set == Some(one),
        )
    });
    menu(
        language,
        Control::Set(scope, Setting::LanguageMenu),
        "menu-language",
        (scope == Scope::Server)
            .then_some(follow)
            .into_iter()
            .chain(each),
        false,
    )
}

pub fn turn_lengths(language: Language, scope: Scope, set: TurnLength) -> Row {
    let mut lengths = TurnLength::OFFERED.to_vec();
    lengths.push(set);
    lengths.sort_by_key(|turn| turn.seconds());
    lengths.dedup();
    let choices = lengths.into_iter().map(|turn| {
        let label = say!(
            language,
            "turn-length",
            length = rules::turn_length(language, turn)
        );
        choice(
            language,
            &turn.seconds().to_string(),
            &label,
            None,
            turn == set,
        )
    });
    menu(
        language,
        Control::Set(scope, Setting::TurnMenu),
        "menu-turn",
        choices,
        false,
    )
}

pub fn auto_roll(language: Language, scope: Scope, options: &Options) -> Button {
    let is_on = options.rolls_automatically();
    let label = say!(
        language,
        "button-auto-roll",
        state = words::on_off(language, is_on)
    );
    Button::new(
        language,
        Control::Set(scope, Setting::AutoRoll(!is_on)),
        &label,
        Tone::Plain,
    )
}

/// Names the theme, and steps to the next. The panels have no row left for a menu.
pub fn theme(language: Language, scope: Scope, set: Theme) -> Button {
    let next = Theme::iter().skip_while(|&theme| theme != set).nth(1);
    let name = say!(language, &format!("theme-{set}"));
    Button::new(
        language,
        Control::Set(scope, Setting::Theme(next.unwrap_or_default())),
        &say!(language, "button-theme", theme = name),
        Tone::Plain,
    )
}

pub fn menu(
    language: Language,
    control: Control,
    placeholder: &str,
    choices: impl IntoIterator<Item = Choice>,
    many: bool,
) -> Row {
    Row::Menu(Menu {
        id: control.to_string(),
        placeholder: fitted(language, &say!(language, placeholder)),
        choices: choices.into_iter().collect(),
        many,
    })
}

pub fn choice(
    language: Language,
    value: &str,
    label: &str,
    description: Option<&str>,
    picked: bool,
) -> Choice {
    Choice {
        value: value.to_owned(),
        label: fitted(language, label),
        description: description.map(|text| fitted(language, text)),
        picked,
    }
}

fn fitted(language: Language, text: &str) -> String {
    words::clip(&words::directed(language, text), limit::CHOICE)
}
