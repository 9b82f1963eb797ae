//! A server's figures, ranking and settings, and leaving them.

use super::say;
use super::{Button, Message, Row, Tone, menus, rules, words};
use crate::discord::commands::button::{Control, Setting};
use crate::language::Language;
use crate::tables::league::Standing;
use crate::tables::table::{Options, Person};

pub fn stats(language: Language, person: &Person, standing: Option<&Standing>) -> Message {
    let name = words::name(person);
    let Some(standing) = standing else {
        return Message::private(language, [say!(language, "stats-none", name = name)]);
    };
    let places = (1..)
        .zip(standing.places)
        .map(|(place, times)| format!("{} {times}", words::medal(place)));
    let lines = [
        format!("### {}", say!(language, "stats-title", name = name)),
        say!(language, "stats-games", count = standing.games()),
        places.collect::<Vec<_>>().join(" · "),
        say!(
            language,
            "captures",
            made = standing.captures,
            suffered = standing.losses
        ),
        say!(
            language,
            "stats-streak",
            now = standing.streak,
            best = standing.best_streak
        ),
        words::sixes(language, standing.sixes, standing.rolls),
        match standing.rating {
            Some(rating) => say!(
                language,
                "stats-rating",
                points = rating.points(),
                count = rating.games
            ),
            None => say!(language, "stats-unrated"),
        },
    ];
    Message::public(language, lines)
}

/// Rated people with their ranks.
pub fn leaderboard(language: Language, ranked: &[(usize, Standing)]) -> Message {
    if ranked.is_empty() {
        return Message::private(language, [say!(language, "leaderboard-empty")]);
    }
    let rows = ranked.iter().filter_map(|(rank, standing)| {
        let rating = standing.rating?;
        Some(say!(
            language,
            "leaderboard-row",
            rank = *rank,
            name = words::inert(&standing.name),
            points = rating.points(),
            count = rating.games
        ))
    });
    let title = format!("### {}", say!(language, "leaderboard-title"));
    Message::public(
        language,
        [title]
            .into_iter()
            .chain(rows)
            .chain([words::small(&say!(language, "leaderboard-legend"))]),
    )
}

pub fn settings(language: Language, defaults: &Options) -> Message {
    let mut lines = vec![format!("### {}", say!(language, "settings-title"))];
    lines.extend(rules::summary(language, defaults));
    lines.push(words::small(&say!(language, "settings-legend")));
    let mut buttons = menus::pace_buttons(language, None, defaults);
    let hints = say!(
        language,
        if defaults.hints_forbidden {
            "button-hints-forbidden"
        } else {
            "button-hints-allowed"
        }
    );
    buttons.push(Button::new(
        language,
        Control::Set(None, Setting::AllowHints(defaults.hints_forbidden)),
        &hints,
        Tone::Plain,
    ));
    Message::private(language, lines).with_rows([
        menus::modes(language, None, defaults.rules),
        menus::house_rules(language, None, defaults.rules),
        menus::languages(language, defaults.language),
        Row::Buttons(buttons),
    ])
}

pub fn forget_question(language: Language) -> Message {
    let confirm = Button::new(
        language,
        Control::Forget,
        &say!(language, "button-forget"),
        Tone::Danger,
    );
    Message::private(language, [say!(language, "forget-question")])
        .with_rows([Row::Buttons(vec![confirm])])
}
