//! Setting a game up: seats, rules and threads.

use ludo_bot::standin::Permissions;
use serde_json::json;

use crate::support::{Stage, assert_says, board};

#[tokio::test]
async fn people_who_join_at_the_same_instant_all_get_seats() {
    let (stage, _bot) = Stage::with_bot().await;
    let table = stage.table();
    let lobby = table.start("").await;
    let guests = stage.people[1..].iter().zip(board::buttons(&lobby, "join"));
    let clicks =
        guests.map(|(&guest, button)| stage.discord.click(guest, &lobby, &button.custom_id));
    for click in clicks.collect::<Vec<_>>() {
        assert!(click.unwrap().response().await.is_some());
    }
    let full = table
        .shows("a full lobby", |lobby| !board::offers(lobby, "join"))
        .await;
    assert!(
        stage
            .people
            .iter()
            .all(|person| full.mentions().any(|seated| seated == *person))
    );
}

#[tokio::test]
async fn the_host_sets_up_computers_and_rules_from_the_lobby() {
    let (stage, _bot) = Stage::with_bot().await;
    let table = stage.table();
    let ann = stage.people[0];
    let lobby = table
        .press_labelled(ann, &*table.start("").await, "Add computer (hard)")
        .await;
    let lobby = table.choose(ann, &lobby, &["Phone-app rules"]).await;
    assert_says(&lobby.content, &["Phone-app rules"]);
    let lobby = table
        .choose(ann, &lobby, &["No blocks", "Enter on 1"])
        .await;
    assert_says(
        &table.command(ann, "/ludo rules").await.content,
        &["Pairs do not block", "A 1 also"],
    );
    table.press(ann, &lobby, "begin").await;
    table.end_by_leaving(&[ann]).await;

    let record = table.verified_record().await;
    assert_eq!(
        record["rules"],
        json!({"blocks": false, "enter_on_one": true})
    );
    assert_eq!(record["seats"][1]["computer"], "hard");
}

#[tokio::test]
async fn when_the_host_leaves_the_next_person_is_host() {
    let (stage, _bot) = Stage::with_bot().await;
    let table = stage.table();
    let [ann, bob, cy, _] = stage.people;
    let lobby = table.press(ann, &*table.seat(3, "").await, "leave").await;
    table.press(bob, &lobby, "begin").await;
    assert_eq!(table.turn().await.board.pinged, [bob, cy]);
}

#[tokio::test]
async fn a_busy_channel_offers_a_thread_for_the_next_game() {
    let (stage, _bot) = Stage::with_bot().await;
    let table = stage.table();
    let cy = stage.people[2];
    let turn = table.begin(2, "").await;
    let link = format!("/{}/{}", table.channel, turn.board.id);
    let offer = table
        .refuses(cy, "/ludo start mode:quick", &["already", &link])
        .await;
    let done = table.press(cy, &offer, "thread").await;

    let [thread] = stage.discord.threads(table.channel)[..] else {
        panic!("not one thread")
    };
    assert_says(&done.content, &[&format!("<#{thread}>")]);
    let lobby = stage
        .table_at(thread)
        .shows("the lobby", |it| board::offers(it, "join"))
        .await;
    assert_says(&lobby.content, &["Quick", &format!("<@{cy}>")]);
    table.play(&turn).await;
}

#[tokio::test]
async fn without_the_right_to_open_a_thread_the_bot_names_it() {
    let (stage, _bot) = Stage::with_bot().await;
    let table = stage.table();
    let cy = stage.people[2];
    let permissions = Permissions::ORDINARY.without(Permissions::CREATE_PUBLIC_THREADS);
    stage
        .discord
        .set_app_permissions(table.channel, permissions)
        .unwrap();
    stage.expect_errors(&[50013]);
    table.begin(2, "").await;
    let offer = table.command(cy, "/ludo start").await;
    assert_says(
        &table.press(cy, &offer, "thread").await.content,
        &["Create Public Threads"],
    );
}

#[tokio::test]
async fn help_and_rules_answer_where_there_is_no_game() {
    let (stage, _bot) = Stage::with_bot().await;
    let table = stage.table();
    let ann = stage.people[0];
    assert_says(
        &table.command(ann, "/ludo help").await.content,
        &["/ludo start", "Roll"],
    );
    assert_says(
        &table.command(ann, "/ludo rules").await.content,
        &["Classic", "exact roll"],
    );
}
