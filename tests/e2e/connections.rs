//! Connections that hang, fall silent or are refused: the gateway's, and the database's.

use std::time::{Duration, Instant};

use ludo_bot::standin::{GatewayFault, Interruption, ReplyKind, User};

use crate::support::proxy::Proxy;
use crate::support::{Database, Stage, answer, assert_says, eventually, served};

#[tokio::test]
async fn a_press_made_while_the_gateway_is_silent_arrives_and_no_turn_is_lost() {
    let stage = Stage::new(Database::Sqlite).await;
    let (_bot, address) = stage.start_monitored(&[]).await;
    let table = stage.table();
    let [ann, bob, ..] = stage.people;
    let lobby = table.command(ann, "/ludo start turn_seconds:10").await;
    let lobby = table.press(bob, &lobby, "join").await;
    table.press(ann, &lobby, "begin").await;
    let turn = table.turn().await;

    // The deadline falls long before the next heartbeat is due.
    stage.discord.interrupt_gateway(Interruption::Silence);
    // Its three seconds are over by the time that it arrives.
    stage.expect_errors(&[10062, 10015]);
    let unheard = stage.table();
    drop(
        stage
            .discord
            .command(ann, unheard.channel, "/ludo help")
            .unwrap(),
    );
    served(&address, "/healthz", 503, "gateway: down").await;
    assert_eq!(table.turn().await.step, turn.step);
    stage
        .until("the missed press to arrive", |_| {
            unheard.requests_from(0).pop()
        })
        .await;
    table.play(&turn).await;
    assert_eq!(stage.discord.identifies(), 1);
}

#[tokio::test]
async fn one_shards_trouble_stays_its_own() {
    let stage = Stage::new(Database::Sqlite).await;
    let other_guild = stage.discord.add_guild("en-US");
    let (_bot, address) = stage.start_monitored(&[("SHARD_COUNT", "2")]).await;
    let steady = stage.table();
    let troubled = stage.table_in(other_guild).with_new_people();
    tokio::join!(steady.begin(2, ""), troubled.begin(2, ""));

    stage
        .discord
        .set_gateway_fault(Some(GatewayFault::NoHandshake));
    stage
        .discord
        .interrupt_shard(other_guild, Interruption::Close(4003));
    steady.play_some(3).await;
    served(&address, "/metrics", 200, "ludo_shards_connected 1\n").await;
    steady.play_some(3).await;
    stage.discord.set_gateway_fault(None);
    served(&address, "/healthz", 200, "").await;
    troubled.play_some(2).await;
}

#[tokio::test]
async fn a_refused_login_is_unhealthy_until_the_next_is_accepted() {
    let stage = Stage::new(Database::Sqlite).await;
    stage
        .discord
        .set_gateway_fault(Some(GatewayFault::RefuseLogins));
    let (mut bot, address) = stage.spawn_monitored(&[]).await;
    bot.prints("refused the login").await;
    served(&address, "/healthz", 503, "gateway: down").await;
    stage.discord.set_gateway_fault(None);
    served(&address, "/healthz", 200, "").await;
}

#[tokio::test]
async fn the_last_of_the_days_logins_are_not_spent() {
    let stage = Stage::new(Database::Sqlite).await;
    stage.discord.spend_identifies(950);
    let (mut bot, address) = stage.spawn_monitored(&[]).await;
    bot.prints("only 50 of today's logins").await;
    served(&address, "/healthz", 503, "gateway: down").await;
    let (status, text) = stage.run(&["check"], &[]).await;
    assert_eq!(status, 1);
    assert_says(&text, &["Logins: FAILED", "only 50"]);
    assert_eq!(stage.discord.identifies(), 950);
}

#[tokio::test]
async fn a_token_that_is_reset_ends_the_program_without_another_login() {
    let (stage, mut bot) = Stage::with_bot().await;
    stage.discord.interrupt_gateway(Interruption::Close(4004));
    assert_eq!(bot.exit().await.code(), Some(1));
    assert_says(&bot.log(), &["rejected DISCORD_TOKEN"]);
    assert_eq!(stage.discord.identifies(), 1);
}

#[tokio::test]
async fn a_bot_that_outgrows_its_shards_ends_and_says_so() {
    let stage = Stage::new(Database::Sqlite).await;
    let (mut bot, _) = stage.start_monitored(&[]).await;
    (0..2500).for_each(|_| _ = stage.discord.add_guild("en-US"));
    stage.discord.interrupt_gateway(Interruption::Invalidate);
    assert_eq!(bot.exit().await.code(), Some(1));
    assert_says(&bot.log(), &["SHARD_COUNT=1 is too low"]);
    assert_eq!(stage.discord.gateway_counts().connections, 2);
}

#[tokio::test]
async fn somebody_whose_decorations_have_no_sku_plays_like_anybody() {
    let (stage, _bot) = Stage::with_bot().await;
    let mut table = stage.table();
    table.people = ["Eve", "Fay", "Gus", "Hal"].map(|name| {
        stage.discord.add_user(User {
            decorated: true,
            ..User::named(name)
        })
    });
    table.begin(2, "").await;
    table.play_some(4).await;
    let stats = format!("/ludo stats player:<@{}>", table.people[1]);
    assert_says(
        &table.command(stage.people[0], &stats).await.content,
        &["Fay"],
    );
}

#[tokio::test]
#[ignore = "needs PostgreSQL at TEST_DATABASE_URL"]
async fn play_resumes_after_postgresqls_connections_die_in_mid_commit() {
    let database = Database::postgres();
    let proxy = Proxy::start(&database.url()).await;
    let stage = Stage::new(database).await;
    let (_bot, address) = stage.start_monitored(&[("DATABASE_URL", &proxy.url)]).await;
    let table = stage.table();
    let turn = table.begin(2, "").await;

    proxy.fail_at_next_move();
    let mut lost = table.send(&turn);
    assert!(lost.response().await.is_some());
    assert!(proxy.has_failed());
    let help = stage
        .discord
        .command(stage.people[2], table.channel, "/ludo help");
    assert_says(&answer(help.unwrap()).await.content, &["/ludo start"]);

    proxy.mend();
    let mended = Instant::now();
    let refusal = eventually("the refusal", lost.next_reply()).await.unwrap();
    assert_eq!(refusal.kind, ReplyKind::FollowUp);
    table.play(&turn).await;
    table.play_some(2).await;
    let took = mended.elapsed();
    println!("play resumed {took:?} after the network did");
    assert!(took < Duration::from_secs(20));
    served(&address, "/healthz", 200, "").await;
}
