//! The real connection and supervisor against the stand-in's gateway, in memory and on paused time.

use std::time::Duration;

use parking_lot::Mutex;
use tokio::io::DuplexStream;
use tokio::sync::Notify;
use tokio::task::JoinHandle;
use tokio::time::sleep;
use tokio_tungstenite::{WebSocketStream, client_async, tungstenite};

use super::*;
use crate::discord::api::GatewayAdvice;
use crate::standin::{self, Config, GatewayCounts, GatewayFault, Interruption, Standin, User};

struct InMemory {
    discord: Standin,
    token: String,
}

impl Uplink for InMemory {
    type Stream = DuplexStream;

    fn token(&self) -> &str {
        &self.token
    }

    async fn advice(&self) -> Result<GatewayAdvice, ApiError> {
        Ok(serde_json::from_value(self.discord.gateway_advice()).unwrap())
    }

    fn allows(&self, _: &str) -> bool {
        true
    }

    async fn connect(&self, url: &str) -> tungstenite::Result<WebSocketStream<DuplexStream>> {
        assert!(url.ends_with("/?v=10&encoding=json"), "{url}");
        Ok(client_async(url, self.discord.connect_in_memory()).await?.0)
    }
}

/// What the listener has been told.
#[derive(Default)]
struct Told {
    /// While the shard is connected.
    probe: Option<Arc<Notify>>,
    disconnections: u32,
    heard: u32,
    messages: u32,
}

/// One shard, and a channel on it.
struct Rig {
    discord: Standin,
    guild: standin::GuildId,
    channel: standin::ChannelId,
    ann: standin::UserId,
    told: Arc<Mutex<Told>>,
    stop: CancellationToken,
    running: JoinHandle<Result<(), ApiError>>,
}

impl Rig {
    async fn start(fault: Option<GatewayFault>) -> Self {
        let discord = Standin::start(Config::default()).await.unwrap();
        discord.set_gateway_fault(fault);
        let guild = discord.add_guild("en-US");
        let told = Arc::<Mutex<Told>>::default();
        let listener = {
            let told = told.clone();
            move |event| match (event, &mut *told.lock()) {
                (GatewayEvent::Connected(_, probe), told) => told.probe = Some(probe),
                (GatewayEvent::Disconnected(_), told) => {
                    told.probe = None;
                    told.disconnections += 1;
                }
                (GatewayEvent::Heard(_), told) => told.heard += 1,
                (GatewayEvent::Posted(..), told) => told.messages += 1,
                _ => {}
            }
        };
        let uplink = Arc::new(InMemory {
            discord: discord.clone(),
            token: discord.token(),
        });
        let stop = CancellationToken::new();
        Self {
            running: tokio::spawn(run(uplink, 0..=0, 1, stop.clone(), listener)),
            channel: discord.add_channel(guild, "general"),
            ann: discord.add_user(User::named("Ann")),
            discord,
            guild,
            told,
            stop,
        }
    }

    /// Has served long enough to count as stable, and has just had a heartbeat answered, so that
    /// the next is a whole interval away.
    async fn connected() -> Self {
        let rig = Self::start(None).await;
        pass(61.0).await;
        rig.discord.request_heartbeats();
        pass(0.01).await;
        assert!(rig.is_up());
        rig
    }

    fn is_up(&self) -> bool {
        self.told.lock().probe.is_some()
    }

    fn counts(&self) -> GatewayCounts {
        self.discord.gateway_counts()
    }

    fn logins_and_resumes(&self) -> (u32, u32) {
        (self.counts().identifies, self.counts().resumes)
    }

    fn chat(&self) {
        self.discord.say(self.ann, self.channel, "hello").unwrap();
    }

    fn probe(&self) {
        self.told.lock().probe.as_ref().unwrap().notify_one();
    }
}

async fn pass(seconds: f64) {
    sleep(Duration::from_secs_f64(seconds)).await;
}

#[tokio::test(start_paused = true)]
async fn a_slow_ready_is_waited_for_with_one_login() {
    let slow = GatewayFault::SlowReady(Duration::from_secs(200));
    let rig = Rig::start(Some(slow)).await;
    pass(199.0).await;
    assert!(!rig.is_up());
    assert_eq!(rig.told.lock().heard, 0, "an answer proves nothing yet");
    pass(2.0).await;
    assert!(rig.is_up());
    assert_eq!(rig.logins_and_resumes(), (1, 0));
}

#[tokio::test(start_paused = true)]
async fn a_login_that_is_never_answered_is_made_again_after_five_minutes() {
    let rig = Rig::start(Some(GatewayFault::NoSession)).await;
    pass(299.0).await;
    rig.discord.set_gateway_fault(None);
    assert_eq!(rig.counts().connections, 1);
    pass(3.0).await;
    assert!(rig.is_up());
}

#[tokio::test(start_paused = true)]
async fn each_ending_is_followed_by_a_pause_and_then_a_resume_or_a_login() {
    use Interruption::{Close, Cut, Invalidate, InvalidateResumably, Reconnect};
    let resumed = [1000, 1001, 1011, 4000, 4001, 4002, 4003, 4005, 4008, 4999].map(Close);
    let resumed = resumed
        .into_iter()
        .chain([Cut, Reconnect, InvalidateResumably]);
    let replaced = [Close(4007), Close(4009), Invalidate];
    for (how, expected) in resumed
        .map(|how| (how, (1, 1)))
        .chain(replaced.map(|how| (how, (2, 0))))
    {
        let rig = Rig::connected().await;
        rig.discord.interrupt_gateway(how);
        rig.chat();
        pass(if matches!(how, Close(4008)) { 4.9 } else { 0.2 }).await;
        assert_eq!(
            (rig.is_up(), rig.counts().connections),
            (false, 1),
            "{how:?}"
        );
        pass(0.4).await;
        assert!(rig.is_up(), "{how:?}");
        assert_eq!(rig.logins_and_resumes(), expected, "{how:?}");
        assert_eq!(
            rig.told.lock().messages,
            expected.1,
            "{how:?} and what it missed"
        );
    }
}

#[tokio::test(start_paused = true)]
async fn a_code_that_forbids_reconnecting_ends_the_gateway_and_names_the_cure() {
    for (code, cure) in [
        (4004, "token"),
        (4010, "SHARD_IDS"),
        (4011, "SHARD_COUNT=1 is too low"),
        (4012, "Upgrade"),
        (4013, "Upgrade"),
        (4014, "Upgrade"),
    ] {
        let rig = Rig::connected().await;
        rig.discord.interrupt_gateway(Interruption::Close(code));
        pass(600.0).await;
        assert_eq!(rig.counts().connections, 1, "{code}");
        let error = rig.running.await.unwrap().unwrap_err().to_string();
        assert!(error.contains(cure), "{code}: {error}");
    }
}

#[tokio::test(start_paused = true)]
async fn a_code_that_comes_every_time_is_met_with_few_attempts() {
    for code in [1000, 4000, 4001, 4002, 4003, 4005, 4007, 4008, 4009] {
        let rig = Rig::connected().await;
        rig.discord
            .set_gateway_fault(Some(GatewayFault::CloseWith(code)));
        rig.discord.interrupt_gateway(Interruption::Close(code));
        pass(45.0).await;
        let resumes = match code {
            4007 | 4009 => 0,
            4003 => 1,
            _ => 3,
        };
        assert_eq!(rig.counts().resumes, resumes, "{code}");
        assert!((3..=5).contains(&rig.counts().identifies), "{code}");
        rig.discord.set_gateway_fault(None);
        pass(45.0).await;
        assert!(rig.is_up(), "{code}");
    }
}

#[tokio::test(start_paused = true)]
async fn a_connection_that_is_cut_as_soon_as_it_resumes_waits_ever_longer() {
    let rig = Rig::connected().await;
    for _ in 0..600 {
        rig.discord.interrupt_gateway(Interruption::Cut);
        pass(0.1).await;
    }
    assert!(
        (7..=12).contains(&rig.counts().resumes),
        "{:?}",
        rig.counts()
    );
}

#[tokio::test(start_paused = true)]
async fn a_shard_whose_every_login_is_refused_makes_under_300_a_day() {
    let rig = Rig::start(Some(GatewayFault::RefuseLogins)).await;
    sleep(Duration::from_hours(24)).await;
    assert!((280..300).contains(&rig.counts().identifies));
}

#[tokio::test(start_paused = true)]
async fn a_handshake_or_a_resume_that_is_never_answered_is_tried_again() {
    for fault in [GatewayFault::NoHandshake, GatewayFault::NoSession] {
        let rig = Rig::connected().await;
        rig.discord.set_gateway_fault(Some(fault));
        rig.discord.interrupt_gateway(Interruption::Reconnect);
        pass(10.0).await;
        assert!(!rig.is_up());
        rig.discord.set_gateway_fault(None);
        pass(2.0).await;
        assert!(rig.is_up(), "{fault:?}");
        assert_eq!(rig.counts().identifies, 1, "the session is resumed");
    }
}

#[tokio::test(start_paused = true)]
async fn a_session_outlasts_any_number_of_connections_that_never_open() {
    let rig = Rig::connected().await;
    rig.discord
        .set_gateway_fault(Some(GatewayFault::NoHandshake));
    rig.discord.interrupt_gateway(Interruption::Reconnect);
    pass(70.0).await;
    rig.discord.set_gateway_fault(None);
    pass(30.0).await;
    assert!(rig.is_up());
    assert_eq!(rig.counts().identifies, 1);
}

#[tokio::test(start_paused = true)]
async fn heartbeats_keep_to_discords_interval() {
    let rig = Rig::connected().await;
    let before = rig.counts().heartbeats;
    pass(10.5 * 41.25).await;
    assert_eq!(rig.counts().heartbeats - before, 10);
    assert_eq!(rig.told.lock().disconnections, 0);
}

#[test]
fn an_interval_of_nothing_spins_no_core() {
    let now = tokio::time::Instant::now();
    let mut pulse = pulse::Pulse::new(Duration::ZERO, now);
    pulse.note_beat(now);
    assert_eq!(pulse.next_beat() - now, Duration::from_secs(1));
}

#[tokio::test(start_paused = true)]
async fn a_quiet_shard_sends_one_extra_heartbeat_however_often_it_is_probed() {
    let rig = Rig::connected().await;
    pass(10.0).await;
    let (heartbeats, heard) = (rig.counts().heartbeats, rig.told.lock().heard);
    for _ in 0..10 {
        rig.probe();
        pass(0.1).await;
        assert_eq!(rig.counts().heartbeats, heartbeats + 1);
        assert_eq!(rig.told.lock().heard, heard + 1);
    }
}

#[tokio::test(start_paused = true)]
async fn a_busy_shard_needs_no_extra_heartbeat_since_any_event_is_a_sign_of_life() {
    let rig = Rig::connected().await;
    let (heartbeats, heard) = (rig.counts().heartbeats, rig.told.lock().heard);
    for _ in 0..20 {
        rig.probe();
        pass(1.0).await;
        rig.chat();
        pass(0.1).await;
    }
    assert_eq!(rig.counts().heartbeats, heartbeats);
    assert_eq!(rig.told.lock().heard, heard + 20);
}

#[tokio::test(start_paused = true)]
async fn an_unanswered_heartbeat_means_down_after_five_seconds_and_a_resume_after_ten() {
    // The first is an extra one, and the second is on time.
    for sent_after in [3.0, 41.25] {
        let rig = Rig::connected().await;
        rig.discord.interrupt_gateway(Interruption::Silence);
        rig.chat();
        pass(3.0).await;
        if sent_after == 3.0 {
            rig.probe();
        }
        pass(sent_after - 3.0 + 4.9).await;
        assert!(rig.is_up());
        pass(0.2).await;
        assert!(!rig.is_up());
        pass(4.8).await;
        assert_eq!(rig.counts().connections, 1);
        pass(0.7).await;
        assert!(rig.is_up());
        assert_eq!(rig.logins_and_resumes(), (1, 1));
        assert_eq!(rig.told.lock().messages, 1);
    }
}

#[tokio::test(start_paused = true)]
async fn a_stop_closes_the_connection() {
    let rig = Rig::connected().await;
    rig.stop.cancel();
    rig.running.await.unwrap().unwrap();
    pass(0.1).await;
    assert_eq!(rig.discord.connected_sessions(rig.guild), 0);
}
