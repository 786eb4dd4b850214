"""Proofs about an adventure: that every run ends, and that every scene can be reached."""

from collections import Counter, defaultdict
from graphlib import CycleError, TopologicalSorter
from heapq import heappop, heappush
from itertools import combinations, product
from random import Random

from storytable.u import Outcome
from storytable.u import adventures as adv
from storytable.u.adventures import scenes
from storytable.u.adventures.play.stepping import lines_that_count
from storytable.u.adventures.twine.checker import reached_from, ways_on

Kind, Asks = scenes.Kind, scenes.Test
DICE = {Outcome.FAILURE: (1, 2, 3), Outcome.SUCCESS: (2, 2, 5), Outcome.CRITICAL: (6, 6, 6)}
_STEERING = (Kind.LEARN, Kind.FORGET, Kind.TICK, Kind.ENDING, Kind.WOUND)


def _questions(scene):
    """What is asked by the lines that steer the story, and by the @if lines that their @else follows."""
    asked, chain = set(), set()
    for line in scene.lines:
        chain = (chain if line.otherwise else set()) | {each[:2] for each in line.conditions}
        if line.links or line.kind in _STEERING:
            asked |= chain
    return asked


def endless_loop(adventure):
    """Scenes that some party could go round for ever, or None.

    A state is a scene, the clock, and the clues and visits that a loop further on asks about. Every other
    question, such as who is in the party, takes both answers, and any Wound may put everyone out. So these
    states cover every party, choice and roll, and if they have no cycle, every run ends.
    """
    graph, setting = ways_on(adventure), adventure.setting
    ahead = {name: reached_from(graph[name], graph) for name in graph}
    asked = {name: _questions(scene) for name, scene in adventure.scenes.items()}
    loops = {name for name in graph if name in ahead[name]}
    tracked = {
        name: {
            each
            for later in ahead[name] & loops
            for each in asked[later]
            if each[0] in (Asks.KNOWS, Asks.SEEN)
        }
        for name in graph
    }

    def following(name, facts, clock, struck):
        scene = adventure.scene(name)
        struck = struck or bool(setting.clock and name == setting.clock.scene)
        free = [each for each in asked[name] - tracked[name] if each[0] is not Asks.CLOCK]
        for answers in product((False, True), repeat=len(free)):
            now = {"facts": set(facts) | {each for each, yes in zip(free, answers, strict=True) if yes}}
            now["clock"], targets, forced, over = clock, [], [], False

            def is_true(condition, now=now):
                if condition.test is Asks.CLOCK:
                    return now["clock"] >= int(condition.subject)
                return condition[:2] in now["facts"]

            for line in lines_that_count(scene, is_true):
                targets += [link.target for link in line.links]
                over = over or line.kind is Kind.ENDING
                if line.kind is Kind.LEARN:
                    now["facts"].add((Asks.KNOWS, line.name))
                elif line.kind is Kind.FORGET:
                    now["facts"].discard((Asks.KNOWS, line.name))
                elif line.kind is Kind.TICK and setting.clock:
                    now["clock"] = max(0, min(setting.clock.length, now["clock"] + line.amount))
                elif line.kind is Kind.WOUND and setting.out:
                    forced = [setting.out]
            targets += [scene.check.leads_to(each) for each in Outcome] if scene.check else []
            if setting.clock and now["clock"] == setting.clock.length and not struck:
                targets = [setting.clock.scene]
            for target in () if over else targets + forced:
                kept = frozenset((now["facts"] | {(Asks.SEEN, name)}) & tracked[target])
                yield target, kept, now["clock"], struck

    states, waiting = {}, [(adventure.start, frozenset(), 0, False)]
    while waiting:
        state = waiting.pop()
        if state not in states:
            states[state] = set(following(*state))
            waiting += states[state]
    try:
        TopologicalSorter(states).prepare()
    except CycleError as error:
        return [state[0] for state in reversed(error.args[1])]
    return None


def _moves(run):
    """Each choice, with each outcome that leads somewhere of its own, and the scene that it leads to."""
    for choice in adv.choices(run):
        if not choice.attempts:
            yield choice, None, choice.target
            continue
        for outcome in DICE:
            if outcome is not Outcome.CRITICAL or choice.check.critical:
                yield choice, outcome, choice.check.leads_to(outcome)


def _after(run, choice, outcome):
    return adv.choose(run, choice, None if outcome is None else [DICE[outcome]] * choice.chances)


def _met(run):
    return set(run.state.seen) | ({adv.Ending(run.ending)} if run.over else set())


def _walked_to(adventure, parties, wanted, most_steps, trails):
    """Those of `wanted` that whole runs come upon, steering for what is missing. Most are found this way.

    `trails` keeps the scenes of a run that met each one, since another party can often go the same way.
    """
    graph, random, taken, missing = ways_on(adventure), Random(0), Counter(), set(wanted)
    holds = {
        name: {name, *[adv.Ending(each.title) for each in scene.endings]}
        for name, scene in adventure.scenes.items()
    }
    ahead = {name: set().union(*[holds[each] for each in reached_from([name], graph)]) for name in graph}
    while missing and taken.total() < most_steps:
        run = adv.start(adventure, random.choice(parties))
        trail = trails.get(random.choice(sorted(missing, key=str)), ()) if random.random() < 0.5 else ()
        for_clues, for_trouble = (random.random() < 0.5 for _ in range(2))
        while not run.over and taken.total() < most_steps:
            scored = [
                (
                    bool(ahead[target] & missing),
                    target in missing and not taken[target],
                    random.random()
                    + (target in trail and target not in run.state.seen)
                    + for_clues * bool(choice.clue)
                    + for_trouble * (choice.ticks > 0 or outcome is Outcome.FAILURE),
                    (choice, outcome, target),
                )
                for choice, outcome, target in _moves(run)
            ]
            choice, outcome, target = max(scored)[-1]
            taken[target] += 1
            run = _after(run, choice, outcome)
        trails.update(dict.fromkeys(missing & _met(run), run.state.seen))
        missing -= _met(run)
    return wanted - missing


# Which of a scene's waiting runs to go on from, lowest first. They take turns.
_PROMISING = (
    lambda state, wounds: (-len(state.clues), state.clock, wounds),
    lambda state, wounds: (-wounds, state.clock),
    lambda state, wounds: (-state.clock, wounds),
    lambda state, wounds: (len(state.clues), state.clock),
    lambda state, wounds: (state.clock, -len(state.clues)),
    lambda state, wounds: (),
)


def found_by(adventure, parties, wanted, most_steps, trails):
    """Those of the `wanted` scenes and endings that real runs reach, with the dice chosen for them.

    The search may miss a scene, but cannot invent one.
    """
    random, known, taken = Random(0), {}, set()
    found = _walked_to(adventure, parties, wanted, most_steps, trails)
    queues = defaultdict(list)  # by scene and order
    asked = {each[1] for scene in adventure.scenes.values() for each in _questions(scene)}

    def reach(run):
        state = run.state
        found.update(_met(run))
        clues = frozenset(clue.key for clue in state.clues) | set(state.seen)
        party = run.heroes[0].name, len(run.heroes)
        key = party, state.scene, state.exits, clues & asked, state.clock, sum(run.wounds)
        if not run.over and key not in known:
            known[key] = run._replace(pages=run.pages[-1:])
            for order, promise in enumerate(_PROMISING):
                heappush(queues[state.scene, order], (promise(state, sum(run.wounds)), random.random(), key))

    for party in parties:
        reach(adv.start(adventure, party))
    while len(taken) < min(len(known), most_steps):
        for queue in list(queues.values()):
            while queue and queue[0][-1] in taken:
                heappop(queue)
            if queue and not wanted <= found:
                taken.add(queue[0][-1])
                run = known[queue[0][-1]]
                for choice, outcome, _ in _moves(run):
                    reach(_after(run, choice, outcome))
        if wanted <= found:
            break
    return found & wanted


def out_of_reach(adventure, most_steps=5000):
    """What no run was found for: an ending for some number of heroes, or a scene for any party at all.

    A large party may be too sturdy for all of it to be put out, so that ending is asked of some party only.
    """
    heroes, out = adventure.heroes, adventure.setting.out
    endings = {adv.Ending(each.title) for each in adventure.endings}
    for_all = endings - {adv.Ending(each.title) for each in (adventure.scene(out).endings if out else ())}
    missing, trails = {}, {}
    for size in range(1, len(heroes) + 1):
        parties = list(combinations(heroes, size))
        found = found_by(adventure, [parties[0], parties[-1]], for_all, most_steps, trails)
        missing[f"for {size}"] = for_all - found
    everything = endings | set(adventure.scenes)
    parties = [heroes, *combinations(heroes, 1)]
    missing["for anyone"] = everything - found_by(adventure, parties, everything, 2 * most_steps, trails)
    return {who: sorted(map(str, what)) for who, what in missing.items() if what}
