"""The zip archives of XML that office files are, held to the limits."""

import zipfile
import zlib
from io import BytesIO
from xml.etree import ElementTree

from storytable.documents import MAX_BYTES
from storytable.language import tr
from storytable_web.storytime.deckfiles.preview import BadFile

DAMAGED = tr("This file is damaged or was cut short. Save it again, or copy its cards and paste them.")


def unpack(raw: bytes) -> dict[str, bytes]:
    try:
        archive = zipfile.ZipFile(BytesIO(raw))
        members = archive.infolist()
        if sum(member.file_size for member in members) > MAX_BYTES:
            raise BadFile(
                tr("The file unpacks to more than the limit of {most} MB.", most=MAX_BYTES // 2**20)
            )
        if any(member.compress_type not in (zipfile.ZIP_STORED, zipfile.ZIP_DEFLATED) for member in members):
            raise BadFile(DAMAGED)
        # Asking for the stated size stops a member that lies about it.
        parts = {member.filename: archive.open(member).read(member.file_size + 1) for member in members}
    except (zipfile.BadZipFile, zlib.error, EOFError, OSError, RuntimeError, ValueError) as error:
        raise BadFile(DAMAGED) from error
    if any(
        name.endswith((".xml", ".rels")) and b"<!ENTITY" in part.replace(b"\0", b"")
        for name, part in parts.items()
    ):
        raise BadFile(DAMAGED)
    if b"encryption-data" in parts.get("META-INF/manifest.xml", b""):
        raise BadFile(tr("This file has a password. Save it again without one."))
    return parts


def repack(parts: dict[str, bytes]) -> BytesIO:
    with zipfile.ZipFile(packed := BytesIO(), "w") as archive:
        for name, part in parts.items():
            archive.writestr(zipfile.ZipInfo(name), part)
    return packed


def parse(parts: dict[str, bytes], name: str) -> ElementTree.Element:
    try:
        return ElementTree.fromstring(parts[name])
    except (LookupError, ValueError, ElementTree.ParseError) as error:
        raise BadFile(DAMAGED) from error


def tag(element: ElementTree.Element) -> str:
    return element.tag.rpartition("}")[2]


def attribute(element: ElementTree.Element | None, name: str) -> str:
    items = () if element is None else element.items()
    return next((value for key, value in items if key.rpartition("}")[2] == name), "")
