//! Whole games, and what surrounds their end.

use ludo_bot::standin::{Endpoint, ReplyKind, User};
use serde_json::{Value, json};

use crate::support::board;
use crate::support::{Database, Stage, assert_says, on_both_databases};

fn places(record: &Value) -> usize {
    record["places"].as_array().unwrap().len()
}

async fn play_a_whole_game(players: usize) {
    let (stage, _bot) = Stage::with_bot().await;
    let table = stage.table();
    let first = table.begin(players, "").await;
    assert_eq!(first.board.pinged, stage.people[..players]);
    let last = table.finish().await;

    let record = table.verified_record().await;
    assert_eq!(places(&record), players);
    let dice = ["commitment", "salt", "seed"].map(|part| record["dice"][part].as_str().unwrap());
    let check = table.press(stage.people[0], &last, "dice").await;
    assert_eq!(check.private_to, Some(stage.people[0]));
    assert_says(&check.content, &dice);
    assert_eq!(last.pinged.len(), players);
    assert_says(&last.content, &["wins", "winning move", "· rating 10"]);
    assert_says(&table.messages()[0].content, &[&dice[0][..32]]);
}

#[tokio::test]
async fn two_people_play_a_whole_game_by_buttons() {
    play_a_whole_game(2).await;
}

#[tokio::test]
async fn three_people_play_a_whole_game_by_buttons() {
    play_a_whole_game(3).await;
}

#[tokio::test]
async fn four_people_play_a_whole_game_by_buttons() {
    play_a_whole_game(4).await;
}

#[tokio::test]
async fn a_whole_game_needs_no_button_and_leaves_one_picture() {
    let (stage, _bot) = Stage::with_bot().await;
    let table = stage.table();
    let [ann, bob, ..] = stage.people;
    table.start("colour:green").await;
    table.command(bob, "/ludo join colour:blue").await;
    table
        .command(ann, "/ludo begin lucky:chai & *biscuits*")
        .await;

    let mut next = table.turn_from(0).await;
    while let Some(turn) = next {
        table.until_one_live_message().await;
        let text = match turn
            .choice()
            .label
            .as_ref()
            .unwrap()
            .chars()
            .find(char::is_ascii_digit)
        {
            Some(piece) => format!("/move piece:{piece}"),
            None => "/roll".to_owned(),
        };
        let board = table.command(turn.player, &text).await;
        assert!(
            board.id > turn.board.id && board.private_to.is_none(),
            "{board:#?}"
        );
        next = table.turn_from(turn.step + 1).await;
    }

    table.until_one_live_message().await;
    assert_eq!(
        table
            .messages()
            .iter()
            .flat_map(|it| &it.attachments)
            .count(),
        1
    );
    let record = table.verified_record().await;
    assert_eq!(record["dice"]["salt"], "chai & *biscuits*");
    assert_eq!(
        record["seats"],
        json!([{"colour": "green", "name": "Ann"}, {"colour": "blue", "name": "Bob"}])
    );
}

#[tokio::test]
async fn a_channel_and_its_thread_play_their_own_games_at_once() {
    let (stage, _bot) = Stage::with_bot().await;
    let channel = stage.table();
    let thread = stage.table_at(stage.discord.add_thread(channel.channel, "side").unwrap());
    tokio::join!(
        channel.begin(2, "mode:quick"),
        thread.begin(3, "mode:quick")
    );
    tokio::join!(channel.finish(), thread.finish());
    assert_eq!(places(&channel.verified_record().await), 2);
    assert_eq!(places(&thread.verified_record().await), 3);
}

on_both_databases!(a_game_and_its_buttons_outlive_a_restart);
async fn a_game_and_its_buttons_outlive_a_restart(database: Database) {
    let stage = Stage::new(database).await;
    let mut bot = stage.start(&[]).await;
    let playing = stage.table();
    let waiting = stage.table();
    playing.begin(2, "mode:quick").await;
    let before = playing.play_to_a_choice().await;
    let lobby = waiting.seat(2, "").await;
    bot.kill().await;

    let _bot = stage.start(&[]).await;
    waiting.press(stage.people[0], &lobby, "begin").await;
    waiting.play_some(2).await;
    playing.play(&before).await;
    playing.finish().await;
    assert_eq!(places(&playing.verified_record().await), 2);
}

#[tokio::test]
async fn a_click_costs_one_request_and_brings_a_fresh_picture() {
    let (stage, _bot) = Stage::with_bot().await;
    let table = stage.table();
    let mut turn = table.begin(4, "").await;
    let first = stage.discord.request_count();
    for _ in 0..40 {
        let reply = table.send(&turn).response().await.unwrap();
        let board = reply.message.unwrap();
        assert_eq!((reply.kind, board.id), (ReplyKind::Update, turn.board.id));
        let [picture] = &board.attachments[..] else {
            panic!("not one picture: {board:#?}")
        };
        assert_ne!(picture.checksum, turn.board.attachments[0].checksum);
        assert_says(
            picture.description.as_ref().unwrap(),
            &["red", "green", "yellow", "blue"],
        );
        turn = table.turn_from(turn.step + 1).await.unwrap();
    }
    let endpoints: Vec<_> = table
        .requests_from(first)
        .iter()
        .map(|it| it.endpoint)
        .collect();
    assert_eq!(endpoints, [Endpoint::Callback; 40]);
    let picture = image::load_from_memory(&turn.board.attachments[0].bytes).unwrap();
    assert!(picture.width() >= 900 && picture.height() >= 900);
}

#[tokio::test]
async fn every_mode_and_teams_are_played_against_computers_and_verify() {
    let (stage, _bot) = Stage::with_bot().await;
    let play = async |options: &str, rule: &str, value: Value| {
        let table = stage.table().with_new_people();
        table.start(&format!("computers:3 {options}")).await;
        table.play_some(2).await;
        table.end_by_leaving(&table.people[..1]).await;
        let record = table.verified_record().await;
        assert_eq!(
            (places(&record), &record["rules"][rule]),
            (4, &value),
            "{options}"
        );
    };
    tokio::join!(
        play("mode:classic level:hard", "safe_squares", Value::Null),
        play("mode:modern level:easy", "safe_squares", json!(true)),
        play("mode:quick", "pieces_to_win", json!(2)),
        play("mode:master", "capture_to_enter", json!(true)),
        play("teams:true", "teams", json!(true)),
    );
}

#[tokio::test]
async fn with_auto_roll_people_are_asked_only_to_choose() {
    let (stage, _bot) = Stage::with_bot().await;
    let table = stage.table();
    let mut turn = table.begin(2, "auto_roll:true mode:quick").await;
    for _ in 0..3 {
        assert!(
            board::offers(&turn.board, "move") && turn.choices.len() > 1,
            "{turn:#?}"
        );
        turn = table.play(&turn).await.unwrap();
    }
}

#[tokio::test]
async fn a_majority_stops_a_game_and_its_record_still_verifies() {
    let (stage, _bot) = Stage::with_bot().await;
    let table = stage.table();
    let [ann, bob, ..] = stage.people;
    table.begin(3, "").await;
    table.command(ann, "/ludo stop").await;
    table
        .shows("the vote", |board| board.content.contains("1 more vote"))
        .await;
    table.play_some(2).await;
    table.command(bob, "/ludo stop").await;
    assert_says(&table.last_board().await.content, &["stopped"]);
    let record = table.verified_record().await;
    assert_eq!(
        record["events"].as_array().unwrap().last(),
        Some(&json!({"stop": true}))
    );
}

#[tokio::test]
async fn the_last_board_leads_to_a_review_highlights_and_a_rematch() {
    let (stage, _bot) = Stage::with_bot().await;
    let table = stage.table();
    let [ann, bob, cy, _] = stage.people;
    table.begin(2, "mode:quick colour:blue").await;
    table.play_some(12).await;
    let last = table.end_by_leaving(&[bob]).await;
    let record = table.verified_record().await;

    for review in [
        table.press(cy, &last, "review").await,
        table.command(cy, "/ludo review").await,
    ] {
        assert_says(&review.content, &["🎲", "🧠", "won"]);
        assert_eq!(review.attachments[0].content_type, "image/png");
    }
    for replay in [
        table.press(cy, &last, "highlights").await,
        table.command(cy, "/ludo replay").await,
    ] {
        assert_eq!(replay.attachments[0].content_type, "image/gif");
    }

    table
        .refusal(
            cy,
            table.press(cy, &last, "rematch"),
            &["that game's players"],
        )
        .await;
    let lobby = table.press(bob, &last, "rematch").await;
    assert!(lobby.pinged.contains(&ann), "{lobby:#?}");
    table.press(ann, &lobby, "ready").await;
    table.turn().await;
    table.end_by_leaving(&[ann]).await;
    let rematch = table.verified_record().await;
    assert_eq!(
        (&rematch["seats"], &rematch["rules"]),
        (&record["seats"], &record["rules"])
    );
    assert_ne!(rematch["dice"]["seed"], record["dice"]["seed"]);
}

#[tokio::test]
async fn a_hint_names_one_of_the_moves_where_hints_are_allowed() {
    let (stage, _bot) = Stage::with_bot().await;
    let strict = stage.table();
    let easy = stage.table();
    let ann = stage.people[0];
    let turn = strict.begin(2, "").await;
    strict
        .refuses(turn.player, "/ludo hint", &["hints are off"])
        .await;

    let lobby = easy.seat(2, "").await;
    let panel = easy.press(ann, &lobby, "options").await;
    easy.press_labelled(ann, &panel, "Hints").await;
    easy.press(ann, &lobby, "begin").await;
    let turn = easy.play_to_a_choice().await;
    let hint = easy.press(turn.player, &turn.board, "hint").await;
    assert_eq!(hint.private_to, Some(turn.player));
    assert!(
        turn.choices
            .iter()
            .any(|it| hint.content.contains(it.label.as_ref().unwrap())),
        "{hint:#?}"
    );
}

/// What Discord may read as markup: the text with each escaped character blanked out.
fn unescaped(text: &str) -> String {
    let mut letters = text.chars();
    std::iter::from_fn(|| match letters.next()? {
        '\\' => letters.next().and(Some('.')),
        letter => Some(letter),
    })
    .collect()
}

#[tokio::test]
async fn hostile_names_stay_text_and_ping_nobody() {
    let (mut stage, _bot) = Stage::with_bot().await;
    let bystander = stage.people[0];
    let names = [
        format!("@everyone <@{bystander}>"),
        "**[x](https://a.example)**\n# '--".to_owned(),
        "🎲".repeat(32),
        "\u{202e}\u{200b}عائشہ`||".to_owned(),
    ];
    stage.people = names.clone().map(|display_name| {
        stage.discord.add_user(User {
            display_name,
            ..User::named("x")
        })
    });
    let table = stage.table();
    table.begin(4, "").await;
    table.play_some(8).await;
    table.end_by_leaving(&stage.people[1..]).await;
    for text in [
        "/ludo review",
        "/ludo replay",
        "/ludo leaderboard",
        "/ludo stats",
    ] {
        for person in &stage.people[..2] {
            table.command(*person, text).await;
        }
    }
    assert_eq!(table.verified_record().await["seats"][0]["name"], names[0]);

    for request in table.requests_from(0) {
        let body = request.json.get("data").unwrap_or(&request.json);
        let text = unescaped(body["content"].as_str().unwrap_or_default());
        for markup in [
            "@everyone",
            &format!("<@{bystander}>"),
            "[x](",
            "\n# ",
            "\u{202e}",
            "`||",
        ] {
            assert!(!text.contains(markup), "{markup:?} is live in:\n{text}");
        }
    }
    assert!(
        table
            .messages()
            .iter()
            .all(|message| !message.pinged.contains(&bystander))
    );
}
