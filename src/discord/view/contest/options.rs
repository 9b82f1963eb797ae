//! A contest's Options panel, which a schedule shares.

use super::how;
use crate::contests::contest::{Contest, Settings};
use crate::discord::commands::button::Scope;
use crate::discord::view::{Message, Row, menus, rules, say, words};
use crate::language::Language;

/// The rules in words for everybody, and the controls for somebody who may run the contest.
pub fn contest_options(language: Language, contest: &Contest, may_run: bool) -> Message {
    let (settings, scope) = (&contest.settings, Scope::Contest(contest.id));
    let mut lines = rules::summary(language, &settings.options());
    lines.push(how(language, contest));
    let (note, rows) = match (may_run, contest.are_rules_fixed()) {
        (false, _) => return Message::private(language, lines),
        (true, false) => (
            "contest-options-how",
            settings_controls(language, scope, settings),
        ),
        (true, true) => {
            let languages = menus::languages(language, scope, Some(settings.language));
            ("contest-rules-fixed", vec![languages])
        }
    };
    lines.push(words::small(&say!(language, note)));
    Message::private(language, lines).with_rows(rows)
}

/// All five rows that a message can have.
pub fn settings_controls(language: Language, scope: Scope, settings: &Settings) -> Vec<Row> {
    let options = settings.options();
    vec![
        menus::modes(language, scope, &options, 4, 0),
        menus::house_rules(language, scope, options.rules),
        menus::turn_lengths(language, scope, options.turn),
        menus::languages(language, scope, options.language),
        Row::Buttons(vec![
            menus::auto_roll(language, scope, &options),
            menus::theme(language, scope, options.theme),
        ]),
    ]
}
