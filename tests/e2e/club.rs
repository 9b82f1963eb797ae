//! From adding the bot to a game, with nothing typed.

use ludo_bot::standin::{Message, Permissions};

use crate::support::{Stage, assert_says, board};

#[tokio::test]
async fn a_new_server_is_welcomed_once_in_its_language_and_one_tap_begins_a_game() {
    let (stage, mut bot) = Stage::with_bot().await;
    let (old, discord) = (stage.table(), &stage.discord);
    let guild = discord.add_guild_without_bot("hi");
    let [first, system] = [stage.table_in(guild), stage.table_in(guild)];
    discord.set_system_channel(system.channel).unwrap();
    discord.invite_bot(guild).unwrap();
    let welcome = system
        .shows("the welcome", |it| board::offers(it, "play"))
        .await;
    assert_says(&welcome.content, &["लूडो", "/ludo setup"]);
    assert_eq!(welcome.attachments.len(), 1);

    bot.kill().await;
    let _bot = stage.start(&[]).await;
    system.press(stage.people[0], &welcome, "solo").await;
    system
        .shows("a choice", |it| board::offers(it, "move"))
        .await;
    let messages = system.messages();
    assert_eq!(
        messages
            .iter()
            .filter(|it| board::offers(it, "solo"))
            .count(),
        1
    );
    assert!(first.messages().is_empty() && old.messages().is_empty());
}

#[tokio::test]
async fn the_panel_is_pinned_and_shows_its_queue_across_a_kill() {
    let (stage, mut bot) = Stage::with_bot().await;
    let (table, [ann, bob, ..]) = (stage.table(), stage.people);
    table.refuses(bob, "/ludo setup", &["Manage Server"]).await;
    let manager = Permissions::ORDINARY | Permissions::MANAGE_SERVER;
    stage
        .discord
        .set_member_permissions(stage.guild, ann, manager)
        .unwrap();
    let answer = table.command(ann, "/ludo setup").await;
    assert_says(&answer.content, &["The panel is up", "games **0**"]);
    let panel_saying = async |words: &str| {
        let is_it = |it: &Message| board::offers(it, "friends") && it.content.contains(words);
        let find = |_: &_| table.messages().into_iter().find(|it| is_it(it));
        stage.until(words, find).await
    };
    let panel = panel_saying("Press **Play**").await;
    assert!(panel.pinned);
    assert_says(
        &table.press(ann, &panel, "notify").await.content,
        &["once an hour"],
    );
    assert_says(&table.press(bob, &panel, "play").await.content, &["Solo"]);

    bot.kill().await;
    let _bot = stage.start(&[]).await;
    panel_saying("Waiting: Bob").await;
    assert_says(
        &table.command(bob, "/ludo leave").await.content,
        &["left the queue"],
    );
    assert_eq!(panel_saying("Press **Play**").await.id, panel.id);
}
