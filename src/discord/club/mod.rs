//! What brings a server's members to a table: the welcome, the standing panel, and the pings that
//! say who wants a game. The queue itself is a contest's.

mod calls;
mod happenings;
mod panel_store;
mod panels;
mod subscribers;
mod welcome;

use std::sync::Arc;

pub use self::calls::Calls;
pub use self::happenings::happenings;
pub use self::panels::Panels;
pub use self::subscribers::Subscribers;
use crate::db::Database;
use crate::discord::api::{Arrival, Call, Client, Failure};
use crate::discord::live::Live;
use crate::discord::view::{Message, Restrictions};
use crate::id::{ChannelId, MessageId};

pub struct Club {
    pub panels: Arc<Panels>,
    pub calls: Arc<Calls>,
    live: Arc<Live>,
    client: Arc<Client>,
    database: Database,
}

impl Club {
    pub fn start(live: Arc<Live>, client: Arc<Client>, database: Database) -> Arc<Self> {
        Arc::new(Self {
            panels: Panels::start(live.clone(), client.clone(), database.clone()),
            calls: Calls::start(live.clone(), client.clone(), database.clone()),
            live,
            client,
            database,
        })
    }

    pub fn welcome(self: &Arc<Self>, arrival: Arrival) {
        tokio::spawn(welcome::greet(self.clone(), arrival));
    }
}

/// Posts a message once however many tries it takes, without people's names if AutoMod refuses them.
async fn post(
    client: &Client,
    channel: ChannelId,
    nonce: u64,
    word: impl Fn(Restrictions) -> Message,
) -> Result<MessageId, Failure> {
    let mut restrictions = Restrictions::default();
    loop {
        let message = &word(restrictions);
        client.budget.spend().await;
        let call = Call::Post {
            channel,
            nonce,
            message,
        };
        match client.call_with_retries(call).await {
            Err(Failure::Censored) if !restrictions.words_refused => {
                restrictions.words_refused = true
            }
            posted => return posted?.map(MessageId).ok_or(Failure::Uncertain),
        }
    }
}
