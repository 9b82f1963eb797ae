//! The gateway's WebSocket: hello, identify, resume and heartbeats, with Discord's close codes.

use std::collections::VecDeque;
use std::future::pending;
use std::sync::Arc;
use std::time::Duration;

use futures_util::{SinkExt, StreamExt};
use serde::Deserialize;
use serde_json::{Value, json};
use tokio::io::{AsyncRead, AsyncWrite};
use tokio::net::TcpListener;
use tokio::sync::mpsc;
use tokio::time::{Instant, sleep, sleep_until};
use tokio_tungstenite::WebSocketStream;
use tokio_tungstenite::tungstenite::protocol::frame::coding::CloseCode;
use tokio_tungstenite::tungstenite::protocol::{CloseFrame, WebSocketConfig};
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

trait Stream: AsyncRead + AsyncWrite + Unpin + Send + 'static {}

impl<S: AsyncRead + AsyncWrite + Unpin + Send + 'static> Stream for S {}

pub(super) async fn serve(listener: TcpListener, shared: Arc<Shared>) {
    while let Some(accepted) = shared.stopped.run_until_cancelled(listener.accept()).await {
        if let Ok((stream, _)) = accepted {
            // Nagle's algorithm would only add delay, so a failure to turn it off is harmless.
            stream.set_nodelay(true).ok();
            tokio::spawn(accept(stream, Arc::clone(&shared)));
        }
    }
}

/// The gateway without a socket, since a paused clock runs on while a socket is waited for.
#[cfg(test)]
impl super::Standin {
    pub(crate) fn connect_in_memory(&self) -> tokio::io::DuplexStream {
        let (client, server) = tokio::io::duplex(1 << 16);
        tokio::spawn(accept(server, Arc::clone(&self.shared)));
        client
    }

    /// The answer to `GET /gateway/bot`.
    pub(crate) fn gateway_advice(&self) -> Value {
        self.shared.world().gateway_json()
    }
}

async fn accept(stream: impl Stream, shared: Arc<Shared>) {
    shared.change(|world| world.sessions.counts.connections += 1);
    // A connection that fails has simply ended; its session may yet be resumed.
    let connection = run_connection(stream, &shared);
    let _ = shared.stopped.run_until_cancelled(connection).await;
    shared.change(|_| ());
}

async fn run_connection(stream: impl Stream, shared: &Shared) -> SocketResult<()> {
    if shared.world().sessions.fault == Some(GatewayFault::NoHandshake) {
        return pending().await;
    }
    let config = WebSocketConfig::default().read_buffer_size(limits::GATEWAY_PAYLOAD_BYTES);
    let mut socket = tokio_tungstenite::accept_async_with_config(stream, Some(config)).await?;
    let interval = shared.world().config.heartbeat_interval;
    let hello = json!({"op": HELLO, "d": {"heartbeat_interval": interval.as_millis()}});
    socket.send(Frame::text(hello.to_string())).await?;

    let (link, mut outbox) = mpsc::unbounded_channel();
    let mut state = State::Anonymous(link);
    let mut batch = Vec::new();
    let mut payloads = RecentPayloads::default();
    let mut held_until = None;
    let heartbeat_timeout = interval * 2;
    let mut silence = std::pin::pin!(sleep(heartbeat_timeout));
    loop {
        let outgoing = async {
            if let Some(time) = held_until {
                sleep_until(time).await;
            }
            outbox.recv_many(&mut batch, BATCH).await
        };
        tokio::select! {
            count = outgoing => {
                if count == 0 {
                    return Ok(());
                }
                for outgoing in batch.drain(..) {
                    match outgoing {
                        Outgoing::Frame(frame) => socket.feed(Frame::text(&*frame)).await?,
                        Outgoing::Silence => return pending().await,
                        Outgoing::Close(code) => return close(socket, code).await,
                    }
                }
                socket.flush().await?;
            }
            frame = socket.next() => match frame.transpose()? {
                Some(Frame::Text(text)) => match payloads.count().and_then(|()| state.receive(&text, shared)) {
                    Ok(Received::Heartbeat) => {
                        silence.as_mut().reset(Instant::now() + heartbeat_timeout);
                        socket.send(HEARTBEAT_ACK.into()).await?;
                    }
                    Ok(Received::LostSession) => socket.send(INVALID_SESSION.into()).await?,
                    Ok(Received::SlowSession(wait)) => held_until = Some(Instant::now() + wait),
                    Ok(Received::Refused(code)) => return close(socket, code).await,
                    Ok(Received::Other) => {}
                    Err(reason) => return close(socket, reason as u16).await,
                },
                Some(Frame::Close(close_frame)) => {
                    state.handle_close(close_frame, shared);
                    // Sends the answering close frame, which the socket has queued.
                    return socket.flush().await;
                }
                Some(Frame::Binary(_)) => return close(socket, Close::DecodeError as u16).await,
                Some(_) => {}
                None => return Ok(()),
            },
            () = &mut silence => {
                if let State::Session(id) = state {
                    shared.change(|world| world.time_session_out(id));
                }
                return close(socket, Close::TimedOut as u16).await;
            }
        }
    }
}

async fn close(mut socket: WebSocketStream<impl Stream>, code: u16) -> SocketResult<()> {
    let frame = CloseFrame {
        code: code.into(),
        reason: "".into(),
    };
    socket.close(Some(frame)).await
}

/// When each payload of the last minute came.
#[derive(Default)]
struct RecentPayloads(VecDeque<Instant>);

impl RecentPayloads {
    fn count(&mut self) -> Result<(), Close> {
        self.0.retain(|at| at.elapsed() < Duration::from_mins(1));
        self.0.push_back(Instant::now());
        if self.0.len() > limits::GATEWAY_PAYLOADS_PER_MINUTE {
            return Err(Close::RateLimited);
        }
        Ok(())
    }
}

enum State {
    /// Has neither identified nor resumed yet. The link passes to its session when it does.
    Anonymous(Link),
    Session(u64),
}

enum Received {
    Heartbeat,
    LostSession,
    /// Its events are held back for this long.
    SlowSession(Duration),
    /// With this close code.
    Refused(u16),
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
        let fault = shared.change(|world| {
            world.sessions.counts.heartbeats += u32::from(op == HEARTBEAT);
            world.sessions.counts.resumes += u32::from(op == RESUME);
            world.sessions.fault
        });
        if let (IDENTIFY | RESUME, Some(GatewayFault::CloseWith(code))) = (op, fault) {
            if op == IDENTIFY {
                shared.change(|world| world.count_identify())?;
            }
            return Ok(Received::Refused(code));
        }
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
        Ok(match (op, fault) {
            (IDENTIFY, Some(GatewayFault::SlowReady(wait))) => Received::SlowSession(wait),
            _ => Received::Other,
        })
    }

    /// A bot that closes with 1000 or 1001 gives up its session.
    fn handle_close(&self, close_frame: Option<CloseFrame>, shared: &Shared) {
        let code = close_frame.map(|frame| frame.code);
        if let (Self::Session(id), Some(CloseCode::Normal | CloseCode::Away)) = (self, code) {
            shared.change(|world| world.end_session(*id));
        }
    }
}
