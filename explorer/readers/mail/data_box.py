"""A message or delivery receipt of the Czech data boxes (ISDS): the XML inside a ZFO file."""

from base64 import b64decode
from functools import partial

from lxml import etree

from explorer.readers.content import Content, Input, Member, paragraphs
from explorer.readers.dates import iso_date
from explorer.readers.package import Element
from explorer.readers.xml import parse

FIELDS = {
    "From": "dmSender",
    "To": "dmRecipient",
    "Attention": "dmToHands",
    "Subject": "dmAnnotation",
    "Message number": "dmID",
    "Sender's reference": "dmSenderRefNumber",
    "Sender's file": "dmSenderIdent",
    "Recipient's reference": "dmRecipientRefNumber",
    "Recipient's file": "dmRecipientIdent",
    "Delivered": "dmDeliveryTime",
    "Accepted": "dmAcceptanceTime",
}
ADDRESSES = {"Sender's address": "dmSenderAddress", "Recipient's address": "dmRecipientAddress"}


def read(source: Input) -> Content:
    root = parse(source.data)
    fields = {name: value for name, tag in FIELDS.items() if (value := _text(root, tag))}
    addresses = {name: value for name, tag in ADDRESSES.items() if (value := _text(root, tag))}
    lines = [f"{name}: {value}" for name, value in (fields | addresses).items()]
    lines += [f"{_text(event, 'dmEventTime')} {_text(event, 'dmEventDescr')}" for event in root.iter("{*}dmEvent")]
    files = [
        Member(file.get("dmFileDescr", ""), partial(_file, file)) for file in root.iter("{*}dmFile", "{*}dmExtFile")
    ]
    return Content(paragraphs(lines), iso_date(fields.get("Delivered", "")), files or None, fields=fields)


def _text(parent: Element, tag: str) -> str:
    return paragraphs([parent.findtext(f".//{{*}}{tag}") or ""])


def _file(file: Element) -> bytes:
    if (form := file.find("{*}dmXMLContent/{*}*")) is not None:
        return bytes(etree.tostring(form, encoding="utf-8", xml_declaration=True))
    return b64decode(file.findtext("{*}dmEncodedContent") or "")
