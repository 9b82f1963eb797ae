//! The gateway's WebSocket: hello, identify, resume and heartbeats, with Discord's close codes.

use std::future::pending;
use std::sync::Arc;

use futures_util::{SinkExt, StreamExt};
use serde::Deserialize;
use serde_json::{Value, json};
use tokio::net::{TcpListener, TcpStream};
use tokio::sync::mpsc;
use tokio::time::{Instant, sleep};
use tokio_tungstenite::WebSocketStream;
use tokio_tungstenite::tungstenite::protocol::CloseFrame;
use tokio_tungstenite::tungstenite::protocol::frame::coding::CloseCode;
use tokio_tungstenite::tungstenite::{Message as Frame, Result as SocketResult};

use super::sessions::{Close, GatewayFault, INVALID_SESSION, Link, Outgoing};
use super::{Shared, limits};

const HEARTBEAT: u8 = 1;
const IDENTIFY: u8 = 2;
const PRESENCE: u8 = 3;
const RESUME: u8 = 6;
const HELLO: u8 = 10;
const HEARTBEAT_ACK: &str = r#"{"op":11}"#;

/// The most events that go out in one write.
const BATCH: usize = 64;

pub(super) async fn serve(listener: TcpListener, shared: Arc<Shared>) {
    while let Some(accepted) = shared.stopped.run_until_cancelled(listener.accept()).await {
        let Ok((stream, _)) = accepted else { continue };
        let shared = Arc::clone(&shared);
        tokio::spawn(async move {
            // A connection that fails has simply ended; its session may yet be resumed.
            let _ = shared
                .stopped
                .run_until_cancelled(run_connection(stream, &shared))
                .await;
            shared.change(|_| ());
        });
    }
}

async fn run_connection(stream: TcpStream, shared: &Shared) -> SocketResult<()> {
    stream.set_nodelay(true)?;
    if shared.world().sessions.fault == Some(GatewayFault::NoHandshake) {
        return pending().await;
    }
    let mut socket = tokio_tungstenite::accept_async(stream).await?;
    let interval = shared.world().config.heartbeat_interval;
    let hello = json!({"op": HELLO, "d": {"heartbeat_interval": interval.as_millis()}});
    socket.send(Frame::Text(hello.to_string())).await?;

    let (link, mut outbox) = mpsc::unbounded_channel();
    let mut state = State::Anonymous(link);
    let mut batch = Vec::new();
    let heartbeat_timeout = interval * 2;
    let mut silence = std::pin::pin!(sleep(heartbeat_timeout));
    loop {
        tokio::select! {
            count = outbox.recv_many(&mut batch, BATCH) => {
                if count == 0 {
                    return Ok(());
                }
                for outgoing in batch.drain(..) {
                    match outgoing {
                        Outgoing::Frame(frame) => socket.feed(Frame::Text(frame.to_string())).await?,
                        Outgoing::Silence => return pending().await,
                        Outgoing::Close(code) => {
                            let frame = CloseFrame { code: code.into(), reason: "".into() };
                            return socket.close(Some(frame)).await;
                        }
                    }
                }
                socket.flush().await?;
            }
            frame = socket.next() => match frame.transpose()? {
                Some(Frame::Text(text)) => match state.receive(&text, shared) {
                    Ok(Received::Heartbeat) => {
                        silence.as_mut().reset(Instant::now() + heartbeat_timeout);
                        socket.send(HEARTBEAT_ACK.into()).await?;
                    }
                    Ok(Received::LostSession) => socket.send(INVALID_SESSION.into()).await?,
                    Ok(Received::Other) => {}
                    Err(reason) => return close(socket, reason).await,
                },
                Some(Frame::Close(close_frame)) => {
                    state.handle_close(close_frame, shared);
                    // Sends the answering close frame, which the socket has queued.
                    return socket.flush().await;
                }
                Some(Frame::Binary(_)) => return close(socket, Close::DecodeError).await,
                Some(_) => {}
                None => return Ok(()),
            },
            () = &mut silence => return close(socket, Close::TimedOut).await,
        }
    }
}

async fn close(mut socket: WebSocketStream<TcpStream>, reason: Close) -> SocketResult<()> {
    let frame = CloseFrame {
        code: (reason as u16).into(),
        reason: format!("{reason:?}").into(),
    };
    socket.close(Some(frame)).await
}

enum State {
    /// Has neither identified nor resumed yet. The link passes to its session when it does.
    Anonymous(Link),
    Session(u64),
}

enum Received {
    Heartbeat,
    LostSession,
    Other,
}

#[derive(Deserialize)]
struct Payload {
    op: u8,
    #[serde(default)]
    d: Value,
}

impl State {
    fn receive(&mut self, text: &str, shared: &Shared) -> Result<Received, Close> {
        if text.len() > limits::GATEWAY_PAYLOAD_BYTES {
            return Err(Close::DecodeError);
        }
        let undecodable = |_| Close::DecodeError;
        let Payload { op, d } = serde_json::from_str(text).map_err(undecodable)?;
        let fault = shared.world().sessions.fault;
        let session = match (op, &*self) {
            (HEARTBEAT, _) => return Ok(Received::Heartbeat),
            (IDENTIFY | RESUME, Self::Anonymous(_)) if fault == Some(GatewayFault::NoSession) => {
                return Ok(Received::Other);
            }
            (IDENTIFY, Self::Anonymous(_)) if fault == Some(GatewayFault::RefuseLogins) => {
                shared.change(|world| world.count_identify())?;
                None
            }
            (IDENTIFY, Self::Anonymous(link)) => {
                let identify = serde_json::from_value(d).map_err(undecodable)?;
                Some(shared.change(|world| world.identify(&identify, link.clone()))?)
            }
            (RESUME, Self::Anonymous(link)) => {
                let resume = serde_json::from_value(d).map_err(undecodable)?;
                shared.change(|world| world.resume(&resume, link.clone()))?
            }
            (IDENTIFY | RESUME, Self::Session(_)) => return Err(Close::AlreadyAuthenticated),
            (_, Self::Anonymous(_)) => return Err(Close::NotAuthenticated),
            (PRESENCE, Self::Session(_)) => return Ok(Received::Other),
            (_, Self::Session(_)) => return Err(Close::UnknownOpcode),
        };
        let Some(session) = session else {
            return Ok(Received::LostSession);
        };
        *self = Self::Session(session);
        Ok(Received::Other)
    }

    /// A bot that closes with 1000 or 1001 gives up its session.
    fn handle_close(&self, close_frame: Option<CloseFrame<'_>>, shared: &Shared) {
        let code = close_frame.map(|frame| frame.code);
        if let (Self::Session(id), Some(CloseCode::Normal | CloseCode::Away)) = (self, code) {
            shared.change(|world| world.end_session(*id));
        }
    }
}
