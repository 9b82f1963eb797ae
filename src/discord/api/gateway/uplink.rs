//! The gateway's way to Discord. Tests have one in memory, where time can be paused.

use tokio::io::{AsyncRead, AsyncWrite};
use tokio::net::TcpStream;
use tokio_tungstenite::tungstenite::protocol::WebSocketConfig;
use tokio_tungstenite::{MaybeTlsStream, WebSocketStream, connect_async_with_config, tungstenite};

use crate::discord::api::{ApiError, GatewayAdvice, Rest};

/// The library clears its whole buffer before each read, and most events are far smaller than this.
const READ_BUFFER_BYTES: usize = 16 << 10;

pub trait Uplink: Send + Sync + 'static {
    type Stream: AsyncRead + AsyncWrite + Unpin + Send + Sync;

    fn token(&self) -> &str;

    fn advice(&self) -> impl Future<Output = Result<GatewayAdvice, ApiError>> + Send;

    /// Whether a session may be resumed at that address.
    fn allows(&self, url: &str) -> bool;

    fn connect(
        &self,
        url: &str,
    ) -> impl Future<Output = tungstenite::Result<WebSocketStream<Self::Stream>>> + Send;
}

impl Uplink for Rest {
    type Stream = MaybeTlsStream<TcpStream>;

    fn token(&self) -> &str {
        &self.token
    }

    async fn advice(&self) -> Result<GatewayAdvice, ApiError> {
        self.gateway().await
    }

    /// With `DISCORD_API_URL`, nothing may go to Discord's own hosts.
    fn allows(&self, url: &str) -> bool {
        let url = reqwest::Url::parse(url).ok();
        let host = url.as_ref().and_then(reqwest::Url::host_str);
        let is_discords =
            |host: &str| host.ends_with("discord.gg") || host.ends_with("discord.com");
        self.origin.is_none() || !host.is_some_and(is_discords)
    }

    async fn connect(&self, url: &str) -> tungstenite::Result<WebSocketStream<Self::Stream>> {
        let config = WebSocketConfig::default().read_buffer_size(READ_BUFFER_BYTES);
        Ok(connect_async_with_config(url, Some(config), true).await?.0)
    }
}

#[cfg(test)]
mod tests {
    use tokio::io::AsyncReadExt;
    use tokio::net::TcpListener;

    use super::*;

    #[test]
    fn with_an_origin_no_session_is_resumed_at_discords_own_address() {
        let discords = "wss://gateway-us-east1-b.discord.gg";
        let proxied = Rest::new("token", Some("http://127.0.0.1:3000")).unwrap();
        assert!(proxied.allows("ws://127.0.0.1:3000") && !proxied.allows(discords));
        assert!(Rest::new("token", None).unwrap().allows(discords));
    }

    /// rustls panics here if the dependencies' features give it no cryptography, or two kinds.
    #[tokio::test]
    async fn a_secure_address_is_greeted_with_tls() {
        const TLS_HANDSHAKE: u8 = 22;
        let listener = TcpListener::bind("127.0.0.1:0").await.unwrap();
        let url = format!("wss://{}/", listener.local_addr().unwrap());
        let rest = Rest::new("token", None).unwrap();
        let first_byte = async { listener.accept().await.unwrap().0.read_u8().await.unwrap() };
        let (connected, first_byte) = tokio::join!(rest.connect(&url), first_byte);
        assert_eq!((connected.is_ok(), first_byte), (false, TLS_HANDSHAKE));
    }
}
