//! Gets what the bot says to Discord: one first response for every interaction, and one message
//! for each table that always comes to match it.

mod admission;
mod budget;
mod courier;
mod outlet;
mod responder;
mod screen;
mod transport;
mod writes;

pub use admission::Admission;
pub use courier::{Age, Courier, Parcel, Trouble};
pub use outlet::Outlet;
pub use responder::{Click, Interaction, Responder};
pub use transport::{Call, Failure, Response, Token, Transport};
