"""Lists the message and the attachments of an `.eml` file."""

import codecs
from collections.abc import Iterator
from email import message_from_bytes, policy
from email.errors import CloseBoundaryNotFoundDefect, MessageError
from email.message import EmailMessage
from typing import cast

from pursuant.documents.bundles import mail
from pursuant.documents.bundles.members import UnpackBudget
from pursuant.documents.document import Source
from pursuant.errors import UnreadableDocument
from pursuant.files import decode

_HEADERS = ("from", "to", "subject", "date", "content-type", "received")
_ENCRYPTED = {"multipart/encrypted", "application/pkcs7-mime", "application/x-pkcs7-mime"}
_DAMAGED = "the email is damaged or cut short. Save it again from the mail program"
_SAVE_PARTS = "Open it in the mail program, and save its attachments"


def members(data: bytes, budget: UnpackBudget) -> list[Source]:
    # Each part starts at a boundary and names its type. Counting them is much faster than parsing them.
    UnpackBudget(budget.files).take(data.lower().count(b"\ncontent-type:") // 2, 0)
    if data.startswith((codecs.BOM_UTF16_LE, codecs.BOM_UTF16_BE)):
        data = (decode(data) or "").encode()
    try:
        message = message_from_bytes(data.removeprefix(codecs.BOM_UTF8).lstrip(), policy=policy.default)
        if not any(header in message for header in _HEADERS):
            raise UnreadableDocument("it is not an email, despite its name")
        answers = "in-reply-to" in message
        found = list(_parts(message, mail.is_reply(str(message["subject"] or ""), answers_a_message=answers)))
    except (MessageError, RecursionError, ValueError, LookupError, AttributeError) as error:
        raise UnreadableDocument(_DAMAGED) from error
    budget.take(len(found), sum(len(each.data) for each in found))
    return found


def _parts(part: EmailMessage, in_reply: bool) -> Iterator[Source]:
    kind, name = part.get_content_type(), part.get_filename() or ""
    if any(isinstance(defect, CloseBoundaryNotFoundDefect) for defect in part.defects):
        yield Source("the rest", error=_DAMAGED)
    if kind in _ENCRYPTED:
        yield Source(name or "message", error=f"it is encrypted, or sealed with its signature. {_SAVE_PARTS}")
    elif kind == "message/rfc822":
        inner = cast(EmailMessage, part.get_payload(0))
        title = name.removesuffix(".eml") or str(inner["subject"] or "forwarded").replace("/", " ")
        yield Source(f"{title}.eml", inner.as_bytes(policy=policy.default.clone(refold_source="none")))
    elif part.is_multipart():
        inside = cast(list[EmailMessage], part.get_payload())
        if kind == "multipart/alternative":
            # The forms go from plain to rich, and only a rich one shows struck text.
            forms = (list(_parts(form, in_reply)) for form in reversed(inside))
            yield from next(filter(None, forms), [])
        else:
            for each in inside:
                yield from _parts(each, in_reply)
    elif kind in {"text/plain", "text/html"} and not name and not part.is_attachment():
        yield from mail.body(_text(part), is_html=kind == "text/html", in_reply=in_reply)
    elif kind.startswith("text/") and part.get_content_charset() not in {None, "us-ascii", "utf-8"}:
        yield from mail.attachment(name, kind, _text(part).encode(errors="replace"))
    else:
        yield from mail.attachment(name, kind, _content(part))


def _content(part: EmailMessage) -> bytes:
    if encoding := part["content-transfer-encoding"]:
        # With a space after its name, the library would leave the content encoded.
        part.replace_header("content-transfer-encoding", encoding.cte)
    return cast(bytes, part.get_payload(decode=True) or b"")


def _text(part: EmailMessage) -> str:
    try:
        text = _content(part).decode(part.get_content_charset() or "ascii")
    except (UnicodeError, LookupError):  # Mail programs leave the charset out, or name the wrong one.
        text = decode(_content(part)) or ""
    if str(part.get_param("format", "")).lower() == "flowed":
        joint = "" if str(part.get_param("delsp", "")).lower() == "yes" else " "
        text = text.replace("\r\n", "\n").replace(" \n", joint)
    return text
