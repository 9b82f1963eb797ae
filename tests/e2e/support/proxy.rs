//! A loopback relay to the test's database, whose connections can be made to die silently.

use std::future::pending;
use std::sync::Arc;
use std::sync::atomic::{AtomicBool, AtomicU32, Ordering};

use reqwest::Url;
use tokio::io::{AsyncReadExt, AsyncWriteExt};
use tokio::net::{TcpListener, TcpStream};

pub struct Proxy {
    /// The database's URL, through the proxy.
    pub url: String,
    state: Arc<State>,
}

#[derive(Default)]
struct State {
    is_armed: AtomicBool,
    is_down: AtomicBool,
    /// A connection lives while this is what it was when the connection opened.
    generation: AtomicU32,
}

impl Proxy {
    pub async fn start(database: &str) -> Self {
        let mut url = Url::parse(database).unwrap();
        let server = (
            url.host_str().unwrap().to_owned(),
            url.port().unwrap_or(5432),
        );
        let listener = TcpListener::bind("127.0.0.1:0").await.unwrap();
        url.set_host(Some("127.0.0.1")).unwrap();
        url.set_port(Some(listener.local_addr().unwrap().port()))
            .unwrap();
        url.query_pairs_mut().append_pair("sslmode", "disable");
        let state = Arc::new(State::default());
        let shared = state.clone();
        tokio::spawn(async move {
            while let Ok((client, _)) = listener.accept().await {
                let server = TcpStream::connect(&server).await.unwrap();
                tokio::spawn(relay(client, server, shared.clone()));
            }
        });
        Self {
            url: url.into(),
            state,
        }
    }

    /// As a game's next move is committed, with its row locked, every connection goes silent for
    /// good. So do new ones, until [`Self::mend`].
    pub fn fail_at_next_move(&self) {
        self.state.is_armed.store(true, Ordering::SeqCst);
    }

    pub fn has_failed(&self) -> bool {
        self.state.is_down.load(Ordering::SeqCst)
    }

    pub fn mend(&self) {
        self.state.is_down.store(false, Ordering::SeqCst);
    }
}

async fn relay(
    mut client: TcpStream,
    mut server: TcpStream,
    state: Arc<State>,
) -> std::io::Result<()> {
    client.set_nodelay(true)?;
    server.set_nodelay(true)?;
    let generation = state.generation.load(Ordering::SeqCst);
    let mut request = vec![0; 1 << 16];
    let mut answer = vec![0; 1 << 16];
    let mut holds_a_table = false;
    loop {
        let (bytes, to) = tokio::select! {
            count = client.read(&mut request) => (&request[..count?], &mut server),
            count = server.read(&mut answer) => (&answer[..count?], &mut client),
        };
        let has = |word: &[u8]| bytes.windows(word.len()).any(|window| window == word);
        // Only a table's stored form has a venue.
        holds_a_table = !has(b"BEGIN") && (holds_a_table || has(b"\"venue\""));
        if holds_a_table && has(b"COMMIT") && state.is_armed.swap(false, Ordering::SeqCst) {
            state.is_down.store(true, Ordering::SeqCst);
            state.generation.fetch_add(1, Ordering::SeqCst);
        }
        if state.is_down.load(Ordering::SeqCst)
            || state.generation.load(Ordering::SeqCst) != generation
        {
            return pending().await;
        }
        if bytes.is_empty() {
            return Ok(());
        }
        to.write_all(bytes).await?;
    }
}
