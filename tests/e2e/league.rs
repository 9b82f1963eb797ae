//! A server's figures and settings, and being forgotten.

use ludo_bot::standin::Permissions;

use crate::support::{Database, Stage, assert_says, board, on_both_databases};

on_both_databases!(a_result_counts_once_in_its_own_server_until_it_is_forgotten);
async fn a_result_counts_once_in_its_own_server_until_it_is_forgotten(database: Database) {
    let stage = Stage::new(database).await;
    let _bot = stage.start(&[]).await;
    let table = stage.table();
    let [ann, bob, ..] = stage.people;
    assert_says(
        &table.command(ann, "/ludo leaderboard").await.content,
        &["nobody"],
    );
    table.begin(2, "").await;
    table.play_until_it_counts().await;
    table.end_by_leaving(&[bob]).await;

    assert_says(
        &table.command(ann, "/ludo stats").await.content,
        &["1 game", "1 now", "1 rated game"],
    );
    assert_says(
        &table.command(ann, "/ludo stats player:@bob").await.content,
        &["1 game", "0 now"],
    );
    let ranking = table.command(ann, "/ludo leaderboard").await;
    let rank = |name: &str, id| {
        ranking
            .content
            .find(name)
            .or(ranking.content.find(&format!("<@{id}>")))
            .unwrap()
    };
    assert!(
        rank("Ann", ann) < rank("Bob", bob) && ranking.pinged.is_empty(),
        "{ranking:#?}"
    );
    let elsewhere = stage.table_in(stage.discord.add_guild("en-US"));
    assert_says(
        &elsewhere.command(ann, "/ludo stats").await.content,
        &["has not finished"],
    );

    let question = table.command(bob, "/ludo forget").await;
    assert_eq!(question.private_to, Some(bob));
    assert!(
        table.verified_record().await.to_string().contains("Bob"),
        "forgotten without confirming"
    );
    assert_says(
        &table.press(bob, &question, "forget").await.content,
        &["deleted"],
    );
    assert_says(
        &table.command(bob, "/ludo stats").await.content,
        &["has not finished"],
    );
    let traces = [
        table.verified_record().await.to_string(),
        table
            .command(ann, "/ludo leaderboard")
            .await
            .content
            .clone(),
        table.command(ann, "/ludo review").await.content.clone(),
        table.command(ann, "/ludo board").await.content.clone(),
    ];
    for text in traces {
        assert!(
            !text.contains("Bob") && !text.contains(&bob.to_string()),
            "{text}"
        );
    }
}

on_both_databases!(a_manager_sets_the_servers_defaults_and_nobody_else_can);
async fn a_manager_sets_the_servers_defaults_and_nobody_else_can(database: Database) {
    let stage = Stage::new(database).await;
    let mut bot = stage.start(&[]).await;
    let table = stage.table();
    let di = stage.people[3];
    let grant = |permissions| {
        stage
            .discord
            .set_member_permissions(stage.guild, di, permissions)
            .unwrap()
    };
    table
        .refuses(di, "/ludo settings", &["Manage Server"])
        .await;
    grant(Permissions::ORDINARY | Permissions::MANAGE_SERVER);
    let panel = table
        .choose(di, &*table.command(di, "/ludo settings").await, &["Master"])
        .await;
    let panel = table.press_labelled(di, &panel, "Hints").await;
    grant(Permissions::ORDINARY);
    assert_says(
        &table.choose(di, &panel, &["Quick"]).await.content,
        &["Manage Server"],
    );

    bot.kill().await;
    let _bot = stage.start(&[]).await;
    assert_says(&table.start("computers:1").await.content, &["Master"]);
    table.command(stage.people[0], "/ludo begin").await;
    table
        .refuses(
            table.turn().await.player,
            "/ludo hint",
            &["does not allow hints"],
        )
        .await;
}

#[tokio::test]
async fn a_moderator_stops_a_game_that_then_counts_for_nothing() {
    let (stage, _bot) = Stage::with_bot().await;
    let table = stage.table();
    let [ann, _, _, di] = stage.people;
    table.begin(2, "").await;
    table.refuses(di, "/ludo stop", &["not in this game"]).await;
    let moderator = Permissions::ORDINARY | Permissions::MANAGE_MESSAGES;
    stage
        .discord
        .set_member_permissions(stage.guild, di, moderator)
        .unwrap();
    table.command(di, "/ludo stop").await;
    table.last_board().await;
    assert_says(
        &table.command(ann, "/ludo stats").await.content,
        &["has not finished"],
    );
}

#[tokio::test]
async fn a_manager_takes_a_member_off_the_leaderboard_and_ends_the_season() {
    let (stage, _bot) = Stage::with_bot().await;
    let table = stage.table();
    let [ann, bob, _, di] = stage.people;
    table.begin(2, "").await;
    table.play_until_it_counts().await;
    table.end_by_leaving(&[bob]).await;
    table
        .refuses(di, "/ludo league new_season:true", &["Manage Server"])
        .await;
    let manager = Permissions::ORDINARY | Permissions::MANAGE_SERVER;
    stage
        .discord
        .set_member_permissions(stage.guild, di, manager)
        .unwrap();
    table.refuses(di, "/ludo league", &["one option"]).await;
    table
        .refuses(di, "/ludo league remove:@cy", &["not on"])
        .await;
    let ranking = async || {
        table
            .command(ann, "/ludo leaderboard")
            .await
            .content
            .clone()
    };

    let question = table.command(di, "/ludo league remove:@bob").await;
    assert!(
        ranking().await.contains("Bob"),
        "removed without confirming"
    );
    table.press(di, &question, "unrank").await;
    assert!(!ranking().await.contains("Bob"));

    let question = table.command(di, "/ludo league new_season:true").await;
    table.press(di, &question, "season").await;
    // Nobody plays in the second, so the first's podium stays in view.
    let question = table.command(di, "/ludo league new_season:true").await;
    table.press(di, &question, "season").await;
    for ended in ["season 1 has ended", "season 2 has ended"] {
        let announced = |_: &_| {
            table
                .messages()
                .into_iter()
                .find(|it| it.content.contains(ended))
        };
        let news = stage.until(ended, announced).await;
        assert_eq!(news.private_to, None);
        assert_says(&news.content, &["Season 1: 🥇 Ann"]);
    }
    assert_says(
        &ranking().await,
        &["nobody has a rating", "Season 1: 🥇 Ann"],
    );
    assert_says(
        &table.command(ann, "/ludo stats").await.content,
        &["1 game"],
    );
}

#[tokio::test]
async fn forbidding_hints_reaches_a_lobby_that_is_already_open() {
    let (stage, _bot) = Stage::with_bot().await;
    let table = stage.table();
    let [ann, .., di] = stage.people;
    let lobby = table.start("computers:1").await;
    let manager = Permissions::ORDINARY | Permissions::MANAGE_SERVER;
    stage
        .discord
        .set_member_permissions(stage.guild, di, manager)
        .unwrap();
    table.command(di, "/ludo settings hints:false").await;
    table.press(ann, &lobby, "begin").await;
    assert!(!board::offers(
        &table.play_to_a_choice().await.board,
        "hint"
    ));
    table
        .refuses(ann, "/ludo hint", &["does not allow hints"])
        .await;
}
