//! What the bot may do in a channel, as interactions and refused requests have shown.

use tokio::time::Instant;

use super::Posted;
use crate::discord::api::Failure;
use crate::discord::view::Restrictions;
use crate::id::Install;

/// Which requests the bot may make when no interaction is waiting for an answer.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Writes {
    PostAndEdit,
    /// A new message can only be the answer to an interaction.
    EditOnly,
    /// The bot is not in the channel, so every request takes an interaction's token.
    TokensOnly,
    /// Discord refuses everything, until an interaction shows otherwise.
    Nothing,
}

impl Writes {
    pub fn can_edit(self, message: &Posted, now: Instant) -> bool {
        match self {
            Self::PostAndEdit | Self::EditOnly => true,
            Self::TokensOnly => message.fresh_token(now).is_some(),
            Self::Nothing => false,
        }
    }

    const fn at_most(install: Install) -> Self {
        match install {
            Install::Bot => Self::PostAndEdit,
            Install::Personal => Self::TokensOnly,
        }
    }
}

#[derive(Clone, Copy, Default, PartialEq, Eq)]
enum Picture {
    #[default]
    Allowed,
    NoPermission,
    /// For its size or form.
    Refused,
}

#[derive(Clone, Copy, Default, PartialEq, Eq)]
enum Names {
    #[default]
    Allowed,
    Refused,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub struct Access {
    writes: Writes,
    picture: Picture,
    names: Names,
    in_thread: bool,
}

impl Access {
    /// What is assumed until an interaction says more.
    pub fn new(install: Install) -> Self {
        Self {
            writes: Writes::at_most(install),
            picture: Picture::default(),
            names: Names::default(),
            in_thread: false,
        }
    }

    pub const fn writes(self) -> Writes {
        self.writes
    }

    /// What a message must leave out, and explain.
    pub fn restrictions(self) -> Restrictions {
        Restrictions {
            cannot_attach: self.picture == Picture::NoPermission,
            cannot_post: self.writes == Writes::EditOnly,
            in_thread: self.in_thread,
            picture_refused: self.picture == Picture::Refused,
            words_refused: self.names == Names::Refused,
            ..Restrictions::default()
        }
    }

    /// Takes an interaction's word on the permissions. It says nothing about AutoMod.
    pub const fn renew(&mut self, reported: Restrictions) {
        self.writes = match Writes::at_most(reported.install) {
            Writes::PostAndEdit if reported.cannot_post => Writes::EditOnly,
            writes => writes,
        };
        self.picture = if reported.cannot_attach {
            Picture::NoPermission
        } else {
            Picture::Allowed
        };
        self.in_thread = reported.in_thread;
    }

    /// Leaves out of later messages what Discord may have refused in this one. Says whether there
    /// was any such thing, and so whether another try could go better.
    pub fn simplify(&mut self, failure: Failure, had_picture: bool) -> bool {
        let before = *self;
        match failure {
            Failure::Forbidden if had_picture => self.picture = Picture::NoPermission,
            Failure::TooLarge | Failure::Rejected if had_picture => self.picture = Picture::Refused,
            Failure::Censored | Failure::Rejected => self.names = Names::Refused,
            _ => {}
        }
        *self != before
    }

    /// A post was forbidden even without its picture, so the picture may not have been the cause.
    pub fn forbid_posts(&mut self) {
        self.writes = Writes::EditOnly;
        if self.picture == Picture::NoPermission {
            self.picture = Picture::Allowed;
        }
    }

    pub const fn allow_names(&mut self) {
        self.names = Names::Allowed;
    }

    pub const fn forbid_everything(&mut self) {
        self.writes = Writes::Nothing;
    }
}
