//! Tables in threads, for those whom the channel's own has no room for.

use std::time::Duration;

use ludo_bot::standin::{Effect, Endpoint, Fault, Permissions, User};

use crate::support::{Stage, Table, assert_says, board, is_full};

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

#[tokio::test]
async fn five_more_people_fill_one_thread_before_opening_a_second_even_across_a_restart() {
    let (stage, mut bot) = Stage::with_bot().await;
    let table = stage.table();
    table.begin(4, "").await;
    let people =
        ["Eve", "Fay", "Gus", "Hal", "Ivy"].map(|name| stage.discord.add_user(User::named(name)));
    let take_the_offer = async |person| {
        let offer = table.command(person, "/ludo start").await;
        table.press(person, &offer, "thread").await.content.clone()
    };
    take_the_offer(people[0]).await;
    let [first] = stage.discord.threads(table.channel)[..] else {
        panic!("not one thread")
    };
    let in_thread = stage.table_at(first);
    let lobby = in_thread
        .shows("the lobby", |it| board::offers(it, "join"))
        .await;
    assert_eq!(lobby.pinged, [people[0]]);
    bot.kill().await;

    let _bot = stage.start(&[]).await;
    let notes = tokio::join!(
        take_the_offer(people[1]),
        take_the_offer(people[2]),
        take_the_offer(people[3])
    );
    for note in [notes.0, notes.1, notes.2, take_the_offer(people[0]).await] {
        assert_says(&note, &[&format!("<#{first}>")]);
    }
    let full = in_thread.shows("a full lobby", |it| is_full(it)).await;
    assert_says(&full.content, &["Eve", "Fay", "Gus", "Hal"]);
    take_the_offer(people[4]).await;

    let requests = stage.discord.requests_from(0);
    let created = requests
        .iter()
        .filter(|it| it.endpoint == Endpoint::CreateThread);
    let names: Vec<_> = created
        .map(|it| it.json["name"].as_str().unwrap())
        .collect();
    assert_eq!(names, ["Ludo 2 · Eve", "Ludo 3 · Ivy"]);
    let second = stage.discord.threads(table.channel)[1];
    signposted(table, &format!("Eve opened <#{first}> · no free seats")).await;
    signposted(table, &format!("Ivy opened <#{second}> · 3 free seats")).await;
    let is_tidy = |_: &_| {
        table
            .messages()
            .iter()
            .all(|it| it.notice.is_none())
            .then_some(())
    };
    stage.until("Discord's notices to go", is_tidy).await;
    let messages = table.messages();
    assert_eq!(
        messages
            .iter()
            .filter(|it| it.content.contains("free seats"))
            .count(),
        2
    );
}

async fn signposted(table: Table<'_>, words: &str) {
    let says = |_: &_| {
        table
            .messages()
            .into_iter()
            .find(|it| it.content.contains(words))
    };
    table.stage.until(words, says).await;
}

#[tokio::test]
async fn a_latecomer_is_seated_at_a_rematch_in_a_thread() {
    let (stage, _bot) = Stage::with_bot().await;
    let table = stage.table();
    table.begin(2, "").await;
    let [eve, fay, gus, _] = table.with_new_people().people;
    let take_the_offer = async |person| {
        let offer = table.command(person, "/ludo start").await;
        table.press(person, &offer, "thread").await;
    };
    take_the_offer(eve).await;
    take_the_offer(fay).await;
    signposted(table, "2 free seats").await;
    let thread = stage.table_at(stage.discord.threads(table.channel)[0]);
    thread.command(eve, "/ludo begin").await;
    signposted(table, "A game began in").await;
    let result = thread.end_by_leaving(&[fay]).await;
    thread.press(eve, &result, "rematch").await;
    signposted(table, "Eve called a rematch").await;
    take_the_offer(gus).await;
    thread
        .shows("the latecomer", |it| it.content.contains("Gus"))
        .await;
    assert_eq!(stage.discord.threads(table.channel).len(), 1);
}
