//! Whole seeded games, read as somebody with a phone would read them.

use std::collections::HashSet;

use super::*;
use crate::game::rules::{Arms, Colour, Mode, Outcome, PerColour};
use crate::picture::Scene;
use crate::tables::table::tests::{START, begun, opened, opening, person, surroundings};
use crate::tables::table::{Action, Person, SeededTable, StartOptions};

const NAMES: [&str; 6] = [
    "Ayesha Siddiqui",
    "Ben",
    "Chitra",
    "دانیال",
    "Esha Malhotra",
    "Farhan",
];

/// The text as Discord draws it, 38 characters to a line or 44 in small text.
pub fn phone_lines(text: &str) -> usize {
    let wrapped = |line: &str| {
        let width = if line.starts_with("-# ") { 44 } else { 38 };
        let line = line.trim_start_matches("-# ").trim_start_matches("### ");
        let mut parts = line.split(['<', '>']);
        let mut drawn = parts.next().unwrap().to_owned();
        for (tag, rest) in parts.clone().step_by(2).zip(parts.skip(1).step_by(2)) {
            drawn += if tag.starts_with("t:") {
                "in 30 seconds"
            } else {
                "@Somebody"
            };
            drawn += rest;
        }
        let is_drawn = |letter: &char| {
            !"*`\\\u{fe0f}\u{200f}\u{2066}\u{2067}\u{2068}\u{2069}".contains(*letter)
        };
        drawn.chars().filter(is_drawn).count().div_ceil(width)
    };
    text.lines().map(wrapped).sum()
}

fn named(id: u64) -> Person {
    Person {
        name: NAMES[id as usize - 1].to_owned(),
        ..person(id)
    }
}

/// The board as it is first shown: with its ping, if it has just asked for one.
fn shown(table: &SeededTable) -> Message {
    let mut table = table.clone();
    let people: Vec<_> = table
        .players()
        .people()
        .map(|(_, person)| named(person.id.0))
        .collect();
    people.iter().for_each(|person| table.rename(person));
    let is_new_ping = table.ping.is_some_and(|ping| ping.version == table.version);
    let draw = if is_new_ping {
        table_with_ping
    } else {
        super::table
    };
    draw(&table, Restrictions::default())
}

/// Every version of a game, in which one wait in forty runs out.
fn versions(game: u64, people: u8, requested: StartOptions) -> Vec<SeededTable> {
    let seats = u8::from(requested.seats.unwrap_or_default());
    let requested = StartOptions {
        computers: Some(seats - people),
        ..requested
    };
    let mut table = begun(game, people.into(), requested);
    let mut versions = vec![table.clone()];
    while !table.is_over() {
        if table.version.is_multiple_of(40) && table.awaited().is_some() && people > 1 {
            table.time_out();
        } else if table.is_paused() {
            let user = table.play().unwrap().contestants().next().unwrap().user();
            table.ask(user.unwrap().0, Action::Show).unwrap();
        } else {
            table.advance();
        }
        versions.push(table.clone());
    }
    versions
}

/// Full tables of people, and a few against computers, by hand and fast, in every language.
fn sample_games(arms: Arms) -> impl Iterator<Item = Vec<SeededTable>> {
    let full = u8::from(arms);
    let kinds = [
        (full, Mode::Classic, false),
        (full, Mode::Sprint, true),
        (1, Mode::Classic, true),
        (1, Mode::Modern, false),
        (2, Mode::Classic, true),
        (2, Mode::Desi, false),
        (full, Mode::Desi, true),
    ];
    let games = Language::all().flat_map(move |language| kinds.map(|kind| (language, kind)));
    (1..)
        .zip(games)
        .map(move |(game, (language, (people, mode, fast)))| {
            let requested = StartOptions {
                mode: Some(mode),
                fast: Some(fast),
                language: Some(language),
                seats: Some(arms),
                ..StartOptions::default()
            };
            versions(game, people, requested)
        })
}

fn buttons(message: &Message, row: usize) -> &[Button] {
    match message.rows.get(row) {
        Some(Row::Buttons(buttons)) => buttons,
        _ => &[],
    }
}

#[test]
fn nearly_every_board_fits_six_lines_and_has_no_hash_and_its_choices_differ() {
    check_boards(sample_games(Arms::Four));
}

#[test]
fn so_does_nearly_every_board_for_six() {
    check_boards(sample_games(Arms::Six));
}

#[test]
fn and_nearly_every_board_of_somebody_alone_against_five_computers() {
    let requested = |mode| StartOptions {
        mode: Some(mode),
        fast: Some(true),
        seats: Some(Arms::Six),
        ..StartOptions::default()
    };
    let modes = [Mode::Classic, Mode::Modern, Mode::Desi].repeat(2);
    check_boards((1..).zip(modes).map(|(game, mode)| {
        let mut boards = versions(game, 1, requested(mode));
        // The result needs a line for each of the six.
        boards.pop();
        boards
    }));
}

fn check_boards(games: impl Iterator<Item = Vec<SeededTable>>) {
    let mut boards = 0;
    let mut too_long = Vec::new();
    for table in games.flatten() {
        let board = shown(&table);
        boards += 1;
        if phone_lines(&board.text) > 6 {
            too_long.push(board.text.clone());
        }
        let faces = table.played().state().unspent().faces().count();
        let (commitment, _) = table.commitment_and_salt().unwrap();
        assert!(
            !board.text.contains(&commitment[..8]) && board.rows.len() <= 1 + faces.max(1),
            "{board:?}"
        );
        assert_eq!(
            board.text.contains("<@"),
            !board.pings.is_empty(),
            "{board:?}"
        );
        if let [die, choices @ ..] = buttons(&board, 0)
            && choices
                .iter()
                .any(|choice| choice.id.starts_with("v1:move"))
        {
            assert!(die.disabled && choices.iter().all(|choice| !choice.disabled));
            let meanings: HashSet<_> = choices
                .iter()
                .map(|choice| {
                    (
                        choice.id.ends_with('p'),
                        choice.label.split_once('·').unwrap().1,
                    )
                })
                .collect();
            assert_eq!(meanings.len(), choices.len(), "{choices:?}");
        }
    }
    println!("{} of {boards} boards are over six lines", too_long.len());
    assert!(
        too_long.len() * 50 <= boards,
        "{} of {boards}, such as:\n{}",
        too_long.len(),
        too_long[0]
    );
}

fn scene(message: &Message) -> &Scene {
    match &message.file.as_ref().unwrap().content {
        Content::Board(scene) => scene,
        other => panic!("{other:?}"),
    }
}

/// Who captured whom, by the lines of an English board.
fn captures_told(text: &str) -> HashSet<[Colour; 2]> {
    let colour = |name: &str| {
        Colour::ALL
            .into_iter()
            .find(|&it| name.starts_with(words::symbol(it)))
    };
    let lines = text
        .lines()
        .filter_map(|line| line.strip_prefix("💥 ")?.split_once(" captured "));
    lines
        .map(|(by, victim)| [by, victim].map(|name| colour(name).unwrap()))
        .collect()
}

#[test]
fn a_prompt_accounts_for_all_since_its_player_was_last_asked_and_for_nothing_older() {
    let (mut longest, mut told) = (0, 0);
    let kinds = [
        (4, false),
        (4, true),
        (1, true),
        (2, true),
        (1, true),
        (3, false),
    ];
    for (game, (people, fast)) in (1..).zip(kinds) {
        let requested = StartOptions {
            fast: Some(fast),
            ..StartOptions::default()
        };
        let versions = versions(game, people, requested);
        let history = versions.last().unwrap().played().history();
        let history: Vec<_> = history.map(|(outcome, _)| outcome).collect();
        // Each seat's last two askings, since a reminder repeats one.
        let mut asked_at = PerColour::<[usize; 2]>::default();
        for table in &versions {
            let Some(reader) = table.play().and_then(|play| play.wait.seat()) else {
                continue;
            };
            let step = table.played().step();
            if asked_at[reader][1] != step {
                asked_at[reader] = [asked_at[reader][1], step];
            }
            let unseen = &history[asked_at[reader][0]..step];
            let board = shown(table);
            assert_eq!(scene(&board).outcomes, unseen);
            let captures = unseen.iter().flat_map(|outcome| match *outcome {
                Outcome::Moved { seat, played, .. } => played
                    .captures()
                    .map(|(victim, _)| [seat, victim])
                    .collect(),
                _ => Vec::new(),
            });
            let captures: HashSet<_> = captures.collect();
            let lines = captures_told(&board.text);
            let mut own = captures.iter().filter(|pair| pair.contains(&reader));
            assert!(
                lines.is_subset(&captures) && own.all(|it| lines.contains(it)),
                "{board:?}"
            );
            (longest, told) = (longest.max(unseen.len()), told + lines.len());
        }
    }
    assert!(longest > 64 && told > 50, "{longest} {told}");
}

#[test]
fn somebody_alone_in_a_fast_game_mostly_chooses() {
    let (mut choosing, mut watching) = (0, 0);
    for game in 1..=8 {
        let requested = StartOptions {
            fast: Some(true),
            ..StartOptions::default()
        };
        for play in versions(game, 1, requested)
            .iter()
            .filter_map(|it| it.play())
        {
            choosing += usize::from(play.wait.seat().is_some());
            watching += usize::from(play.wait.seat().is_none());
        }
    }
    println!("8 games: {choosing} choices, and {watching} boards to watch");
    assert!(watching * 3 < choosing, "{watching} of {choosing}");
}

fn says(table: &SeededTable, words: &str) -> bool {
    shown(table).text.contains(words)
}

#[test]
fn a_missed_turn_waits_for_its_player_and_an_absence_shows_for_as_long_as_it_lasts() {
    let marked = |table: &SeededTable| scene(&shown(table)).computer_plays.len();
    let mut table = begun(1, 3, StartOptions::default());
    table.advance_until(|table| table.awaited() == Some(2));
    table.time_out();
    table.advance_until(|table| table.awaited() == Some(2));
    assert!(says(&table, "Ben ran out of time") && marked(&table) == 0);
    table.time_out();
    for _ in 0..20 {
        assert!(says(&table, "Ben away: the computer plays") && marked(&table) == 1);
        table.advance();
    }
    table.advance_until(|table| table.awaited() == Some(1));
    table.ask(2, Action::Show).unwrap();
    table.ask(3, Action::Leave).unwrap();
    assert!(says(&table, "Ben is back") && says(&table, "Chitra left the game"));
    assert!(!says(&table, "away") && marked(&table) == 0);
    for user in [2, 1] {
        table.advance_until(|table| table.awaited() == Some(user));
    }
    assert!(!says(&table, "is back") && !says(&table, "left the game"));
    table.ask(0, Action::Stop).unwrap();
    assert!(says(&table, "Ended by Player 0, a moderator"));

    let teams = StartOptions {
        teams: Some(true),
        ..StartOptions::default()
    };
    let mut table = begun(1, 4, teams);
    table.ask(2, Action::Leave).unwrap();
    for _ in 0..20 {
        assert!(says(&table, "Ben left: the computer plays") && marked(&table) == 1);
        table.advance();
    }
}

#[test]
fn a_win_is_announced_as_it_happens_and_the_last_board_leads_with_it() {
    let requested = StartOptions {
        mode: Some(Mode::Quick),
        ..StartOptions::default()
    };
    let mut table = begun(1, 3, requested);
    let offers_finish = |table: &SeededTable| {
        let board = shown(table);
        (0..2)
            .flat_map(|row| buttons(&board, row))
            .any(|button| button.id.starts_with("v1:finish"))
    };
    assert!(!offers_finish(&table));
    table.advance_until(|table| table.play().unwrap().can_finish());
    assert!(says(&table, "### 🏆") && offers_finish(&table));
    table.ask(1, Action::Finish).unwrap();
    assert!(says(&table, "voted to finish now. It takes 1 more vote."));
    table.ask(2, Action::Finish).unwrap();
    let text = shown(&table).text;
    let starts = [
        "### 🏆",
        "-# The winning move",
        "-# Ended by the vote of",
        "🥇",
        "🥈",
        "🥉",
    ];
    assert!(
        text.lines().count() == 6
            && text
                .lines()
                .zip(starts)
                .all(|(line, start)| line.starts_with(start)),
        "{text}"
    );
}

#[test]
fn somebody_alone_sees_no_countdown_and_the_same_board_however_long_they_take() {
    let mut table = begun(
        1,
        1,
        StartOptions {
            computers: Some(3),
            ..StartOptions::default()
        },
    );
    table.advance_until(|table| table.awaited().is_some());
    let before = shown(&table);
    assert!(!before.text.contains("<t:") && table.ping.is_none());
    table.wake();
    assert!(table.is_paused() && table.ping.is_none());
    assert_eq!(shown(&table), before);
}

#[test]
fn under_a_turn_limit_the_board_shows_the_turns_left_and_who_leads() {
    let mut table = begun(
        1,
        2,
        StartOptions {
            mode: Some(Mode::Sprint),
            ..StartOptions::default()
        },
    );
    assert!(says(&table, "30 turns left · all level"));
    table.advance_until(|table| table.played().turns_left() == Some(1));
    let leader = words::symbol(table.played().standings()[0]);
    assert!(says(&table, &format!("Last turn · {leader}")));
}

#[test]
fn a_full_lobby_fits_one_screen_and_a_fast_game_says_what_it_saves() {
    for language in Language::all() {
        let mut table = opened(
            1,
            StartOptions {
                language: Some(language),
                ..StartOptions::default()
            },
        );
        for user in 2..=4 {
            table.ask(user, Action::Join(None)).unwrap();
        }
        let lobby = shown(&table);
        assert!(
            phone_lines(&lobby.text) <= 6 && lobby.rows.len() == 2,
            "{lobby:?}"
        );
        let minutes = |button: &Button| {
            button
                .label
                .replace(|letter: char| !letter.is_ascii_digit(), "")
                .parse::<u32>()
                .unwrap()
        };
        let [start, fast, ..] = buttons(&lobby, 1) else {
            panic!("{lobby:?}")
        };
        assert!(
            (40..=60).contains(&minutes(start)) && (11..=18).contains(&minutes(fast)),
            "{lobby:?}"
        );
    }
}

#[test]
fn a_rematch_whose_every_seat_is_open_still_fits_its_rows() {
    let last = begun(1, 2, StartOptions::default()).stopped(START).unwrap();
    let mut table =
        SeededTable::rematch(&opening(2, 1), last.finished().unwrap(), &surroundings(2)).unwrap();
    table.ask(1, Action::Leave).unwrap();
    table.wake();
    assert_eq!(buttons(&shown(&table), 0).len(), 5);
    assert!(says(&table, "Ben (not ready)"));
}

#[test]
fn a_team_s_leaver_is_fourth_and_no_winner_on_the_last_board() {
    for game in 1..=6 {
        let requested = StartOptions {
            teams: Some(true),
            mode: Some(Mode::Sprint),
            ..StartOptions::default()
        };
        let mut table = begun(game, 4, requested);
        for leaver in [1, 2] {
            table.ask(leaver, Action::Leave).unwrap();
        }
        table.advance_until(|table| table.is_over());
        let text = shown(&table).text;
        let headline = text.lines().next().unwrap();
        assert!(
            headline.contains("🍀") && headline.contains("🔷") && !headline.contains("Ben"),
            "{text}"
        );
        assert!(text.contains("4️⃣ 🌙 Ben · left"), "{text}");
    }
}
