//! Discord's REST API and gateway, and one first response in time for every interaction.

mod application;
mod budget;
mod client;
mod drawing;
mod gateway;
mod interaction;
mod notes;
mod payload;
mod registration;
mod requests;
pub mod responder;
mod rest;
mod route_limits;
mod setup;
mod threads;
mod transport;
mod trial;

pub use application::{Application, Severity};
pub use client::Client;
pub use gateway::{Gateway, GatewayEvent};
pub use notes::Notes;
pub use registration::CommandList;
pub use responder::{Click, Interaction, Responder, Sent};
pub use rest::Rest;
pub use setup::{GatewayAdvice, SetupError};
pub use threads::NewThread;
pub use transport::{Call, Failure, Response, Token, Transport};
pub use trial::Made;
