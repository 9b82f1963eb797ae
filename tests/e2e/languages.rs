//! Which language a table and a private reply speak.

use ludo_bot::standin::User;

use crate::support::{Database, Stage, answer, assert_says, on_both_databases};

fn has_urdu(text: &str) -> bool {
    text.contains(|letter| ('\u{600}'..='\u{6ff}').contains(&letter))
}

fn has_hindi(text: &str) -> bool {
    text.contains(|letter| ('\u{900}'..='\u{97f}').contains(&letter))
}

#[tokio::test]
async fn a_table_speaks_its_own_language_or_else_the_servers() {
    let (stage, _bot) = Stage::with_bot().await;
    let indian = stage.discord.add_guild("hi");
    let in_hindi = stage.table_in(indian).begin(2, "").await;
    assert!(has_hindi(&in_hindi.board.content), "{in_hindi:#?}");
    let in_urdu = stage.table_in(indian).begin(2, "language:ur").await;
    assert!(
        has_urdu(&in_urdu.board.content) && !has_hindi(&in_urdu.board.content),
        "{in_urdu:#?}"
    );
    assert!(has_urdu(in_urdu.choice().label.as_ref().unwrap()));
    let in_roman = stage.table_in(indian).begin(2, "language:ur-Latn").await;
    assert_says(&in_roman.board.content, &["baari"]);
    assert!(!in_roman.board.content.contains("your turn") && !has_urdu(&in_roman.board.content));
}

#[tokio::test]
async fn a_private_reply_follows_the_persons_locale_unless_that_is_english() {
    let (stage, _bot) = Stage::with_bot().await;
    let table = stage.table();
    let turn = table.begin(2, "language:ur").await;
    let devi = stage.discord.add_user(User {
        locale: "hi".to_owned(),
        ..User::named("Devi")
    });
    let note = async |user| {
        answer(
            stage
                .discord
                .click(user, &turn.board, &turn.choice().custom_id)
                .unwrap(),
        )
        .await
    };
    assert!(has_hindi(&note(devi).await.content));
    assert!(has_urdu(&note(stage.people[3]).await.content));
    let last = table.end_by_leaving(&[turn.player]).await;
    assert!(has_urdu(
        &table.press(turn.player, &last, "dice").await.content
    ));
}

async fn a_chosen_language_is_used_everywhere_until_it_is_forgotten(database: Database) {
    let stage = Stage::new(database).await;
    let mut bot = stage.start(&[]).await;
    let [ann, bob, ..] = stage.people;
    let table = stage.table();
    let in_hindi = stage.table_in(stage.discord.add_guild("hi"));
    let says = async |user, text| in_hindi.command(user, text).await.content.clone();
    table.command(ann, "/ludo language language:hi").await;
    assert!(has_urdu(
        &table
            .command(ann, "/ludo language language:ur")
            .await
            .content
    ));
    table.command(bob, "/ludo language language:en").await;
    assert!(has_urdu(&says(ann, "/roll").await));
    assert!(
        !has_urdu(&table.start("").await.content),
        "a lobby is public"
    );

    bot.kill().await;
    bot = stage.start(&[]).await;
    assert!(has_urdu(&says(ann, "/ludo help").await));
    assert_says(&says(bob, "/ludo help").await, &["How to play"]);

    let question = table.command(ann, "/ludo forget").await;
    table.press(ann, &question, "forget").await;
    assert!(has_hindi(&says(ann, "/ludo help").await));
    bot.kill().await;
    let _bot = stage.start(&[]).await;
    assert!(has_hindi(&says(ann, "/ludo help").await));
    assert_says(&says(bob, "/ludo help").await, &["How to play"]);
    assert!(has_hindi(&says(bob, "/ludo language language:auto").await));
    assert!(has_hindi(&says(bob, "/ludo help").await));
}

on_both_databases!(a_chosen_language_is_used_everywhere_until_it_is_forgotten);
