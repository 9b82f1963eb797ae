//! `analyse` as a script meets it: bytes in, lines of JSON out.

use serde_json::{Value, json};

use super::*;

const CAPTURE: &str =
    r#"{"pieces": {"red": [10, -1, -1, 56], "green": [0, -1, -1, -1]}, "turn": "red", "roll": 3}"#;

/// The answers, and how many lines were refused.
fn analyse(input: impl AsRef<[u8]>, level: Level) -> (Vec<Value>, u64) {
    let mut output = Vec::new();
    let refused = answer_all(input.as_ref(), &mut output, level).unwrap();
    let lines = output.lines().map(|line| line.unwrap().parse().unwrap());
    (lines.collect(), refused)
}

fn ask(question: &Value) -> Value {
    analyse(question.to_string(), Level::Hard).0.remove(0)
}

fn with(key: &str, value: Value) -> Value {
    let mut question: Value = CAPTURE.parse().unwrap();
    question[key] = value;
    question
}

fn with_unspent(rolls: Value) -> Value {
    let mut question = with("rules", json!({"roll_first": true}));
    question["roll"] = Value::Null;
    question["unspent"] = rolls;
    question
}

/// Those fields of each move of an answer.
fn fields(answer: &Value, keys: &[&str]) -> Value {
    let moves = answer["moves"].as_array().unwrap().iter();
    moves
        .map(|one| keys.iter().map(|key| one[key].clone()).collect::<Value>())
        .collect()
}

#[test]
fn an_answer_has_the_documented_shape() {
    let (mut answers, refused) = analyse(CAPTURE, Level::Hard);
    let win = answers[0]["moves"][0]["win"].take().as_f64().unwrap();
    assert!(win > 0.5 && win < 1.0, "{win}");
    let capture = json!({"colour": "red", "piece": 1, "from": 10, "to": 13,
        "captures": [{"colour": "green", "piece": 1}], "win": null});
    assert_eq!(
        answers,
        [json!({"moves": [capture], "best": 1, "choice": 0})]
    );
    assert_eq!(refused, 0);
}

#[test]
fn pieces_that_make_the_same_move_are_all_listed() {
    let answer = ask(&with("roll", json!(6)));
    let moves = answer["moves"].as_array().unwrap();
    let pieces: Vec<_> = moves.iter().map(|one| &one["piece"]).collect();
    assert_eq!(pieces, [1, 2, 3]);
    assert_eq!(moves[1]["win"], moves[2]["win"]);
}

#[test]
fn a_roll_without_a_move_has_no_best() {
    let blocked = json!({"red": [10, -1, -1, -1], "green": [0, 0, -1, -1]});
    assert_eq!(
        ask(&with("pieces", blocked)),
        json!({"moves": [], "best": null, "choice": null})
    );
}

#[test]
fn rules_and_captures_are_honoured() {
    let mut question = with(
        "pieces",
        json!({"red": [49, -1, -1, -1], "green": [0, -1, -1, -1]}),
    );
    question["rules"] = json!({"capture_to_enter": true});
    assert_eq!(ask(&question)["moves"][0]["to"], 0);
    question["captured"] = json!(["red"]);
    assert_eq!(ask(&question)["moves"][0]["to"], 52);
}

#[test]
fn the_winning_move_is_certain_and_nobody_can_win_after_it() {
    let mut pieces = json!({"red": [53, 56, 56, 56], "green": [0, -1, -1, -1]});
    assert_eq!(ask(&with("pieces", pieces.clone()))["moves"][0]["win"], 1.0);
    pieces["blue"] = json!([56, 56, 56, 56]);
    assert_eq!(ask(&with("pieces", pieces))["moves"][0]["win"], 0.0);
}

#[test]
fn the_level_decides_the_best_move() {
    // Priority runs with the leading piece, into the range of green's two.
    let pieces = json!({"red": [26, 2, 56, 56], "green": [14, 15, 56, 56]});
    let question = with("pieces", pieces).to_string();
    let best = |level| analyse(&question, level).0[0]["best"].clone();
    assert_eq!([best(Level::Normal), best(Level::Hard)], [1, 2]);
}

#[test]
fn a_bad_line_is_refused_with_its_cause() {
    let red = |pieces: Value| with("pieces", json!({"red": pieces, "green": [0, -1, -1, -1]}));
    let cases = [
        (with("roll", json!(7)), "a roll must be from 1 to 6, not 7"),
        (with("turn", json!("blue")), "blue is not in this game"),
        (with("turn", json!("pink")), "pink"),
        (with("roll", json!(3.5)), "`3.5`, expected a whole number"),
        (with("roll", json!("3")), "expected a whole number"),
        (with("roll", json!(1e300)), "expected a whole number"),
        (
            with("rules", json!({"arms": 5})),
            "arms must be 4 or 6, not 5",
        ),
        (
            with("rules", json!({"arms": 6, "teams": true})),
            "teams needs the board with four arms",
        ),
        (
            with(
                "pieces",
                json!({"red": [1, 2, 3, 4], "purple": [1, 2, 3, 4]}),
            ),
            r#"purple is only on the board with six arms: add "arms": 6 to the rules"#,
        ),
        (
            with("rules", json!({"stars": true})),
            "unknown field `stars`",
        ),
        (with("rules", json!([true])), "expected a JSON object"),
        (with("rules", json!({"teams": true})), "all four colours"),
        (red(json!([1, 2, 3])), "red must have four pieces, not 3"),
        (red(json!([1, 2, 3, 58])), "from -1 to 57, not 58"),
        (red(json!([13, 2, 3, 4])), "cannot both stand on square 13"),
        (red(json!([56, 56, 56, 56])), "already over"),
        (json!({"turn": "red", "roll": 1}), "missing field `pieces`"),
        (with("roll", json!(null)), "missing field `roll`"),
        (with("unspent", json!([6, 3])), "needs the rule roll_first"),
        (with_unspent(json!([])), "from 1 to 49 rolls, not 0"),
        (
            with_unspent(json!(vec![1; 50])),
            "from 1 to 49 rolls, not 50",
        ),
        (with_unspent(json!([6, 0])), "from 1 to 6, not 0"),
        (json!([]), "expected a JSON object"),
    ];
    let mut cases = Vec::from(cases.map(|(line, cause)| (line.to_string().into_bytes(), cause)));
    cases.push((
        CAPTURE.replace("green", "RED").into(),
        "red is listed twice",
    ));
    cases.push((CAPTURE[..20].into(), "EOF"));
    cases.push((b"caf\xe9".into(), "not UTF-8"));
    cases.push((b"{\0}\0".into(), "not a position"));
    for (line, cause) in cases {
        let (answers, refused) = analyse(
            [&line, &b"\n"[..], CAPTURE.as_bytes()].concat(),
            Level::Hard,
        );
        let error = answers[0]["error"].as_str().unwrap();
        assert!(error.contains(cause), "{error}");
        assert_eq!((&answers[1]["best"], refused), (&json!(1), 1));
    }
}

#[test]
fn marks_line_endings_blank_lines_and_unknown_fields_change_nothing() {
    let noted = with("note", json!({"any": ["thing"]}));
    let (answers, refused) = analyse(format!("\u{feff}{CAPTURE}\r\n\r\n \n{noted}"), Level::Hard);
    assert_eq!(
        (answers, refused),
        (vec![ask(&CAPTURE.parse().unwrap()); 2], 0)
    );
}

#[test]
fn utf_16_as_powershell_writes_it_gets_the_same_answers() {
    let text = format!("\u{feff}{CAPTURE}\r\n{CAPTURE}\r\n");
    let bytes: Vec<_> = text.encode_utf16().flat_map(u16::to_le_bytes).collect();
    let answer = ask(&CAPTURE.parse().unwrap());
    assert_eq!(analyse(bytes, Level::Hard), (vec![answer; 2], 0));
}

#[test]
fn the_limit_of_a_line_is_exact_however_it_is_saved() {
    for (mark, end) in [("", "\n"), ("\u{feff}", "\r\n"), ("\u{feff}", "\n")] {
        for (length, expected) in [(LIMIT, 0), (LIMIT + 1, 1), (LIMIT + 2, 1), (3 * LIMIT, 1)] {
            let padding = " ".repeat(length - CAPTURE.len());
            let input = format!("{mark}{padding}{CAPTURE}{end}{CAPTURE}");
            let (answers, refused) = analyse(input, Level::Normal);
            assert_eq!((answers.len(), refused), (2, expected), "{length}");
        }
    }
}

#[test]
fn a_long_line_is_not_held_in_memory() {
    let mut input = io::BufReader::new(io::repeat(b'x').take(100 * LIMIT as u64));
    let mut line = Vec::new();
    assert!(read_line(&mut input, &mut line).unwrap());
    assert!(line.capacity() < 3 * LIMIT);
    assert!(!read_line(&mut input, &mut line).unwrap());
}

#[test]
fn a_closed_pipe_ends_the_answers_quietly() {
    let (reader, writer) = io::pipe().unwrap();
    drop(reader);
    let input = format!("{CAPTURE}\nnever read");
    assert_eq!(
        answer_all(input.as_bytes(), writer, Level::Hard).unwrap(),
        0
    );
}

#[test]
fn under_a_turn_limit_the_turns_left_and_who_began_count() {
    let mut question = with("rules", json!({"turn_limit": 30}));
    let win = |question: &Value| ask(question)["moves"][0]["win"].as_f64().unwrap();
    assert!(win(&question) < 0.99);
    question["turns_left"] = json!(1);
    question["first"] = json!("green");
    assert_eq!(win(&question), 1.0, "the game's last move");
    for (key, value, cause) in [
        (
            "turns_left",
            json!(31),
            "from 1 to the turn_limit of 30, not 31",
        ),
        ("first", json!("blue"), "blue is not in this game"),
        (
            "rules",
            json!({"turn_limit": 300}),
            "from 10 to 200, not 300",
        ),
    ] {
        let mut wrong = question.clone();
        wrong[key] = value;
        let answer = ask(&wrong);
        assert!(
            answer["error"].as_str().unwrap().contains(cause),
            "{answer}"
        );
    }
}

#[test]
fn each_unspent_roll_has_its_moves_and_choice_points_at_one() {
    let mut question = with_unspent(json!([3, 6]));
    let answer = analyse(question.to_string(), Level::Normal).0.remove(0);
    assert_eq!(
        fields(&answer, &["piece", "die", "to"]),
        json!([[1, 6, 16], [1, 3, 13], [2, 6, 0], [3, 6, 0]])
    );
    assert_eq!((&answer["best"], &answer["choice"]), (&json!(1), &json!(1)));

    question["roll"] = json!(6);
    assert_eq!(
        ask(&question)["error"],
        "give `roll` or `unspent`, not both"
    );
    question["unspent"] = Value::Null;
    assert_eq!(ask(&question), ask(&with_unspent(json!([6]))));
}

#[test]
fn a_pair_is_listed_once_under_its_lower_piece() {
    let pieces = json!({"red": [-1, 11, -1, 11], "green": [0, 0, -1, -1]});
    let question = json!({"pieces": pieces, "turn": "red", "roll": 4, "rules": {"pairs": true}});
    let answer = ask(&question);
    assert_eq!(
        fields(&answer, &["piece", "with", "die", "from", "to"]),
        json!([[2, 4, null, 11, 13]])
    );
    assert_eq!(answer["moves"][0]["captures"].as_array().unwrap().len(), 2);
}

#[test]
fn the_most_rolls_that_can_be_unspent_are_answered() {
    let mut question = with_unspent((0..Rolls::MOST).map(|n| n % 6 + 1).collect());
    question["rules"] = json!({"roll_first": true, "pairs": true, "capture_to_enter": true});
    question["pieces"] = json!({"red": [1, 1, 1, 1], "green": [-1, -1, -1, -1]});
    assert_eq!(ask(&question)["moves"].as_array().unwrap().len(), 42);
}

#[test]
fn letter_case_and_a_decimal_point_change_nothing() {
    let clean = r#"{"pieces": {"red": [6, -1, 0, 56], "orange": [18, -1, -1, -1]}, "turn": "red",
        "unspent": [6, 3], "captured": ["orange"], "first": "orange", "turns_left": 9, "rules":
        {"arms": 6, "roll_first": true, "start_out": 1, "pieces_to_win": 2, "turn_limit": 30}}"#;
    let mut typed = clean.replace("red", "Red").replace("captuRed", "captured");
    typed = typed.replace("orange", "ORANGE");
    for digit in '0'..='9' {
        for end in [',', ']', '}'] {
            typed = typed.replace(&format!("{digit}{end}"), &format!("{digit}.0 {end}"));
        }
    }
    assert_eq!(typed.matches(".0").count(), 15);
    let [clean, typed] = [clean, &typed].map(|line| analyse(line.replace('\n', ""), Level::Hard));
    assert_eq!((&typed, clean.1), (&clean, 0));
}

#[test]
fn six_arms_have_their_own_ring_and_colours() {
    let pieces =
        json!({"orange": [7, -1, -1, -1], "red": [1, -1, -1, -1], "purple": [-1, -1, -1, -1]});
    let answer = ask(&json!({"pieces": pieces, "turn": "orange", "roll": 3, "rules": {"arms": 6}}));
    assert_eq!(
        fields(&answer, &["colour", "to", "captures"]),
        json!([["orange", 10, [{"colour": "red", "piece": 1}]]])
    );
}
