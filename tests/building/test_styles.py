import re

from sitebuild import looks


def test_no_rule_makes_the_browser_restyle_a_whole_box_whenever_a_child_comes_or_goes():
    """A sibling selector with `*` on either side does that, to every box on every screen."""
    selectors = re.findall(r"([^{}]+)\{", re.sub(r"/\*.*?\*/", "", looks.styles(), flags=re.DOTALL))
    assert len(selectors) > 1000
    assert [each.strip() for each in selectors if re.search(r"\* *[+~]|[+~] *\*", each)] == []


def test_words_for_screen_readers_alone_are_not_laid_out_a_letter_to_a_line():
    hidden = re.findall(r"\{[^{}]* width: 1px;[^{}]*clip-path: inset\(50%\)[^{}]*\}", looks.styles())
    assert len(hidden) >= 10
    assert [rule for rule in hidden if "white-space: nowrap" not in rule] == []
