//! The controls that a lobby and `/ludo settings` share. With no game, they set the server's defaults.

use strum::IntoEnumIterator;

use super::say;
use super::{Button, Choice, Menu, Row, Tone, limit, rules, words};
use crate::discord::commands::button::{Control, SERVER_LANGUAGE, Setting, rule_value};
use crate::game::rules::{Mode, Rules};
use crate::id::GameId;
use crate::language::Language;
use crate::tables::table::{HouseRule, Options};

/// The mean number of rolls in a game of two and of four `normal` players: `docs/computer.md`.
const fn typical_rolls(mode: Mode) -> (u32, u32) {
    match mode {
        Mode::Classic => (190, 640),
        Mode::Modern => (170, 540),
        Mode::Quick => (90, 300),
        Mode::Master => (220, 580),
        Mode::Sprint => (76, 160),
    }
}

pub fn modes(language: Language, game: Option<GameId>, in_force: Rules) -> Row {
    let choices = Mode::iter().map(|mode| {
        let (two, four) = typical_rolls(mode);
        let length = say!(language, "mode-length", two = two, four = four);
        choice(
            language,
            mode.into(),
            &rules::mode_name(language, mode),
            Some(&length),
            in_force.mode() == Some(mode),
        )
    });
    menu(
        language,
        Control::Set(game, Setting::ModeMenu),
        "menu-mode",
        choices,
        false,
    )
}

pub fn house_rules(language: Language, game: Option<GameId>, in_force: Rules) -> Row {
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
        Control::Set(game, Setting::RulesMenu),
        "menu-rules",
        choices,
        true,
    )
}

pub fn languages(language: Language, set: Option<Language>) -> Row {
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
        Control::Set(None, Setting::LanguageMenu),
        "menu-language",
        [follow].into_iter().chain(each),
        false,
    )
}

/// Auto-roll and the turn's length.
pub fn pace_buttons(language: Language, game: Option<GameId>, options: &Options) -> Vec<Button> {
    let automatic = options.rolls_automatically();
    let auto_roll = say!(
        language,
        "button-auto-roll-all",
        state = words::on_off(language, automatic)
    );
    let turn = say!(
        language,
        "button-turn",
        length = rules::turn_length(language, options.turn)
    );
    vec![
        Button::new(
            language,
            Control::Set(game, Setting::AutoRoll(!automatic)),
            &auto_roll,
            Tone::Plain,
        ),
        Button::new(
            language,
            Control::Set(game, Setting::Turn(options.turn.next())),
            &turn,
            Tone::Plain,
        ),
    ]
}

fn menu(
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

fn choice(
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
