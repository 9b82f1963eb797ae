//! A message as Discord's JSON. Its parts are moved into place, because `json!` would copy them.

use serde_json::{Value, json};

use super::Response;
use crate::discord::message::{Button, Menu, Message, Row, Tone};

/// The flag of a message that only one person sees.
pub const PRIVATE: u64 = 1 << 6;

/// An interaction's first response.
pub fn callback(response: Response<'_>) -> Value {
    let (kind, data) = match response {
        Response::New(new) => (4, reply(new)),
        Response::Thinking { private } => (5, json!({"flags": if private { PRIVATE } else { 0 }})),
        Response::Acknowledge => return json!({"type": 6}),
        Response::Suggest(choices) => (8, json!({"choices": choices})),
        Response::Update(updated) => (7, message(updated)),
    };
    Value::from_iter([("type", kind.into()), ("data", data)])
}

/// Every field is always sent, since an edit keeps those that are left out: the old picture, the
/// old buttons, and its own idea of whom to notify.
pub fn message(message: &Message) -> Value {
    let attachments = message.file.iter().map(|file| match &file.alt {
        Some(alt) => json!({"id": 0, "filename": file.name, "description": alt}),
        None => json!({"id": 0, "filename": file.name}),
    });
    let pinged: Vec<_> = message.pings.iter().map(ToString::to_string).collect();
    let mut allowed = json!({"parse": [], "users": pinged});
    if let Some(role) = message.pinged_role {
        allowed["roles"] = json!([role.to_string()]);
    }
    Value::from_iter([
        ("content", message.text.as_str().into()),
        ("components", message.rows.iter().map(row).collect()),
        ("attachments", attachments.collect()),
        ("allowed_mentions", allowed),
    ])
}

/// A message that an interaction creates, which alone can be private.
pub fn reply(reply: &Message) -> Value {
    let mut json = message(reply);
    if reply.private {
        json["flags"] = PRIVATE.into();
    }
    json
}

pub fn post(post: &Message, nonce: u64) -> Value {
    let mut json = message(post);
    json["nonce"] = nonce.to_string().into();
    json["enforce_nonce"] = true.into();
    json
}

fn row(row: &Row) -> Value {
    let components = match row {
        Row::Buttons(buttons) => buttons.iter().map(button).collect(),
        Row::Menu(only) => Value::from_iter([menu(only)]),
    };
    Value::from_iter([("type", 1.into()), ("components", components)])
}

fn button(button: &Button) -> Value {
    let style = match button.tone {
        Tone::Main => 1,
        Tone::Plain => 2,
        Tone::Good => 3,
        Tone::Danger => 4,
    };
    json!({"type": 2, "style": style, "label": button.label, "custom_id": button.id, "disabled": button.disabled})
}

fn menu(menu: &Menu) -> Value {
    let options = menu.choices.iter().map(|choice| {
        let mut option =
            json!({"label": choice.label, "value": choice.value, "default": choice.picked});
        if let Some(description) = &choice.description {
            option["description"] = description.as_str().into();
        }
        option
    });
    let (least, most) = if menu.many {
        (0, menu.choices.len())
    } else {
        (1, 1)
    };
    json!({
        "type": 3,
        "custom_id": menu.id,
        "placeholder": menu.placeholder,
        "min_values": least,
        "max_values": most,
        "options": options.collect::<Value>(),
    })
}
