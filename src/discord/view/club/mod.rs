//! What brings people to a table: the welcome, the standing panel, and the pings for a game.

mod answers;
mod panel;

pub use self::answers::{cannot_post, notifying, opened_in, queued, seated, set_up};
pub use self::panel::{Happenings, StandingPanel, standing_panel};
use super::words::{self, Wording};
use super::{Button, Content, File, Message, Restrictions, Row, Tone, say};
use crate::discord::commands::button::Control;
use crate::discord::commands::club::ClubButton;
use crate::game::rules::{Colour, Colours, Game, PerColour, Rules};
use crate::id::{ChannelId, UserId};
use crate::language::Language;
use crate::picture::{Name, Scene, Theme};
use crate::tables::table::{Person, Players};

/// This many mentions leave room for the rest of a ping in every language.
pub const MOST_PINGED: usize = 70;

/// Somebody who wants a game.
pub struct Wish {
    pub person: Person,
    pub language: Language,
    /// Where it is told.
    pub channel: ChannelId,
    /// Where their lobby is. Without one, they are in the channel's queue.
    pub lobby: Option<ChannelId>,
}

/// Its picture is in that theme, if it may have one.
pub fn welcome(language: Language, channel: ChannelId, picture: Option<Theme>) -> Message {
    let buttons = [ClubButton::Play, ClubButton::Solo];
    Message {
        file: picture.and_then(|theme| fresh_board(language, theme)),
        ..Message::public(language, [say!(language, "welcome")])
    }
    .with_rows([row(language, channel, buttons)])
}

/// Tells those people of a wish for a game.
pub fn call(wish: &Wish, people: &[UserId], restrictions: Restrictions) -> Message {
    let language = wish.language;
    let wording = Wording {
        restrictions,
        ..Wording::new(language, Players::default())
    };
    let wants = say!(
        language,
        "queue-wants",
        player = wording.person(&wish.person)
    );
    let mentions: Vec<_> = people
        .iter()
        .map(|&it| words::mention(language, it))
        .collect();
    let join = match wish.lobby {
        Some(lobby) => club_button(language, lobby, ClubButton::Sit),
        None => club_button(language, wish.channel, ClubButton::Play),
    };
    let mute = club_button(language, wish.channel, ClubButton::Mute);
    Message {
        pings: people.to_vec(),
        ..Message::public(language, [wants, words::small(&mentions.join(" "))])
    }
    .with_rows([Row::Buttons(vec![join, mute])])
}

/// What a call shrinks to when its wish is over. Deleting it would leave pings that lead nowhere.
pub fn past_call(wish: &Wish) -> Message {
    let (language, buttons) = (wish.language, [ClubButton::Play, ClubButton::Mute]);
    Message::public(language, [words::small(&say!(language, "queue-wanted"))]).with_rows([row(
        language,
        wish.channel,
        buttons,
    )])
}

pub(super) fn club_button(language: Language, channel: ChannelId, button: ClubButton) -> Button {
    let tone = match button {
        ClubButton::Play | ClubButton::Sit => Tone::Good,
        ClubButton::Friends | ClubButton::Solo => Tone::Main,
        ClubButton::Notify | ClubButton::Mute => Tone::Plain,
    };
    let control = Control::Club(button, channel);
    Button::saying(language, control, &format!("button-{button}"), tone)
}

fn row(
    language: Language,
    channel: ChannelId,
    buttons: impl IntoIterator<Item = ClubButton>,
) -> Row {
    let buttons = buttons.into_iter();
    Row::Buttons(
        buttons
            .map(|it| club_button(language, channel, it))
            .collect(),
    )
}

/// That message with links to those channels, unless there are none.
fn links(language: Language, id: &str, channels: &[ChannelId]) -> Option<String> {
    let links: Vec<_> = channels
        .iter()
        .map(|&it| words::channel(language, it))
        .collect();
    (!links.is_empty()).then(|| say!(language, id, channels = links.join(" ")))
}

fn fresh_board(language: Language, theme: Theme) -> Option<File> {
    let rules = Rules {
        start_out: 1,
        ..Rules::CLASSIC
    };
    let seats: Colours = rules.arms.colours();
    let name = |colour| Name {
        display: words::colour_name(language, colour),
        fallback: words::colour_name(Language::default(), colour),
    };
    let scene = Scene {
        state: *Game::new(rules, seats, Colour::Red).ok()?.state(),
        names: PerColour::from_fn(|colour| seats.contains(colour).then(|| name(colour))),
        medals: PerColour::default(),
        outcomes: Vec::new(),
        computer_plays: Colours::NONE,
        over: false,
        theme,
    };
    Some(File {
        name: "ludo.png".to_owned(),
        alt: Some(say!(language, "alt-welcome")),
        content: Content::Board(scene.into()),
    })
}
