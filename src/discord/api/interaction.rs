//! Turns serenity's interactions into the bot's own.

use serenity::all::{
    self, ChannelType, CommandData, CommandDataOptionValue as OptionValue, CommandDataResolved,
    ComponentInteractionDataKind, Permissions, User,
};
use tokio::time::Instant;

use crate::discord::api::{Click, Interaction, Token};
use crate::discord::commands::intent::Intent;
use crate::discord::commands::{self, Value, button};
use crate::discord::view::Restrictions;
use crate::id::{ChannelId, GuildId, InteractionId, MessageId, UserId, Venue};
use crate::language::Language;
use crate::tables::table::Person;

/// Commands and components have the same fields but no common type.
macro_rules! common_part {
    ($source:expr, $click:expr) => {{
        let member = $source.member.as_ref();
        let permissions = member
            .and_then(|member| member.permissions)
            .unwrap_or_default();
        let (restrictions, can_open_thread) = abilities(
            $source
                .app_permissions
                .filter(|_| $source.guild_id.is_some()),
            $source.channel.as_ref().map(|channel| channel.kind),
        );
        Interaction {
            token: Token {
                application: $source.application_id.get(),
                interaction: InteractionId($source.id.get()),
                secret: $source.token.as_str().into(),
                received: Instant::now(),
            },
            venue: venue($source.guild_id, $source.channel_id),
            person: person(
                &$source.user,
                member.and_then(|member| member.nick.as_ref()),
            ),
            locale: Language::from_locale(&$source.locale),
            server_locale: $source
                .guild_locale
                .as_deref()
                .and_then(Language::from_locale),
            moderator: allows(permissions, Permissions::MANAGE_MESSAGES),
            manager: allows(permissions, Permissions::MANAGE_GUILD),
            restrictions,
            can_open_thread: can_open_thread && $source.guild_id.is_some(),
            can_post_in_threads: $source
                .app_permissions
                .is_none_or(|granted| allows(granted, Permissions::SEND_MESSAGES_IN_THREADS)),
            upload_limit: $source.attachment_size_limit as usize,
            click: $click,
        }
    }};
}

/// `None` for the kinds of interaction that the bot never asks for.
pub fn translate(interaction: &all::Interaction) -> Option<(Interaction, Intent)> {
    match interaction {
        all::Interaction::Command(command) => {
            Some((common_part!(command, None), intent(&command.data)))
        }
        all::Interaction::Component(component) => {
            let id = &component.data.custom_id;
            let picked = match &component.data.kind {
                ComponentInteractionDataKind::StringSelect { values } => values.as_slice(),
                _ => &[],
            };
            let click = Click {
                message: MessageId(component.message.id.get()),
                control: format!("{id} {}", picked.join(" ")),
            };
            Some((
                common_part!(component, Some(click)),
                button::parse(id, picked),
            ))
        }
        _ => None,
    }
}

pub fn venue(guild: Option<all::GuildId>, channel: all::ChannelId) -> Venue {
    Venue {
        guild: guild.map(|guild| GuildId(guild.get())),
        channel: ChannelId(channel.get()),
    }
}

fn intent(command: &CommandData) -> Intent {
    let (subcommand, options) = match command.options.first().map(|first| (first, &first.value)) {
        Some((first, OptionValue::SubCommand(options))) => (Some(first.name.as_str()), options),
        _ => (None, &command.options),
    };
    let arguments: Vec<_> = options
        .iter()
        .map(|option| (option.name.clone(), value(&option.value, &command.resolved)))
        .collect();
    commands::parse(&command.name, subcommand, &arguments)
}

fn value(given: &OptionValue, resolved: &CommandDataResolved) -> Value {
    match given {
        OptionValue::Boolean(on) => Value::Flag(*on),
        OptionValue::Integer(number) => Value::Integer(*number),
        OptionValue::String(text) => Value::Text(text.clone()),
        OptionValue::User(id) => {
            let nickname = resolved
                .members
                .get(id)
                .and_then(|member| member.nick.as_ref());
            Value::Person(match resolved.users.get(id) {
                Some(user) => person(user, nickname),
                None => Person {
                    id: UserId(id.get()),
                    name: id.to_string(),
                    username: id.to_string(),
                },
            })
        }
        _ => Value::Other,
    }
}

fn person(user: &User, nickname: Option<&String>) -> Person {
    let name = nickname.or(user.global_name.as_ref()).unwrap_or(&user.name);
    Person {
        id: UserId(user.id.get()),
        name: name.clone(),
        username: user.name.clone(),
    }
}

fn allows(granted: Permissions, needed: Permissions) -> bool {
    granted.administrator() || granted.contains(needed)
}

/// What the bot cannot do in a channel, and whether it can open a thread there.
fn abilities(granted: Option<Permissions>, kind: Option<ChannelType>) -> (Restrictions, bool) {
    let may = |needed| granted.is_none_or(|granted| allows(granted, needed));
    let in_thread = matches!(
        kind,
        Some(ChannelType::PublicThread | ChannelType::PrivateThread | ChannelType::NewsThread)
    );
    let posting = if in_thread {
        Permissions::SEND_MESSAGES_IN_THREADS
    } else {
        Permissions::SEND_MESSAGES
    };
    let restrictions = Restrictions {
        cannot_attach: !may(Permissions::ATTACH_FILES),
        cannot_post: !may(Permissions::VIEW_CHANNEL | posting),
        in_thread,
        ..Restrictions::default()
    };
    // The permission is not checked: trying it and naming it tells people more than a missing button.
    (
        restrictions,
        kind.is_none_or(|kind| kind == ChannelType::Text),
    )
}
