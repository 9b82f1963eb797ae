//! The bot's `/healthz` and `/metrics`.

use std::time::Duration;

use super::eventually;

/// Asks for a page until it has this status and this text, and returns it.
pub async fn served(address: &str, path: &str, status: u16, text: &str) -> String {
    let client = reqwest::Client::builder().no_proxy().build().unwrap();
    let poll = async {
        loop {
            if let Ok(response) = client.get(format!("{address}{path}")).send().await
                && response.status() == status
                && let Ok(body) = response.text().await
                && body.contains(text)
            {
                return body;
            }
            tokio::time::sleep(Duration::from_millis(50)).await;
        }
    };
    eventually(&format!("{path} to say {text:?}"), poll).await
}
