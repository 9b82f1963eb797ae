//! The words and buttons of `roll_first` and `pairs`.

use super::tests::check;
use super::*;
use crate::discord::commands::button::parse;
use crate::discord::commands::intent::Intent;
use crate::game::rules::tests::die;
use crate::game::rules::{Colour, Event, Mode, State};
use crate::tables::table::tests::desi::{after_rolls, select};
use crate::tables::table::{Action, Options, SeededTable};

fn board(table: &SeededTable) -> Message {
    let board = super::table(table, Restrictions::default());
    check(&board);
    board
}

fn labels(row: &Row) -> Vec<&str> {
    match row {
        Row::Buttons(buttons) => buttons.iter().map(|it| it.label.as_str()).collect(),
        Row::Menu(menu) => menu.choices.iter().map(|it| it.label.as_str()).collect(),
    }
}

/// Checks that the buttons and the menu offer exactly the distinct moves, in order of their dice.
fn assert_offers_every_move(table: &SeededTable) {
    let mut intents = Vec::new();
    for row in board(table).rows {
        match row {
            Row::Buttons(buttons) => intents.extend(buttons.iter().map(|it| parse(&it.id, &[]))),
            Row::Menu(menu) => {
                let values = menu.choices.into_iter().map(|it| [it.value]);
                intents.extend(values.map(|picked| parse(&menu.id, &picked)));
            }
        }
    }
    let offered = intents.into_iter().filter_map(|intent| match intent {
        Intent::Act(_, Action::Move { selection, .. }) => Some(selection),
        _ => None,
    });
    let mut moves: Vec<_> = table.played().state().moves().distinct().collect();
    moves.sort_by_key(|one| std::cmp::Reverse(one.die.pips()));
    assert!(offered.eq(moves.into_iter().map(Into::into)));
}

#[test]
fn each_roll_has_a_row_with_a_button_for_each_piece_and_pair() {
    let table = after_rolls("red 24 24 -1 56; yellow 1", &[6, 3]);
    let board = board(&table);
    assert!(
        board.text.contains("**pick pieces for your 6, 3**"),
        "{}",
        board.text
    );
    assert_eq!(
        labels(&board.rows[0]),
        [
            "🎲 Rolled 6, 3",
            "❤️1 🎲6 · lands in danger",
            "pair 1+2 🎲6 · capture 🌙 Player 2",
            "❤️3 🎲6 · enter"
        ]
    );
    assert_eq!(labels(&board.rows[1]), ["❤️1 🎲3 · capture 🌙 Player 2"]);
    let alt = board.file.unwrap().alt.unwrap();
    assert!(alt.starts_with("Ludo board. Red to move 6, 3."), "{alt}");
    assert_offers_every_move(&table);
}

#[test]
fn more_rolls_than_rows_overflow_into_a_menu() {
    for faces in 4..=6 {
        let mut table = after_rolls("red 1 1 9 9; yellow", &[]);
        let play = table.in_play();
        let rolls = (1..=faces).map(die).collect();
        play.game = State::with_unspent(*play.game.state(), rolls).into();
        let has_menu = |row: &Row| matches!(row, Row::Menu(_));
        assert_eq!(board(&table).rows.iter().any(has_menu), faces > 4);
        assert_offers_every_move(&table);
    }
}

#[test]
fn lost_rolls_and_kept_ones_are_told() {
    let three_sixes = board(&after_rolls("red 10; yellow", &[6, 6, 6])).text;
    assert!(three_sixes.contains("rolled 6, 6, 6: three 6s, all lost"));

    let mut stuck = after_rolls("red 53 56 56 56; yellow 0", &[6, 2]);
    stuck.wake();
    assert!(board(&stuck).text.contains("rolled 2, 6; no move for 6"));

    let mut unasked = after_rolls("red; yellow", &[6, 3]);
    unasked.wake();
    assert!(board(&unasked).text.contains("Player 1 rolled 6, 3\n"));

    let mut captured = after_rolls("red 24 5; yellow 1", &[6, 3]);
    captured.ask(1, select(1, Some(3), false)).unwrap();
    let board = board(&captured);
    assert!(board.text.contains("**roll again** (6 to play)"));
    assert!(board.file.unwrap().alt.unwrap().contains("6 still to play"));
}

#[test]
fn a_summary_has_every_die_of_the_turn_even_one_that_was_chosen_or_captured() {
    let mut chosen = after_rolls("red 10 53 56 56; yellow 30", &[6, 6, 4]);
    chosen.wake();
    let mut captured = after_rolls("red 21 56 56 56; yellow 1", &[6, 6, 5]);
    captured.wake();
    let mut partly = after_rolls("red 10 -1 56 56; yellow 30", &[6, 3]);
    partly.ask(1, select(1, Some(6), false)).unwrap();
    for (table, count) in [(chosen, 3), (captured, 3), (partly, 2)] {
        let mut table = table;
        table.advance_until(|table| !table.played().state().must_move());
        let text = board(&table).text;
        let summary = text.split_once("Player 1 rolled ").map(|it| it.1);
        let dice = summary.and_then(|it| it.split(['\n', ';']).next());
        assert!(
            dice.is_none_or(|dice| dice.split(", ").count() == count),
            "{text}"
        );
        assert!(dice.is_some() || count == 3, "{text}");
    }
}

#[test]
fn a_refused_move_says_what_to_type() {
    for (position, rolls, action, words) in [
        (
            "red 10 20; yellow",
            &[6, 3][..],
            select(2, None, false),
            "Piece 2 can move with 6, 3. Say which, as in `/move piece:2 die:6`",
        ),
        (
            "red 10 10; yellow",
            &[6, 4],
            select(2, None, true),
            "`/move piece:2 die:6 pair:True`",
        ),
        (
            "red 10 20; yellow",
            &[6, 3],
            select(1, Some(5), false),
            "no 5 to play. You have 6, 3",
        ),
        (
            "red 26 26 5 56; yellow 2 2",
            &[4],
            select(1, None, false),
            "You can move 1+2, 3. For a pair, add `pair:True`",
        ),
        (
            "red 10 20; yellow",
            &[6, 3],
            Action::Roll { step: None },
            "already rolled 6, 3",
        ),
    ] {
        let mut table = after_rolls(position, rolls);
        let why = table.ask(1, action).unwrap_err();
        let text = refusal(Language::default(), why, Some(&table), None, false).text;
        assert!(text.contains(words), "{text}");
    }
}

#[test]
fn a_hint_names_the_button_to_press() {
    let mut table = after_rolls("red 24 24 -1 56; yellow 1", &[6]);
    let roll = Event::Roll(Colour::Red, die(4));
    table.in_play().game.apply(roll).unwrap();
    let advice = crate::computer::hint(table.played().state()).unwrap();
    let text = hint(Language::default(), &table, &advice).text;
    table.in_play().wait = table.in_play().wait_as_it_stands();
    let board = board(&table);
    let named = board.rows.iter().flat_map(labels);
    let named = named.filter(|label| text.contains(&format!("**{label}**")));
    assert_eq!(named.count(), 1, "{text}");
}

#[test]
fn the_rules_give_an_example_of_each_in_the_games_own_words() {
    let defaults = Options {
        rules: Mode::Desi.rules(),
        ..Options::default()
    };
    for language in Language::all() {
        let text = rules_in_force(language, None, &defaults).text;
        for id in ["house-roll-first-example", "house-pairs-example"] {
            assert!(text.contains(&say!(language, id)), "{text}");
        }
        assert!(!text.contains(&say!(language, "rule-six")));
    }
    for (tag, word) in [("ur", "جوڑا"), ("hi", "जोड़ा")] {
        let language = Language::from_tag(tag).unwrap();
        assert!(say!(language, "label-pair", pieces = "1+2").contains(word));
    }
}
