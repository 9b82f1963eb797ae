//! Themes, from the server's default to the pictures that are sent.

use std::fs;

use ludo_bot::standin::{Message, Permissions};

use crate::support::Stage;

/// The colours that a theme has between its squares, and behind its charts.
const CLASSIC: [u8; 3] = [0x15, 0x18, 0x2b];
const NIGHT: [u8; 3] = [0x0a, 0x0b, 0x10];
const WOOD: [u8; 3] = [0x4a, 0x2a, 0x14];
const BAIZE: [u8; 3] = [0x1d, 0x5c, 0x3f];

/// The colour just inside a picture's left edge.
fn ground(png: &[u8]) -> [u8; 3] {
    image::load_from_memory(png).unwrap().into_rgb8()[(8, 100)].0
}

fn file(message: &Message) -> &[u8] {
    &message.attachments[0].bytes
}

#[tokio::test]
async fn a_table_takes_the_servers_theme_unless_its_host_chooses_and_keeps_it_to_the_replay() {
    let (stage, mut bot) = Stage::with_bot().await;
    let host = stage.people[0];
    let manager = Permissions::ORDINARY | Permissions::MANAGE_SERVER;
    (stage.discord)
        .set_member_permissions(stage.guild, host, manager)
        .unwrap();
    let table = stage.table();
    let settings = table.command(host, "/ludo settings theme:contrast").await;
    let settings = table.press_labelled(host, &settings, "High contrast").await;
    table
        .press_labelled(host, &settings, "Theme: Classic")
        .await;

    for (options, expected) in [("", NIGHT), ("theme:classic", CLASSIC)] {
        let turn = stage.table().with_new_people().begin(2, options).await;
        assert_eq!(ground(file(&turn.board)), expected);
    }

    let lobby = table.seat(2, "seats:6").await;
    let panel = table.press(host, &lobby, "options").await;
    table.press_labelled(host, &panel, "Theme: Night").await;
    table.command(host, "/ludo begin").await;
    table.play_until_it_counts().await;
    table.until_one_live_message().await;
    bot.kill().await;
    let _bot = stage.start(&[]).await;
    let last = table.end_by_leaving(&[stage.people[1]]).await;
    assert_eq!(ground(file(&last)), WOOD);
    let review = table.press(host, &last, "review").await;
    assert_eq!(ground(file(&review)), BAIZE);
    let replay = table.press(host, &last, "highlights").await;
    // A GIF's first colour follows its 13 bytes of header.
    assert_eq!(file(&replay)[13..16], WOOD);
}

#[tokio::test]
async fn render_draws_a_record_in_any_theme_and_names_them_for_an_unknown_one() {
    let (stage, _bot) = Stage::with_bot().await;
    let table = stage.table();
    table.begin(2, "").await;
    table.play_some(2).await;
    table.end_by_leaving(&[stage.people[1]]).await;
    let record = table.verified_record().await.to_string();
    fs::write(stage.folder().join("game.json"), record).unwrap();

    let render = |theme| {
        [
            "render",
            "game.json",
            "--frames",
            "boards",
            "--theme",
            theme,
        ]
    };
    stage.succeed(&render("Night")).await;
    let first = fs::read(stage.folder().join("boards/0001.png")).unwrap();
    assert_eq!(ground(&first), NIGHT);
    let (status, text) = stage.run(&render("neon"), &[]).await;
    assert_eq!(status, 2);
    assert!(text.contains("classic, night, wood, contrast"), "{text}");
}
