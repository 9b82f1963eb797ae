//! Discord's REST API and gateway, and one first response in time for every interaction.

mod budget;
mod client;
mod gateway;
mod interaction;
mod payload;
mod requests;
pub mod responder;
mod rest;
mod route_limits;
mod transport;

pub use client::Client;
pub use gateway::{Gateway, GatewayEvent};
pub use responder::{Click, Interaction, Responder, Sent};
pub use rest::{Rest, SetupError};
pub use transport::{Call, Failure, Response, Token, Transport};
