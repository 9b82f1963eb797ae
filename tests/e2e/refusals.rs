//! Bad input: each gets a private answer that says why and what to do, and plays nothing.

use ludo_bot::standin::{ReplyKind, User};

use crate::support::Stage;
use crate::support::record::count_rolls;

#[tokio::test]
async fn where_there_is_no_game_every_command_says_how_to_start_one() {
    let (stage, _bot) = Stage::with_bot().await;
    let table = stage.table();
    let ann = stage.people[0];
    for text in ["/roll", "/move piece:1"] {
        table.refuses(ann, text, &["no game", "/ludo start"]).await;
    }
    for name in [
        "join", "begin", "board", "leave", "stop", "hint", "export", "review", "replay",
    ] {
        table
            .refuses(ann, &format!("/ludo {name}"), &["no game", "/ludo start"])
            .await;
    }
}

#[tokio::test]
async fn a_lobby_refuses_what_cannot_be() {
    let (stage, _bot) = Stage::with_bot().await;
    let table = stage.table();
    let [ann, bob, cy, di] = stage.people;
    table
        .refuses(
            ann,
            "/ludo start mode:quick teams:true",
            &["teams", "drop one"],
        )
        .await;
    let lobby = table.start("colour:red").await;
    table
        .refusal(
            ann,
            table.press(ann, &lobby, "begin"),
            &["two players", "Add computer"],
        )
        .await;
    table
        .refuses(bob, "/ludo join colour:red", &["taken", "free colour"])
        .await;
    table
        .refuses(bob, "/ludo start", &["already open", "/ludo join"])
        .await;
    table.refuses(ann, "/roll", &["not begun", "Start"]).await;

    for guest in [bob, cy, di] {
        table.command(guest, "/ludo join").await;
    }
    table
        .shows("a full lobby", |lobby| lobby.content.contains("Di"))
        .await;
    table.refuses(bob, "/ludo begin", &["only the host"]).await;
    let fifth = stage.discord.add_user(User::named("Eve"));
    table.command(fifth, "/ludo join").await;
    table.refuses(fifth, "/ludo join", &["host"]).await;
}

#[tokio::test]
async fn a_game_refuses_what_the_rules_forbid() {
    let (stage, _bot) = Stage::with_bot().await;
    let table = stage.table();
    let [ann, bob, cy, _] = stage.people;
    let turn = table.begin(2, "").await;
    let other = if turn.player == ann { bob } else { ann };
    table
        .refuses(other, "/roll", &["not your turn", "wait"])
        .await;
    table
        .refusal(
            other,
            table.press(other, &turn.board, "roll"),
            &["not your turn"],
        )
        .await;
    table
        .refuses(turn.player, "/move piece:1", &["roll first"])
        .await;
    table.refuses(cy, "/roll", &["not in this game"]).await;
    table
        .refuses(cy, "/ludo join", &["has begun", "no seat"])
        .await;

    let turn = table.play_to_a_choice().await;
    table
        .refuses(turn.player, "/roll", &["already rolled", "/move"])
        .await;
    table.play(&turn).await;
}

#[tokio::test]
async fn a_piece_that_cannot_move_is_refused_with_those_that_can() {
    let (stage, _bot) = Stage::with_bot().await;
    let table = stage.table();
    let mut turn = table.begin(2, "").await;
    // Plays until a roll other than 6 must be played by someone with pieces still in base.
    let stuck = loop {
        let alt = turn.board.attachments[0].description.as_ref().unwrap();
        let (heading, pieces) = alt.split_once(" to move ").unwrap_or_default();
        let colour = heading.rsplit(' ').next().unwrap();
        let own = pieces
            .split('.')
            .find(|it| it.contains(&format!("{colour}:")))
            .unwrap_or_default();
        if let Some((before, _)) = own
            .split_once(" in base")
            .filter(|_| !pieces.starts_with('6'))
        {
            break before.chars().last().unwrap();
        }
        turn = match table.play(&turn).await {
            Some(next) => next,
            None => table.begin(2, "").await,
        };
    };
    let words = ["cannot move", "needs a 6", "you can move"];
    table
        .refuses(turn.player, &format!("/move piece:{stuck}"), &words)
        .await;
}

#[tokio::test]
async fn a_double_tap_plays_once_and_is_acknowledged_silently() {
    let (stage, _bot) = Stage::with_bot().await;
    let table = stage.table();
    let turn = table.begin(2, "").await;
    let mut one = table.send(&turn);
    let mut two = table.send(&turn);
    let mut kinds = [
        one.response().await.unwrap().kind,
        two.response().await.unwrap().kind,
    ];
    kinds.sort_by_key(|&kind| kind == ReplyKind::Update);
    assert_eq!(kinds, [ReplyKind::DeferredUpdate, ReplyKind::Update]);

    table.end_by_leaving(&[stage.people[1]]).await;
    let record = table.verified_record().await;
    assert_eq!(count_rolls(&record, 0), 1);
    assert_eq!(
        table
            .messages()
            .iter()
            .filter(|it| it.private_to.is_some())
            .count(),
        1,
        "only the export"
    );
}

#[cfg(unix)]
#[tokio::test]
async fn a_refusal_replaces_the_last_and_goes_at_a_shutdown_in_a_group_dm_too() {
    let (stage, mut bot) = Stage::with_bot().await;
    let [ann, _, cy, _] = stage.people;
    stage.discord.install_to(ann);
    let tables = [
        stage.table(),
        stage.table_at(stage.discord.add_group_dm("friends")),
    ];
    let private = |channel| -> Vec<_> {
        let messages = stage.discord.messages(channel).into_iter();
        messages
            .filter(|it| it.private_to.is_some())
            .map(|it| it.id)
            .collect()
    };
    for table in tables {
        let turn = table.begin(2, "").await;
        table.press(cy, &turn.board, "roll").await;
        let last = table.press(cy, &turn.board, "roll").await;
        let is_alone = |_: &_| (private(table.channel) == [last.id]).then_some(());
        stage.until("the first refusal to go", is_alone).await;
    }
    bot.signal("TERM").await;
    let are_gone = |_: &_| {
        tables
            .iter()
            .all(|it| private(it.channel).is_empty())
            .then_some(())
    };
    stage.until("the refusals to go", are_gone).await;
    assert!(bot.exit().await.success());
}

#[tokio::test]
async fn old_and_unknown_buttons_point_to_the_live_board() {
    let (stage, _bot) = Stage::with_bot().await;
    let table = stage.table();
    let [ann, bob, cy, _] = stage.people;
    let old = table.begin(2, "").await;
    let other = if old.player == ann { bob } else { ann };
    table.play_some(2).await;
    let live = table.command(ann, "/ludo board").await;
    table.until_one_live_message().await;
    let link = format!("/{}/{}", table.channel, live.id);
    table
        .refusal(
            other,
            table.press(other, &old.board, "roll"),
            &["already been played", &link],
        )
        .await;
    for id in [
        "v0:roll",
        "v1:teleport:1",
        "v1:roll:x:y",
        "v1:move:1:1:9",
        "🎲",
    ] {
        table
            .refusal(
                ann,
                table.click(ann, &old.board.with_button(id), id),
                &["/ludo board"],
            )
            .await;
    }

    table.end_by_leaving(&[bob]).await;
    table
        .refusal(
            cy,
            table.press(cy, &old.board, "roll"),
            &["over", "/ludo start"],
        )
        .await;
    table.start("").await;
    table
        .refusal(
            other,
            table.press(other, &old.board, "roll"),
            &["earlier game"],
        )
        .await;
}
