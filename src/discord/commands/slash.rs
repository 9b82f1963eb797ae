//! The slash commands. One entry gives a command's name, its options and what it means; its
//! description is the message `command-<name>`.

use serenity::all::{CreateCommand, CreateCommandOption};

use super::club::ClubQuery;
use super::contest::ContestQuery;
use super::definition;
use super::intent::{Intent, LeagueQuery, Query};
use super::option::{
    AUTO_ROLL, Arguments, BadOption, COLOUR, CONTESTS, DIE, Declaration, HINTS, LANGUAGE,
    LANGUAGE_OR_AUTO, LUCKY, MODE, NEW_SEASON, PAIR, PARTNER, PIECE, PLAYER, Parameter, REMOVE,
    Required, TEAMS, THEME, TURN_SECONDS, WITH,
};
use super::schedule::Scheduling;
use super::start::Start;
use crate::tables::table::{Action, Change, ContestKind, Selection};

/// Takes `"name"(variable: PARAMETER, …) => intent`, and gives a [`Command`] for each.
macro_rules! commands {
    ($($name:literal $(($($variable:ident: $parameter:expr),+ $(,)?))? => $intent:expr,)*) => {
        &[$(Command {
            name: $name,
            declare: || vec![$($($parameter.declare()),+)?],
            parse: |_arguments| {
                $($(let $variable = $parameter.read(_arguments)?;)+)?
                Ok($intent)
            },
        }),*]
    };
}

/// The subcommands of `/ludo`.
const LUDO: &[Command] = commands! {
    "start"(friend: WITH, options: Start) => match friend {
        Some(friend) => Intent::Invite(friend, options),
        None => Intent::Open(options),
    },
    "join"(colour: COLOUR, partner: PARTNER) => match partner {
        Some(partner) => ContestQuery::Partner(partner.id).into(),
        None => act(Action::Join(colour)),
    },
    "begin"(lucky: LUCKY) => act(Action::Begin { lucky, fast: false }),
    "remove"(player: Required(PLAYER)) => act(Action::Remove(player.id)),
    "night"(options: ContestKind::Night) => ContestQuery::Open(options).into(),
    "tournament"(options: ContestKind::Tournament) => ContestQuery::Open(options).into(),
    "schedule"(query: Scheduling) => query.into(),
    "stats"(player: PLAYER) => league(LeagueQuery::Stats(player)),
    "league"(remove: REMOVE, new_season: NEW_SEASON) => league(LeagueQuery::Propose {
        remove,
        new_season: new_season == Some(true),
    }),
    "settings"(
        mode: MODE,
        teams: TEAMS,
        auto_roll: AUTO_ROLL,
        turn: TURN_SECONDS,
        language: LANGUAGE,
        theme: THEME,
        hints: HINTS,
        contests: CONTESTS,
    ) => {
        let changes = [
            mode.map(Change::Mode),
            teams.map(Change::Teams),
            auto_roll.map(Change::AutoRoll),
            turn.map(Change::Turn),
            language.map(|language| Change::Language(Some(language))),
            theme.map(Change::Theme),
            hints.map(Change::AllowHints),
            contests.map(Change::AllowContests),
        ];
        Intent::Ask(Query::Settings(changes.into_iter().flatten().collect()))
    },
    "language"(language: Required(LANGUAGE_OR_AUTO)) => Intent::Ask(Query::Language(language)),
    "setup" => Intent::Ask(Query::Club(ClubQuery::Setup)),
    "board" => act(Action::Show),
    "leave" => act(Action::Leave),
    "stop" => act(Action::Stop),
    "export" => Intent::Ask(Query::Export),
    "rules" => Intent::Ask(Query::Rules),
    "help" => Intent::Ask(Query::Help),
    "hint" => act(Action::Hint),
    "review" => Intent::Ask(Query::Review(None)),
    "replay" => Intent::Ask(Query::Replay),
    "leaderboard" => league(LeagueQuery::Leaderboard),
    "forget" => Intent::Ask(Query::Forget { confirmed: false }),
};

/// The commands of a turn stand alone, to be quick to type.
const TOP_LEVEL: &[Command] = commands! {
    "roll" => act(Action::Roll { step: None }),
    "move"(piece: Required(PIECE), die: DIE, pair: PAIR) => act(Action::Move {
        selection: Selection { piece, die, pair: pair == Some(true) },
        step: None,
    }),
};

struct Command {
    name: &'static str,
    declare: fn() -> Vec<Vec<Declaration>>,
    parse: fn(&Arguments) -> Result<Intent, BadOption>,
}

impl Command {
    fn declarations(&self) -> impl Iterator<Item = Declaration> {
        (self.declare)().into_iter().flatten()
    }

    fn options(&self) -> Vec<CreateCommandOption> {
        self.declarations().map(definition::option).collect()
    }
}

/// A command acts on whichever game the channel has now.
const fn act(action: Action) -> Intent {
    Intent::Act(None, action)
}

const fn league(query: LeagueQuery) -> Intent {
    Intent::Ask(Query::League(query))
}

/// Every command, as it is registered.
pub fn definitions() -> Vec<CreateCommand> {
    let subcommands = LUDO
        .iter()
        .map(|command| definition::subcommand(command.name, command.options()));
    let top_level = TOP_LEVEL
        .iter()
        .map(|command| definition::command(command.name, command.options()));
    [definition::command("ludo", subcommands.collect())]
        .into_iter()
        .chain(top_level)
        .collect()
}

/// What a command means.
pub fn parse(name: &str, subcommand: Option<&str>, arguments: &Arguments) -> Intent {
    let (commands, name) = match (name, subcommand) {
        ("ludo", Some(subcommand)) => (LUDO, subcommand),
        (name, None) => (TOP_LEVEL, name),
        _ => return Intent::Unknown,
    };
    match commands.iter().find(|command| command.name == name) {
        Some(command) => (command.parse)(arguments).unwrap_or_else(Intent::BadOption),
        None => Intent::Unknown,
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::discord::api::OptionValue;
    use crate::discord::view::say;
    use crate::language::Language;

    #[test]
    fn every_command_and_option_is_described_within_discords_limit() {
        for command in LUDO.iter().chain(TOP_LEVEL) {
            let options = command
                .declarations()
                .map(|option| definition::message_id("option", option.name));
            for id in options.chain([definition::message_id("command", command.name)]) {
                assert!(
                    Language::all().all(|language| say!(language, &id).chars().count() <= 100),
                    "{id}"
                );
            }
        }
    }

    #[test]
    fn a_value_that_discord_should_not_have_let_through_is_named() {
        for (name, subcommand, option, value) in [
            ("move", None, "piece", OptionValue::Integer(5)),
            ("ludo", Some("start"), "computers", OptionValue::Integer(6)),
            ("ludo", Some("start"), "seats", OptionValue::Integer(5)),
            (
                "ludo",
                Some("start"),
                "turn_seconds",
                OptionValue::Integer(9),
            ),
            (
                "ludo",
                Some("start"),
                "colour",
                OptionValue::Text("pink".into()),
            ),
            ("ludo", Some("start"), "teams", OptionValue::Integer(1)),
            (
                "ludo",
                Some("begin"),
                "lucky",
                OptionValue::Text("x".repeat(33)),
            ),
        ] {
            let intent = parse(name, subcommand, &[(option.to_owned(), value)]);
            assert_eq!(intent, Intent::BadOption(option));
        }
        assert_eq!(parse("move", None, &[]), Intent::BadOption("piece"));
    }

    #[test]
    fn a_command_of_another_release_is_unknown() {
        for (name, subcommand) in [
            ("ludo", None),
            ("ludo", Some("roll")),
            ("roll", Some("help")),
        ] {
            assert_eq!(parse(name, subcommand, &[]), Intent::Unknown);
        }
    }
}
