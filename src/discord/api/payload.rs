//! A message as Discord's JSON.

use serde_json::{Value, json};

use crate::discord::view::{Button, Menu, Message, Row, Tone};

pub const PRIVATE: u64 = 1 << 6;

/// Every field is always sent, since an edit keeps those that are left out: the old picture, the
/// old buttons, and its own idea of whom to notify.
pub fn message(message: &Message) -> Value {
    let attachments = message.file.iter().map(|file| match &file.alt {
        Some(alt) => json!({"id": 0, "filename": file.name, "description": alt}),
        None => json!({"id": 0, "filename": file.name}),
    });
    json!({
        "content": message.text,
        "components": message.rows.iter().map(row).collect::<Value>(),
        "attachments": attachments.collect::<Value>(),
        "allowed_mentions": {"parse": [], "users": message.pings.iter().map(ToString::to_string).collect::<Value>()},
    })
}

/// A message that an interaction creates, which alone can be private.
pub fn reply(reply: &Message) -> Value {
    let mut json = message(reply);
    if reply.private {
        json["flags"] = PRIVATE.into();
    }
    json
}

fn row(row: &Row) -> Value {
    let components: Value = match row {
        Row::Buttons(buttons) => buttons.iter().map(button).collect(),
        Row::Menu(only) => [menu(only)].into_iter().collect(),
    };
    json!({"type": 1, "components": components})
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
