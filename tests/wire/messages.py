"""The bot's messages, and their files."""

import dataclasses
import mimetypes
import re
from urllib.parse import quote

from . import payloads

EPHEMERAL, LOADING = 1 << 6, 1 << 7


@dataclasses.dataclass(frozen=True, slots=True)
class File:
    name: str
    data: bytes = dataclasses.field(repr=False)


@dataclasses.dataclass(frozen=True, slots=True)
class Message:
    """A message at one moment. An edit makes a new one, so a test can press a stale card."""

    channel: int
    guild: int | None
    id: int = dataclasses.field(default_factory=payloads.snowflake)
    flags: int = 0
    content: str = ""
    embeds: list = dataclasses.field(default_factory=list)
    components: list = dataclasses.field(default_factory=list)
    attachments: list = dataclasses.field(default_factory=list)
    files: list = dataclasses.field(default_factory=list)

    @property
    def ephemeral(self):
        return bool(self.flags & EPHEMERAL)

    @property
    def loading(self):
        """Whether this is the "thinking" placeholder of a deferred command."""
        return bool(self.flags & LOADING)

    @property
    def text(self):
        """The content and all the embeds' words, for `in` tests."""
        parts = [self.content]
        for embed in self.embeds:
            parts += embed.get("author", {}).get("name"), embed.get("title")
            parts.append(embed.get("description"))
            for field in embed.get("fields", []):
                parts += field["name"], field["value"]
            parts.append(embed.get("footer", {}).get("text"))
        return "\n".join(filter(None, parts))

    @property
    def controls(self):
        """The buttons and selects, out of their rows."""
        return [control for row in self.components for control in row["components"]]

    def button(self, label):
        """By its whole label or, failing that, by the start of it."""
        fitting = [each for each in self.controls if each.get("label", "").startswith(label)]
        if fitting:
            return min(fitting, key=lambda control: control["label"] != label)
        raise LookupError(f"No {label} button on a message that says: {self.text}")

    def payload(self):
        return {
            "id": str(self.id),
            "type": 0,
            "channel_id": str(self.channel),
            "author": payloads.BOT_USER,
            "webhook_id": str(payloads.APPLICATION_ID),
            "flags": self.flags,
            "content": self.content,
            "embeds": self.embeds,
            "components": self.components,
            "attachments": self.attachments,
        }


class MessageStore:
    """The latest version of each message that still exists, and every uploaded file."""

    def __init__(self, base_url):
        self.by_id = {}
        self.files_by_id = {}
        self.notified = []  # members, in the order in which Discord would have notified them
        self._base_url = base_url

    def create(self, channel, guild, body, files):
        """Only a new message notifies, and only by a mention in its content that is allowed."""
        allowed = body.get("allowed_mentions", {"parse": ["users"]})
        assert not set(allowed.get("parse", ())) & {"everyone", "roles"}
        for member in re.findall(r"(?<!\\)<@(\d+)>", body.get("content") or ""):
            if "users" in allowed.get("parse", ()) or member in map(str, allowed.get("users", ())):
                self.notified.append(int(member))
        return self._write(Message(channel, guild, flags=body.get("flags", 0)), body, files)

    def edit(self, message_id, body, files):
        message = self.by_id[message_id]
        return self._write(message, body, files, flags=message.flags & ~LOADING)

    def _upload(self, file):
        """Keep a file, and describe it as an attachment."""
        file_id = str(payloads.snowflake())
        self.files_by_id[file_id] = file
        url = f"{self._base_url}/attachments/{file_id}/{quote(file.name, safe='')}"
        return {
            "id": file_id,
            "filename": file.name,
            "content_type": mimetypes.guess_type(file.name)[0],
            "size": len(file.data),
            "url": url,
            "proxy_url": url,
        }

    def _write(self, message, body, files, **changes):
        """Fields that the body leaves out stay as they were; null ones are cleared."""
        for field, empty in ("content", ""), ("embeds", []), ("components", []):
            if field in body:
                changes[field] = body[field] or empty
        if files or "attachments" in body:
            listed = {str(each["id"]) for each in body.get("attachments", message.attachments)}
            attachments = [each for each in message.attachments if each["id"] in listed]
            attachments += map(self._upload, files)
            changes["attachments"] = attachments
            changes["files"] = [self.files_by_id[each["id"]] for each in attachments]
        self.by_id[message.id] = dataclasses.replace(message, **changes)
        return self.by_id[message.id]
