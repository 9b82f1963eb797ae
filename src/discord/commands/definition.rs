//! Commands and options as Discord registers them, described in every language that it has.

use serenity::all::{CommandOptionType, CreateCommand, CreateCommandOption};

use super::option::{AUTO, Declaration, Kind};
use crate::discord::view::say;
use crate::language::Language;

pub fn command(name: &str, options: Vec<CreateCommandOption>) -> CreateCommand {
    let id = message_id("command", name);
    let english = CreateCommand::new(name)
        .description(say!(Language::default(), &id))
        .set_options(options);
    translations(&id).fold(english, |command, (locale, text)| {
        command.description_localized(locale, text)
    })
}

pub fn subcommand(name: &str, options: Vec<CreateCommandOption>) -> CreateCommandOption {
    described(CommandOptionType::SubCommand, "command", name).set_sub_options(options)
}

pub fn option(declaration: Declaration) -> CreateCommandOption {
    let name = declaration.name;
    let of_type = |kind| described(kind, "option", name).required(declaration.required);
    let with_key = |option: CreateCommandOption, key: &str| {
        let id = message_id(name, key);
        option.add_string_choice_localized(say!(Language::default(), &id), key, translations(&id))
    };
    match declaration.kind {
        Kind::Flag => of_type(CommandOptionType::Boolean),
        Kind::Person => of_type(CommandOptionType::User),
        Kind::Role => of_type(CommandOptionType::Role),
        Kind::Suggested => of_type(CommandOptionType::String).set_autocomplete(true),
        Kind::Integer(range) => of_type(CommandOptionType::Integer)
            .min_int_value((*range.start()).into())
            .max_int_value((*range.end()).into()),
        Kind::Numbers(numbers) => {
            let with_number = |option: CreateCommandOption, &number: &i32| {
                let id = message_id(name, &number.to_string());
                let english = say!(Language::default(), &id);
                option.add_int_choice_localized(english, number, translations(&id))
            };
            numbers
                .iter()
                .fold(of_type(CommandOptionType::Integer), with_number)
        }
        Kind::Text(lengths) => of_type(CommandOptionType::String)
            .min_length(*lengths.start())
            .max_length(*lengths.end()),
        Kind::Choice(keys) => keys()
            .into_iter()
            .fold(of_type(CommandOptionType::String), with_key),
        Kind::Language { or_auto } => {
            let languages = Language::all()
                .fold(of_type(CommandOptionType::String), |option, it| {
                    option.add_string_choice(say!(it, "language-name"), it.tag())
                });
            or_auto
                .then_some(AUTO)
                .into_iter()
                .fold(languages, with_key)
        }
    }
}

fn described(kind: CommandOptionType, prefix: &str, name: &str) -> CreateCommandOption {
    let id = message_id(prefix, name);
    let english = CreateCommandOption::new(kind, name, say!(Language::default(), &id));
    translations(&id).fold(english, |option, (locale, text)| {
        option.description_localized(locale, text)
    })
}

pub fn message_id(prefix: &str, name: &str) -> String {
    format!("{prefix}-{}", name.replace('_', "-"))
}

/// A message in each language, other than English, that Discord has a locale for.
fn translations(id: &str) -> impl Iterator<Item = (String, String)> {
    let others = Language::all().filter(|&language| language != Language::default());
    others.filter_map(move |language| Some((language.discord_locale()?, say!(language, id))))
}
