//! Commands and clicks in, requests out. The only module that names serenity.

mod commands;
mod gateway;
mod interaction;
mod payload;
mod requests;
mod rest;

use serenity::all::Permissions;

pub use gateway::{Gateway, News};
pub use rest::{Rest, SetupError};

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
