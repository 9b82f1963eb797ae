//! Limits, attachments, mentions and permissions on the channel routes.

use super::*;

fn with_field(mut component: Value, field: &str, length: usize) -> Value {
    component[field] = text(length).into();
    json!({"components": [row([component])]})
}

#[tokio::test]
async fn each_limit_admits_its_boundary_and_refuses_one_more() {
    type Body = fn(usize) -> Value;
    let cases: [(usize, Body); 10] = [
        (2000, |n| json!({"content": text(n)})),
        (
            6000,
            |n| json!({"embeds": [{"description": text(3000)}, {"description": text(n - 3000)}]}),
        ),
        (10, |n| json!({"embeds": vec![json!({"title": "x"}); n]})),
        (25, |n| json!({"content": "x", "nonce": text(n)})),
        (
            5,
            |n| json!({"components": (0..n).map(|id| row([button(&id.to_string())])).collect::<Value>()}),
        ),
        (
            5,
            |n| json!({"components": [row((0..n).map(|id| button(&id.to_string())))]}),
        ),
        (80, |n| with_field(button("a"), "label", n)),
        (100, |n| with_field(button("a"), "custom_id", n)),
        (150, |n| with_field(menu(1, 1), "placeholder", n)),
        (25, |n| json!({"components": [row([menu(n, 1)])]})),
    ];
    let rig = Rig::new().await;
    for (limit, body) in cases {
        assert_eq!(rig.post(body(limit)).await.code(), OK, "{}", body(limit));
        assert_eq!(
            rig.post(body(limit + 1)).await.code(),
            BAD_FORM,
            "{}",
            body(limit + 1)
        );
    }
}

#[tokio::test]
async fn ill_formed_components_and_empty_messages_are_refused() {
    let rig = Rig::new().await;
    for rows in [
        json!([row([button("same")]), row([button("same")])]),
        json!([row([button("")])]),
        json!([row([])]),
        json!([row([menu(2, 1), button("a")])]),
        json!([row([menu(2, 3)])]),
        json!([row([json!({"type": 2, "style": 1, "custom_id": "a"})])]),
        json!([row([
            json!({"type": 2, "style": 5, "label": "a", "custom_id": "a"})
        ])]),
    ] {
        assert_eq!(
            rig.post(json!({"components": rows})).await.code(),
            BAD_FORM,
            "{rows}"
        );
    }
    assert_eq!(rig.post(json!({"content": " "})).await.code(), 50006);
    assert!(rig.discord.messages(rig.channel).is_empty());
}

#[tokio::test]
async fn files_are_appended_unless_a_list_says_which_stay() {
    let rig = Rig::new().await;
    rig.upload(
        "POST",
        &rig.messages_path(),
        json!({"content": "x"}),
        b"one",
    )
    .await;
    let path = format!("{}/{}", rig.messages_path(), rig.last_message().id);
    let files = || {
        rig.last_message()
            .attachments
            .iter()
            .map(|it| it.bytes.to_vec())
            .collect::<Vec<_>>()
    };

    rig.upload("PATCH", &path, json!({}), b"two").await;
    rig.call("PATCH", &path, json!({"content": "y"})).await;
    assert_eq!(files(), [b"one", b"two"]);

    let kept = rig.last_message().attachments[1].id;
    rig.upload(
        "PATCH",
        &path,
        json!({"attachments": [{"id": kept}, {"id": 0}]}),
        b"new",
    )
    .await;
    assert_eq!(files(), [b"two", b"new"]);

    assert_eq!(
        rig.call("PATCH", &path, json!({"attachments": [{"id": 0}]}))
            .await
            .code(),
        BAD_FORM
    );
    rig.call("PATCH", &path, json!({"attachments": []})).await;
    assert!(files().is_empty());
}

#[tokio::test]
async fn files_and_their_alt_text_have_limits() {
    let rig = Rig::with(Config {
        attachment_size_limit: 4,
        ..Config::default()
    })
    .await;
    let alt = |length| json!({"attachments": [{"id": "0", "description": text(length)}]});
    let path = rig.messages_path();
    assert_eq!(
        rig.upload("POST", &path, alt(1024), b"1234").await.code(),
        OK
    );
    assert_eq!(
        rig.upload("POST", &path, alt(1025), b"1234").await.code(),
        BAD_FORM
    );
    assert_eq!(
        rig.upload("POST", &path, alt(1024), b"12345").await.code(),
        40005
    );
    assert_eq!(
        rig.last_message().attachments[0].description,
        Some(text(1024))
    );
}

#[tokio::test]
async fn only_new_messages_ping_and_only_whom_they_allow() {
    let rig = Rig::new().await;
    let ann = rig.ann;
    let bob = rig.discord.add_user(User::named("Bob"));
    let content = format!("<@{ann}> <@{bob}> @everyone");
    for (allowed, pinged, group) in [
        (Value::Null, vec![ann, bob], true),
        (json!({"users": [bob]}), vec![bob], false),
        (json!({"parse": []}), vec![], false),
    ] {
        rig.post(json!({"content": content, "allowed_mentions": allowed}))
            .await;
        assert_eq!(
            (&rig.last_message().pinged, rig.last_message().pinged_group),
            (&pinged, group)
        );
    }
    let path = format!("{}/{}", rig.messages_path(), rig.last_message().id);
    assert_eq!(
        rig.call("PATCH", &path, json!({"content": content}))
            .await
            .code(),
        OK
    );
    assert!(rig.last_message().pinged.is_empty());

    let both =
        json!({"content": content, "allowed_mentions": {"parse": ["users"], "users": [bob]}});
    assert_eq!(rig.post(both).await.code(), BAD_FORM);
}

#[tokio::test]
async fn an_enforced_nonce_returns_the_first_message_for_a_while() {
    let rig = Rig::new().await;
    let post = async |enforce: bool| {
        rig.post(json!({"content": "x", "nonce": "n", "enforce_nonce": enforce}))
            .await
            .1["id"]
            .clone()
    };
    let first = post(true).await;
    assert_eq!(post(true).await, first);
    assert_ne!(post(false).await, first);
    rig.discord
        .advance(limits::NONCE_LIFE + Duration::from_secs(1));
    assert_ne!(post(true).await, first);
}

#[tokio::test]
async fn missing_permissions_and_missing_things_have_their_codes() {
    let rig = Rig::new().await;
    let post = async || {
        rig.upload("POST", &rig.messages_path(), json!({}), b"x")
            .await
            .code()
    };
    for (lacking, code) in [
        (Permissions::VIEW_CHANNEL, 50001),
        (Permissions::SEND_MESSAGES, 50013),
        (Permissions::ATTACH_FILES, 50013),
        (Permissions::SEND_MESSAGES_IN_THREADS, OK),
    ] {
        rig.discord
            .set_app_permissions(rig.channel, Permissions::ORDINARY.without(lacking))
            .unwrap();
        assert_eq!(post().await, code);
    }
    let path = format!("{}/{}", rig.messages_path(), rig.last_message().id);
    assert_eq!(rig.call("DELETE", &path, Value::Null).await.0, 204);
    assert_eq!(rig.call("PATCH", &path, json!({})).await.code(), 10008);
    rig.discord.kick_bot(rig.guild);
    assert_eq!(post().await, 50001);
    rig.discord.delete_channel(rig.channel).unwrap();
    assert_eq!(post().await, 10003);
}

#[tokio::test]
async fn an_archived_thread_refuses_edits_until_a_message_reopens_it() {
    let mut rig = Rig::new().await;
    let new = json!({"name": "side", "type": 11});
    rig.call("POST", &format!("/channels/{}/threads", rig.channel), new)
        .await;
    rig.channel = rig.discord.threads(rig.channel)[0];
    rig.post(json!({"content": "x"})).await;
    let path = format!("{}/{}", rig.messages_path(), rig.last_message().id);
    let edit = async || {
        rig.call("PATCH", &path, json!({"content": "y"}))
            .await
            .code()
    };

    rig.discord.archive(rig.channel, false).unwrap();
    assert_eq!(edit().await, 50083);
    rig.post(json!({"content": "x"})).await;
    assert_eq!(edit().await, OK);
    rig.discord.archive(rig.channel, true).unwrap();
    assert_eq!(edit().await, 160005);
    assert_eq!(rig.post(json!({"content": "x"})).await.code(), 160005);
}

#[tokio::test]
async fn a_lean_standin_keeps_no_bytes_no_log_and_few_messages() {
    let lean = Config {
        keep_files: false,
        keep_history: false,
        keep_requests: false,
        ..Config::default()
    };
    let rig = Rig::with(lean).await;
    for _ in 0..20 {
        rig.upload("POST", &rig.messages_path(), json!({}), b"file")
            .await;
    }
    let file = &rig.last_message().attachments[0];
    assert_eq!((file.size, file.bytes.len()), (4, 0));
    assert_eq!(
        (
            rig.discord.messages(rig.channel).len(),
            rig.discord.request_count()
        ),
        (8, 0)
    );
}
