//! Turns under `roll_first` and `pairs`.

use super::*;
use crate::game::rules::tests::{die, game, piece};

fn desi(id: u64, people: u64) -> SeededTable {
    let requested = StartOptions {
        mode: Some(Mode::Desi),
        ..StartOptions::default()
    };
    begun(id, people, requested)
}

/// A desi table of two, at which red has made those rolls from that position.
pub fn after_rolls(position: &str, rolls: &[i64]) -> SeededTable {
    let mut table = desi(1, 2);
    let play = table.in_play();
    play.game = game(Mode::Desi.rules(), position);
    for &pips in rolls {
        play.apply(Event::Roll(Red, die(pips))).unwrap();
    }
    play.wait = play.wait_as_it_stands();
    table.ping = None;
    table
}

pub fn select(number: i64, pips: Option<i64>, pair: bool) -> Action {
    let selection = Selection {
        piece: piece(number),
        die: pips.map(die),
        pair,
    };
    Action::Move {
        selection,
        step: None,
    }
}

#[test]
fn nobody_is_asked_to_roll_after_a_6_or_to_choose_between_orders_that_end_alike() {
    let mut piled_up = 0;
    let mut spared = 0;
    for id in 1..=4 {
        let mut table = desi(id, 2);
        while !table.is_over() {
            let state = *table.played().state();
            if table.awaited().is_some() {
                assert!(!state.rolls_on() && state.forced().is_none(), "{state:?}");
                piled_up += usize::from(state.unspent().len() > 1);
            }
            table.advance();
        }
        let needless = |(_, state): &(_, crate::game::rules::State)| {
            state.forced().is_some() && state.moves().distinct().count() > 1
        };
        spared += table.played().history().filter(needless).count();
    }
    assert!(piled_up > 20 && spared > 0, "{piled_up}, {spared}");
}

#[test]
fn a_move_needs_its_die_only_when_two_could_make_it() {
    let mut table = after_rolls("red 10 20; yellow 40", &[6, 3]);
    assert_eq!(
        table.refusal(1, select(1, None, false)),
        Illegal::WhichDie(piece(1)).into()
    );
    assert_eq!(
        table.refusal(1, select(1, Some(4), false)),
        Illegal::NotRolled(die(4)).into()
    );
    table.ask(1, select(3, None, false)).unwrap();
    assert_eq!(table.played().state().unspent(), die(3).into());
}

#[test]
fn either_piece_names_its_pair_and_a_lone_piece_has_none() {
    for number in [2, 4] {
        let mut table = after_rolls("red 5 10 -1 10; yellow", &[4]);
        assert!(matches!(
            table.refusal(1, select(1, None, true)),
            Refusal::Illegal(Illegal::NotAPair(..))
        ));
        table.ask(1, select(number, None, true)).unwrap();
        let pieces = table.played().state().position().pieces(Red);
        assert_eq!(pieces.map(|at| at.value()), [5, 12, -1, 12]);
    }
}

#[test]
fn every_version_of_a_desi_table_is_stored_with_its_unspent_rolls() {
    let mut table = desi(5, 2);
    let mut with_unspent = 0;
    for _ in 0..150 {
        let stored = SeededTable::from_json(&table.to_json().unwrap()).unwrap();
        assert_eq!(stored, table);
        with_unspent += usize::from(stored.played().state().unspent().len() > 1);
        table.advance();
    }
    assert!(with_unspent > 0);
}

#[test]
fn a_turn_that_runs_out_spends_every_roll() {
    let mut table = after_rolls("red 10 20; yellow", &[6, 6, 3]);
    table.time_out();
    let moves = table.played().events().iter();
    let moves = moves.filter(|event| matches!(event, Event::Move(Red, _)));
    assert_eq!((moves.count(), table.awaited()), (3, Some(2)));
}
