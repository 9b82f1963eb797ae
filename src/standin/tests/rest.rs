//! The token, the global rate limit and injected faults.

use super::*;

#[tokio::test]
async fn only_the_bot_token_is_accepted() {
    let rig = Rig::new().await;
    let url = format!("{}/api/v10/users/@me", rig.discord.url());
    assert_eq!(send(rig.http.get(&url)).await.0, 401);
    assert_eq!(
        send(rig.http.get(&url).header("authorization", "Bot wrong"))
            .await
            .0,
        401
    );
    assert_eq!(send(rig.request("GET", "/users/@me")).await.1["bot"], true);
}

#[test]
fn the_fifty_first_request_in_a_second_is_told_how_long_to_wait() {
    let mut limit = super::super::rest::GlobalLimit::default();
    let at = Duration::from_millis;
    assert!((0..50).all(|_| limit.admit(at(0)).is_ok()));
    let refusal = error::ApiError::RateLimited {
        retry_after: at(250),
        global: true,
    };
    assert_eq!(limit.admit(at(750)), Err(refusal));
    assert_eq!(limit.admit(at(1000)), Ok(()));
}

#[tokio::test]
async fn the_global_limit_spares_interactions() {
    let rig = Rig::new().await;
    let far_ahead = rig.discord.shared.world().clock.now() + Duration::from_secs(60);
    while rig
        .discord
        .shared
        .world()
        .global_limit
        .admit(far_ahead)
        .is_ok()
    {}

    let response = rig.request("GET", "/users/@me").send().await.unwrap();
    assert_eq!(response.status(), 429);
    assert_eq!(response.headers()["x-ratelimit-global"], "true");
    assert!(response.headers().contains_key("retry-after"));
    assert_eq!(
        rig.call("POST", "/interactions/1/token/callback", json!({}))
            .await
            .code(),
        10062
    );
}

#[tokio::test]
async fn faults_meet_only_the_requests_that_they_name() {
    let rig = Rig::new().await;
    let post = async || rig.post(json!({"content": "x"})).await;
    let elsewhere = rig.discord.add_channel(rig.guild, "other");
    rig.discord
        .inject(Fault::new(Effect::Hang).in_channel(elsewhere));
    rig.discord
        .inject(Fault::new(Effect::Hang).on(Endpoint::EditMessage));
    rig.discord.inject(
        Fault::new(Effect::Error {
            status: 400,
            code: 200_000,
        })
        .times(2),
    );
    rig.discord.inject(Fault::new(Effect::LoseResponse));
    let retry_after = Duration::from_millis(1500);
    rig.discord.inject(Fault::new(Effect::RateLimit {
        retry_after,
        global: false,
    }));

    assert_eq!([post().await.code(), post().await.code()], [200_000; 2]);
    assert!(rig.discord.messages(rig.channel).is_empty());
    assert_eq!(post().await.0, 502);
    assert_eq!(rig.discord.messages(rig.channel).len(), 1);
    assert_eq!(post().await.1["retry_after"], 1.5);
    assert_eq!(post().await.code(), OK);

    rig.discord.inject(Fault::new(Effect::Hang));
    tokio::select! {
        answer = post() => panic!("answered with {answer:?}"),
        () = rig.discord.wait_for(|discord| (discord.request_count() == 6).then_some(())) => {}
    }
    let statuses: Vec<_> = rig
        .discord
        .requests_from(0)
        .iter()
        .map(|request| request.status)
        .collect();
    assert_eq!(statuses, [400, 400, 502, 429, 200, 0]);
}
