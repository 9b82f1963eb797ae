//! A message as Discord's JSON. Every click sends one, so these borrow its text and build no tree.

use serde::Serialize;

use super::Response;
use crate::discord::message::{Button, Choice, Message, Row, Tone};

/// The flag of a message that only one person sees.
pub const PRIVATE: u64 = 1 << 6;

/// An interaction's first response.
#[derive(Serialize)]
pub struct CallbackJson<'a> {
    r#type: u8,
    #[serde(skip_serializing_if = "Option::is_none")]
    data: Option<CallbackData<'a>>,
}

#[derive(Serialize)]
#[serde(untagged)]
enum CallbackData<'a> {
    Message(MessageJson<'a>),
    Placeholder { flags: u64 },
}

impl<'a> From<Response<'a>> for CallbackJson<'a> {
    fn from(response: Response<'a>) -> Self {
        let (r#type, data) = match response {
            Response::New(message) => (4, Some(CallbackData::Message(MessageJson::reply(message)))),
            Response::Thinking { private } => {
                let flags = if private { PRIVATE } else { 0 };
                (5, Some(CallbackData::Placeholder { flags }))
            }
            Response::Acknowledge => (6, None),
            Response::Update(message) => {
                (7, Some(CallbackData::Message(MessageJson::new(message))))
            }
        };
        Self { r#type, data }
    }
}

/// The first four are sent even when empty, since an edit keeps what is left out: the old picture,
/// the old buttons, and its own idea of whom to notify.
#[derive(Serialize)]
pub struct MessageJson<'a> {
    content: &'a str,
    components: Vec<Component<'a>>,
    attachments: Vec<Attachment<'a>>,
    allowed_mentions: Mentions,
    #[serde(skip_serializing_if = "Option::is_none")]
    flags: Option<u64>,
    #[serde(flatten)]
    nonce: Option<Nonce>,
}

impl<'a> MessageJson<'a> {
    pub fn new(message: &'a Message) -> Self {
        let attachments = message.file.iter().map(|file| Attachment {
            id: 0,
            filename: &file.name,
            description: file.alt.as_deref(),
        });
        Self {
            content: &message.text,
            components: message.rows.iter().map(row).collect(),
            attachments: attachments.collect(),
            allowed_mentions: Mentions {
                parse: [],
                users: message.pings.iter().map(ToString::to_string).collect(),
            },
            flags: None,
            nonce: None,
        }
    }

    /// A message that an interaction creates, which alone can be private.
    pub fn reply(message: &'a Message) -> Self {
        Self {
            flags: message.private.then_some(PRIVATE),
            ..Self::new(message)
        }
    }

    pub fn post(message: &'a Message, nonce: u64) -> Self {
        let nonce = Some(Nonce {
            nonce: nonce.to_string(),
            enforce_nonce: true,
        });
        Self {
            nonce,
            ..Self::new(message)
        }
    }
}

#[derive(Serialize)]
struct Attachment<'a> {
    id: u8,
    filename: &'a str,
    #[serde(skip_serializing_if = "Option::is_none")]
    description: Option<&'a str>,
}

#[derive(Serialize)]
struct Mentions {
    parse: [&'static str; 0],
    users: Vec<String>,
}

#[derive(Serialize)]
struct Nonce {
    nonce: String,
    enforce_nonce: bool,
}

/// Discord tells these apart by number, which serde cannot use as a tag.
#[derive(Serialize)]
#[serde(untagged)]
enum Component<'a> {
    Row {
        r#type: u8,
        components: Vec<Self>,
    },
    Button {
        r#type: u8,
        style: u8,
        label: &'a str,
        custom_id: &'a str,
        disabled: bool,
    },
    Menu {
        r#type: u8,
        custom_id: &'a str,
        placeholder: &'a str,
        min_values: usize,
        max_values: usize,
        options: Vec<MenuOption<'a>>,
    },
}

#[derive(Serialize)]
struct MenuOption<'a> {
    label: &'a str,
    value: &'a str,
    default: bool,
    #[serde(skip_serializing_if = "Option::is_none")]
    description: Option<&'a str>,
}

fn row(row: &Row) -> Component<'_> {
    let components = match row {
        Row::Buttons(buttons) => buttons.iter().map(button).collect(),
        Row::Menu(menu) => vec![Component::Menu {
            r#type: 3,
            custom_id: &menu.id,
            placeholder: &menu.placeholder,
            min_values: if menu.many { 0 } else { 1 },
            max_values: if menu.many { menu.choices.len() } else { 1 },
            options: menu.choices.iter().map(menu_option).collect(),
        }],
    };
    Component::Row {
        r#type: 1,
        components,
    }
}

fn button(button: &Button) -> Component<'_> {
    Component::Button {
        r#type: 2,
        style: match button.tone {
            Tone::Main => 1,
            Tone::Plain => 2,
            Tone::Good => 3,
            Tone::Danger => 4,
        },
        label: &button.label,
        custom_id: &button.id,
        disabled: button.disabled,
    }
}

fn menu_option(choice: &Choice) -> MenuOption<'_> {
    MenuOption {
        label: &choice.label,
        value: &choice.value,
        default: choice.picked,
        description: choice.description.as_deref(),
    }
}
