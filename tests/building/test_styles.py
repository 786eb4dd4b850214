import re

from sitebuild import looks


def test_no_rule_makes_the_browser_restyle_a_whole_box_whenever_a_child_comes_or_goes():
    """A sibling selector with `*` on either side does that, to every box on every screen."""
    selectors = re.findall(r"([^{}]+)\{", re.sub(r"/\*.*?\*/", "", looks.styles(), flags=re.DOTALL))
    assert len(selectors) > 1000
    assert [each.strip() for each in selectors if re.search(r"\* *[+~]|[+~] *\*", each)] == []
