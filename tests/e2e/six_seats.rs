//! The board with six arms, from the lobby to the record.

use ludo_bot::standin::User;

use crate::support::board::{self, Turn};
use crate::support::{Stage, assert_says};

#[tokio::test]
async fn a_full_table_grows_to_six_who_play_through_a_restart_to_a_record() {
    let (stage, mut bot) = Stage::with_bot().await;
    let table = stage.table();
    let host = stage.people[0];
    let [eve, fay, gus] =
        ["Eve", "Fay", "Gus"].map(|name| stage.discord.add_user(User::named(name)));
    table
        .refuses(host, "/ludo start seats:6 teams:true", &["4 seats"])
        .await;

    let lobby = table.seat(4, "").await;
    let lobby = table.press(eve, &lobby, "join").await;
    assert_says(&lobby.content, &["Eve would like to play too"]);
    let lobby = table.press(host, &lobby, "seats").await;
    assert_says(&lobby.content, &["🟪 Eve", "6 seats"]);
    let lobby = table.press(fay, &lobby, "join").await;
    table.refuses(gus, "/ludo join", &["full"]).await;
    let lobby = table.press(host, &lobby, "sprint").await;
    table.press(host, &lobby, "begin").await;

    let people = [&stage.people[..], &[eve, fay]].concat();
    let (mut step, mut clicks) = (0, 0);
    let last = loop {
        let has_come = |it: &_| board::step(it) >= Some(step) || board::is_over(it);
        let shown = table.shows("the next turn", |it| has_come(it)).await;
        let Some(turn) = Turn::of(&stage.discord, &shown, &people) else {
            break shown;
        };
        clicks += 1;
        if clicks == 40 {
            table.until_one_live_message().await;
            bot.kill().await;
            bot = stage.start(&[]).await;
        }
        table
            .click(turn.player, &shown, &turn.choice().custom_id)
            .await;
        step = turn.step + 1;
    };
    assert!(clicks > 100);
    assert_says(&last.content, &["🥇", "5️⃣", "6️⃣", "rating"]);

    let record = table.verified_record().await;
    assert_eq!(record["rules"]["arms"], 6);
    let seats = record["seats"].as_array().unwrap();
    let sixth = seats
        .iter()
        .find(|seat| seat["colour"] == record["places"][5])
        .unwrap();
    let is_sixth = |&&it: &&_| sixth["name"] == stage.discord.display_name(it).unwrap();
    let sixth = *people.iter().find(is_sixth).unwrap();
    assert_says(
        &table.command(sixth, "/ludo stats").await.content,
        &["6️⃣ 1"],
    );
    for (verb, file) in [("review", "review.png"), ("highlights", "highlights.gif")] {
        let reply = table.press(host, &last, verb).await;
        assert_eq!(reply.attachments[0].filename, file);
    }
}

#[tokio::test]
async fn five_computers_begin_at_once_in_a_group_dm_and_give_hints() {
    let (stage, _bot) = Stage::with_bot().await;
    let host = stage.people[0];
    stage.discord.install_to(host);
    let table = stage.table_at(stage.discord.add_group_dm("friends"));
    table
        .start("computers:5 level:hard colour:orange mode:sprint fast:true language:ur")
        .await;
    let turn = table.play_to_a_choice().await;
    assert_eq!(
        table.press(host, &turn.board, "hint").await.private_to,
        Some(host)
    );
    table.finish().await;
    let record = table.verified_record().await;
    assert_eq!(record["places"].as_array().unwrap().len(), 6);
    let requests = table.requests_from(0);
    assert!(requests.iter().all(|it| it.endpoint.is_for_interaction()));
}
