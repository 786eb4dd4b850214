"""One pass over a passage, which takes out comments and code, and leaves marks for links and styles."""

import re

from storytable.u.adventures.looks import Style
from storytable.u.adventures.twine.markup import macros
from storytable.u.adventures.twine.markup.cursor import (
    LINK_MARK,
    UNKNOWN_VALUE,
    Cursor,
    Opening,
    label_and_target,
)
from storytable.u.adventures.twine.markup.dialects import Dialect
from storytable.u.adventures.twine.markup.macros import Job
from storytable.u.adventures.twine.markup.marks import (
    BREAK,
    JOINED,
    MARK,
    RULE,
    as_typed,
    closed,
    opened,
)
from storytable.u.adventures.twine.markup.tokens import (
    BLOCK_TAGS,
    CLOSERS,
    OTHER_TAGS,
    SKIPPED_TAGS,
    TAG_STYLES,
    TOKENS,
    token_pattern,
)
from storytable.u.adventures.twine.problems import Fault
from storytable.u.adventures.twine.twine_html import attributes_of

_PARKED = re.compile(r"\[\[([^\[\]]++)\]")


class Scanner(Cursor):
    """Each method of `TOKENS` gets the start of a thing, may read on, and returns what replaces it."""

    def scan(self) -> str:
        pattern = token_pattern(self.story.dialect)
        while found := pattern.search(self.text, self.at):
            self.parts.append(self.text[self.at : found.start()])
            self.line += self.parts[-1].count(JOINED)
            self.at = found.end()
            part = getattr(self, "_" + TOKENS[int((found.lastgroup or "")[1:])][0])(found[0])
            lines = self.text.count("\n", found.start(), self.at) + self.text.count(
                JOINED, found.start(), self.at
            )
            self.parts.append(part + JOINED * (lines - part.count("\n") - part.count(JOINED)))
            self.line += lines
        return "".join([*self.parts, self.text[self.at :]])

    def _nothing(self, token: str) -> str:
        return ""

    def _comment(self, token: str) -> str:
        inside = self._up_to(CLOSERS[token])
        self.parked += [label_and_target(link)[1].strip() for link in _PARKED.findall(inside or "")]
        return as_typed(token) if inside is None else ""

    def _verbatim(self, token: str) -> str:
        inside = self._up_to(CLOSERS.get(token, token))
        styles = [Style.TYPED] if token == "{{{" or self.story.dialect.is_markdown else []
        return token if inside is None else opened(styles) + as_typed(inside) + closed(styles)

    def _escape(self, token: str) -> str:
        return as_typed(token[1])

    def _address(self, token: str) -> str:
        return as_typed(token[:-2]) + "//" if token.endswith("//") else as_typed(token)

    def _gap(self, token: str) -> str:
        return token

    def _continuation(self, token: str) -> str:
        return "" if self.story.dialect is not Dialect.UNKNOWN or "\n" not in token else " "

    def _newline(self, token: str) -> str:
        is_collapsed = self.open.get("{") and not self.text.startswith("@", self.at)
        return " " if is_collapsed else token

    def _image_link(self, token: str) -> str:
        picture, *rest = token[token.index("[", 1) + 1 : -2].split("][")
        description, _, address = picture.rpartition("|")
        link = self._link(f"[[{description}|{']['.join(rest)}]]") if rest else ""
        return self._image(address, description) + link

    def _bare_image(self, token: str) -> str:
        return self._image(token, "")

    def _markdown_link(self, token: str) -> str:
        words, _, address = token[token.index("[") + 1 : -1].partition("](")
        if token[0] == "!":
            return self._image(address.partition(" ")[0], words)
        self._note(Fault.WEB_LINK, address)
        return words

    def _variable(self, token: str) -> str:
        if token[0] == "_" and (not self.code_line or token.endswith("_")):
            return token
        self._code(token)
        if self.story.dialect is not Dialect.SUGARCUBE and self.text.startswith("[", self.at):
            self.hook_at, self.hook_styles = self.at, ()
            return ""
        return UNKNOWN_VALUE

    def _round_macro(self, token: str) -> str:
        job = macros.job_of(token[1:-1], dresses=True)
        ahead = self.text[self.at : self.at + 200]
        is_code = re.match(r"""\s*(?:["'()?]|[$_][A-Za-z])|[^()\n]*\)\[(?!\[[^\[])""", ahead)
        is_words = re.match(r" [^\W\d_]+,? [^\W\d_]+(?:,? [^\W\d_]+)*[.!?]?\)(?!\[)", ahead)
        if not (is_code or (token.islower() and not is_words) if job else is_code and token.islower()):
            return token
        follows, start = self.hook_at == self.at - len(token), self.at - len(token)
        arguments = self._arguments(macros.BRACKETS, ")")
        code, styles = self.text[start : self.at], macros.styles_named(arguments) if job is Job.DRESS else ()
        if between := re.compile(r" ?\+ ?(?=[($])|\s+(?=\[(?!\[[^\[]))").match(self.text, self.at):
            self.at = between.end()
        self.hook_at, self.hook_styles = self.at, tuple({*styles, *(self.hook_styles if follows else ())})
        return self._macro(job, code, arguments)

    def _open_hook(self, token: str) -> str:
        is_attached = self.hook_at == self.at - len(token)
        styles = self.hook_styles if is_attached else ()
        is_typed = not is_attached and token[0] == "["
        if is_typed or not token.endswith("="):
            self.open.setdefault("[", []).append(Opening(len(self.parts), styles, is_typed))
        return token if is_typed else opened(styles)

    def _close_hook(self, token: str) -> str:
        if not self.open.get("["):
            return token
        hook = self.open["["].pop()
        if hook.is_typed:
            if token == "]" and (self.story.dialect is Dialect.UNKNOWN or self.story.has_rules):
                return token
            self.parts[hook.place] = ""
        elif self.reveal and self.reveal[0] >= hook.place - 2:
            self.reveal = None
        return closed(hook.styles)

    def _open_span(self, token: str) -> str:
        self.open.setdefault("[", []).append(Opening(len(self.parts)))
        return token

    def _close_span(self, token: str) -> str:
        """Snowman's brackets are markup only when classes or an id follow them."""
        if not self.open.get("["):
            return "]"
        span = self.open["["].pop()
        if token == "]":
            return token
        self.parts[span.place] = ""
        return ""

    def _named_template(self, token: str) -> str:
        return self._code(token) + UNKNOWN_VALUE

    def _brace(self, token: str) -> str:
        braces = self.open.setdefault("{", [])
        if token == "}":
            return "" if braces and braces.pop() else token
        holds_code = re.compile(r"\n|\([\w-]{1,40}:").match(self.text, self.at)
        is_markup = holds_code or (self.story.dialect is Dialect.HARLOWE and not self.story.has_rules)
        if not is_markup or self.at > self.last_brace:
            return token
        braces.append(Opening(len(self.parts)))
        return ""

    def _angle_macro(self, token: str) -> str:
        name, start = token[2:], self.at - len(token)
        job = Job.PRINT if name == "-" else macros.job_of(name.lstrip("/"))
        if self.story.dialect is Dialect.UNKNOWN and name[0].isupper():
            return as_typed(token)  # Some languages put speech between these signs.
        arguments = self._arguments(macros.ANGLES, ">>")
        code = self.text[start : self.at]
        if name[0] == "/" or name.startswith("end"):
            self.reveal = None if job in (Job.LINK, Job.REVEAL) else self.reveal
            return ""
        if name in ("script", "silently", "silent", "widget"):
            self._up_to(f"<</{name}>>")
        return self._macro(job, code, arguments)

    def _custom_style(self, token: str) -> str:
        if self.open.get("@@") and token == "@@":
            return closed(self.open["@@"].pop().styles)
        if token == "@@":
            return token
        self.open.setdefault("@@", []).append(Opening(len(self.parts), macros.styles_named(token)))
        return opened(macros.styles_named(token))

    def _template(self, token: str) -> str:
        inside = self._up_to("%>")
        if inside is None:
            return token
        self.leads_on |= "story.show" in inside or "story.render" in inside
        self._code(f"<%{inside}%>", Job.TEST if re.match(r"\s*if\b", inside) else None)
        return UNKNOWN_VALUE if inside.startswith(("=", "-")) else ""

    def _variables(self, token: str) -> str:
        for offset, line in enumerate(token.split("\n")[:-1]):
            if line and not line.startswith(("config.", "sound.")):
                self.notes.append(
                    (Fault.MACRO_WITH_LINE, self.line + offset, (line, macros.INSTEAD[Job.SET]))
                )
        return ""

    def _modifier(self, token: str) -> str:
        ending = "".join([closed(each.styles) for each in self.open.pop("modifier", [])])
        names = [each.split()[0].lower() for each in token[1:-1].split(";") if each.strip()]
        if {"note", "notes", "n.b.", "todo", "fixme", "css", "javascript"}.intersection(names):
            following = re.compile(r"\n\[[^\[\]\n]++\]$", re.MULTILINE).search(self.text, self.at)
            self.at = following.start() if following else len(self.text)
            return ending + (self._code(token) if "javascript" in names else "")
        jobs = [macros.job_of(name, dresses=True) for name in names]
        if not any(jobs):
            return token
        for job in jobs:
            self._macro(job, token, "")
        styles = (Style.CENTRED,) if "align center" in token else ()
        self.open["modifier"] = [Opening(len(self.parts), styles)]
        return ending + opened(styles)

    def _insert(self, token: str) -> str:
        name, _, arguments = token[1:-1].partition(":")
        strings = macros.strings_in(arguments)
        if name.lower() in self.story.gaps or "|" in name:
            return token
        if name == "embed image" and strings:
            return self._image(strings[0], "".join(strings[1:2]))
        if name == "reveal link" and "passage:" in arguments:
            return self._macro(Job.LINK, token, arguments)
        if name == "reveal link" and strings:
            self._note(Fault.SHOWN_AT_ONCE, token)
            return as_typed(strings[-1])
        job = macros.job_of(name.partition(",")[0]) if " " in name else None
        if job or arguments.strip()[:1] in ("'", '"'):
            return self._macro(job, token, arguments)
        return token if " " in name or arguments else self._code(token) + UNKNOWN_VALUE

    def _tag(self, token: str) -> str:
        name = re.split(r"[\s/>.#]", token.lstrip("</"), maxsplit=1)[0].lower()
        name = name.rstrip("-0") if self.story.dialect is Dialect.SNOWMAN else name  # hidden, or a link
        is_block = bool(BLOCK_TAGS.fullmatch(name))
        is_known = is_block or name in TAG_STYLES or name in SKIPPED_TAGS or OTHER_TAGS.fullmatch(name)
        edge = BREAK if is_block else " " if name in ("td", "th") else ""
        if token[1] == "/":
            return self._closed_element(name) + edge
        is_sum = re.fullmatch(r"<\w [^=]+>", token)  # as in "if a<b and c>d"
        if is_sum or not (is_known or name in self.closed_tags or self._is_invented_tag(token)):
            return token
        attributes = attributes_of(
            re.sub(r"&(?=#\d{31})", "&amp;", token[len(name) + 1 : -1].removesuffix("/"))
        )
        if name in SKIPPED_TAGS:
            self._up_to(f"</{token[1 : len(name) + 1]}>")
            return self._macro(SKIPPED_TAGS[name], token, "")
        if name == "input" or "data-setter" in attributes or "onclick" in attributes:
            self.leads_on |= "onclick" in attributes
            self._code(token)
        if name == "img":
            address = attributes.get("src") or attributes.get("data-passage", "")
            return self._image(address, attributes.get("alt", ""))
        if name in ("br", "hr"):
            return BREAK + RULE + BREAK if name == "hr" else BREAK
        target = attributes.get("data-passage")
        if name == "area" and target:
            return self._linked(as_typed(attributes.get("alt") or target), target)
        if name == "a" and "://" in attributes.get("href", ""):
            self._note(Fault.WEB_LINK, attributes["href"])
        styles = macros.styles_named(attributes.get("style", "") + attributes.get("align", ""))
        styles += (TAG_STYLES[name],) if name in TAG_STYLES else ()
        ending = self._closed_element(name) if name in ("p", "a", "button", "li") else ""
        self.open.setdefault(name, []).append(Opening(len(self.parts), styles, target=target))
        return ending + edge + opened(styles)

    def _is_invented_tag(self, token: str) -> bool:
        """Twine shows no tag, closed or not. In a story written for no format, or for us, <sigh> is prose."""
        if re.search(r"""=["']|\w=\w|/>""", token):
            return True
        is_speech = self.text.endswith("<", 0, self.at - len(token))
        return self.story.dialect is not Dialect.UNKNOWN and not self.story.has_rules and not is_speech

    def _closed_element(self, name: str) -> str:
        if not self.open.get(name):
            return ""
        element = self.open[name].pop()
        if element.target is None:
            return closed(element.styles)
        start = max([element.place, *[each.place for each in self.open.get("link", [])]]) + 1
        inside = "".join(self.parts[start:])
        self.parts[start:] = [""] * (len(self.parts) - start)
        self.open["link"] = [Opening(len(self.parts))]
        label = re.sub(f"[\n{JOINED}{BREAK}]", " ", MARK.sub("", LINK_MARK.sub("", inside))).strip()
        marks = "".join([each[0] for each in MARK.finditer(LINK_MARK.sub("", inside))])
        lines = JOINED * (inside.count("\n") + inside.count(JOINED))
        self.parts[-1] += marks + lines
        return self._linked(label or as_typed(element.target), element.target) + closed(element.styles)
