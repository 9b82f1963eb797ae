//! The routes behind the chat page.

use super::*;

#[tokio::test]
async fn other_sites_are_turned_away() {
    let rig = Rig::new().await;
    let own = rig.discord.url();
    for (header, value, status) in [
        ("origin", own.as_str(), 200),
        ("host", "localhost:8080", 200),
        ("host", "localhost.example", 403),
        ("origin", "http://site.example", 403),
        ("origin", "http://127.0.0.1:1", 403),
        ("origin", "null", 403),
    ] {
        for path in ["/", "/page/view", "/api/v10/gateway"] {
            let request = rig.http.get(format!("{own}{path}")).header(header, value);
            assert_eq!(
                send(request).await.0,
                status,
                "{path} with {header}: {value}"
            );
        }
    }
}

#[tokio::test]
async fn a_private_message_is_in_one_persons_view_only() {
    let rig = Rig::new().await;
    let bob = rig.discord.add_user(User::named("Bob"));
    rig.respond(&rig.ask().await, 4, json!({"content": "psst", "flags": 64}))
        .await;
    for (user, count) in [(rig.ann, 1), (bob, 0)] {
        let view = send(
            rig.http
                .get(format!("{}/page/view?user={user}", rig.discord.url())),
        )
        .await;
        assert_eq!(view.1["messages"].as_array().unwrap().len(), count);
    }
}
