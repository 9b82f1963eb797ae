//! The slash commands: how they are registered, and what each one means.

use serenity::all::{
    CommandOptionType as Kind, CreateCommand, CreateCommandOption, InstallationContext,
    InteractionContext,
};

use strum::IntoEnumIterator;

use crate::computer::Level;
use crate::discord::commands::intent::{self, Intent, Query, option};
use crate::discord::view::say;
use crate::game::rules::{Colour, Mode, Piece};
use crate::language::Language;
use crate::tables::table::{Action, Change, Person, TurnLength};

const LUCKY_LENGTH: u16 = 32;

pub fn definitions() -> [CreateCommand; 3] {
    let colour = || choices("colour", Colour::ALL.map(Colour::key));
    let mode = || choices("mode", Mode::iter().map(<&str>::from));
    let flag = |name| described(Kind::Boolean, name, "option");
    let number = |name, least: u32, most: u32| {
        described(Kind::Integer, name, "option")
            .min_int_value(least.into())
            .max_int_value(most.into())
    };
    let turn = || {
        number(
            "turn_seconds",
            *TurnLength::SECONDS.start(),
            *TurnLength::SECONDS.end(),
        )
    };
    let language = || {
        Language::all().fold(
            described(Kind::String, "language", "option"),
            |option, one| option.add_string_choice(say!(one, "language-name"), one.tag()),
        )
    };
    let level = choices("level", Level::iter().map(<&str>::from));
    let subcommands = [
        (
            "start",
            vec![
                colour(),
                number("computers", 0, 3),
                level,
                mode(),
                flag("teams"),
                flag("auto_roll"),
                turn(),
                language(),
            ],
        ),
        ("join", vec![colour()]),
        (
            "begin",
            vec![
                described(Kind::String, "lucky", "option")
                    .min_length(1)
                    .max_length(LUCKY_LENGTH),
            ],
        ),
        ("stats", vec![described(Kind::User, "player", "option")]),
        (
            "settings",
            vec![
                mode(),
                flag("teams"),
                flag("auto_roll"),
                turn(),
                language(),
                flag("hints"),
            ],
        ),
    ];
    let bare = [
        "board",
        "leave",
        "stop",
        "export",
        "rules",
        "help",
        "hint",
        "review",
        "replay",
        "leaderboard",
        "forget",
    ];
    let subcommands = subcommands
        .into_iter()
        .chain(bare.map(|name| (name, Vec::new())));
    let subcommands = subcommands.map(|(name, options)| {
        described(Kind::SubCommand, name, "command").set_sub_options(options)
    });
    [
        command("ludo").set_options(subcommands.collect()),
        command("roll"),
        command("move").add_option(number("piece", 1, 4).required(true)),
    ]
}

/// What a command means. `path` is its name and its subcommand's; `text_of` gives an option's value.
pub fn parse(
    path: &[&str],
    text_of: impl Fn(&str) -> Option<String>,
    player: Option<Person>,
) -> Result<Intent, &'static str> {
    let act = |action| Intent::Act(None, action);
    Ok(match path {
        ["roll"] => act(Action::Roll { step: None }),
        ["move"] => {
            let piece = option(text_of, "piece", |text| {
                Piece::try_from(text.parse::<i64>().ok()?).ok()
            })?;
            act(Action::Move {
                piece: piece.ok_or("piece")?,
                step: None,
            })
        }
        ["ludo", "start"] => Intent::Open(intent::start_options(text_of)?),
        ["ludo", "join"] => act(Action::Join(option(text_of, "colour", |text| {
            text.parse().ok()
        })?)),
        ["ludo", "begin"] => {
            let fits = |text: &str| {
                (1..=LUCKY_LENGTH.into())
                    .contains(&text.chars().count())
                    .then(|| text.to_owned())
            };
            act(Action::Begin {
                lucky: option(text_of, "lucky", fits)?,
            })
        }
        ["ludo", "board"] => act(Action::Show),
        ["ludo", "leave"] => act(Action::Leave),
        ["ludo", "stop"] => act(Action::Stop),
        ["ludo", "hint"] => act(Action::Hint),
        ["ludo", "export"] => Intent::Ask(Query::Export),
        ["ludo", "rules"] => Intent::Ask(Query::Rules),
        ["ludo", "help"] => Intent::Ask(Query::Help),
        ["ludo", "review"] => Intent::Ask(Query::Review(None)),
        ["ludo", "replay"] => Intent::Ask(Query::Replay(None)),
        ["ludo", "stats"] => Intent::Ask(Query::Stats(player)),
        ["ludo", "leaderboard"] => Intent::Ask(Query::Leaderboard),
        ["ludo", "forget"] => Intent::Ask(Query::Forget { confirmed: false }),
        ["ludo", "settings"] => {
            let mut changes = intent::start_options(&text_of)?.changes();
            changes.extend(
                option(text_of, "hints", |text| text.parse().ok())?.map(Change::AllowHints),
            );
            Intent::Ask(Query::Settings(changes))
        }
        _ => Intent::Unknown,
    })
}

/// A message in each language, other than English, that Discord has a locale for.
fn translations(id: &str) -> impl Iterator<Item = (String, String)> {
    let others = Language::all().filter(|&language| language != Language::default());
    others.filter_map(move |language| Some((language.discord_locale()?, say!(language, id))))
}

fn command(name: &str) -> CreateCommand {
    let id = format!("command-{name}");
    let english = CreateCommand::new(name)
        .description(say!(Language::default(), &id))
        // Installed to a user instead, the bot could not post reminders.
        .integration_types(vec![InstallationContext::Guild])
        .contexts(vec![InteractionContext::Guild, InteractionContext::BotDm]);
    translations(&id).fold(english, |command, (locale, text)| {
        command.description_localized(locale, text)
    })
}

fn described(kind: Kind, name: &str, prefix: &str) -> CreateCommandOption {
    let id = format!("{prefix}-{}", name.replace('_', "-"));
    let english = CreateCommandOption::new(kind, name, say!(Language::default(), &id));
    translations(&id).fold(english, |option, (locale, text)| {
        option.description_localized(locale, text)
    })
}

/// An option whose values are named by the messages `<name>-<value>`.
fn choices(name: &str, values: impl IntoIterator<Item = &'static str>) -> CreateCommandOption {
    values
        .into_iter()
        .fold(described(Kind::String, name, "option"), |option, value| {
            let id = format!("{name}-{value}");
            option.add_string_choice_localized(
                say!(Language::default(), &id),
                value,
                translations(&id),
            )
        })
}

#[cfg(test)]
mod tests {
    use serde_json::Value;

    use super::*;

    #[test]
    fn every_registered_subcommand_means_something_and_is_described_within_the_limit() {
        let ludo = serde_json::to_value(&definitions()[0]).unwrap();
        let list = |value: &Value| value["options"].as_array().cloned().unwrap_or_default();
        for subcommand in list(&ludo) {
            let name = subcommand["name"].as_str().unwrap();
            assert_ne!(
                parse(&["ludo", name], |_| None, None),
                Ok(Intent::Unknown),
                "{name}"
            );
            let options = list(&subcommand).into_iter().map(|option| {
                format!(
                    "option-{}",
                    option["name"].as_str().unwrap().replace('_', "-")
                )
            });
            for id in options.chain([format!("command-{name}")]) {
                assert!(
                    Language::all().all(|language| say!(language, &id).chars().count() <= 100),
                    "{id}"
                );
            }
        }
    }

    #[test]
    fn a_value_that_discord_should_not_have_let_through_is_named() {
        for (path, name, value) in [
            (&["move"][..], "piece", "5"),
            (&["ludo", "start"], "computers", "4"),
            (&["ludo", "start"], "turn_seconds", "9"),
            (&["ludo", "start"], "colour", "pink"),
            (&["ludo", "begin"], "lucky", &"x".repeat(33)),
        ] {
            assert_eq!(
                parse(
                    path,
                    |asked| (asked == name).then(|| value.to_owned()),
                    None
                ),
                Err(name)
            );
        }
        assert_eq!(parse(&["move"], |_| None, None), Err("piece"));
    }
}
