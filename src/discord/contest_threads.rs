//! A contest's threads, as Discord gives them.

use std::sync::Arc;
use std::time::Duration;

use async_trait::async_trait;

use crate::contests::contest::Contest;
use crate::contests::{ThreadError, ThreadSource};
use crate::discord::api::{Call, Client, Failure, NewThread};
use crate::discord::view;
use crate::id::ChannelId;

/// Time for a request that got no answer to land, so that its thread is found.
const AFTER_NO_ANSWER: Duration = Duration::from_secs(10);

pub struct ContestThreads(pub Arc<Client>);

#[async_trait]
impl ThreadSource for ContestThreads {
    async fn open(&self, contest: &Contest, may_exist: bool) -> Result<ChannelId, ThreadError> {
        let name = view::contest_thread_name(contest);
        let new = new_thread(contest, &name);
        if may_exist {
            match self.0.find_thread(new).await.map_err(thread_error) {
                Ok(Some(thread)) => return Ok(thread),
                Ok(None) | Err(ThreadError::Refused) => {}
                Err(later) => return Err(later),
            }
        }
        self.0.open_thread(new).await.map_err(thread_error)
    }

    async fn reopen(&self, thread: ChannelId) -> Result<(), ThreadError> {
        let reopened = self.0.call_within_budget(Call::ReopenThread(thread)).await;
        reopened.map(drop).map_err(thread_error)
    }
}

/// The contest's next thread, under that name.
pub const fn new_thread<'a>(contest: &Contest, name: &'a str) -> NewThread<'a> {
    NewThread {
        guild: contest.guild,
        channel: contest.channel,
        name,
        after: contest.id.0,
    }
}

const fn thread_error(failure: Failure) -> ThreadError {
    match failure {
        Failure::RateLimited { retry_after, .. } => ThreadError::TryAfter(retry_after),
        Failure::Uncertain | Failure::Unauthorised => ThreadError::TryAfter(AFTER_NO_ANSWER),
        Failure::ChannelGone => ThreadError::ChannelGone,
        _ => ThreadError::Refused,
    }
}
