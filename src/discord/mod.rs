//! Everything that exists because the players are in Discord.

pub mod api;
pub mod board_sync;
pub mod commands;
pub mod dispatch;
#[cfg(test)]
mod simulation;
pub mod view;

use serenity::all::Permissions;

pub use api::{Gateway, GatewayEvent, Rest, SetupError};

/// The link that adds the bot to a server, with just the permissions that it uses.
pub fn invite_link(application: u64) -> String {
    let needed = Permissions::VIEW_CHANNEL
        | Permissions::SEND_MESSAGES
        | Permissions::ATTACH_FILES
        | Permissions::CREATE_PUBLIC_THREADS
        | Permissions::SEND_MESSAGES_IN_THREADS;
    format!(
        "https://discord.com/oauth2/authorize?client_id={application}&scope=bot+applications.commands&permissions={}",
        needed.bits()
    )
}
