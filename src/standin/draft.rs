//! What a bot sends to create or edit a message, checked against Discord's limits.

use axum::body::Bytes;
use serde::Deserialize;
use serde_json::Value;

use super::components::{Row, check_rows};
use super::error::{ApiError, ApiResult, check_count, check_length, read_form, require};
use super::limits;
use super::mentions::AllowedMentions;
use super::model::{Attachment, AttachmentId, Message};
use super::world::World;

pub(super) const EPHEMERAL: u64 = 1 << 6;
pub(super) const LOADING: u64 = 1 << 7;
const SILENT: u64 = 1 << 12;

/// A part named `files[index]` of a multipart request.
#[derive(Clone, Debug)]
pub(super) struct Upload {
    pub index: u64,
    pub filename: String,
    pub bytes: Bytes,
}

/// A field that is absent stays as it was in an edit.
#[derive(Debug, Default, Deserialize)]
#[serde(default)]
pub(super) struct Draft {
    content: Option<String>,
    embeds: Option<Vec<Value>>,
    components: Option<Vec<Row>>,
    attachments: Option<Vec<Listed>>,
    allowed_mentions: Option<AllowedMentions>,
    flags: Option<u64>,
    nonce: Option<Value>,
    enforce_nonce: bool,
    #[serde(skip)]
    uploads: Vec<Upload>,
}

/// An entry of `attachments`: the index of an upload, or the id of a file to keep.
#[derive(Debug, Deserialize)]
struct Listed {
    id: AttachmentId,
    filename: Option<String>,
    description: Option<String>,
}

impl Draft {
    pub fn read(json: &Value, uploads: Vec<Upload>) -> ApiResult<Self> {
        let draft = if json.is_null() {
            Self::default()
        } else {
            read_form(json)?
        };
        let draft = Self { uploads, ..draft };
        draft.check()?;
        Ok(draft)
    }

    fn check(&self) -> ApiResult<()> {
        check_length(
            "content",
            self.content.as_deref().unwrap_or_default(),
            0..=limits::CONTENT,
        )?;
        let embeds = self.embeds.as_deref().unwrap_or_default();
        check_count("embeds", embeds.len(), 0..=limits::EMBEDS)?;
        check_count(
            "embeds",
            embeds.iter().map(embed_text).sum(),
            0..=limits::EMBED_TEXT,
        )?;
        check_rows(self.components.as_deref().unwrap_or_default())?;
        for alt in self
            .attachments
            .iter()
            .flatten()
            .filter_map(|file| file.description.as_ref())
        {
            check_length("description", alt, 0..=limits::ALT_TEXT)?;
        }
        if let Some(Value::String(nonce)) = &self.nonce {
            check_length("nonce", nonce, 0..=limits::NONCE)?;
        }
        self.allowed_mentions
            .iter()
            .try_for_each(AllowedMentions::check)
    }

    pub fn is_private(&self) -> bool {
        self.flags.unwrap_or(0) & EPHEMERAL != 0
    }

    pub fn has_uploads(&self) -> bool {
        !self.uploads.is_empty()
    }

    pub fn enforced_nonce(&self) -> Option<String> {
        self.nonce
            .as_ref()
            .filter(|_| self.enforce_nonce)
            .map(Value::to_string)
    }

    /// Notes on a new `message` whom this draft notifies.
    pub fn ping(&self, message: &mut Message, by_default: &AllowedMentions) {
        if self.flags.unwrap_or(0) & SILENT == 0 {
            let allowed = self.allowed_mentions.as_ref().unwrap_or(by_default);
            let content = self.content.as_deref().unwrap_or_default();
            message.pinged = allowed.users_pinged(content);
            message.pinged_roles = allowed.roles_pinged(content);
            message.pinged_group = allowed.pings_group(content);
        }
    }

    /// Writes this draft over `message`.
    pub fn apply(self, mut message: Message, world: &mut World) -> ApiResult<Message> {
        let uploads = self.uploads.iter();
        if uploads
            .clone()
            .any(|upload| upload.bytes.len() > world.config.attachment_size_limit)
        {
            return Err(ApiError::TooLarge);
        }
        match self.attachments {
            None => message
                .attachments
                .extend(uploads.map(|upload| upload.store(world))),
            Some(list) => {
                let kept = &message.attachments;
                let files = list
                    .into_iter()
                    .map(|listed| listed.find(&self.uploads, kept, world));
                message.attachments = files.collect::<ApiResult<_>>()?;
            }
        }
        check_count(
            "attachments",
            message.attachments.len(),
            0..=limits::ATTACHMENTS,
        )?;

        if let Some(content) = self.content {
            content.trim().clone_into(&mut message.content);
        }
        message.embeds = self.embeds.unwrap_or(message.embeds);
        message.rows = self.components.unwrap_or(message.rows);
        message.loading = false;
        let is_empty = message.content.is_empty()
            && message.attachments.is_empty()
            && message.embeds.is_empty()
            && message.rows.is_empty();
        if is_empty {
            Err(ApiError::EmptyMessage)
        } else {
            Ok(message)
        }
    }
}

impl Listed {
    fn find(
        self,
        uploads: &[Upload],
        kept: &[Attachment],
        world: &mut World,
    ) -> ApiResult<Attachment> {
        let uploaded = uploads.iter().find(|upload| upload.index == self.id.0);
        let mut file = uploaded
            .map(|upload| upload.store(world))
            .or_else(|| kept.iter().find(|file| file.id == self.id).cloned())
            .ok_or_else(|| ApiError::form("attachments", "Attachment data not found."))?;
        file.filename = self.filename.unwrap_or(file.filename);
        file.description = self.description.or(file.description);
        require(
            !file.filename.is_empty(),
            "filename",
            "This field is required.",
        )?;
        Ok(file)
    }
}

impl Upload {
    fn store(&self, world: &mut World) -> Attachment {
        Attachment {
            id: AttachmentId(world.clock.next_id()),
            filename: self.filename.clone(),
            description: None,
            content_type: match *self.bytes {
                [0x89, b'P', b'N', b'G', ..] => "image/png",
                [b'G', b'I', b'F', b'8', ..] => "image/gif",
                _ => "application/octet-stream",
            },
            size: self.bytes.len(),
            checksum: crc32fast::hash(&self.bytes),
            bytes: if world.config.keep_files {
                self.bytes.clone()
            } else {
                Bytes::new()
            },
        }
    }
}

/// The characters of an embed that count towards the limit.
fn embed_text(embed: &Value) -> usize {
    let fields = embed["fields"].as_array().into_iter().flatten();
    [
        &embed["title"],
        &embed["description"],
        &embed["footer"]["text"],
        &embed["author"]["name"],
    ]
    .into_iter()
    .chain(fields.flat_map(|field| [&field["name"], &field["value"]]))
    .filter_map(Value::as_str)
    .map(|text| text.chars().count())
    .sum()
}
