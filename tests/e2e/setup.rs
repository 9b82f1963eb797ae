//! A host's first minute: registering the commands, the portal's switches, and `check`.

use ludo_bot::standin::{Effect, Endpoint, Fault, Permissions};
use serde_json::json;

use crate::support::{Database, Stage, assert_says, served};

const COMMANDS: [&str; 3] = ["ludo", "roll", "move"];

#[tokio::test]
async fn a_wrong_development_server_is_named_and_spends_no_login() {
    let stage = Stage::new(Database::Sqlite).await;
    stage.expect_errors(&[50001]);
    for subcommand in ["run", "check"] {
        let (status, text) = stage.run(&[subcommand], &[("DISCORD_GUILD_ID", "5")]).await;
        assert_eq!(status, 1);
        assert_says(
            &text,
            &["DISCORD_GUILD_ID", "Missing Access", "oauth2/authorize"],
        );
    }
    assert_eq!(stage.discord.identifies(), 0);
}

#[tokio::test]
async fn registration_is_retried_and_the_bot_is_unhealthy_until_it_works() {
    let stage = Stage::new(Database::Sqlite).await;
    let refusal = Effect::Error {
        status: 400,
        code: 50035,
    };
    stage
        .discord
        .inject(Fault::new(refusal).on(Endpoint::SetCommands).times(3));
    let (bot, address) = stage.spawn_monitored(&[]).await;
    served(
        &address,
        "/healthz",
        503,
        "gateway: ok\ndatabase: ok\ncommands: down",
    )
    .await;
    served(&address, "/healthz", 200, "commands: ok").await;
    assert_eq!(stage.discord.commands(stage.table().channel), COMMANDS);
    assert_says(&bot.log(), &["50035: Injected fault"]);
}

#[tokio::test]
async fn commands_that_would_show_twice_are_cleared_or_explained() {
    let stage = Stage::new(Database::Sqlite).await;
    let channel = stage.table().channel;
    let guild = stage.guild.to_string();
    let development = [("DISCORD_GUILD_ID", guild.as_str())];
    stage.start(&development).await.kill().await;
    stage.start(&[]).await.kill().await;
    assert_eq!(stage.discord.commands(channel), COMMANDS);
    assert!(!stage.log().contains("second application"));

    let bot = stage.start(&development).await;
    assert_says(&bot.log(), &["shows twice", "second application"]);
}

#[tokio::test]
async fn an_activitys_entry_point_is_kept() {
    let stage = Stage::new(Database::Sqlite).await;
    stage.discord.set_application_field("flags", json!(1 << 17));
    stage.expect_errors(&[50240]);
    let _bot = stage.start(&[]).await;
    assert_eq!(stage.discord.commands(stage.table().channel), COMMANDS);
}

#[tokio::test]
async fn check_names_each_switch_in_the_portal_that_is_in_the_way() {
    let installs = "integration_types_config";
    let defaults = |scopes, permissions| json!({"0": {"oauth2_install_params": {"scopes": scopes, "permissions": permissions}}});
    for (field, value, expected_status, words) in [
        (
            "interactions_endpoint_url",
            json!("https://example.invalid"),
            1,
            "Interactions Endpoint URL",
        ),
        ("bot_require_code_grant", json!(true), 1, "Code Grant"),
        (installs, json!({"1": {}}), 1, "Guild Install is off"),
        (
            installs,
            defaults(["applications.commands"], "0"),
            0,
            "the scope `bot`",
        ),
        (installs, defaults(["bot"], "3072"), 0, "Attach Files"),
        (installs, defaults(["bot"], "8"), 0, "portal: ok"),
        (installs, json!({"0": {}}), 0, "User Install is off"),
        ("bot_public", json!(false), 0, "Public Bot"),
        ("flags", json!(1 << 19), 0, "privileged intent"),
    ] {
        let stage = Stage::new(Database::Sqlite).await;
        stage.discord.set_application_field(field, value);
        let (status, text) = stage.run(&["check"], &[]).await;
        assert_eq!(status, expected_status, "{text}");
        assert_says(&text, &[words]);
    }
}

#[tokio::test]
async fn start_up_refuses_what_cannot_work_before_any_login() {
    for (field, value, words) in [
        (
            "interactions_endpoint_url",
            json!("https://example.invalid"),
            "Interactions Endpoint URL",
        ),
        (
            "approximate_guild_count",
            json!(2501),
            "SHARD_COUNT=1 is too low",
        ),
    ] {
        let stage = Stage::new(Database::Sqlite).await;
        stage.discord.set_application_field(field, value);
        let (status, text) = stage.run(&[], &[("SHARD_COUNT", "1")]).await;
        assert_eq!(status, 1);
        assert_says(&text, &[words]);
        assert_eq!(stage.discord.identifies(), 0);
    }
}

#[tokio::test]
async fn check_tries_everything_in_a_channel_and_leaves_no_message() {
    let stage = Stage::new(Database::Sqlite).await;
    let guild = stage.discord.add_guild("en-US");
    let table = stage.table_in(guild);
    // The thread cannot be deleted.
    stage.expect_errors(&[50013]);
    let link = format!("https://discord.com/channels/{guild}/{}", table.channel);
    let (status, text) = stage
        .run(&["check", "--channel", &link], &[("SHARD_COUNT", "2")])
        .await;
    println!("{text}");
    assert_eq!(status, 0);
    let steps = [
        "Channel",
        "Commands",
        "Gateway",
        "Lobby",
        "Board",
        "New picture",
        "Thread",
        "Own message on the gateway",
        "Clean-up",
    ];
    for step in steps {
        assert_says(&text, &[&format!("\n{step}: ok")]);
    }
    assert_says(&text, &["archived", "press a button"]);

    let requests = table.requests_from(0);
    let with_picture: Vec<_> = requests
        .iter()
        .filter(|it| it.files == 1)
        .map(|it| it.endpoint)
        .collect();
    assert_eq!(
        with_picture,
        [Endpoint::CreateMessage, Endpoint::EditMessage]
    );
    assert_eq!(stage.discord.commands(table.channel), COMMANDS);
    assert_eq!(stage.discord.identifies(), 1);
    let [thread] = stage.discord.threads(table.channel)[..] else {
        panic!("not one thread")
    };
    assert!(table.messages().is_empty() && stage.discord.messages(thread).is_empty());
}

#[tokio::test]
async fn check_names_each_missing_permission_with_discords_reason() {
    let stage = Stage::new(Database::Sqlite).await;
    stage.expect_errors(&[10003, 50001, 50013]);
    for (missing, step, name) in [
        (Permissions::VIEW_CHANNEL, "Channel", "View Channel"),
        (Permissions::SEND_MESSAGES, "Lobby", "Send Messages in this"),
        (Permissions::ATTACH_FILES, "Board", "Attach Files"),
        (
            Permissions::CREATE_PUBLIC_THREADS,
            "Thread",
            "Create Public Threads",
        ),
        (
            Permissions::SEND_MESSAGES_IN_THREADS,
            "Thread",
            "Send Messages in Threads",
        ),
    ] {
        // Checks in a row would otherwise share one second of the global limit.
        stage.discord.advance(std::time::Duration::from_secs(2));
        let table = stage.table();
        let granted = Permissions::ORDINARY.without(missing);
        stage
            .discord
            .set_app_permissions(table.channel, granted)
            .unwrap();
        let (status, text) = stage
            .run(&["check", "--channel", &table.channel.to_string()], &[])
            .await;
        assert_eq!(status, 1, "{text}");
        let failure = text.lines().find(|line| line.contains("FAILED")).unwrap();
        assert_says(failure, &[&format!("{step}: FAILED"), ": Missing ", name]);
        assert!(table.messages().is_empty());
    }
    let (status, text) = stage.run(&["check", "--channel", "5"], &[]).await;
    assert_eq!(status, 1);
    assert_says(&text, &["Unknown Channel", "Copy Link"]);
}

#[tokio::test]
async fn verify_quotes_only_the_ends_of_a_huge_bad_value() {
    let stage = Stage::new(Database::Sqlite).await;
    let record = json!({"format": 1, "first": "x".repeat(4 << 20)});
    std::fs::write(stage.folder().join("huge.json"), record.to_string()).unwrap();
    let (status, text) = stage.run(&["verify", "huge.json"], &[]).await;
    assert_eq!(status, 1);
    assert!(text.len() < 1000);
    assert_says(&text, &["huge.json", "line 1 column"]);
}
