//! A message, as `view` words it and `api` sends it, and what a channel lets it hold.

use crate::id::{GameId, Install, RoleId, UserId};
use crate::picture::{Bracket, Podium, Scene};

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Message {
    pub text: String,
    pub file: Option<File>,
    pub rows: Vec<Row>,
    /// The only people whom the text's mentions may notify.
    pub pings: Vec<UserId>,
    /// The only role that they may notify.
    pub pinged_role: Option<RoleId>,
    pub private: bool,
    pub lifetime: Lifetime,
}

/// How long an answer is worth its room on the screen.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Lifetime {
    #[default]
    Lasting,
    /// Until it has been read.
    Refusal,
    /// Until that step has been played.
    Hint { game: GameId, step: usize },
}

#[derive(Clone, Debug, PartialEq)]
pub struct File {
    pub name: String,
    pub alt: Option<String>,
    pub content: Content,
}

#[derive(Clone, Debug, PartialEq)]
pub enum Content {
    /// Like the next two, drawn only when it is sent.
    Board(Box<Scene>),
    Bracket(Box<Bracket>),
    Podium(Box<Podium>),
    Bytes(Vec<u8>),
}

#[derive(Clone, Debug, PartialEq)]
pub enum Row {
    Buttons(Vec<Button>),
    Menu(Menu),
}

#[derive(Clone, Debug, PartialEq)]
pub struct Button {
    pub id: String,
    pub label: String,
    pub tone: Tone,
    pub disabled: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Tone {
    Main,
    Plain,
    Good,
    Danger,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Menu {
    pub id: String,
    pub placeholder: String,
    pub choices: Vec<Choice>,
    /// Whether any number may be picked, rather than exactly one.
    pub many: bool,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Choice {
    pub value: String,
    pub label: String,
    pub description: Option<String>,
    pub picked: bool,
}

/// What Discord keeps the bot from doing in a channel.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Restrictions {
    pub install: Install,
    pub cannot_attach: bool,
    pub cannot_post: bool,
    /// The channel is a thread, where posting is a different permission.
    pub in_thread: bool,
    /// The picture was refused for its size or form.
    pub picture_refused: bool,
    /// AutoMod refused the text, so players' own words are left out of it.
    pub words_refused: bool,
}

impl Restrictions {
    pub const fn allow_picture(self) -> bool {
        !self.cannot_attach && !self.picture_refused
    }
}
