//! First responses, deferral, follow-ups and their time limits.

use super::*;
use crate::standin::clock::created_at;

impl Rig {
    pub async fn ask(&self) -> Interaction {
        self.register(json!([{"name": "ask", "description": "Asks"}]))
            .await;
        self.discord
            .command(self.ann, self.channel, "/ask")
            .unwrap()
    }

    async fn press(&self) -> Interaction {
        self.post(json!({"content": "old", "components": [row([button("a")])]}))
            .await;
        self.discord
            .click(self.ann, &self.last_message(), "a")
            .unwrap()
    }

    pub async fn respond(&self, to: &Interaction, kind: u8, data: Value) -> Answer {
        self.call("POST", &callback(to), json!({"type": kind, "data": data}))
            .await
    }
}

fn callback(interaction: &Interaction) -> String {
    format!(
        "/interactions/{0}/{INTERACTION_TOKEN_PREFIX}{0}/callback",
        interaction.id()
    )
}

fn webhook(interaction: &Interaction) -> String {
    format!(
        "/webhooks/{BOT}/{INTERACTION_TOKEN_PREFIX}{}",
        interaction.id()
    )
}

fn original(interaction: &Interaction) -> String {
    format!("{}/messages/@original", webhook(interaction))
}

fn saying(content: &str) -> Value {
    json!({"content": content})
}

/// Leaves room for the real time that passes on a busy machine.
const MARGIN: Duration = Duration::from_secs(2);

#[tokio::test]
async fn the_first_response_is_due_in_three_seconds() {
    let rig = Rig::new().await;
    let prompt = rig.ask().await;
    let late = rig.ask().await;
    rig.discord.advance(Duration::from_secs(3) - MARGIN);
    assert_eq!(rig.respond(&prompt, 4, saying("x")).await.0, 204);
    rig.discord.advance(MARGIN);
    assert_eq!(rig.respond(&late, 4, saying("x")).await.code(), 10062);
    assert_eq!(
        rig.call("POST", &webhook(&late), saying("x")).await.code(),
        10015
    );
}

#[tokio::test]
async fn there_is_one_first_response_and_a_refused_one_does_not_count() {
    let rig = Rig::new().await;
    let mut asked = rig.ask().await;
    assert_eq!(
        rig.respond(&asked, 7, saying("not a click")).await.code(),
        BAD_FORM
    );
    assert_eq!(rig.respond(&asked, 4, saying("first")).await.code(), OK);
    assert_eq!(rig.respond(&asked, 4, saying("second")).await.code(), 40060);
    assert_eq!(
        asked.response().await.unwrap().message.unwrap().content,
        "first"
    );
}

#[tokio::test]
async fn a_token_serves_for_fifteen_minutes() {
    let rig = Rig::new().await;
    let asked = rig.ask().await;
    rig.respond(&asked, 4, saying("x")).await;
    rig.discord.advance(Duration::from_secs(15 * 60) - MARGIN);
    assert_eq!(
        rig.call("PATCH", &original(&asked), saying("y"))
            .await
            .code(),
        OK
    );
    rig.discord.advance(MARGIN);
    assert_eq!(
        rig.call("PATCH", &original(&asked), saying("z"))
            .await
            .code(),
        50027
    );
    assert_eq!(
        rig.call("POST", &webhook(&asked), saying("z")).await.code(),
        50027
    );
}

#[tokio::test]
async fn where_the_bot_is_not_there_are_only_tokens_with_five_follow_ups() {
    let rig = Rig::new().await;
    let other_server = rig.discord.add_guild_without_bot("en-US");
    let channels = [
        rig.discord.add_group_dm("friends"),
        rig.discord.add_channel(other_server, "general"),
    ];
    let command = |types: Value| json!([{"name": "ask", "description": "Asks", "integration_types": types, "contexts": [0, 2]}]);
    assert_eq!(rig.register(command(json!([0]))).await.code(), BAD_FORM);
    assert_eq!(rig.register(command(json!([0, 1]))).await.code(), OK);
    let ask = |channel| rig.discord.command(rig.ann, channel, "/ask");
    assert!(channels.into_iter().all(|channel| ask(channel).is_err()));
    rig.discord.install_to(rig.ann);
    for channel in channels {
        let asked = ask(channel).unwrap();
        rig.respond(&asked, 4, saying("x")).await;
        for code in [OK, OK, OK, OK, OK, 40094] {
            assert_eq!(
                rig.call("POST", &webhook(&asked), saying("x")).await.code(),
                code
            );
        }
        assert_eq!(
            rig.call("PATCH", &original(&asked), saying("y"))
                .await
                .code(),
            OK
        );
        let by_channel = format!("/channels/{channel}/messages");
        assert_eq!(
            rig.call("POST", &by_channel, saying("x")).await.code(),
            50001
        );
    }

    let withheld = Permissions::ORDINARY.without(Permissions::USE_EXTERNAL_APPS);
    rig.discord
        .set_member_permissions(other_server, rig.ann, withheld)
        .unwrap();
    let mut asked = ask(channels[1]).unwrap();
    rig.respond(&asked, 4, saying("x")).await;
    let reply = asked.response().await.unwrap().message.unwrap();
    assert_eq!(reply.private_to, Some(rig.ann));

    rig.discord
        .set_application_field("integration_types_config", json!({"0": {}}));
    assert_eq!(rig.register(command(json!([0, 1]))).await.code(), BAD_FORM);
}

#[tokio::test]
async fn a_deferred_message_is_filled_by_an_edit_and_keeps_its_audience_and_pings_nobody() {
    let rig = Rig::new().await;
    let asked = rig.ask().await;
    rig.respond(&asked, 5, Value::Null).await;
    assert!(rig.last_message().loading);
    let private = json!({"content": format!("<@{}>", rig.ann), "flags": 64});
    let too_soon = rig.call("POST", &webhook(&asked), private.clone()).await;
    assert_eq!(too_soon.code(), BAD_FORM);
    let original = format!("{}/messages/@original", webhook(&asked));
    rig.call("PATCH", &original, private.clone()).await;
    rig.call("POST", &webhook(&asked), private).await;

    let [filled, follow_up] = &rig.discord.messages(rig.channel)[..] else {
        panic!("two messages")
    };
    assert_eq!(
        (filled.loading, filled.private_to, filled.pinged.len()),
        (false, None, 0)
    );
    assert_eq!(follow_up.private_to, Some(rig.ann));
    let by_channel = format!("{}/{}", rig.messages_path(), follow_up.id);
    assert_eq!(
        rig.call("PATCH", &by_channel, saying("x")).await.code(),
        10008
    );
    let by_token = format!("{}/messages/{}", webhook(&asked), follow_up.id);
    assert_eq!(rig.call("PATCH", &by_token, saying("x")).await.code(), OK);
}

#[tokio::test]
async fn after_an_update_the_original_is_the_clicked_message() {
    let rig = Rig::new().await;
    for (callback, kind) in [(6, ReplyKind::DeferredUpdate), (7, ReplyKind::Update)] {
        let mut pressed = rig.press().await;
        let clicked = rig.last_message().id;
        rig.respond(&pressed, callback, json!({})).await;
        assert_eq!(pressed.response().await.unwrap().kind, kind);
        assert_eq!(
            rig.call("GET", &original(&pressed), Value::Null).await.1["id"],
            json!(clicked)
        );
        rig.call("PATCH", &original(&pressed), saying("new")).await;
        assert_eq!(
            pressed.next_reply().await.unwrap().message.unwrap().content,
            "new"
        );
        rig.call("DELETE", &original(&pressed), Value::Null).await;
        assert!(rig.discord.message(rig.channel, clicked).is_none());
    }
}

#[tokio::test]
async fn a_callback_returns_its_message_when_asked() {
    let rig = Rig::new().await;
    let path = format!("{}?&with_response=true", callback(&rig.ask().await));
    let answer = rig
        .call("POST", &path, json!({"type": 4, "data": saying("x")}))
        .await;
    assert_eq!(
        answer.1["resource"]["message"]["id"],
        json!(rig.last_message().id)
    );
}

#[tokio::test]
async fn only_ids_show_the_second_that_a_scripted_person_takes_over_each_press() {
    let rig = Rig::new().await;
    let first = rig.press().await;
    let message = rig.last_message();
    let since_first = |it: &Interaction| created_at(it.id()) - created_at(first.id());
    for count in 1..=10 {
        let next = rig.discord.click(rig.ann, &message, "a").unwrap();
        assert!(since_first(&next) >= Duration::from_secs(count));
    }
    assert_eq!(rig.respond(&first, 6, json!({})).await.0, 204);

    let gap = Duration::from_millis(150);
    let [one, two] = [(); 2].map(|()| {
        rig.discord
            .tap_after(&first, gap, rig.ann, &message, "a")
            .unwrap()
    });
    assert_eq!([since_first(&one), since_first(&two)], [gap; 2]);
    assert_ne!(one.id(), two.id());
    rig.discord.advance(Duration::from_secs(3));
    assert_eq!(rig.respond(&one, 6, json!({})).await.code(), 10062);
}

#[tokio::test]
async fn people_can_use_only_what_a_message_offers() {
    let rig = Rig::new().await;
    let mut disabled = button("off");
    disabled["disabled"] = true.into();
    rig.post(json!({"components": [row([disabled]), row([menu(3, 2)])]}))
        .await;
    let message = rig.last_message();
    let works = |id, values: &[&str]| rig.discord.choose(rig.ann, &message, id, values).is_ok();
    assert!(works("menu", &["0", "2"]));
    assert!(!works("menu", &[]) && !works("menu", &["0", "1", "2"]) && !works("menu", &["3"]));
    assert!(!works("off", &[]) && !works("absent", &[]));
}
