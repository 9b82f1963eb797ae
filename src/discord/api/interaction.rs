//! A command or a click, and the token with which it is answered.

use std::sync::Arc;
use std::time::Duration;

use tokio::time::Instant;

use super::Permissions;
use crate::discord::message::Restrictions;
use crate::id::{InteractionId, MessageId, RoleId, Venue};
use crate::language::Language;
use crate::tables::table::Person;

/// A command or a click: who, where, and with what rights.
#[derive(Clone)]
pub struct Interaction {
    pub token: Token,
    pub venue: Venue,
    pub person: Person,
    /// What they chose with `/ludo language`.
    pub chosen_language: Option<Language>,
    pub locale: Option<Language>,
    pub server_locale: Option<Language>,
    /// They have Manage Messages.
    pub moderator: bool,
    /// They have Manage Server.
    pub manager: bool,
    /// What they may do in the channel, and the roles that they hold.
    pub permissions: Permissions,
    pub roles: Vec<RoleId>,
    /// What the bot may do in the channel. Outside a server, everything.
    pub app_permissions: Permissions,
    pub restrictions: Restrictions,
    /// The server makes every reply to them private.
    pub forced_private: bool,
    pub can_open_thread: bool,
    pub can_post_in_threads: bool,
    pub upload_limit: usize,
    /// `None` for a command.
    pub click: Option<Click>,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Click {
    pub message: MessageId,
    /// Only the person who clicked can see the message.
    pub is_private: bool,
    pub is_menu: bool,
    /// The control's id, and any values picked.
    pub control: String,
}

impl Interaction {
    /// The language for private replies: the person's choice, or else their locale unless that is
    /// English, which is what Discord reports for everybody whose language it lacks.
    pub fn language(&self, local: Option<Language>) -> Language {
        let locale = self.locale.filter(|&locale| locale != Language::default());
        let own = self.chosen_language.or(locale);
        own.or(local).or(self.server_locale).unwrap_or_default()
    }
}

/// What somebody typed or pressed, before it is given a meaning.
#[derive(Debug, PartialEq)]
pub enum Invocation {
    Command {
        name: String,
        subcommand: Option<String>,
        arguments: Vec<(String, OptionValue)>,
    },
    /// A button, or a menu with the values that were picked.
    Control { id: String, picked: Vec<String> },
}

/// An option that somebody is still typing, and may be offered values for.
pub struct Typing {
    pub token: Token,
    pub option: String,
    pub text: String,
}

/// What was given for a command's option.
#[derive(Clone, Debug, PartialEq)]
pub enum OptionValue {
    Flag(bool),
    Integer(i64),
    Text(String),
    Person(Person),
    Bot(Person),
    Role(RoleId),
    /// A type that no option of this release has.
    Other,
}

/// The right to answer one interaction. It has no `Debug`, so that it cannot be logged.
#[derive(Clone)]
pub struct Token {
    pub application: u64,
    pub interaction: InteractionId,
    pub secret: Arc<str>,
    pub received: Instant,
}

impl Token {
    /// Discord allows 15 minutes; a request sent at the last moment would arrive too late.
    pub const LIFE: Duration = Duration::from_mins(14);

    pub fn is_fresh(&self, now: Instant) -> bool {
        now < self.received + Self::LIFE
    }
}
