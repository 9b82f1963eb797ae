//! A server's figures, ranking and settings, and leaving them.

use super::say;
use super::user_text;
use super::{Button, Message, Row, Tone, menus, rules, words};
use crate::discord::commands::button::{Control, Scope, Setting};
use crate::game::rules::{Arms, Rules};
use crate::language::Language;
use crate::tables::league::{Season, Standing};
use crate::tables::table::{HeadToHead, Options, Person};

/// `against` is whoever asked about somebody else, and how that somebody has done against them.
pub fn stats(
    language: Language,
    person: &Person,
    standing: Option<&Standing>,
    against: Option<(&Person, HeadToHead)>,
) -> Message {
    let name = user_text::name(person);
    let Some(standing) = standing else {
        return Message::private(language, [say!(language, "stats-none", name = name)]);
    };
    // Most people never sit at a table for six.
    let has_come_later = standing.places[Arms::Four.count()..]
        .iter()
        .any(|&times| times > 0);
    let shown = if has_come_later {
        Arms::Six
    } else {
        Arms::Four
    };
    let places = (1..)
        .zip(standing.places)
        .take(shown.count())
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
            None if standing.awaits_rating => say!(language, "stats-rating-to-come"),
            None => say!(language, "stats-unrated"),
        },
    ];
    let titles = [
        ("stats-tournaments", standing.tournaments_won),
        ("stats-nights", standing.nights_won),
    ];
    let titles = titles.into_iter().filter(|&(_, count)| count > 0);
    let titles = titles.map(|(id, count)| say!(language, id, count = count));
    let rivalry = against.map(|(rival, score)| {
        let (name, rival) = (user_text::short_name(person), user_text::short_name(rival));
        match score.meetings() {
            0 => say!(language, "stats-no-rivalry", rival = rival),
            _ => say!(
                language,
                "stats-rivalry",
                name = name,
                ahead = score.ahead,
                rival = rival,
                behind = score.behind
            ),
        }
    });
    Message::public(language, lines.into_iter().chain(titles).chain(rivalry))
}

/// Rated people with their ranks, and the best of the season before.
pub fn leaderboard(
    language: Language,
    ranked: &[(usize, Standing)],
    last: Option<&Season>,
) -> Message {
    if ranked.is_empty() && last.is_none() {
        return Message::private(language, [say!(language, "leaderboard-empty")]);
    }
    let rows = ranked.iter().filter_map(|(rank, standing)| {
        let rating = standing.rating?;
        Some(say!(
            language,
            "leaderboard-row",
            rank = *rank,
            name = full_name(standing),
            points = rating.points(),
            count = rating.games
        ))
    });
    let mut rows: Vec<_> = rows.collect();
    rows.extend(
        ranked
            .is_empty()
            .then(|| say!(language, "leaderboard-empty")),
    );
    let title = format!("### {}", say!(language, "leaderboard-title"));
    let mut footer: Vec<_> = last.iter().map(|it| podium(language, it)).collect();
    footer.push(say!(language, "leaderboard-legend"));
    let lines = |rows: &[String]| {
        let footer = footer.iter().map(|line| words::small(line));
        let lines = [&title].into_iter().chain(rows).cloned();
        lines.chain(footer).collect::<Vec<_>>()
    };
    while !words::fits(language, lines(&rows)) && rows.pop().is_some() {}
    Message::public(language, lines(&rows))
}

/// Tells the channel that a season has ended. `last` is an earlier one if nobody played in it.
pub fn season_ended(language: Language, number: u64, last: Option<&Season>) -> Message {
    let title = format!("### {}", say!(language, "season-ended", season = number));
    let podium = last.map(|season| podium(language, season));
    let next = words::small(&say!(language, "season-begins", season = number + 1));
    Message::public(language, [title].into_iter().chain(podium).chain([next]))
}

fn podium(language: Language, season: &Season) -> String {
    let leaders = season.leaders.iter().map(|(rank, standing)| {
        let name = user_text::short(&standing.name);
        format!("{} {name}", words::medal(*rank as u8))
    });
    say!(
        language,
        "leaderboard-last-season",
        season = season.number,
        leaders = words::list(language, leaders)
    )
}

/// Anybody can take a display name, but a username is one person's.
fn full_name(standing: &Standing) -> String {
    let name = user_text::short(&standing.name);
    let username = user_text::inert(&standing.username);
    if name.is_empty() {
        username
    } else if username.is_empty() || standing.name.eq_ignore_ascii_case(&standing.username) {
        user_text::inert(&standing.name)
    } else {
        format!("{name} ({username})")
    }
}

pub fn removal_question(language: Language, person: &Person) -> Message {
    let question = say!(
        language,
        "league-remove-question",
        name = user_text::name(person)
    );
    confirmation(
        language,
        question,
        Control::RemoveFromLeague(person.id),
        "button-league-remove",
    )
}

pub fn season_question(language: Language, ending: u64) -> Message {
    let question = say!(language, "league-season-question", season = ending);
    confirmation(
        language,
        question,
        Control::EndSeason(ending),
        "button-new-season",
    )
}

pub fn settings(language: Language, defaults: &Options, dropped: Option<Rules>) -> Message {
    let mut lines = vec![format!("### {}", say!(language, "settings-title"))];
    lines.extend(rules::summary(language, defaults));
    lines.extend(rules::dropped(language, dropped));
    lines.push(words::small(&say!(language, "settings-legend")));
    let switch = |setting, id| {
        Button::saying(
            language,
            Control::Set(Scope::Server, setting),
            id,
            Tone::Plain,
        )
    };
    let buttons = vec![
        menus::auto_roll(language, Scope::Server, defaults),
        match defaults.hints_forbidden {
            true => switch(Setting::AllowHints(true), "button-hints-forbidden"),
            false => switch(Setting::AllowHints(false), "button-hints-allowed"),
        },
        match defaults.contests_restricted {
            true => switch(Setting::AllowContests(true), "button-contests-moderators"),
            false => switch(Setting::AllowContests(false), "button-contests-everybody"),
        },
        menus::theme(language, Scope::Server, defaults.theme),
    ];
    Message::private(language, lines).with_rows([
        menus::modes(language, Scope::Server, defaults, 4, 0),
        menus::house_rules(language, Scope::Server, defaults.rules),
        menus::turn_lengths(language, Scope::Server, defaults.turn),
        menus::languages(language, Scope::Server, defaults.language),
        Row::Buttons(buttons),
    ])
}

pub fn forget_question(language: Language) -> Message {
    confirmation(
        language,
        say!(language, "forget-question"),
        Control::Forget,
        "button-forget",
    )
}

fn confirmation(language: Language, question: String, control: Control, label: &str) -> Message {
    let confirm = Button::new(language, control, &say!(language, label), Tone::Danger);
    Message::private(language, [question]).with_rows([Row::Buttons(vec![confirm])])
}
