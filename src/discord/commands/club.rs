//! The buttons of the welcome, the standing panel and the pings that say who wants a game.

use std::fmt;

use super::intent::{Intent, Query};
use crate::id::ChannelId;
use crate::tables::table::StartOptions;

/// None of them names a game, so they work for ever.
#[derive(Clone, Copy, Debug, PartialEq, Eq, strum::Display, strum::EnumString)]
#[strum(serialize_all = "lowercase")]
pub enum ClubButton {
    Play,
    Friends,
    Solo,
    Notify,
    Mute,
    Sit,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum ClubQuery {
    Setup,
    Play,
    /// Takes a seat in that channel's lobby, or joins the queue if it has none left.
    Sit(ChannelId),
    /// `None` turns the pings on if they are off, and off if they are on.
    Notify(Option<bool>),
}

/// The channel is the lobby's for [`ClubButton::Sit`], and otherwise the button's own.
pub(super) fn write(
    f: &mut fmt::Formatter<'_>,
    button: ClubButton,
    channel: ChannelId,
) -> fmt::Result {
    write!(f, "{button}:{channel}")
}

pub(super) fn read(verb: &str, channel: ChannelId) -> Option<Intent> {
    let query = match verb.parse().ok()? {
        ClubButton::Friends => return Some(Intent::OpenAnywhere(StartOptions::default())),
        ClubButton::Solo => {
            return Some(Intent::OpenAnywhere(StartOptions {
                computers: Some(3),
                fast: Some(true),
                ..StartOptions::default()
            }));
        }
        ClubButton::Play => ClubQuery::Play,
        ClubButton::Sit => ClubQuery::Sit(channel),
        ClubButton::Notify => ClubQuery::Notify(None),
        ClubButton::Mute => ClubQuery::Notify(Some(false)),
    };
    Some(Intent::Ask(Query::Club(query)))
}
