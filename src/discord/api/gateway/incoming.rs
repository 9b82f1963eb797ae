//! An interaction as Discord sends it, by only the fields that the bot uses.

use std::collections::HashMap;

use serde::Deserialize;
use serde::de::IgnoredAny;
use serenity::all::{self, ChannelType, CommandOptionType, InteractionType};
use tokio::time::Instant;

use super::GatewayEvent;
use crate::discord::api::application::GUILD_INSTALL;
use crate::discord::api::objects::{Channel, venue};
use crate::discord::api::payload::PRIVATE;
use crate::discord::api::{
    Click, Interaction, Invocation, OptionValue, Permission, Permissions, Token, Typing,
};
use crate::discord::message::Restrictions;
use crate::id::{Install, InteractionId, MessageId, RoleId, UserId};
use crate::language::Language;
use crate::tables::table::Person;

/// What Discord allows where nobody has paid for more.
const USUAL_UPLOAD_LIMIT: usize = 10 << 20;

#[derive(Deserialize)]
pub struct Incoming {
    #[serde(rename = "type")]
    kind: InteractionType,
    id: all::InteractionId,
    application_id: all::ApplicationId,
    token: String,
    guild_id: Option<all::GuildId>,
    channel_id: Option<all::ChannelId>,
    channel: Option<Channel>,
    member: Option<Member>,
    user: Option<User>,
    locale: Option<String>,
    guild_locale: Option<String>,
    app_permissions: Option<Permissions>,
    /// By the kinds of install that allow it.
    authorizing_integration_owners: Option<HashMap<String, IgnoredAny>>,
    attachment_size_limit: Option<usize>,
    message: Option<Message>,
    data: Data,
}

#[derive(Default, Deserialize)]
struct Member {
    user: Option<User>,
    nick: Option<String>,
    roles: Option<Vec<all::GenericId>>,
    permissions: Option<Permissions>,
}

#[derive(Deserialize)]
struct User {
    id: all::UserId,
    username: String,
    global_name: Option<String>,
    bot: Option<bool>,
}

#[derive(Deserialize)]
struct Message {
    id: all::MessageId,
    flags: Option<u64>,
}

/// A command has a `name`, and a component a `custom_id`.
#[derive(Deserialize)]
struct Data {
    name: Option<String>,
    options: Option<Vec<GivenOption>>,
    resolved: Option<Resolved>,
    custom_id: Option<String>,
    values: Option<Vec<String>>,
}

#[derive(Deserialize)]
struct GivenOption {
    name: String,
    #[serde(rename = "type")]
    kind: CommandOptionType,
    #[serde(default)]
    value: serde_json::Value,
    focused: Option<bool>,
    options: Option<Vec<Self>>,
}

/// The people whom a command's options name, by id.
#[derive(Default, Deserialize)]
struct Resolved {
    users: Option<HashMap<String, User>>,
    members: Option<HashMap<String, Member>>,
}

impl Incoming {
    /// `None` if it is of a kind that the bot does not use, or names no channel or no sender.
    pub fn translate(self) -> Option<GatewayEvent> {
        let install = self.install();
        let member = self.member.unwrap_or_default();
        let permissions = member.permissions.unwrap_or_default();
        let channel = self.channel.as_ref();
        let in_server = self.guild_id.is_some();
        let withholds_apps = member
            .permissions
            .is_some_and(|granted| !granted.allow(Permission::UseExternalApps));
        let kind = channel.map_or(ChannelType::Text, |channel| channel.kind);
        let granted = self.app_permissions.filter(|_| in_server);
        let granted = granted.unwrap_or(Permissions::ALL);
        let language = |locale: Option<String>| Language::from_locale(&locale?);
        let token = Token {
            application: self.application_id.get(),
            interaction: InteractionId(self.id.get()),
            secret: self.token.into(),
            received: Instant::now(),
        };
        let roles = member.roles.iter().flatten();
        let roles = roles.map(|role| RoleId(role.get())).collect();
        let (click, invocation) = match self.kind {
            InteractionType::Autocomplete => {
                return self.data.typing(token).map(GatewayEvent::Typing);
            }
            InteractionType::Command => (None, self.data.command()),
            InteractionType::Component => {
                let (click, invocation) = self.data.control(&self.message?)?;
                (Some(click), invocation)
            }
            _ => return None,
        };
        let interaction = Interaction {
            token,
            venue: venue(
                self.guild_id,
                self.channel_id.or(channel.map(|channel| channel.id))?,
            ),
            person: member.user.or(self.user)?.person(member.nick.as_ref()),
            chosen_language: None,
            locale: language(self.locale),
            server_locale: language(self.guild_locale),
            moderator: permissions.allow(Permission::ManageMessages),
            manager: permissions.allow(Permission::ManageServer),
            permissions,
            roles,
            app_permissions: granted,
            restrictions: restrictions(install, kind, granted),
            forced_private: install == Install::Personal && withholds_apps,
            // The permission is not checked: trying and naming it says more than a missing button.
            can_open_thread: install == Install::Bot && in_server && kind == ChannelType::Text,
            can_post_in_threads: granted.allow(Permission::SendMessagesInThreads),
            upload_limit: self.attachment_size_limit.unwrap_or(USUAL_UPLOAD_LIMIT),
            click,
        };
        Some(GatewayEvent::Interaction(interaction.into(), invocation))
    }

    /// Where Discord names no install at all, it is the bot's, as before there were two kinds.
    fn install(&self) -> Install {
        match &self.authorizing_integration_owners {
            Some(owners) if !owners.is_empty() && !owners.contains_key(GUILD_INSTALL) => {
                Install::Personal
            }
            _ => Install::Bot,
        }
    }
}

impl Data {
    fn control(self, message: &Message) -> Option<(Click, Invocation)> {
        let (id, is_menu) = (self.custom_id?, self.values.is_some());
        let picked = self.values.unwrap_or_default();
        let click = Click {
            message: MessageId(message.id.get()),
            is_private: message.flags.unwrap_or(0) & PRIVATE != 0,
            is_menu,
            control: format!("{id} {}", picked.join(" ")),
        };
        Some((click, Invocation::Control { id, picked }))
    }

    fn typing(self, token: Token) -> Option<Typing> {
        let mut options = self.options?;
        if let Some(subcommand) = options.pop_if(|it| it.kind == CommandOptionType::SubCommand) {
            options = subcommand.options?;
        }
        let focused = options.into_iter().find(|it| it.focused == Some(true))?;
        Some(Typing {
            token,
            text: focused.value.as_str()?.to_owned(),
            option: focused.name,
        })
    }

    fn command(self) -> Invocation {
        let resolved = self.resolved.unwrap_or_default();
        let mut options = self.options.unwrap_or_default();
        let subcommand = options.pop_if(|option| option.kind == CommandOptionType::SubCommand);
        let subcommand = subcommand.map(|subcommand| {
            options = subcommand.options.unwrap_or_default();
            subcommand.name
        });
        let arguments = options.into_iter().map(|option| {
            let value = option.value(&resolved).unwrap_or(OptionValue::Other);
            (option.name, value)
        });
        Invocation::Command {
            name: self.name.unwrap_or_default(),
            subcommand,
            arguments: arguments.collect(),
        }
    }
}

impl GivenOption {
    fn value(&self, resolved: &Resolved) -> Option<OptionValue> {
        match self.kind {
            CommandOptionType::Boolean => self.value.as_bool().map(OptionValue::Flag),
            CommandOptionType::Integer => self.value.as_i64().map(OptionValue::Integer),
            CommandOptionType::String => Some(OptionValue::Text(self.value.as_str()?.to_owned())),
            CommandOptionType::Role => Some(OptionValue::Role(RoleId(
                self.value.as_str()?.parse().ok()?,
            ))),
            CommandOptionType::User => resolved.user(self.value.as_str()?),
            _ => None,
        }
    }
}

impl Resolved {
    fn user(&self, id: &str) -> Option<OptionValue> {
        let user = self.users.as_ref().and_then(|users| users.get(id));
        self.person(id).map(match user.and_then(|user| user.bot) {
            Some(true) => OptionValue::Bot,
            _ => OptionValue::Person,
        })
    }

    fn person(&self, id: &str) -> Option<Person> {
        let member = self.members.as_ref().and_then(|members| members.get(id));
        Some(match self.users.as_ref().and_then(|users| users.get(id)) {
            Some(user) => user.person(member.and_then(|member| member.nick.as_ref())),
            None => Person {
                id: UserId(id.parse().ok()?),
                name: id.to_owned(),
                username: id.to_owned(),
            },
        })
    }
}

impl User {
    fn person(&self, nickname: Option<&String>) -> Person {
        let name = nickname.or(self.global_name.as_ref());
        Person {
            id: UserId(self.id.get()),
            name: name.unwrap_or(&self.username).clone(),
            username: self.username.clone(),
        }
    }
}

fn restrictions(install: Install, kind: ChannelType, granted: Permissions) -> Restrictions {
    let in_thread = matches!(
        kind,
        ChannelType::PublicThread | ChannelType::PrivateThread | ChannelType::NewsThread
    );
    let posting = if in_thread {
        Permission::SendMessagesInThreads
    } else {
        Permission::SendMessages
    };
    Restrictions {
        install,
        cannot_attach: !granted.allow(Permission::AttachFiles),
        cannot_post: install == Install::Bot
            && !(granted.allow(Permission::ViewChannel) && granted.allow(posting)),
        in_thread,
        ..Restrictions::default()
    }
}
