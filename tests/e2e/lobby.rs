//! Setting a game up: seats, rules and threads.

use ludo_bot::standin::{Permissions, User};
use serde_json::json;

use crate::support::{Stage, assert_says, board, is_full};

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
    let full = table.shows("a full lobby", |it| is_full(it)).await;
    assert_says(&full.content, &["Ann", "Bob", "Cy", "Di"]);
}

#[tokio::test]
async fn the_host_sets_up_computers_and_rules_from_the_lobby() {
    let (stage, _bot) = Stage::with_bot().await;
    let table = stage.table();
    let ann = stage.people[0];
    let lobby = table
        .choose(ann, &*table.start("").await, &["Phone-app rules"])
        .await;
    assert_says(&lobby.content, &["Phone-app rules"]);
    let panel = table.press(ann, &lobby, "options").await;
    assert_eq!(panel.private_to, Some(ann));
    let panel = table
        .press_labelled(ann, &panel, "Add computer (hard)")
        .await;
    let panel = table.choose(ann, &panel, &["Turns of 10 minutes"]).await;
    let panel = table
        .choose(ann, &panel, &["No blocks", "Enter on 1"])
        .await;
    assert_says(&panel.content, &["Pairs do not block", "10 minutes"]);
    let changed = table
        .shows("the changes", |it| it.content.contains("No blocks"))
        .await;
    assert_eq!(changed.id, lobby.id);
    assert_says(&changed.content, &["hard", "Turns of 10 minutes"]);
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
    let lobby = table.seat(3, "").await;
    let panel = table.press(ann, &lobby, "options").await;
    assert_says(
        &table.press(ann, &panel, "leave").await.content,
        &["no seat"],
    );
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

#[tokio::test]
async fn a_guest_s_options_only_explain_and_a_moderator_has_the_host_s_powers() {
    let (stage, _bot) = Stage::with_bot().await;
    let table = stage.table();
    let [ann, bob, _, di] = stage.people;
    let lobby = table.seat(3, "").await;
    let panel = table.press(bob, &lobby, "options").await;
    assert_eq!(
        panel.components().map(board::verb).collect::<Vec<_>>(),
        ["leave"]
    );
    table
        .refuses(bob, "/ludo remove player:@cy", &["only the host", "Ann"])
        .await;
    let moderator = Permissions::ORDINARY | Permissions::MANAGE_MESSAGES;
    stage
        .discord
        .set_member_permissions(stage.guild, di, moderator)
        .unwrap();
    let lobby = table.command(di, "/ludo remove player:@cy").await;
    table.press(di, &lobby, "fast").await;
    table
        .shows("the game", |it| board::offers(it, "auto"))
        .await;
    table.end_by_leaving(&[ann]).await;
    let record = table.verified_record().await;
    assert_eq!(record["rules"], json!({"first_home_ends": true}));
    assert_eq!(record["seats"].as_array().unwrap().len(), 2);
}

#[tokio::test]
async fn the_advice_at_a_full_table_works_where_it_is_given() {
    let (stage, _bot) = Stage::with_bot().await;
    let channel = stage.table();
    let thread = stage.table_at(stage.discord.add_thread(channel.channel, "side").unwrap());
    let eve = stage.discord.add_user(User::named("Eve"));
    // A table for teams cannot grow to six seats.
    channel.seat(4, "teams:true").await;
    channel
        .refuses(eve, "/ludo join", &["full", "/ludo start", "thread"])
        .await;
    let offer = channel.refuses(eve, "/ludo start", &["full"]).await;
    assert!(board::offers(&offer, "thread") && !offer.content.contains("/ludo join"));
    thread.seat(4, "teams:true").await;
    for command in ["/ludo join", "/ludo start"] {
        thread
            .refuses(eve, command, &["full", "another channel"])
            .await;
    }
}

#[tokio::test]
async fn a_spectator_brings_the_board_down_once_a_minute() {
    let (stage, _bot) = Stage::with_bot().await;
    let table = stage.table();
    let [ann, _, cy, di] = stage.people;
    table.begin(2, "").await;
    let board = table.command(cy, "/ludo board").await;
    // The channel shows the new board a moment before the bot learns its id.
    table.until_one_live_message().await;
    table
        .refuses(di, "/ludo board", &[&format!("/{}", board.id)])
        .await;
    assert_eq!(table.command(ann, "/ludo board").await.private_to, None);
}
