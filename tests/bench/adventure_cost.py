"""How the cost of reading and checking an adventure grows with its size.

PYTHONPATH=core:web:tests .venv/bin/python -m bench.adventure_cost
"""

import re
import time
import tracemalloc
from html import escape

from storytable.u import adventures as adv
from storytable_web.kit.searching import folded


def repeated(adventure, times):
    """Each scene that many times over, with its links kept inside its own copy."""
    return {
        f"{name} {copy}": re.sub(r"\]\]", f" {copy}]]", passage.text)
        for copy in range(times)
        for name, passage in adventure.passages.items()
    }


def as_twee(passages):
    return "".join(f":: {name}\n{text}\n\n" for name, text in passages.items())


def as_html(passages):
    each = [
        f'<tw-passagedata name="{escape(name)}">{escape(text)}</tw-passagedata>'
        for name, text in passages.items()
    ]
    return f"<tw-storydata>{''.join(each)}</tw-storydata>"


def check(text):
    adv.check(text)


def first_choice(text):
    run = adv.start(adv.check(text).adventure)
    adv.choose(run, adv.choices(run)[-1])


def seconds(use, text):
    began = time.process_time()
    use(text)
    return time.process_time() - began


def peak_memory(use, text):
    tracemalloc.start()
    use(text)
    peak = tracemalloc.get_traced_memory()[1]
    tracemalloc.stop()
    return peak


def scene_of(piece, story_format=""):
    data = f':: StoryData\n{{"format": "{story_format}"}}\n'
    return lambda times: f"{data}:: Start\na{piece * 400 * times}\n[[Start]]"


# What each file is, how it is used, and the file at a given size.
AWKWARD = (
    ("Accents on one letter", check, scene_of("\u0301\u0316" * 5)),
    ("The same, searched", folded, scene_of("\u0301\u0316" * 5)),
    ("Links in one scene, played", first_choice, scene_of("\n[[On->Start]]")),
    ("Names in styled words, played", first_choice, scene_of(" *{hero}* and")),
    ("Comments, links and tags left open", check, scene_of("<!-- /* [[ <a <% <b>")),
    ("Harlowe left open", check, scene_of('(if: "a [ { `` //\n', "Harlowe")),
    ("SugarCube left open", check, scene_of("<<if 'a @@.b; [img[ {{{\n", "SugarCube")),
    ("Chapbook left open", check, scene_of("{a ![b](c _d\n[e\n", "Chapbook")),
)


def main():
    adventure = max(adv.builtin().values(), key=lambda each: len(each.twee))
    print(f"{adventure.title}, then awkward files, at ten times the size against once\n")
    print("| File | Size | Time | Memory |\n|---|---|---|---|")
    ordinary = (
        ("Twee", check, lambda times: as_twee(repeated(adventure, times))),
        ("HTML", check, lambda times: as_html(repeated(adventure, times))),
    )
    for name, use, write in *ordinary, *AWKWARD:
        small, large = write(1), write(10)
        times = [min(seconds(use, text) for _ in range(3)) for text in (small, large)]
        ratios = (
            len(large) / len(small),
            times[1] / times[0],
            peak_memory(use, large) / peak_memory(use, small),
        )
        print(f"| {name} | " + " | ".join(f"{each:.1f}×" for each in ratios) + " |")


if __name__ == "__main__":
    main()
