//! What an operator sees: settings, start-up, `check`, logs, metrics and shutdown.

use std::time::Duration;

use ludo_bot::standin::{Effect, Endpoint, Fault};
use serde_json::json;
use sqlx::sqlite::SqliteConnectOptions;
use sqlx::{ConnectOptions, Executor};

use crate::support::openapi::DESCRIPTION;
use crate::support::{Database, Stage, assert_says, eventually, ludo_bot, served, text_of};

#[tokio::test]
async fn a_missing_or_rejected_token_ends_the_program_and_says_where_to_get_one() {
    let stage = Stage::new(Database::Sqlite).await;
    for subcommand in ["run", "check"] {
        for token in [None, Some(""), Some("wrong.token.entirely")] {
            let mut command = stage.command();
            command
                .arg(subcommand)
                .env_remove("DISCORD_TOKEN")
                .envs(token.map(|it| ("DISCORD_TOKEN", it)));
            let output = eventually("the bot to give up", command.output())
                .await
                .unwrap();
            assert_eq!(output.status.code(), Some(1));
            assert_says(
                &text_of(&output),
                &["DISCORD_TOKEN", "discord.com/developers"],
            );
            assert!(!text_of(&output).contains("wrong.token"));
        }
    }
    stage.expect_errors(&[0]);
    assert_eq!(
        stage.discord.request_count(),
        2,
        "a rejected token is tried once"
    );
}

#[tokio::test]
async fn check_prints_the_invite_link_and_names_a_database_that_it_cannot_open() {
    let stage = Stage::new(Database::Sqlite).await;
    let output = stage.command().arg("check").output().await.unwrap();
    assert!(output.status.success(), "{}", text_of(&output));
    assert_says(
        &text_of(&output),
        &["oauth2/authorize?client_id=", "permissions="],
    );
    assert_eq!(stage.discord.identifies(), 0);

    let nowhere = "sqlite://no/such/folder/ludo.db";
    let output = stage
        .command()
        .arg("check")
        .env("DATABASE_URL", nowhere)
        .output()
        .await
        .unwrap();
    assert_eq!(output.status.code(), Some(1));
    assert_says(&text_of(&output), &["DATABASE_URL"]);
}

#[tokio::test]
async fn a_dot_env_file_is_read_however_it_was_saved() {
    let stage = Stage::new(Database::Sqlite).await;
    let token = stage.discord.token();
    let url = stage.discord.url();
    let guild = stage.guild;
    let file =
        format!("\u{feff}export DISCORD_TOKEN = \"Bot {token}\"\r\nDISCORD_GUILD_ID='{guild}'\r\n");
    std::fs::write(stage.folder().join(".env"), file).unwrap();
    let mut bot = stage
        .launch(ludo_bot(stage.folder()).env("DISCORD_API_URL", url))
        .await;

    assert_says(
        &bot.prints("https://discord.com/").await,
        &["oauth2/authorize"],
    );
    assert!(stage.folder().join("ludo.db").exists());
    assert_eq!(
        stage.discord.commands(stage.table().channel),
        ["ludo", "roll", "move"]
    );
    assert!(
        stage
            .discord
            .commands(stage.table_in(stage.discord.add_guild("en-US")).channel)
            .is_empty()
    );
}

/// The stage itself looks for the bot's token and for interaction tokens.
#[tokio::test]
async fn even_a_trace_log_holds_no_token_and_no_seed() {
    let stage = Stage::new(Database::Sqlite).await;
    let _bot = stage.start(&[("RUST_LOG", "trace")]).await;
    let table = stage.table();
    stage.expect_errors(&[40060, 10015]);
    let turn = table.begin(2, "").await;
    stage.discord.inject(
        Fault::new(Effect::Error {
            status: 500,
            code: 0,
        })
        .on(Endpoint::Callback),
    );
    drop(table.send(&turn));
    table.turn_from(turn.step + 1).await;
    let log = stage.log();
    let sent = format!("{:?}", table.requests_from(0));
    assert_says(&log, &["INFO"]);

    table.end_by_leaving(&[stage.people[1]]).await;
    let seed = table.verified_record().await["dice"]["seed"]
        .as_str()
        .unwrap()
        .to_owned();
    let as_bytes = format!("{:?}", hex::decode(&seed).unwrap());
    assert!(!log.contains(&seed) && !log.contains(&as_bytes) && !sent.contains(&seed));
}

#[tokio::test]
async fn metrics_count_tables_times_and_discords_errors() {
    let stage = Stage::new(Database::Sqlite).await;
    let (_bot, address) = stage.start_monitored(&[]).await;
    served(&address, "/healthz", 200, "").await;
    let table = stage.table();
    let turn = table.begin(2, "").await;
    let too_old = Effect::Error {
        status: 404,
        code: 10062,
    };
    stage
        .discord
        .inject(Fault::new(too_old).on(Endpoint::Callback));
    drop(table.send(&turn));
    let metrics = served(&address, "/metrics", 200, "10062").await;
    assert_says(
        &metrics,
        &[
            "ludo_live_tables 1\n",
            "response_seconds",
            "drawing_seconds",
            "commit_seconds",
        ],
    );
}

#[tokio::test]
async fn a_table_closes_with_its_channel_or_server_but_not_in_an_outage() {
    let stage = Stage::new(Database::Sqlite).await;
    let (_bot, address) = stage.start_monitored(&[]).await;
    let other_guild = stage.discord.add_guild("en-US");
    let deleted = stage.table();
    let kicked = stage.table_in(other_guild);
    let spared = stage.table();
    tokio::join!(
        deleted.begin(2, ""),
        kicked.begin(2, ""),
        spared.begin(2, "")
    );
    served(&address, "/metrics", 200, "ludo_live_tables 3\n").await;

    stage.expect_errors(&[10003, 50001]);
    stage.discord.report_outage(stage.guild);
    stage.discord.delete_channel(deleted.channel).unwrap();
    stage.discord.kick_bot(other_guild);
    served(&address, "/metrics", 200, "ludo_live_tables 1\n").await;
    spared.play_some(2).await;
}

#[tokio::test]
async fn a_damaged_game_is_named_in_the_log_and_does_not_block_forgetting() {
    let (stage, bot) = Stage::with_bot().await;
    let table = stage.table();
    let bob = stage.people[1];
    table.begin(2, "").await;
    table.end_by_leaving(&[bob]).await;
    let file = SqliteConnectOptions::new().filename(stage.folder().join("ludo.db"));
    let mut database = file.connect().await.unwrap();
    let damaged = database.execute("UPDATE games SET state = '{'").await;
    assert_eq!(damaged.unwrap().rows_affected(), 1);

    let question = table.command(bob, "/ludo forget").await;
    let answer = table.press(bob, &question, "forget").await;
    assert_says(&answer.content, &["deleted"]);
    assert_says(&bot.log(), &["damaged row", "GameId("]);
}

#[cfg(unix)]
#[tokio::test]
async fn a_signal_lets_the_click_in_flight_finish_and_exits_cleanly() {
    let stage = Stage::new(Database::Sqlite).await;
    let table = stage.table();
    for signal in ["TERM", "INT"] {
        let mut bot = stage.start(&[]).await;
        let turn = if signal == "TERM" {
            table.begin(2, "").await
        } else {
            table.play_some(1).await
        };
        stage
            .discord
            .inject(Fault::new(Effect::Delay(Duration::from_millis(500))).on(Endpoint::Callback));
        let mut click = table.send(&turn);
        stage
            .until("the response to set out", |it| {
                (it.faults_left() == 0).then_some(())
            })
            .await;
        bot.signal(signal).await;
        assert!(bot.exit().await.success(), "{}", bot.log());
        assert!(click.response().await.is_some());
        assert!(table.turn().await.step > turn.step);
    }
}

/// Every test validates its requests against the description. This shows that the check can fail.
#[test]
#[ignore = "needs Discord's openapi.json at DISCORD_OPENAPI"]
fn discords_openapi_description_objects_to_bad_requests() {
    let description = DESCRIPTION.as_ref().expect("DISCORD_OPENAPI is not set");
    let objects = |data| {
        description
            .violation(Endpoint::Callback, &json!({"type": 7, "data": data}))
            .is_some()
    };
    assert!(!objects(
        json!({"content": "x", "attachments": [{"id": 0, "filename": "board.png"}]})
    ));
    assert!(objects(json!({"content": 5})));
    assert!(objects(json!({"attachments": [{"filename": "board.png"}]})));
    assert!(objects(
        json!({"components": [{"type": 1, "components": [{"type": 2, "style": 9}]}]})
    ));
    assert!(
        description
            .violation(Endpoint::SetCommands, &json!([{"description": "x"}]))
            .is_some()
    );
}
