"""Names for downloaded files."""

from storytable.words import tidy

_UNSAFE = dict.fromkeys([*map(ord, '<>:"/\\|?*'), *range(0x202A, 0x202F), *range(0x2066, 0x206A)], " ")
_DEVICES = {
    "con",
    "prn",
    "aux",
    "nul",
    *[f"{port}{number}" for port in ("com", "lpt") for number in range(10)],
}


def file_name(title: str, extension: str) -> str:
    """A user's title as a name that every system can save, with no folders and no reversed text in it."""
    stem = tidy(title.translate(_UNSAFE))[:60].strip(". -") or "Storytable"
    if stem.partition(".")[0].lower() in _DEVICES:
        stem = f"Storytable {stem}"
    return f"{stem}.{extension}"
