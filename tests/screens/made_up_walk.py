"""Random walks in the made-up language, as a program. It prints what each one found and left, as JSON."""

import json

import made_up_language

if __name__ == "__main__":
    made_up_language.speak()

from screens.test_random_taps import AREAS, act, wander
from unmarked_english import Reader

STARTS = [*AREAS, "/u/write", "/u/adventures", "/u/just-start"]
STEPS = 80
TYPED = ["Fox", "It began", "Done", "a hat", "file"]


def walk(seed):
    reader, english, routes = Reader(TYPED), {}, {}

    def act_and_read(app, chance):
        app.effects.clear()  # Or it would upload its downloads in any alphabet, and so in no language.
        act(app, chance)
        english.update(dict.fromkeys(reader.english_in(app.page, app.title), app.route))
        routes[app.route] = None

    app = wander(seed, STEPS, STARTS, act_and_read)
    return {"english": english, "routes": list(routes), "storage": app.storage.values}


if __name__ == "__main__":
    print(json.dumps([walk(seed) for seed in range(len(STARTS))]))
