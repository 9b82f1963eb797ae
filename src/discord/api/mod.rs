//! Discord's REST API and gateway. It knows no command, button or wording.

mod application;
mod budget;
mod calendar;
mod client;
mod drawing;
mod error;
pub mod gateway;
mod http_request;
mod interaction;
mod objects;
mod payload;
mod permissions;
mod registration;
mod rest;
mod roles;
mod route_limits;
mod setup;
mod threads;
mod transport;

pub use application::{Application, Severity};
pub use calendar::Event;
pub use client::Client;
pub use error::{ApiError, Failure};
pub use gateway::{Arrival, GatewayEvent};
pub use interaction::{Click, Interaction, Invocation, OptionValue, Token, Typing};
pub use permissions::{Permission, Permissions};
pub use registration::CommandList;
pub use rest::{Made, Rest};
pub use roles::{MayNotGive, Unfit};
pub use setup::GatewayAdvice;
pub use threads::NewThread;
pub use transport::{Call, Lookup, Response, Suggestion, Transport};
