//! Messages say what they should, keep users' text inert, and fit Discord in every language.

use std::collections::HashSet;

use strum::IntoEnumIterator;

use super::user_text::inert;
use super::words::length;
use super::*;
use crate::computer::Level;
use crate::discord::commands::button::{Control, parse};
use crate::discord::commands::intent::{Intent, Query};
use crate::game::rules::tests::{die, game};
use crate::game::rules::{
    Colour, Event, Illegal, Impossible, Mode, Pass, Piece, Rules, RulesError, Switch,
};
use crate::id::UserId;
use crate::id::{ChannelId, GameId};
use crate::tables::league::{Season, Standing};
use crate::tables::table::tests::{START, begun, opening, person, surroundings};
use crate::tables::table::{
    Action, Options, Person, Refusal, SeededTable, StartOptions, Surroundings, TurnLength, Wait,
};

/// The longest that a name can become: 32 characters of two UTF-16 units each, and marks.
fn long_named(id: u64) -> Person {
    Person {
        name: "🎲".repeat(32),
        ..person(u64::MAX - id)
    }
}

pub fn with_long_names(mut table: SeededTable) -> SeededTable {
    table.seat_instead((1..).map(long_named));
    if let Phase::Lobby(lobby) = &mut table.phase {
        lobby.host = long_named(1).id;
    }
    table.id = GameId(u64::MAX);
    table
}

/// Building a message asserts its lengths; this adds its shape and that its buttons parse.
pub fn check(message: &Message) {
    assert!(
        !message.text.is_empty() && length(&message.text) <= limit::TEXT && message.rows.len() <= 5
    );
    let mut ids = HashSet::new();
    for row in &message.rows {
        let controls: Vec<_> = match row {
            Row::Buttons(buttons) => buttons
                .iter()
                .map(|button| (&button.id, Vec::new()))
                .collect(),
            Row::Menu(menu) => vec![(&menu.id, vec![menu.choices[0].value.clone()])],
        };
        assert!(controls.len() <= 5);
        for (id, picked) in controls {
            assert!(
                id.len() <= 100 && ids.insert(id) && parse(id, &picked) != Intent::Unknown,
                "{id}"
            );
        }
    }
}

fn every_rule() -> Rules {
    Switch::iter().fold(
        Rules {
            start_out: 4,
            ..Rules::CLASSIC
        },
        Rules::toggled,
    )
}

/// The board after red rolls that from a position.
fn board_after(position: &str, rolls: &[i64]) -> Message {
    let mut table = begun(1, 2, StartOptions::default());
    let play = table.in_play();
    play.game = game(Rules::CLASSIC, position);
    for &pips in rolls {
        play.game
            .apply(Event::Roll(Colour::Red, die(pips)))
            .unwrap();
        if let Some(only) = play.game.state().moves().forced() {
            play.game
                .apply(Event::Move(Colour::Red, only.choice()))
                .unwrap();
        }
    }
    play.wait = Wait::Person {
        seat: play.game.state().turn(),
        reminded: false,
    };
    table.ping = None;
    super::table(&table, Restrictions::default())
}

fn labels(message: &Message) -> Vec<&str> {
    let Row::Buttons(buttons) = &message.rows[0] else {
        unreachable!()
    };
    buttons.iter().map(|button| button.label.as_str()).collect()
}

#[test]
fn a_pass_says_why_and_the_last_line_says_whose_turn_it_is() {
    for (position, rolls, first_line) in [
        ("red 54; yellow", &[5][..], "rolled 5: needs 2 or less"),
        ("red; yellow", &[3], "rolled 3: needs a 6"),
        (
            "red 24; yellow 0 0",
            &[3],
            "rolled 3: blocked by 🌙 Player 2",
        ),
        ("red 20; yellow 0", &[3], "rolled 3"),
        (
            "red 55 56 56 56; yellow",
            &[6, 6, 6],
            "rolled 6, 6, 6: third 6, turn over",
        ),
    ] {
        let text = board_after(position, rolls).text;
        let expected = format!("-# ❤️ Player 1 {first_line}\n🌙 Player 2, **your roll** ⏳ <t:");
        assert!(text.starts_with(&expected), "{text}");
    }
}

#[test]
fn each_distinct_move_has_one_button_that_says_what_it_does() {
    assert_eq!(
        labels(&board_after("red -1 20 50 20; yellow 0", &[6])),
        [
            "🎲 Rolled 6",
            "1 · enter",
            "2 · capture 🌙 Player 2",
            "3 · home"
        ]
    );
    assert_eq!(
        labels(&board_after("red 3 5 50; yellow", &[2])),
        [
            "🎲 Rolled 2",
            "1 · make a block",
            "2 · lands 49 from home",
            "3 · home column"
        ]
    );
    assert_eq!(
        labels(&board_after("red 24 25 31; yellow 0", &[3]))[1..],
        [
            "1 · lands in danger, 29 from home",
            "2 · lands in danger, 28 from home",
            "3 · escape"
        ]
    );
}

#[test]
fn the_alt_text_is_enough_to_play_by() {
    assert_eq!(
        board_after("red 3 52 56; yellow 30", &[2])
            .file
            .unwrap()
            .alt
            .unwrap(),
        "Ludo board. Red to move 2. ❤️ Red: 1 on square 3 (53 to go), 2 in the column (4 to go), 3 home, 4 in base. \
         🌙 Yellow: 1 on square 4 (26 to go), 2 in base, 3 in base, 4 in base."
    );
}

#[test]
fn a_name_stays_text() {
    assert_eq!(
        inert("@everyone <@1> **[a](https://b.c)**"),
        r"\@everyone \<\@1\> \*\*\[a\](https\:\/\/b.c"
    );
    assert_eq!(inert("a\n# b\u{202e}"), r"a\# b");
    assert_eq!(inert("علی"), "\u{2068}علی\u{2069}");
    assert_eq!(
        user_text::name(&Person {
            name: "\u{3164}\u{200b} ".into(),
            ..person(1)
        }),
        "player1"
    );
}

#[test]
fn the_seed_is_shown_only_at_the_end() {
    let mut table = begun(
        1,
        1,
        StartOptions {
            computers: Some(3),
            mode: Some(Mode::Quick),
            ..StartOptions::default()
        },
    );
    let seed = surroundings(1).seed;
    while !table.is_over() {
        assert!(!format!("{:?}", table.shared()).contains("Seed"));
        table.advance();
    }
    let text = dice(Language::default(), table.finished().unwrap()).text;
    assert!(
        [
            seed.commitment().as_str(),
            &seed.reveal(),
            "salt `1`",
            "expected)",
        ]
        .iter()
        .all(|part| text.contains(part)),
        "{text}"
    );
}

#[test]
fn a_right_to_left_line_is_marked_after_its_markdown() {
    let urdu = Language::from_tag("ur").unwrap();
    assert_eq!(
        words::paragraph(urdu, ["-# a\nb".to_owned()]),
        "-# \u{200f}\u{2067}a\u{2069}\n\u{200f}\u{2067}b\u{2069}"
    );
}

#[test]
fn every_lobby_and_board_fits_in_every_language() {
    let worst = Restrictions {
        cannot_attach: true,
        cannot_post: true,
        ..Restrictions::default()
    };
    for language in Language::all() {
        let defaults = Options {
            rules: every_rule(),
            language: Some(language),
            turn: TurnLength::from_seconds(604_799).unwrap(),
            ..Options::default()
        };
        let mut table = SeededTable::open(
            &opening(1, 1),
            StartOptions {
                computers: Some(1),
                ..StartOptions::default()
            },
            &Surroundings {
                defaults,
                ..surroundings(1)
            },
        )
        .unwrap();
        check(&super::table(&with_long_names(table.clone()), worst));
        check(&options_panel(language, &table, UserId(1), true, START));
        for user in 2..=3 {
            table.ask(user, Action::Join(None)).unwrap();
        }
        table
            .ask(
                1,
                Action::Begin {
                    lucky: Some("`*".repeat(16)),
                    fast: false,
                },
            )
            .unwrap();
        table.ask(1, Action::Stop).unwrap();
        while !table.is_over() {
            if table.version % 16 == 6 {
                let named = with_long_names(table.clone());
                [worst, Restrictions::default()]
                    .into_iter()
                    .for_each(|restrictions| check(&super::table(&named, restrictions)));
            }
            table.advance();
        }
        let table = with_long_names(table);
        let finished = table.finished().unwrap();
        for message in [
            super::table(&table, worst),
            commitment(&table, worst),
            rules_in_force(language, Some(&table), &defaults),
            replay(finished, Vec::new()),
            export(language, finished, Vec::new()),
            settings(language, &defaults, Some(every_rule())),
            dice(language, finished),
        ] {
            check(&message);
        }
    }
}

#[test]
fn a_review_fits_in_every_language() {
    let mut table = begun(
        1,
        4,
        StartOptions {
            mode: Some(Mode::Quick),
            ..StartOptions::default()
        },
    );
    while !table.is_over() {
        table.advance();
    }
    let (mut finished, figures) = (
        with_long_names(table.clone()).finished().unwrap().clone(),
        table.finished().unwrap().review(),
    );
    finished
        .seats
        .statuses_mut()
        .for_each(|status| status.hints = vec![1, 2]);
    for language in Language::all() {
        finished.options.language = Some(language);
        check(&review(&finished, &figures, None));
    }
}

#[test]
fn every_private_answer_and_the_league_fit_in_every_language() {
    let (red, six, piece) = (Colour::Red, die(6), Piece::ALL[0]);
    let passes = [
        Pass::ThirdSix,
        Pass::Blocked { by: red },
        Pass::TooHigh { needs: 1 },
        Pass::InBase,
        Pass::Home,
    ];
    let illegal = [
        Illegal::Over,
        Illegal::OutOfTurn(red),
        Illegal::MustMove(six),
        Illegal::MustRoll,
        Illegal::NoPlaceWon,
        Illegal::NotPlaying(red),
    ];
    let illegal = illegal
        .into_iter()
        .chain(passes.map(|why| Illegal::CannotMove {
            piece,
            die: six,
            why,
        }))
        .map(Refusal::from);
    let impossible = [
        Impossible::TooFewSeats(1),
        Impossible::TeamsNeedFourSeats,
        RulesError::TeamsNeedAllPieces.into(),
    ]
    .map(Refusal::from);
    use Refusal::{
        AlreadyBegun, AlreadySeated, AlreadyVoted, ColourTaken, EarlierGame, HintsForbidden,
        HintsOff, NoComputer, NoGame, NotBegun, NotHost, NotInThatGame, NotSeated, RuleTwice,
        StaleStep, TableFull,
    };
    let plain = [
        NoGame,
        EarlierGame,
        StaleStep,
        NotSeated,
        NotHost,
        TableFull,
        ColourTaken(red),
        AlreadySeated,
        NoComputer,
        RuleTwice,
        NotBegun,
        AlreadyBegun,
        AlreadyVoted,
        HintsOff,
        HintsForbidden,
        NotInThatGame,
        Refusal::NobodyToRemove,
        Refusal::RemoveInPlay,
        Refusal::GameChanged,
        Refusal::TooFewReady,
        Refusal::SeatsFixed,
    ];
    let refusals: Vec<_> = illegal.chain(impossible).chain(plain).collect();
    use Note::*;
    let notes = [
        Flood,
        Overloaded,
        Restarting,
        NothingChanged,
        Unavailable,
        Done,
        Delayed,
        Unknown,
        BadOption("piece"),
        NoFinishedGame,
        ServersOnly,
        BotNotInServer,
        ForcedPrivate,
        LanguageChosen,
        ManagersOnly,
        CannotAttach,
        CannotOpenThread(NoThread::MayNotCreate),
        CannotOpenThread(NoThread::MayNotPost),
        CannotOpenThread(NoThread::TooMany),
        CannotOpenThread(NoThread::Censored),
        CannotOpenThread(NoThread::Limited { seconds: 219 }),
        CannotOpenThread(NoThread::NoAnswer),
        CannotOpenThread(NoThread::Refused),
        OpenedInThread(ChannelId(1)),
        Forgotten,
        BoardIsHere,
        LeftLobby,
        LeftGame,
        Voted,
        GamesInThreads,
        LanguageAuto,
        TableGone,
        LeagueChanged,
        LeagueUsage,
        NotRanked,
        ModeratorsOnly,
        ContestOver,
        NoContestThreads(NoThread::MayNotCreate),
        NoContestThreads(NoThread::WrongChannel),
        NoContestThreads(NoThread::Censored),
    ];
    let table = with_long_names(begun(1, 2, StartOptions::default()))
        .paused(START)
        .unwrap();
    let rating =
        serde_json::from_str(r#"{"points": 4840, "uncertainty": 60, "games": 99999}"#).unwrap();
    let standing = Standing {
        name: long_named(1).name,
        username: "_".repeat(32),
        places: [99_999; _],
        rating: Some(rating),
        ..Standing::default()
    };
    for language in Language::all() {
        refusals
            .iter()
            .for_each(|&why| check(&refusal(language, why, Some(&table), Some("link"), false)));
        notes.iter().for_each(|note| check(&note.message(language)));
        for message in [
            help(language),
            rules_in_force(language, None, &Options::default()),
            busy(
                language,
                &table,
                UserId(9),
                None,
                longest_start_options(),
                true,
                true,
            ),
            forget_question(language),
            stats(
                language,
                &long_named(1),
                Some(&standing),
                Some((&long_named(2), Default::default())),
            ),
            stats(language, &long_named(1), None, None),
            leaderboard(
                language,
                &vec![(99_999, standing.clone()); 11],
                Some(&Season {
                    number: 1,
                    leaders: vec![(1, standing.clone()); 3],
                }),
            ),
            removal_question(language, &long_named(1)),
            season_question(language, 1),
            leaderboard(language, &[], None),
            super::table(&table, Restrictions::default()),
        ] {
            check(&message);
        }
    }
}

fn longest_start_options() -> StartOptions {
    StartOptions {
        colour: Some(Colour::Yellow),
        computers: Some(3),
        level: Some(Level::Normal),
        mode: Some(Mode::Classic),
        teams: Some(false),
        fast: Some(false),
        seats: Some(crate::game::rules::Arms::Six),
        theme: Some(crate::picture::Theme::Contrast),
        auto_roll: Some(false),
        turn: TurnLength::from_seconds(604_800),
        language: Language::all().max_by_key(|language| language.tag().len()),
    }
}

#[test]
fn start_options_survive_a_button() {
    for requested in [longest_start_options(), StartOptions::default()] {
        assert_eq!(
            parse(&Control::Thread(requested).to_string(), &[]),
            Intent::Ask(Query::OpenInThread(requested))
        );
    }
}

/// These are on messages in people's channels. A later release may forget one, but not give it
/// another meaning.
#[test]
fn released_button_ids_keep_their_meaning() {
    let act = |action| Intent::Act(Some(GameId(7)), action);
    for (id, meaning) in [
        ("v1:join:7:blue", act(Action::Join(Some(Colour::Blue)))),
        (
            "v1:computer:7:2:hard",
            act(Action::AddComputer(Level::Hard)),
        ),
        ("v1:dismiss:7:2", act(Action::RemoveComputer)),
        ("v1:ready:7:3", act(Action::Ready { seen: 3 })),
        ("v1:leave:7", act(Action::LeaveLobby)),
        (
            "v1:begin:7",
            act(Action::Begin {
                lucky: None,
                fast: false,
            }),
        ),
        ("v1:roll:7:40", act(Action::Roll { step: Some(40) })),
        (
            "v1:move:7:41:2",
            act(Action::Move {
                selection: Piece::ALL[1].into(),
                step: Some(41),
            }),
        ),
        ("v1:auto:7:0", act(Action::ToggleAutoRoll)),
        ("v1:back:7:0", act(Action::Show)),
        (
            "v1:set:7:hints:true",
            act(Action::Change(crate::tables::table::Change::Hints(true))),
        ),
        ("v1:rematch:7", Intent::Rematch(GameId(7))),
        ("v1:review:7", Intent::Ask(Query::Review(Some(GameId(7))))),
        ("v1:highlights:7", Intent::Ask(Query::Highlights(GameId(7)))),
        (
            "v1:replace:7:::::::::",
            Intent::Replace(GameId(7), StartOptions::default()),
        ),
        ("v1:forget", Intent::Ask(Query::Forget { confirmed: true })),
    ] {
        assert_eq!(parse(id, &[]), meaning, "{id}");
    }
    for id in [
        "",
        "v0:roll",
        "v1:replay:7",
        "v1:ready:7",
        "v1:roll:7",
        "v1:roll:x:1",
        "v1:move:7:1:5",
        "v1:move:7:1:2:7",
        "v1:move:7:1:2:4:1",
        "v1:moves:7:1",
        "v1:set:7:allow-hints:true",
        "v2:roll:7:1",
    ] {
        assert_eq!(parse(id, &[]), Intent::Unknown, "{id}");
    }
}
