//! Discord's REST API and gateway. It knows no command, button or wording.

mod application;
mod budget;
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
mod route_limits;
mod setup;
mod threads;
mod transport;

pub use application::{Application, Severity};
pub use client::Client;
pub use error::{ApiError, Failure};
pub use gateway::{Arrival, GatewayEvent};
pub use interaction::{Click, Interaction, Invocation, OptionValue, Token};
pub use permissions::{Permission, Permissions};
pub use registration::CommandList;
pub use rest::{Made, Rest};
pub use setup::GatewayAdvice;
pub use threads::NewThread;
pub use transport::{Call, Response, Transport};
