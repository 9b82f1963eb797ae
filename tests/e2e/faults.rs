//! Trouble in Discord: chat, moderators, missing permissions, errors and dropped connections.

use std::time::Duration;

use futures_util::future::join_all;
use ludo_bot::standin::{Effect, Endpoint, Fault, Interruption, Permissions};

use crate::support::{Stage, assert_says};

#[tokio::test]
async fn five_messages_of_chat_bring_the_board_down_on_the_next_click() {
    let (stage, _bot) = Stage::with_bot().await;
    let table = stage.table();
    let di = stage.people[3];
    let chat =
        |lines| (0..lines).for_each(|_| stage.discord.say(di, table.channel, "lol").unwrap());
    let first = table.begin(2, "").await;
    chat(4);
    assert_eq!(table.play_some(2).await.board.id, first.board.id);
    chat(1);
    // The gateway may hand the bot a click just ahead of the chat that came before it.
    let moved = table.play_some(2).await;
    assert_eq!(table.messages().last().unwrap().id, moved.board.id);

    table.until_one_live_message().await;
    assert!(table.messages().iter().all(|it| it.id != first.board.id));
    assert!(table.command(di, "/ludo board").await.id > moved.board.id);
    table.until_one_live_message().await;
}

#[tokio::test]
async fn a_deleted_board_comes_back_with_the_next_command() {
    let (stage, _bot) = Stage::with_bot().await;
    let table = stage.table();
    stage.expect_errors(&[10008]);
    let turn = table.begin(2, "").await;
    stage.discord.delete_message(&turn.board).unwrap();
    assert_eq!(
        table.command(turn.player, "/roll").await.attachments.len(),
        1
    );
    assert!(table.play_some(2).await.step > turn.step);
}

#[tokio::test]
async fn without_attach_files_the_game_goes_on_in_words_until_it_is_granted() {
    let (stage, _bot) = Stage::with_bot().await;
    let table = stage.table();
    let allow = |permissions| {
        stage
            .discord
            .set_app_permissions(table.channel, permissions)
            .unwrap()
    };
    allow(Permissions::ORDINARY.without(Permissions::ATTACH_FILES));
    assert_says(
        &table.begin(2, "").await.board.content,
        &["Attach Files", "in base"],
    );
    assert!(table.play_some(4).await.board.attachments.is_empty());
    allow(Permissions::ORDINARY);
    assert_eq!(table.play_some(1).await.board.attachments.len(), 1);
}

#[tokio::test]
async fn without_send_messages_the_bot_says_so_and_plays_by_interactions() {
    let (stage, _bot) = Stage::with_bot().await;
    let table = stage.table();
    let permissions = Permissions::ORDINARY.without(Permissions::SEND_MESSAGES);
    stage
        .discord
        .set_app_permissions(table.channel, permissions)
        .unwrap();
    table.begin(2, "").await;
    assert_says(&table.play_some(4).await.board.content, &["Send Messages"]);
}

#[tokio::test]
async fn an_archived_thread_keeps_its_game_for_when_it_reopens() {
    let (stage, _bot) = Stage::with_bot().await;
    let table = stage.table_at(
        stage
            .discord
            .add_thread(stage.table().channel, "side")
            .unwrap(),
    );
    stage.expect_errors(&[50083]);
    table.begin(2, "").await;
    let before = table.play_some(3).await;
    stage.discord.archive(table.channel, false).unwrap();
    stage.table().begin(2, "").await;

    table.command(before.player, "/ludo board").await;
    assert_eq!(table.turn().await.step, before.step);
    table.play_some(2).await;
}

#[tokio::test]
async fn a_lost_response_is_not_played_twice_and_a_failed_one_is_repaired() {
    let (stage, _bot) = Stage::with_bot().await;
    let table = stage.table();
    stage.expect_errors(&[40060, 10062, 10015]);
    let mut turn = table.begin(2, "").await;
    let mut rolls = 0;
    for effect in [
        Effect::LoseResponse,
        Effect::Error {
            status: 500,
            code: 0,
        },
        Effect::Hang,
    ] {
        stage
            .discord
            .inject(Fault::new(effect).on(Endpoint::Callback));
        rolls += usize::from(turn.choice().custom_id.contains(":roll:"));
        drop(table.send(&turn));
        turn = table.turn_from(turn.step + 1).await.unwrap();
    }
    table.end_by_leaving(&[stage.people[1]]).await;
    let record = table.verified_record().await;
    let events = record["events"].as_array().unwrap();
    assert_eq!(
        events
            .iter()
            .filter(|event| event["roll"].is_number())
            .count(),
        rolls
    );
}

#[tokio::test]
async fn a_channel_whose_requests_hang_delays_no_other() {
    let (stage, _bot) = Stage::with_bot().await;
    let slow = stage.table();
    let other = stage.table();
    let (turn, _) = tokio::join!(slow.begin(2, ""), other.begin(2, ""));
    stage.discord.inject(
        Fault::new(Effect::Hang)
            .in_channel(slow.channel)
            .times(u32::MAX),
    );
    let _unanswered = slow.send(&turn);
    stage
        .until("the request to hang", |_| {
            slow.requests_from(0).pop().filter(|it| it.status == 0)
        })
        .await;
    other.play_some(10).await;
}

#[tokio::test]
async fn a_flood_is_refused_at_once_and_starves_nobody() {
    let (stage, _bot) = Stage::with_bot().await;
    let table = stage.table();
    let di = stage.people[3];
    let turn = table.begin(2, "").await;
    // Slow answers keep the first presses waiting while the rest arrive.
    let slow = Fault::new(Effect::Delay(Duration::from_millis(500))).on(Endpoint::Callback);
    stage.discord.inject(slow.times(8));
    let press = |_| {
        stage
            .discord
            .click(di, &turn.board, &turn.choice().custom_id)
            .unwrap()
    };
    let flood: Vec<_> = (0..20).map(press).collect();
    table.play(&turn).await;

    // A press that is taken after the player's is stale, and gets the board if it gets anything.
    let replies = join_all(flood.into_iter().map(async |mut it| it.response().await)).await;
    let messages = replies.into_iter().filter_map(|it| it.unwrap().message);
    let notes: Vec<_> = messages.filter(|it| it.id != turn.board.id).collect();
    assert!(notes.iter().all(|note| note.private_to == Some(di)));
    assert!(
        notes
            .iter()
            .any(|note| note.content.contains("Too many presses"))
    );
}

#[tokio::test]
async fn retry_after_is_honoured() {
    let (stage, _bot) = Stage::with_bot().await;
    let table = stage.table();
    let turn = table.begin(2, "").await;
    // The interaction's token has expired, so the old board can only be deleted through the channel.
    stage.expect_errors(&[50027]);
    stage.discord.advance(Duration::from_secs(16 * 60));
    let retry_after = Duration::from_millis(1500);
    let limit = Effect::RateLimit {
        retry_after,
        global: false,
    };
    stage
        .discord
        .inject(Fault::new(limit).on(Endpoint::DeleteMessage));
    let first = stage.discord.request_count();
    table.command(turn.player, "/ludo board").await;
    table.until_one_live_message().await;

    let mut deletions = table.requests_from(first);
    deletions.retain(|request| request.endpoint == Endpoint::DeleteMessage);
    let [limited, retried] = &deletions[..] else {
        panic!("not one retry: {deletions:#?}")
    };
    assert_eq!((limited.status, retried.status), (429, 204));
    assert!(retried.at - limited.at >= retry_after);
}

#[tokio::test]
async fn a_route_that_is_used_up_is_left_alone_until_it_refills_and_holds_up_no_other() {
    let (stage, _bot) = Stage::with_bot().await;
    let table = stage.table();
    let turn = table.begin(2, "").await;
    let window = Duration::from_millis(1500);
    stage
        .discord
        .limit_route(Endpoint::DeleteMessage, 1, window);
    table.command(turn.player, "/ludo board").await;
    table.until_one_live_message().await;
    let first = stage.discord.request_count();
    // Without their tokens, old boards can only be deleted through the channel.
    let void = Effect::Error {
        status: 401,
        code: 50027,
    };
    stage
        .discord
        .inject(Fault::new(void).on(Endpoint::DeleteOriginal).times(2));
    for _ in 0..2 {
        table.command(turn.player, "/ludo board").await;
    }
    table.play_some(2).await;
    table.until_one_live_message().await;

    let mut deletions = table.requests_from(first);
    deletions.retain(|request| request.endpoint == Endpoint::DeleteMessage);
    let statuses: Vec<_> = deletions.iter().map(|request| request.status).collect();
    assert_eq!(statuses, [204, 204], "none got a 429");
}

#[tokio::test]
async fn play_goes_on_after_the_gateway_drops() {
    let (stage, _bot) = Stage::with_bot().await;
    let table = stage.table();
    table.begin(2, "").await;
    for (how, sessions) in [
        (Interruption::Cut, 1),
        (Interruption::Reconnect, 1),
        (Interruption::Invalidate, 2),
    ] {
        stage.discord.interrupt_gateway(how);
        stage
            .until("the bot to reconnect", |it| {
                (it.connected_sessions(stage.guild) == 1).then_some(())
            })
            .await;
        table.play_some(2).await;
        assert_eq!(stage.discord.identifies(), sessions, "after {how:?}");
    }
}
