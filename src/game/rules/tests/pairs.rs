//! `pairs`: two pieces that move as one.

use super::*;
use Colour::{Green, Red};

const PAIRS: Rules = Rules {
    pairs: true,
    ..Rules::CLASSIC
};

fn together(one: i64, other: i64) -> Choice {
    Choice {
        partner: Some(piece(other)),
        ..piece(one).into()
    }
}

#[test]
fn the_worked_cases() {
    for (text, pips, expected) in [
        ("red 11 11; green 0 0", 4, "11>>13xx"),
        ("red 11 11; green 0 0 0", 4, ""),
        ("red 11 11; green 0 0", 6, "11>>14 -1>0"),
    ] {
        assert_eq!(options(&game(PAIRS, text), pips), expected, "{text}");
    }
}

#[test]
fn a_pair_is_two_of_one_colour_on_the_ring_with_an_even_roll() {
    for (rules, text, pips, expected) in [
        (PAIRS, "red 5 5; green", 2, "5>7 5>>6"),
        (PAIRS, "red 5 5; green", 3, "5>8"),
        (PAIRS, "red 5 5 5 5; green", 4, "5>9 5>>7"),
        (PAIRS, "red; green", 6, "-1>0"),
        (PAIRS, "red 50 50; green", 4, "50>54 50>>52"),
        (PAIRS, "red 51 51; green", 4, "51>55"),
        (Rules::CLASSIC, "red 5 5; green", 2, "5>7"),
    ] {
        assert_eq!(options(&game(rules, text), pips), expected, "{text}");
    }
}

#[test]
fn pairs_mix_with_the_other_rules() {
    let with = |switch| PAIRS.toggled(switch);
    let teams = with(Switch::Teams);
    for (rules, text, expected) in [
        (
            with(Switch::SafeSquares),
            "red 11 11; green 0 0 0",
            "11>15 11>>13",
        ),
        (
            with(Switch::SafeSquares),
            "red 8 8; green 49",
            "8>12 8>>10x",
        ),
        (
            with(Switch::Blocks),
            "red 11 11; green 0 0 0",
            "11>15 11>>13xxx",
        ),
        (
            with(Switch::CaptureToEnter),
            "red 50 50; green",
            "50>2 50>>0",
        ),
        (teams, "red 11 11; green 0; blue 26; yellow", "11>>13xx"),
        (teams, "red 11 11; green 0 0; blue 26; yellow", ""),
        (teams, "red 30; yellow 4; green; blue", "30>34"),
        (
            teams,
            "red 56 56 56 56; yellow 4 4; green; blue",
            "4>8 4>>6",
        ),
    ] {
        assert_eq!(options(&game(rules, text), 4), expected, "{text}");
    }
}

#[test]
fn a_pair_that_is_the_only_move_must_be_played_and_captures_the_block() {
    let mut game = rolled(PAIRS, "red 11 11; green 0 0", &[4]);
    assert_eq!(game.state().forced().unwrap().partner, Some(piece(2)));
    game.apply(Event::Move(Red, together(2, 1))).unwrap();
    assert_eq!(pieces(&game, Red), [13, 13, -1, -1]);
    assert_eq!(pieces(&game, Green), [-1; 4]);
    assert_eq!((game.tally(Red).captures, game.state().turn()), (2, Green));
    assert_eq!(game.events()[1], Event::Move(Red, together(1, 2)));
}

#[test]
fn a_six_played_by_a_pair_earns_its_roll() {
    let mut game = rolled(PAIRS, "red 11 11 11; green", &[6]);
    game.apply(Event::Move(Red, together(2, 3))).unwrap();
    assert_eq!(pieces(&game, Red), [11, 14, 14, -1]);
    assert_eq!(game.state().turn(), Red);
}

#[test]
fn a_pair_that_cannot_move_is_told_why() {
    let text = "red 11 11 3; green 0 0 0";
    let barred = Illegal::CannotMove {
        piece: piece(1),
        die: die(4),
        why: Pass::Blocked { by: Green },
    };
    for (rules, pips, choice, why) in [
        (Rules::CLASSIC, 2, together(1, 2), Illegal::NoPairs),
        (PAIRS, 1, together(1, 2), Illegal::OddRoll),
        (
            PAIRS,
            2,
            together(1, 3),
            Illegal::NotAPair(piece(1), piece(3)),
        ),
        (
            PAIRS,
            2,
            together(1, 1),
            Illegal::NotAPair(piece(1), piece(1)),
        ),
        (PAIRS, 4, together(1, 2), barred),
    ] {
        assert_eq!(
            rolled(rules, text, &[pips]).state().resolve(choice),
            Err(why)
        );
    }
}

#[test]
fn a_partner_is_the_lowest_other_piece_on_the_same_ring_square() {
    let position = *game(PAIRS, "red 7 3 7 7; green").state().position();
    assert_eq!(
        Piece::ALL.map(|one| position.partner(Red, one).map(Piece::number)),
        [Some(3), None, Some(1), Some(1)]
    );
    assert_eq!(position.partner(Green, piece(1)), None);
}
