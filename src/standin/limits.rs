//! Discord's documented limits. Lengths of text are in Unicode characters.

use std::ops::RangeInclusive;
use std::time::Duration;

/// The time for an interaction's first response.
pub const RESPONSE_WINDOW: Duration = Duration::from_secs(3);
/// The time for which an answered interaction's token serves edits and follow-ups.
pub const TOKEN_LIFE: Duration = Duration::from_secs(15 * 60);
/// The follow-ups that a token may make where the bot is not in the channel.
pub const FOLLOW_UPS_WITHOUT_BOT: u8 = 5;
/// The time for which a nonce stops a second message: "a few minutes".
pub const NONCE_LIFE: Duration = Duration::from_secs(2 * 60);
/// Requests in one second, on all routes but those of interactions.
pub const GLOBAL_REQUESTS: u32 = 50;

pub const HEARTBEAT_INTERVAL: Duration = Duration::from_millis(41_250);
pub const GATEWAY_PAYLOAD_BYTES: usize = 4096;
pub const GATEWAY_PAYLOADS_PER_MINUTE: usize = 120;
pub const GUILDS_PER_SHARD: usize = 2500;
pub const IDENTIFIES_PER_DAY: u32 = 1000;

pub const CONTENT: usize = 2000;
pub const EMBEDS: usize = 10;
pub const EMBED_TEXT: usize = 6000;
pub const NONCE: usize = 25;
pub const ALLOWED_MENTIONS: usize = 100;
pub const THREAD_NAME: RangeInclusive<usize> = 1..=100;

pub const EVENTS: usize = 100;
/// An event's name, and its location.
pub const EVENT_NAME: RangeInclusive<usize> = 1..=100;
pub const EVENT_DESCRIPTION: usize = 1000;

pub const REQUEST_BYTES: usize = 25 << 20;
pub const ATTACHMENT_BYTES: usize = 10 << 20;
pub const ATTACHMENTS: usize = 10;
pub const ALT_TEXT: usize = 1024;

pub const ROWS: usize = 5;
pub const BUTTONS_IN_ROW: RangeInclusive<usize> = 1..=5;
pub const BUTTON_LABEL: RangeInclusive<usize> = 1..=80;
pub const CUSTOM_ID: RangeInclusive<usize> = 1..=100;
pub const MENU_OPTIONS: RangeInclusive<usize> = 1..=25;
pub const MENU_PLACEHOLDER: usize = 150;
/// A menu option's label, value and description.
pub const MENU_OPTION_TEXT: RangeInclusive<usize> = 1..=100;

pub const COMMANDS: usize = 100;
pub const COMMAND_NAME: RangeInclusive<usize> = 1..=32;
pub const COMMAND_DESCRIPTION: RangeInclusive<usize> = 1..=100;
pub const COMMAND_OPTIONS: usize = 25;
pub const COMMAND_CHOICES: usize = 25;
/// A choice's name and value.
pub const CHOICE_TEXT: RangeInclusive<usize> = 1..=100;
/// All the names, descriptions and values in one command, each in its longest language.
pub const COMMAND_TEXT: usize = 8000;
/// What a person may type for a string option.
pub const OPTION_TEXT: usize = 6000;

pub const LOCALES: [&str; 32] = [
    "bg", "cs", "da", "de", "el", "en-GB", "en-US", "es-419", "es-ES", "fi", "fr", "hi", "hr",
    "hu", "id", "it", "ja", "ko", "lt", "nl", "no", "pl", "pt-BR", "ro", "ru", "sv-SE", "th", "tr",
    "uk", "vi", "zh-CN", "zh-TW",
];
