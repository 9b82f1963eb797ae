//! Records round-trip, and every kind of tampering is named.

use serde_json::{Value, json};
use strum::IntoEnumIterator;

use super::verify::Flaw;
use super::*;
use crate::game::rules::tests::{SIX_ARMS, first_seats, play_out};
use crate::game::rules::{Illegal, Mode};

/// The record of a whole game of random moves, on real dice.
pub fn sample(rules: Rules, seats: usize, seed: u8) -> Record {
    let dice = Dice {
        seed: [seed; 32].into(),
        salt: "sample".into(),
    };
    let colours = first_seats(seats);
    let mut game = Game::new(rules, colours, dice.first(colours).unwrap()).unwrap();
    play_out(&mut game, seed.into(), |game, _| {
        let seat = game.state().turn();
        dice.roll(seat, game.tally(seat).rolls)
    });
    let seat = |colour: Colour| Seat {
        colour,
        name: format!("Player {}", colour.index() + 1),
        computer: None,
    };
    Record::new(&game, colours.iter().map(seat).collect(), &dice)
}

fn complaint(tamper: impl FnOnce(&mut Value)) -> String {
    let mut json = serde_json::to_value(sample(Rules::CLASSIC, 2, 1)).unwrap();
    tamper(&mut json);
    match Record::from_json(&json.to_string()) {
        Ok(record) => record.verify().unwrap_err().to_string(),
        Err(error) => error.to_string(),
    }
}

#[test]
fn a_record_reads_back_and_verifies_in_every_mode() {
    for mode in Mode::iter() {
        let record = sample(mode.rules(), 3, 7);
        let text = String::from_utf8(record.to_json().unwrap()).unwrap();
        let read = Record::from_json(&text).unwrap();
        assert_eq!(read, record);
        assert_eq!(read.verify().unwrap().places().len(), 3);
    }
}

#[test]
fn a_record_of_six_names_its_board_and_does_not_hold_on_another() {
    let mut json = serde_json::to_value(sample(SIX_ARMS, 6, 7)).unwrap();
    assert_eq!(
        (&json["rules"], &json["format"]),
        (&json!({"arms": 6}), &json!(1))
    );
    let verify = |json: &Value| Record::from_json(&json.to_string()).unwrap().verify();
    assert_eq!(verify(&json).unwrap().places().len(), 6);
    json["rules"] = json!({});
    assert!(
        verify(&json)
            .unwrap_err()
            .to_string()
            .contains("purple is only on")
    );
}

#[test]
fn events_have_the_documented_shape() {
    let shapes = json!([{"colour": "red", "roll": 6}, {"colour": "red", "move": 1}, {"colour": "blue", "leave": true}, {"stop": true}, {"finish": true}, {"colour": "red", "move": 1, "with": 2, "die": 6}]);
    let events: Vec<Event> = serde_json::from_value(shapes.clone()).unwrap();
    assert_eq!(
        events[2..5],
        [Event::Leave(Colour::Blue), Event::Stop, Event::Finish]
    );
    assert_eq!(serde_json::to_value(events).unwrap(), shapes);
}

#[test]
fn tampering_is_named() {
    let other_roll = |json: &mut Value| {
        json["events"][0]["roll"] = json!(json["events"][0]["roll"].as_u64().unwrap() % 6 + 1)
    };
    let other_first = |json: &mut Value| {
        json["first"] = json!(if json["first"] == "red" {
            "green"
        } else {
            "red"
        })
    };
    for (complaint, expected) in [
        (complaint(other_roll), "event 1: "),
        (complaint(other_first), "`first` is"),
        (
            complaint(|json| json["dice"]["seed"] = json!("00".repeat(32))),
            "commitment",
        ),
        (
            complaint(|json| json["dice"]["seed"] = json!("00")),
            "64 hexadecimal",
        ),
        (
            complaint(|json| json["dice"]["salt"] = json!("other")),
            "the dice give",
        ),
        (
            complaint(|json| json["places"].as_array_mut().unwrap().reverse()),
            "the places",
        ),
        (
            complaint(|json| json["events"].as_array_mut().unwrap().truncate(9)),
            "end before",
        ),
        (
            complaint(|json| json["events"][0]["roll"] = json!(7)),
            "from 1 to 6, not 7",
        ),
        (
            complaint(|json| json["events"][0]["move"] = json!(1)),
            "an event must be",
        ),
        (
            complaint(|json| json["seats"][1]["colour"] = json!("red")),
            "red is seated twice",
        ),
        (
            complaint(|json| json["rules"]["stars"] = json!(true)),
            "unknown field `stars`",
        ),
        (
            complaint(|json| json["rules"]["teams"] = json!(true)),
            "all four colours",
        ),
        (complaint(|json| json["format"] = json!(2)), "format 2"),
    ] {
        assert!(
            complaint.contains(expected),
            "{complaint:?} lacks {expected:?}"
        );
    }
}

#[test]
fn nothing_may_follow_the_end() {
    let mut record = sample(Rules::CLASSIC, 2, 3);
    record.events.push(Event::Stop);
    let number = record.events.len();
    assert_eq!(
        record.verify(),
        Err(Flaw::Event {
            number,
            event: Event::Stop,
            why: Illegal::Over
        })
    );
}

#[test]
fn a_stopped_game_verifies_with_only_the_places_won() {
    let mut record = sample(Rules::CLASSIC, 4, 4);
    record.events.pop();
    record.events.push(Event::Stop);
    assert!(matches!(record.verify(), Err(Flaw::Places { .. })));
    record.places.truncate(2);
    assert!(record.verify().unwrap().was_stopped());
}

#[test]
fn a_game_finished_early_verifies_with_every_seat_but_not_before_a_place_is_won() {
    let mut record = sample(Rules::CLASSIC, 4, 4);
    let whole = record.replay().unwrap();
    let (before_win, (_, won)) = whole
        .history()
        .enumerate()
        .find(|(_, (_, state))| state.has_winner())
        .unwrap();
    record.events.truncate(before_win + 1);
    record.events.push(Event::Finish);
    record.places = won.standings();
    assert_eq!(record.verify().unwrap().places().len(), 4);
    record.places.swap(2, 3);
    assert!(matches!(record.verify(), Err(Flaw::Places { .. })));
    record.events.remove(before_win);
    let flaw = record.verify().unwrap_err().to_string();
    assert!(
        flaw.ends_with("finishing early is illegal: nobody has won a place yet"),
        "{flaw}"
    );
}

/// The fixture is a record as version 0.1.0 wrote it. It never changes.
#[test]
fn a_record_of_format_1_still_verifies() {
    let record = Record::from_json(include_str!("../../../tests/fixtures/game.json")).unwrap();
    assert_eq!(record.verify().unwrap().places().len(), 4);
}

#[test]
fn a_desi_record_names_every_die_and_pair_and_does_not_verify_with_others() {
    let record = serde_json::to_value(sample(Mode::Desi.rules(), 2, 7)).unwrap();
    let events = record["events"].as_array().unwrap();
    let has = |event: &Value, key| event.get(key).is_some();
    assert!(
        events
            .iter()
            .all(|event| has(event, "move") == has(event, "die"))
    );
    let pair = events.iter().position(|event| has(event, "with")).unwrap();
    for (key, value, cause) in [
        ("with", events[pair]["move"].clone(), "are not a pair"),
        ("die", json!(5), "there is no 5 to play"),
    ] {
        let mut changed = record.clone();
        changed["events"][pair][key] = value;
        let flaw = Record::from_json(&changed.to_string()).unwrap().verify();
        let flaw = flaw.unwrap_err().to_string();
        assert!(flaw.starts_with(&format!("event {}: ", pair + 1)), "{flaw}");
        assert!(flaw.contains(cause), "{flaw}");
    }
}

#[test]
fn a_classic_record_names_no_die() {
    let json = sample(Rules::CLASSIC, 2, 7).to_json().unwrap();
    assert!(!String::from_utf8(json).unwrap().contains(r#""die""#));
}
