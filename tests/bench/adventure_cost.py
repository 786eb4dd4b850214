"""How the cost of reading and checking an adventure grows with its size.

PYTHONPATH=core:tests .venv/bin/python -m bench.adventure_cost
"""

import re
import time
import tracemalloc
from html import escape

from storytable.u import adventures as adv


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


def seconds(text):
    began = time.process_time()
    adv.check(text)
    return time.process_time() - began


def peak_memory(text):
    tracemalloc.start()
    adv.check(text)
    peak = tracemalloc.get_traced_memory()[1]
    tracemalloc.stop()
    return peak


def main():
    adventure = max(adv.builtin().values(), key=lambda each: len(each.twee))
    print(f"{adventure.title}, at ten times its size against once\n")
    print("| File | Size | Time | Memory |\n|---|---|---|---|")
    for name, write in ("Twee", as_twee), ("HTML", as_html):
        small, large = write(repeated(adventure, 1)), write(repeated(adventure, 10))
        times = [min(seconds(text) for _ in range(7)) for text in (small, large)]
        ratios = len(large) / len(small), times[1] / times[0], peak_memory(large) / peak_memory(small)
        print(f"| {name} | " + " | ".join(f"{each:.1f}×" for each in ratios) + " |")


if __name__ == "__main__":
    main()
