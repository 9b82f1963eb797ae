//! Injected failures, for testing how a bot recovers.

use std::time::Duration;

use super::Standin;
use super::model::ChannelId;
use super::route::Endpoint;
use super::world::World;

/// What happens to a request that meets a fault.
#[derive(Clone, Copy, Debug)]
pub enum Effect {
    /// It is refused with this HTTP status and Discord error code.
    Error { status: u16, code: u32 },
    /// It is refused with a 429.
    RateLimit { retry_after: Duration, global: bool },
    /// It is carried out after a wait.
    Delay(Duration),
    /// It is neither carried out nor answered.
    Hang,
    /// It is carried out, but the bot gets a 502 from a proxy in between.
    LoseResponse,
}

/// An effect, and the requests that meet it.
#[derive(Clone, Debug)]
pub struct Fault {
    effect: Effect,
    endpoint: Option<Endpoint>,
    channel: Option<ChannelId>,
    times: u32,
}

impl Fault {
    /// A fault for the next request, wherever it goes.
    pub fn new(effect: Effect) -> Self {
        Self {
            effect,
            endpoint: None,
            channel: None,
            times: 1,
        }
    }

    #[must_use]
    pub fn on(self, endpoint: Endpoint) -> Self {
        Self {
            endpoint: Some(endpoint),
            ..self
        }
    }

    /// Only for requests about this channel or its interactions.
    #[must_use]
    pub fn in_channel(self, channel: ChannelId) -> Self {
        Self {
            channel: Some(channel),
            ..self
        }
    }

    #[must_use]
    pub fn times(self, times: u32) -> Self {
        Self { times, ..self }
    }
}

impl Standin {
    pub fn inject(&self, fault: Fault) {
        self.shared.world().faults.push(fault);
    }

    /// How many of the injected faults have yet to be used up.
    pub fn faults_left(&self) -> usize {
        self.shared
            .world()
            .faults
            .iter()
            .filter(|fault| fault.times > 0)
            .count()
    }
}

impl World {
    pub fn take_fault(&mut self, endpoint: Endpoint, channel: Option<ChannelId>) -> Option<Effect> {
        let fault = self.faults.iter_mut().find(|fault| {
            fault.times > 0
                && fault.endpoint.is_none_or(|only| only == endpoint)
                && fault.channel.is_none_or(|only| Some(only) == channel)
        })?;
        fault.times -= 1;
        Some(fault.effect)
    }
}
