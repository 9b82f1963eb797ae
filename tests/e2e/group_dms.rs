//! The application installed to a person: group DMs, and servers that have not added the bot.

use ludo_bot::standin::{ChannelId, Permissions, ReplyKind};
use serde_json::json;

use crate::support::{Database, Stage, Table, assert_says, board};

/// A table whose host alone has installed the application.
fn installed_at(stage: &Stage, channel: ChannelId) -> Table<'_> {
    stage.discord.install_to(stage.people[0]);
    stage.table_at(channel)
}

fn assert_only_tokens_were_used(table: Table<'_>) {
    for request in table.requests_from(0) {
        assert!(request.endpoint.is_for_interaction(), "{request:?}");
    }
}

#[tokio::test]
async fn a_whole_game_needs_only_tokens_and_one_person_with_the_app() {
    let (stage, _bot) = Stage::with_bot().await;
    let server = stage.discord.add_guild_without_bot("en-US");
    let in_group = installed_at(&stage, stage.discord.add_group_dm("friends"));
    let in_server = installed_at(&stage, stage.discord.add_channel(server, "general"));
    let play = async |table: Table<'_>| {
        table.begin(2, "mode:sprint fast:true").await;
        let last = table.finish().await;
        assert_eq!(last.attachments.len(), 1);
        table.until_one_live_message().await;
        table.verified_record().await;
        assert_only_tokens_were_used(table);
    };
    tokio::join!(play(in_group), play(in_server));
}

#[tokio::test]
async fn guests_leave_and_vote_by_buttons_that_ask_first() {
    let (stage, _bot) = Stage::with_bot().await;
    let table = installed_at(&stage, stage.discord.add_group_dm("friends"));
    let [ann, bob, cy, di] = stage.people;
    table.begin(3, "").await;
    let panel = async |person| {
        let board = board::live(&stage.discord, table.channel).unwrap();
        table.press(person, &board, "options").await
    };
    assert_eq!(panel(di).await.components().count(), 0);
    for (person, verb, shown) in [
        (cy, "leave", "Cy left the game"),
        (bob, "stop", "Bob voted to stop"),
        (ann, "stop", "The game was stopped"),
    ] {
        let question = table.press(person, &*panel(person).await, verb).await;
        assert_eq!(question.private_to, Some(person));
        assert!(
            table
                .messages()
                .iter()
                .all(|it| !it.content.contains(shown))
        );
        table.press(person, &question, verb).await;
        table.shows(shown, |it| it.content.contains(shown)).await;
    }
    assert_only_tokens_were_used(table);
}

#[tokio::test]
async fn after_a_kill_a_press_gets_the_current_board_in_its_own_response() {
    let (stage, mut bot) = Stage::with_bot().await;
    let table = installed_at(&stage, stage.discord.add_group_dm("friends"));
    let old = table.begin(2, "").await;
    let current = table.play(&old).await.unwrap();
    bot.kill().await;
    let _bot = stage.start(&[]).await;
    let reply = table.send(&old).response().await.unwrap();
    assert_eq!(reply.kind, ReplyKind::Update);
    assert_eq!(board::step(&reply.message.unwrap()), Some(current.step));
    table.play_some(3).await;
    assert_only_tokens_were_used(table);
}

#[tokio::test]
async fn what_needs_a_server_says_so_and_no_thread_is_offered() {
    let (stage, _bot) = Stage::with_bot().await;
    let [ann, _, cy, _] = stage.people;
    let in_group = installed_at(&stage, stage.discord.add_group_dm("friends"));
    for command in [
        "/ludo stats",
        "/ludo leaderboard",
        "/ludo league",
        "/ludo settings",
    ] {
        in_group.refuses(ann, command, &["only in a server"]).await;
    }
    let server = stage.discord.add_guild_without_bot("en-US");
    let in_server = installed_at(&stage, stage.discord.add_channel(server, "general"));
    in_server.begin(2, "").await;
    stage.discord.install_to(cy);
    let busy = in_server
        .refuses(cy, "/ludo start", &["another channel"])
        .await;
    assert_eq!(busy.components().count(), 0);
}

#[tokio::test]
async fn where_replies_are_forced_private_it_explains_and_opens_nothing() {
    let (stage, _bot) = Stage::with_bot().await;
    let ann = stage.people[0];
    let withheld = Permissions::ORDINARY.without(Permissions::USE_EXTERNAL_APPS);
    let server = stage.discord.add_guild_without_bot("en-US");
    let grant = |server, to| {
        stage
            .discord
            .set_member_permissions(server, ann, to)
            .unwrap()
    };
    grant(server, withheld);
    let table = installed_at(&stage, stage.discord.add_channel(server, "general"));
    table
        .refuses(ann, "/ludo start", &["Use External Apps"])
        .await;
    table.refuses(ann, "/ludo help", &["How to play"]).await;
    grant(server, Permissions::ORDINARY);
    table.refuses(ann, "/ludo board", &["no game here"]).await;

    // A server that has the bot is not affected.
    grant(stage.guild, withheld);
    let lobby = stage.table().start("").await;
    assert!(board::offers(&lobby, "join"));
}

#[tokio::test]
async fn both_install_links_are_printed_or_else_the_switch_that_is_off() {
    let stage = Stage::new(Database::Sqlite).await;
    let table = installed_at(&stage, stage.discord.add_group_dm("friends"));
    for (installs, words, is_offered) in [
        (json!({"0": {}}), "User Install is off", false),
        (
            json!({"0": {}, "1": {}}),
            "integration_type=1&scope=applications.commands",
            true,
        ),
    ] {
        stage
            .discord
            .set_application_field("integration_types_config", installs);
        let (status, text) = stage.run(&["check"], &[]).await;
        assert_eq!(status, 0);
        let bot = stage.start(&[]).await;
        for printed in [text, bot.log()] {
            assert_says(&printed, &["scope=bot", words]);
        }
        let typed = stage
            .discord
            .command(table.people[0], table.channel, "/ludo help");
        assert_eq!(typed.is_ok(), is_offered);
    }
}
