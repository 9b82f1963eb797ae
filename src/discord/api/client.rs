//! The transport with time limits, the request budget, and the retries that are safe to make.

use std::sync::Arc;
use std::time::Duration;

use backon::{ExponentialBuilder, Retryable};
use serde::de::DeserializeOwned;
use tokio::time::timeout;

use super::budget::Budget;
use super::error::count_error;
use super::{Call, Failure, Lookup, Response, Token, Transport};
use crate::discord::message::Content;

const TIMEOUT: Duration = Duration::from_secs(5);
/// A replay can be some megabytes.
const UPLOAD_TIMEOUT: Duration = Duration::from_secs(30);
/// A first response sent later than this would miss Discord's three seconds.
const RESPONSE_DEADLINE: Duration = Duration::from_millis(2700);
const LONGEST_WAIT: Duration = Duration::from_mins(1);
const RETRIES: ExponentialBuilder = ExponentialBuilder::new().with_max_times(3);
const RESPONSE_RETRIES: ExponentialBuilder = RETRIES.with_min_delay(Duration::from_millis(150));
const LATER_RETRIES: ExponentialBuilder = RETRIES.with_min_delay(Duration::from_secs(1));

pub struct Client {
    transport: Arc<dyn Transport>,
    pub budget: Budget,
}

impl Client {
    /// `share` is this process's fraction of the shards.
    pub fn new(transport: Arc<dyn Transport>, share: f64) -> Self {
        Self {
            transport,
            budget: Budget::new(share),
        }
    }

    /// Waits for the budget, and makes a channel request once.
    pub async fn call_within_budget(&self, call: Call<'_>) -> Result<Option<u64>, Failure> {
        self.budget.spend().await;
        self.call(call).await
    }

    pub async fn call(&self, call: Call<'_>) -> Result<Option<u64>, Failure> {
        let file = call.message().and_then(|message| message.file.as_ref());
        let limit = if file.is_some_and(|file| matches!(file.content, Content::Bytes(_))) {
            UPLOAD_TIMEOUT
        } else {
            TIMEOUT
        };
        self.within(limit, self.transport.call(call)).await
    }

    /// Makes a request that nobody is waiting for, once.
    pub async fn call_unhurried(&self, call: Call<'_>) -> Result<Option<u64>, Failure> {
        self.budget.spend_unhurried().await;
        self.call(call).await
    }

    pub(super) async fn look_up<T: DeserializeOwned>(&self, lookup: Lookup) -> Result<T, Failure> {
        let once = || async {
            self.budget.spend().await;
            self.within(TIMEOUT, self.transport.look_up(lookup)).await
        };
        let pause = |failure: &Failure, pause| failure.pause(pause).filter(|&it| it <= TIMEOUT);
        let json = once.retry(LATER_RETRIES).adjust(pause).await?;
        // Whatever answered was not Discord, as in an outage.
        serde_json::from_slice(&json).or(Err(Failure::Uncertain))
    }

    pub fn own_id(&self) -> Option<u64> {
        self.transport.own_id()
    }

    async fn within<T>(
        &self,
        limit: Duration,
        request: impl Future<Output = Result<T, Failure>>,
    ) -> Result<T, Failure> {
        let result = timeout(limit, request).await.unwrap_or_else(|_| {
            count_error("timeout");
            Err(Failure::Uncertain)
        });
        if let Err(Failure::RateLimited {
            retry_after,
            global: true,
        }) = result
        {
            self.budget.postpone(retry_after);
        }
        result
    }

    /// Sends a first response, again while there is time: Discord takes only one, so it cannot double.
    pub async fn respond(
        &self,
        token: &Token,
        response: Response<'_>,
    ) -> Result<Option<u64>, Failure> {
        let in_time = |pause| token.received.elapsed() + pause < RESPONSE_DEADLINE;
        let call = Call::Respond(token, response);
        let result = self.retrying(call, RESPONSE_RETRIES, in_time).await;
        metrics::histogram!("ludo_response_seconds").record(token.received.elapsed());
        result
    }

    /// Makes a call on an interaction's token, a few times if that cannot repeat a message.
    pub async fn call_with_retries(&self, call: Call<'_>) -> Result<Option<u64>, Failure> {
        self.retrying(call, LATER_RETRIES, |pause| pause <= LONGEST_WAIT)
            .await
    }

    async fn retrying(
        &self,
        call: Call<'_>,
        backoff: ExponentialBuilder,
        may_wait: impl Fn(Duration) -> bool,
    ) -> Result<Option<u64>, Failure> {
        let mut may_have_landed = false;
        let result = (|| self.call(call))
            .retry(backoff)
            .adjust(|&failure, pause| {
                may_have_landed |= failure == Failure::Uncertain;
                // A follow-up has no nonce, so another try could make a second message.
                let may_double = may_have_landed && matches!(call, Call::FollowUp(..));
                let pause = failure.pause(pause);
                pause.filter(|&pause| !may_double && may_wait(pause))
            })
            .await;
        match result {
            Err(_) if may_have_landed => Err(Failure::Uncertain),
            result => result,
        }
    }
}
