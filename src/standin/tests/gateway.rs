//! Identifying, shards, intents, heartbeats and resuming.

use futures_util::{SinkExt, StreamExt};
use tokio::net::TcpStream;
use tokio_tungstenite::tungstenite::Message as Frame;
use tokio_tungstenite::tungstenite::protocol::CloseFrame;
use tokio_tungstenite::{MaybeTlsStream, WebSocketStream};

use super::*;

const GUILDS: u64 = 1;
const GUILD_MESSAGES: u64 = 1 << 9;

struct Socket(WebSocketStream<MaybeTlsStream<TcpStream>>);

impl Socket {
    async fn send(&mut self, op: u8, data: Value) {
        self.0
            .send(Frame::text(json!({"op": op, "d": data}).to_string()))
            .await
            .unwrap();
    }

    /// The next payload, a close code, or null when the connection is cut.
    async fn next(&mut self) -> Value {
        match self.0.next().await {
            Some(Ok(Frame::Text(text))) => serde_json::from_str(&text).unwrap(),
            Some(Ok(Frame::Close(Some(frame)))) => u16::from(frame.code).into(),
            _ => Value::Null,
        }
    }
}

impl Rig {
    async fn connect(&self) -> Socket {
        let gateway = send(self.request("GET", "/gateway/bot")).await.1;
        let connected = tokio_tungstenite::connect_async(gateway["url"].as_str().unwrap()).await;
        let mut socket = Socket(connected.unwrap().0);
        assert_eq!(socket.next().await["op"], 10);
        socket
    }

    async fn identify(&self, shard: [u32; 2], intents: u64) -> (Socket, Value) {
        let mut socket = self.connect().await;
        socket
            .send(
                2,
                json!({"token": self.discord.token(), "intents": intents, "shard": shard}),
            )
            .await;
        let ready = socket.next().await;
        (socket, ready)
    }

    async fn resume(&self, ready: &Value) -> Socket {
        let mut socket = self.connect().await;
        let token = self.discord.token();
        let session = &ready["d"]["session_id"];
        socket
            .send(
                6,
                json!({"token": token, "session_id": session, "seq": ready["s"]}),
            )
            .await;
        socket
    }
}

#[tokio::test]
async fn a_bad_identify_is_closed_with_its_code() {
    let rig = Rig::new().await;
    let mut socket = rig.connect().await;
    socket
        .send(2, json!({"token": "Bot wrong", "intents": 0}))
        .await;
    assert_eq!(socket.next().await, 4004);
    assert_eq!(rig.identify([2, 2], 0).await.1, 4010);
    assert_eq!(rig.identify([0, 1], 1 << 19).await.1, 4013);
    assert_eq!(rig.identify([0, 1], 1 << 15).await.1, 4014);

    (1..2500).for_each(|_| _ = rig.discord.add_guild("en-US"));
    assert_eq!(rig.identify([0, 1], 0).await.1["t"], "READY");
    rig.discord.add_guild("en-US");
    assert_eq!(rig.identify([0, 1], 0).await.1, 4011);
}

#[tokio::test]
async fn events_reach_every_session_with_their_shard_and_intent() {
    let rig = Rig::new().await;
    let second = rig
        .discord
        .add_channel(rig.discord.add_guild("en-US"), "second");
    let (mut first, _) = rig.identify([0, 2], GUILD_MESSAGES).await;
    let (mut twin, _) = rig.identify([0, 2], GUILD_MESSAGES).await;
    let (mut other_shard, _) = rig.identify([1, 2], GUILD_MESSAGES).await;
    let (mut no_messages, _) = rig.identify([0, 2], GUILDS).await;

    rig.post(json!({"content": "by the bot"})).await;
    rig.discord.say(rig.ann, second, "unreadable").unwrap();
    rig.discord.kick_bot(rig.guild);

    assert_eq!(first.next().await["d"]["content"], "by the bot");
    assert_eq!(twin.next().await["t"], "MESSAGE_CREATE");
    let chat = other_shard.next().await;
    assert_eq!(
        (&chat["d"]["channel_id"], &chat["d"]["content"]),
        (&json!(second), &json!(""))
    );
    assert_eq!(no_messages.next().await["t"], "GUILD_CREATE");
    assert_eq!(no_messages.next().await["t"], "GUILD_DELETE");
}

#[tokio::test]
async fn a_resumed_session_gets_what_it_missed_and_an_invalid_one_does_not() {
    let rig = Rig::new().await;
    let (mut socket, ready) = rig.identify([0, 1], GUILD_MESSAGES).await;
    rig.discord.interrupt_gateway(Interruption::Cut);
    assert_eq!(socket.next().await, Value::Null);
    rig.discord.say(rig.ann, rig.channel, "missed").unwrap();

    let mut socket = rig.resume(&ready).await;
    assert_eq!(socket.next().await["t"], "MESSAGE_CREATE");
    assert_eq!(socket.next().await["t"], "RESUMED");
    rig.discord.interrupt_gateway(Interruption::Invalidate);
    assert_eq!(socket.next().await["op"], 9);
    assert_eq!(rig.resume(&ready).await.next().await["op"], 9);
}

#[tokio::test]
async fn heartbeats_are_acknowledged_and_silence_is_timed_out() {
    let rig = Rig::new().await;
    let (mut socket, _) = rig.identify([0, 1], 0).await;
    socket.send(1, Value::Null).await;
    assert_eq!(socket.next().await["op"], 11);
    tokio::time::pause();
    assert_eq!(socket.next().await, 4009);
}

#[tokio::test]
async fn a_clean_close_is_answered_and_ends_the_session() {
    let rig = Rig::new().await;
    let (mut socket, ready) = rig.identify([0, 1], 0).await;
    let farewell = CloseFrame {
        code: 1000.into(),
        reason: "".into(),
    };
    socket.0.close(Some(farewell)).await.unwrap();
    assert_eq!(socket.next().await, 1000);
    assert_eq!(rig.resume(&ready).await.next().await["op"], 9);
}

#[tokio::test]
async fn a_session_that_was_closed_with_4007_or_4009_is_refused_again() {
    let rig = Rig::new().await;
    for code in [4007, 4009] {
        let (mut socket, ready) = rig.identify([0, 1], 0).await;
        rig.discord.interrupt_gateway(Interruption::Close(code));
        assert_eq!(socket.next().await, code);
        assert_eq!(rig.resume(&ready).await.next().await, code);
    }
}

#[tokio::test]
async fn the_121st_payload_in_a_minute_is_closed_with_4008() {
    let rig = Rig::new().await;
    let mut socket = rig.connect().await;
    for _ in 0..120 {
        socket.send(1, Value::Null).await;
        assert_eq!(socket.next().await["op"], 11);
    }
    socket.send(1, Value::Null).await;
    assert_eq!(socket.next().await, 4008);
}
