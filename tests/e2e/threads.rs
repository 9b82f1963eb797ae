//! A thread that cannot be opened: each cause is named, and no empty thread is left.

use std::time::Duration;

use ludo_bot::standin::{Effect, Endpoint, Fault, Permissions};

use crate::support::{Stage, assert_says, board};

#[tokio::test]
async fn each_cause_is_named_and_the_button_can_be_pressed_again() {
    let (stage, _bot) = Stage::with_bot().await;
    let table = stage.table();
    let cy = stage.people[2];
    table.begin(2, "").await;
    let offer = table.command(cy, "/ludo start").await;
    let error = |status, code| Effect::Error { status, code };
    let limit = Effect::RateLimit {
        retry_after: Duration::from_millis(200),
        global: false,
    };
    for (effect, words) in [
        (error(400, 160_006), "as many active threads"),
        (error(400, 200_001), "AutoMod"),
        (error(400, 50024), "refused"),
        (error(503, 0), "did not answer"),
        (limit, "Try again in 1 s"),
    ] {
        let fault = Fault::new(effect).on(Endpoint::CreateThread);
        stage.discord.inject(fault);
        assert_says(&table.press(cy, &offer, "thread").await.content, &[words]);
    }
    let permissions = Permissions::ORDINARY.without(Permissions::SEND_MESSAGES_IN_THREADS);
    let allowed = stage
        .discord
        .set_app_permissions(table.channel, permissions);
    allowed.unwrap();
    let note = table.press(cy, &offer, "thread").await;
    assert_says(&note.content, &["Send Messages in Threads"]);
    assert_eq!(stage.discord.threads(table.channel), []);
}

#[tokio::test]
async fn a_thread_whose_answer_was_lost_is_found_and_used() {
    let (stage, _bot) = Stage::with_bot().await;
    let table = stage.table();
    let cy = stage.people[2];
    table.begin(2, "").await;
    let older = stage.discord.add_thread(table.channel, "older").unwrap();
    let offer = table.command(cy, "/ludo start").await;
    let fault = Fault::new(Effect::LoseResponse).on(Endpoint::CreateThread);
    stage.discord.inject(fault);
    let done = table.press(cy, &offer, "thread").await;

    let [first, thread] = stage.discord.threads(table.channel)[..] else {
        panic!("not one new thread")
    };
    assert_eq!(first, older);
    assert_says(&done.content, &[&format!("<#{thread}>")]);
    let in_thread = stage.table_at(thread);
    in_thread
        .shows("the lobby", |it| board::offers(it, "join"))
        .await;
}
