//! The rules in plain words, and how to play.

use super::Message;
use super::say;
use super::words::{self, Wording};
use crate::game::rules::{Arms, Mode, Rules, Switch};
use crate::language::Language;
use crate::tables::table::{HouseRule, Options, Table, TurnLength};

pub fn help(language: Language) -> Message {
    Message::private(language, [say!(language, "help")])
}

/// Every rule of that table's game, or else of the next game here.
pub fn rules_in_force(language: Language, table: Option<&Table>, defaults: &Options) -> Message {
    let mut lines = in_full(language, table.map_or(defaults, |table| &table.options));
    lines.extend(table.and_then(|table| {
        let (commitment, salt) = table.commitment_and_salt()?;
        Some(Wording::new(language, table.players()).dice_line(&commitment, salt))
    }));
    Message::private(language, lines)
}

pub fn in_full(language: Language, options: &Options) -> Vec<String> {
    let rules = options.rules;
    // A classic rule is left out where a house rule below replaces it.
    let classic = [
        ("rule-six-arms", rules.arms == Arms::Six),
        ("rule-enter", true),
        ("rule-six", !rules.roll_first),
        ("rule-capture", true),
        ("rule-no-stars", !rules.safe_squares),
        ("rule-no-bonus", !rules.capture_bonus && !rules.home_bonus),
        ("rule-block", rules.blocks),
        ("rule-exact", true),
        ("rule-win", !rules.teams && rules.pieces_to_win == 4),
        ("rule-places", !rules.teams && !rules.first_home_ends),
    ];
    let mut lines = vec![format!(
        "### {}",
        say!(language, "rules-title", mode = rules_name(language, rules))
    )];
    lines.extend(
        classic
            .into_iter()
            .filter(|&(_, holds)| holds)
            .map(|(id, _)| format!("- {}", say!(language, id))),
    );
    for rule in HouseRule::in_force(rules) {
        lines.push(format!("- {}", house_rule(language, rule).1));
        lines.extend(example(rule).map(|id| words::small(&say!(language, id))));
    }
    lines.push(pace(language, options));
    lines
}

/// Names the house rules that gave way to another choice.
pub fn dropped(language: Language, rules: Option<Rules>) -> Option<String> {
    let names = HouseRule::in_force(rules?).map(|rule| house_rule(language, rule).0);
    Some(say!(
        language,
        "rules-dropped",
        rules = words::list(language, names)
    ))
}

/// The options in a few lines.
pub fn summary(language: Language, options: &Options) -> Vec<String> {
    let rules = options.rules;
    let mut lines = vec![say!(
        language,
        "rules-summary",
        mode = rules_name(language, rules)
    )];
    if HouseRule::in_force(rules).next().is_none() {
        lines.push(say!(language, "rules-classic"));
    }
    lines.extend((rules.arms == Arms::Six).then(|| say!(language, "rule-six-arms")));
    let departures = HouseRule::in_force(rules).map(|rule| house_rule(language, rule).1);
    lines.extend(departures.map(|meaning| format!("- {meaning}")));
    lines.push(pace(language, options));
    lines
}

pub fn mode_name(language: Language, mode: Mode) -> String {
    say!(language, &format!("mode-{mode}"))
}

/// A house rule's name and what it means.
pub fn house_rule(language: Language, rule: HouseRule) -> (String, String) {
    let (key, count) = match rule {
        HouseRule::Switch(switch) => (switch.to_string().replace('_', "-"), 0),
        HouseRule::StartOut(count) => ("start-out".to_owned(), count.into()),
        HouseRule::PiecesToWin(count) => ("pieces-to-win".to_owned(), count.into()),
        HouseRule::TurnLimit(count) => ("turn-limit".to_owned(), count),
    };
    (
        say!(language, &format!("house-{key}"), count = count),
        say!(language, &format!("house-{key}-means"), count = count),
    )
}

pub fn turn_length(language: Language, turn: TurnLength) -> String {
    let units = [(86_400, "days"), (3600, "hours"), (60, "minutes")];
    let (size, id) = units
        .into_iter()
        .find(|(size, _)| turn.seconds().is_multiple_of(*size))
        .unwrap_or((1, "seconds"));
    say!(language, id, count = turn.seconds() / size)
}

pub fn unusual_turn(language: Language, turn: TurnLength) -> Option<String> {
    (turn != TurnLength::default()).then(|| {
        say!(
            language,
            "turn-length",
            length = turn_length(language, turn)
        )
    })
}

pub fn rules_name(language: Language, rules: Rules) -> String {
    rules.mode().map_or_else(
        || say!(language, "mode-custom"),
        |mode| mode_name(language, mode),
    )
}

/// In one line, whatever a player agrees to that the mode's name does not say.
pub fn extras(language: Language, options: &Options) -> Option<String> {
    let in_the_mode = options.rules.mode().map_or(Rules::CLASSIC, Mode::rules);
    let mut extras: Vec<_> = HouseRule::in_force(options.rules)
        .filter(|&rule| !rule.holds(in_the_mode))
        .map(|rule| house_rule(language, rule).0)
        .collect();
    let arms = options.rules.arms;
    extras.extend(
        (arms != Arms::default()).then(|| say!(language, "rules-seats", count = arms.count())),
    );
    extras.extend(unusual_turn(language, options.turn));
    let on = words::on_off(language, true);
    let switches = [
        (options.rolls_automatically(), "button-auto-roll"),
        (options.hints && !options.hints_forbidden, "button-hints"),
    ];
    let switches = switches.into_iter().filter(|&(is_on, _)| is_on);
    extras.extend(switches.map(|(_, id)| say!(language, id, state = &on)));
    (!extras.is_empty()).then(|| extras.join(words::separator(language)))
}

/// For the rules that a sentence does not make plain.
const fn example(rule: HouseRule) -> Option<&'static str> {
    match rule {
        HouseRule::Switch(Switch::RollFirst) => Some("house-roll-first-example"),
        HouseRule::Switch(Switch::Pairs) => Some("house-pairs-example"),
        _ => None,
    }
}

fn pace(language: Language, options: &Options) -> String {
    let auto_roll = words::on_off(language, options.rolls_automatically());
    say!(
        language,
        "rules-pace",
        length = turn_length(language, options.turn),
        auto_roll = auto_roll
    )
}
