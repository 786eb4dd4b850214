"""How each piece of markup or code begins, and what HTML's elements mean."""

import re
from functools import cache

from storytable.u.adventures.looks import Style
from storytable.u.adventures.twine.markup.dialects import Dialect
from storytable.u.adventures.twine.markup.macros import Job

_HARLOWE = (Dialect.HARLOWE, Dialect.UNKNOWN)
_SUGARCUBE = (Dialect.SUGARCUBE, Dialect.UNKNOWN)
_MARKDOWN = (Dialect.CHAPBOOK, Dialect.SNOWMAN)
_WIKI = (*_HARLOWE, Dialect.SUGARCUBE)
_ALL = tuple(Dialect)
_SELECTORS = r"[-0]*+(?:[.#][A-Za-z_][\w-]*+)++"  # Snowman's short way to write classes and an id
# The scanner's method that reads each kind of thing, how it begins, and the story formats that have it.
TOKENS = (
    ("comment", r"<!--|/\*", _ALL),
    ("comment", r"/%", _SUGARCUBE),
    ("nothing", r"(?i:<!doctype html[^<>]*+>)", _ALL),
    ("nothing", r"^\|=++\|$", (Dialect.HARLOWE,)),
    ("nothing", r"^<<<$", (Dialect.SUGARCUBE,)),
    ("nothing", r"^//.*", (Dialect.SNOWMAN,)),
    ("variables", r"\A\n*+(?:[\w.$]++(?: ?\(.*\))? ?:.*+\n++)++--$", (Dialect.CHAPBOOK,)),
    ("modifier", r"^\[[^\[\]\n]++\]$", (Dialect.CHAPBOOK,)),
    ("image_link", r"\[[<>]?img\[[^\[\]\n]*+\](?:\[[^\[\]\n]*+\]){0,2}\]", _SUGARCUBE),
    ("markdown_link", r"!?\[[^\[\]\n]*+\]\((?=[^()\s]*[./:])[^()\n]*+\)", (*_MARKDOWN, Dialect.UNKNOWN)),
    ("link", r"\[\[(?!\[)(?:(?!\[\[|\]\]).)*+(?:\]\])?", _ALL),
    ("angle_macro", r"<<(?:/?[A-Za-z][\w-]*+|[=-])", _SUGARCUBE),
    ("template", r"<%", (Dialect.SNOWMAN, Dialect.UNKNOWN)),
    ("verbatim", r'"""|<nowiki>|\{\{\{', (Dialect.SUGARCUBE,)),
    ("verbatim", r"`+", (Dialect.HARLOWE, *_MARKDOWN)),
    ("tag", r"""</?(?:o:)?[A-Za-z][\w.#-]*+(?:[\s/](?:=\s*+"[^"<]*+"|=\s*+'[^'<]*+'|[^<>])*+)?>""", _ALL),
    ("nothing", rf"</?{_SELECTORS}>|\{{{_SELECTORS}\}}", (Dialect.SNOWMAN,)),
    ("open_span", r"\[", (Dialect.SNOWMAN,)),
    ("close_span", rf"\](?:\{{{_SELECTORS}\}})?", (Dialect.SNOWMAN,)),
    ("named_template", r"(?<![\w?!.])(?<!\w/)\?[A-Za-z]\w*+(?:-\w++)*+", (Dialect.SUGARCUBE,)),
    ("address", r"\b(?:https?|ftp)://[^\s<>\[\]\"'*]++", _ALL),
    ("bare_image", r"data:[0-9a-f]{8}", _ALL),
    ("round_macro", r"\((?:[A-Za-z][\w-]*+|[$_]\w++):(?!//)", _HARLOWE),
    ("gap", r"\{(?:\w++|[^{}|\n]{0,60}\|[^{}|\n>]{0,60})\}", (Dialect.HARLOWE,)),
    ("insert", r"\{[A-Za-z_][^{}\n]*+\}", (Dialect.CHAPBOOK,)),
    ("brace", r"[{}]", _HARLOWE),
    ("open_hook", r"(?:\|\w++[>)])?\[(?!\[[^\[])=*+", _HARLOWE),
    ("close_hook", r"\](?:[<(]\w++\|)?", _HARLOWE),
    ("custom_style", r"@@(?:[.#][\w.# -]++;| ?[\w-]++:[^;@|\n]++;)*+", _SUGARCUBE),
    ("escape", r"\$\$", (Dialect.SUGARCUBE,)),
    ("escape", r"\\[!-/:-@\[-`{-~]", _MARKDOWN),
    ("variable", r"(?<![\w$])(?:\$|_(?!_))[A-Za-z_]\w*+(?:\.[A-Za-z_]\w*+|\[[\w$\"']++\](?!\]))*+", _WIKI),
    ("continuation", r"(?<!\\)\\(?:\n(?![@\n])|$)", _WIKI),
    ("continuation", r"(?:\A|\n)[ \t]*+\\(?!:)", (Dialect.HARLOWE, Dialect.SUGARCUBE)),
    ("nothing", r"\\$", _MARKDOWN),
    ("newline", r"\n", _ALL),
)  # fmt: skip
CLOSERS = {"<!--": "-->", "/*": "*/", "/%": "%/", "<nowiki>": "</nowiki>", "{{{": "}}}"}

TAG_STYLES = {
    name: style
    for names, style in (
        ("i em cite dfn var", Style.EMPHASIS),
        ("b strong mark th", Style.STRONG),
        ("u ins", Style.UNDERLINE),
        ("s strike del", Style.STRUCK),
        ("sup", Style.RAISED),
        ("sub", Style.LOWERED),
        ("code tt kbd samp pre", Style.TYPED),
        ("h1 h2 h3 h4 h5 h6", Style.HEADING),
        ("blockquote", Style.QUOTE),
        ("li", Style.ITEM),
        ("center", Style.CENTRED),
    )
    for name in names.split()
}
BLOCK_TAGS = re.compile(
    "p|br|div|h[1-6r]|blockquote|li|[uod]l|d[td]|center|pre|table|tr|section|article|header|footer|main|aside"
    "|nav|fig(ure|caption)|details|summary"
)
OTHER_TAGS = re.compile(
    "a|span|font|small|big|q|abbr|img|td|t(head|body|foot)|html|body|button|label|marquee|blink|wbr|meta|link"
    "|source|map|area|ruby|r[tp]|form|input|tw-.*"
)
SKIPPED_TAGS = {
    **dict.fromkeys(["style", "head", "title", "template", "noscript"], Job.DRESS),
    **dict.fromkeys(["audio", "video", "iframe", "svg", "canvas", "object"], Job.MEDIA),
    **dict.fromkeys(["script", "select", "textarea"], Job.OTHER),
}


@cache
def token_pattern(dialect: Dialect) -> re.Pattern[str]:
    tokens = [f"(?P<t{at}>{pattern})" for at, (_, pattern, users) in enumerate(TOKENS) if dialect in users]
    return re.compile("|".join(tokens), re.MULTILINE)
