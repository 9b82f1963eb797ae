//! Reads a command as a person types it, such as `/order pizza size:large note:no olives`.
//!
//! As in Discord's client, only what fits the registered definition is sent. Names and choices
//! may be in any letter case, and a command's main option needs no name, as in `/tip 5`.

use serde_json::{Map, Value, json};

use super::commands::{BOOLEAN, INTEGER, Node, ROLE, USER};
use super::error::Refused;
use super::limits;
use super::model::{Channel, RoleId, UserId};
use super::world::World;

/// The integers that JavaScript can hold, which are the ones that Discord takes.
const LARGEST_INTEGER: i64 = (1 << 53) - 1;

pub(super) struct Typed {
    /// The command and subcommand, such as `/order pizza`.
    pub title: String,
    /// The interaction's `data`.
    pub data: Value,
}

/// Until it `is_sent`, only its last option is read, for the bot to suggest values.
pub(super) fn read(
    world: &World,
    channel: &Channel,
    user: UserId,
    text: &str,
    is_sent: bool,
) -> Result<Typed, Refused> {
    let (first, rest) = first_word(text);
    let name = first.strip_prefix('/').unwrap_or_default();
    let command = world
        .commands_for(channel, user)
        .find(|command| same_letters(&command.node.name, name))
        .ok_or_else(|| Refused(format!("There is no command {first} here.")))?;

    let mut reader = Reader {
        world,
        channel,
        is_sent,
        title: format!("/{}", command.node.name),
        named: Vec::new(),
    };
    let options = reader.options(&command.node, rest)?;
    let mut data = json!({"id": command.id, "name": command.node.name, "type": 1});
    if !options.is_empty() {
        data["options"] = options.into();
    }
    if let Some(guild) = command.guild_id {
        data["guild_id"] = json!(guild);
    }
    if !reader.named.is_empty() {
        let resolve = |describe: &dyn Fn(UserId) -> Value| -> Map<_, _> {
            reader
                .named
                .iter()
                .map(|&user| (user.to_string(), describe(user)))
                .collect()
        };
        data["resolved"] = json!({
            "users": resolve(&|user| world.user_json(user)),
            "members": resolve(&|user| world.member_json(channel, user)),
        });
    }
    Ok(Typed {
        title: reader.title,
        data,
    })
}

fn first_word(text: &str) -> (&str, &str) {
    let text = text.trim();
    text.split_once(char::is_whitespace).unwrap_or((text, ""))
}

fn same_letters(one: &str, other: &str) -> bool {
    one.to_lowercase() == other.to_lowercase()
}

/// The subcommand or option of `node` with this name.
fn child<'n>(node: &'n Node, name: &str) -> Option<&'n Node> {
    node.options.iter().find(|it| same_letters(&it.name, name))
}

/// The option that takes a value typed without a name: the only one, or the first required one.
fn main_option(node: &Node) -> Option<&Node> {
    let first = node.options.first();
    first.filter(|first| first.required || node.options.len() == 1)
}

struct Reader<'a> {
    world: &'a World,
    channel: &'a Channel,
    is_sent: bool,
    title: String,
    /// The people named in options.
    named: Vec<UserId>,
}

impl Reader<'_> {
    fn options(&mut self, node: &Node, text: &str) -> Result<Vec<Value>, Refused> {
        if node.options.iter().any(Node::is_subcommand) {
            return Ok(vec![self.subcommand(node, text)?]);
        }
        let given = self.split(node, text)?;
        if !self.is_sent {
            let last = given.last().filter(|(option, _)| option.autocomplete);
            let (option, text) = last.ok_or_else(|| Refused::new("That has no suggestions."))?;
            let focused =
                json!({"name": option.name, "type": option.kind, "value": text, "focused": true});
            return Ok(vec![focused]);
        }
        for option in &node.options {
            match given
                .iter()
                .filter(|(given, _)| given.name == option.name)
                .count()
            {
                0 if option.required => {
                    return Err(Refused(format!("{} needs {}.", self.title, option.name)));
                }
                0 | 1 => {}
                _ => return Err(Refused(format!("{} is given twice.", option.name))),
            }
        }
        let read = |(option, text): (&Node, String)| {
            let value = self.value(option, text.trim());
            let value =
                value.map_err(|what| Refused(format!("{} must be {what}.", option.name)))?;
            Ok(json!({"name": option.name, "type": option.kind, "value": value}))
        };
        given.into_iter().map(read).collect()
    }

    fn subcommand(&mut self, node: &Node, text: &str) -> Result<Value, Refused> {
        let (name, rest) = first_word(text);
        let Some(subcommand) = child(node, name) else {
            let names = list(node.options.iter().map(|option| &option.name));
            return Err(Refused(format!("{} needs one of: {names}.", self.title)));
        };
        self.title = format!("{} {}", self.title, subcommand.name);
        let options = self.options(subcommand, rest)?;
        Ok(json!({"name": subcommand.name, "type": subcommand.kind, "options": options}))
    }

    /// A value runs from `name:` to the next word that starts with the name of an option.
    fn split<'n>(&self, node: &'n Node, text: &str) -> Result<Vec<(&'n Node, String)>, Refused> {
        let mut given: Vec<(&Node, String)> = Vec::new();
        for word in text.trim().split_inclusive(char::is_whitespace) {
            let start = match word.split_once(':') {
                Some((name, value)) => child(node, name).map(|option| (option, value.to_owned())),
                None if given.is_empty() => main_option(node).map(|it| (it, word.to_owned())),
                None => None,
            };
            match (start, given.last_mut()) {
                (Some(start), _) => given.push(start),
                (None, Some((_, value))) => value.push_str(word),
                (None, None) => {
                    return Err(Refused(format!(
                        "{} has no option {}.",
                        self.title,
                        word.trim()
                    )));
                }
            }
        }
        Ok(given)
    }

    /// The value that `text` stands for, or what it has to be instead.
    fn value(&mut self, option: &Node, text: &str) -> Result<Value, String> {
        if !option.choices.is_empty() {
            let chosen = option.choices.iter().find(|choice| {
                choice
                    .value
                    .as_str()
                    .is_some_and(|value| same_letters(value, text))
                    || text.parse().is_ok_and(|number: i64| choice.value == number)
                    || same_letters(&choice.name, text)
            });
            let names = || list(option.choices.iter().map(|choice| &choice.name));
            return chosen
                .map(|it| it.value.clone())
                .ok_or_else(|| format!("one of: {}", names()));
        }
        match option.kind {
            Some(INTEGER) => {
                let least = option.min_value.unwrap_or(-LARGEST_INTEGER);
                let most = option.max_value.unwrap_or(LARGEST_INTEGER);
                let number = text
                    .parse()
                    .ok()
                    .filter(|number| (least..=most).contains(number));
                number
                    .map(Value::from)
                    .ok_or_else(|| format!("a whole number from {least} to {most}"))
            }
            Some(BOOLEAN) => text
                .to_lowercase()
                .parse()
                .map(Value::Bool)
                .map_err(|_| "true or false".to_owned()),
            Some(ROLE) => Ok(json!(self.find_role(text).ok_or("a role of this server")?)),
            Some(USER) => {
                let user = self.find_user(text).ok_or("a member of this server")?;
                self.named.push(user);
                Ok(json!(user))
            }
            _ => {
                let least = option.min_length.unwrap_or(1).max(1);
                let most = option.max_length.unwrap_or(limits::OPTION_TEXT);
                let fits = (least..=most).contains(&text.chars().count());
                fits.then(|| text.into())
                    .ok_or_else(|| format!("{least} to {most} characters long"))
            }
        }
    }

    fn find_role(&self, text: &str) -> Option<RoleId> {
        let name = text.strip_prefix('@').unwrap_or(text);
        let mut roles = self.world.guild_of(self.channel)?.roles.by_id.iter();
        let found =
            roles.find(|(id, role)| text == format!("<@&{id}>") || same_letters(&role.name, name));
        let everyone = self.channel.guild.filter(|_| name == "everyone");
        found
            .map(|(&id, _)| id)
            .or(everyone.map(|guild| RoleId(guild.0)))
    }

    fn find_user(&self, text: &str) -> Option<UserId> {
        let name = text.strip_prefix('@').unwrap_or(text);
        let found = self.world.users.iter().find(|(id, user)| {
            text == format!("<@{id}>")
                || same_letters(&user.username, name)
                || same_letters(&user.display_name, name)
        });
        found.map(|(&id, _)| id)
    }
}

fn list<'a>(names: impl Iterator<Item = &'a String>) -> String {
    names.map(String::as_str).collect::<Vec<_>>().join(", ")
}
