"""Message -> handler -> effects -> view. The only part of the screens that holds changing state."""

import sys
from collections.abc import Callable, Iterable
from importlib import import_module
from typing import Any

from storytable import StorytableError
from storytable.language import tr
from storytable_web.kit.runtime import blocked_files, problems, toasts
from storytable_web.kit.runtime import effects as fx
from storytable_web.kit.runtime.host import Host
from storytable_web.kit.runtime.messages import Message, Upload, read_message
from storytable_web.kit.runtime.notices import Notices, around
from storytable_web.kit.runtime.problems import Unopened
from storytable_web.kit.runtime.regions import Renderer
from storytable_web.kit.runtime.routes import Routes, match_route
from storytable_web.kit.runtime.screen import Screen, Step, World
from storytable_web.kit.storage import deleted, writing
from storytable_web.kit.storage.all_or_none import PREFIX, Changes
from storytable_web.kit.storage.settings import SETTINGS, settings_in
from storytable_web.kit.storage.store import Store

_MODELS_KEPT = 12
_ITEMS_A_FRAME = 3
_Unwritten = fx.Notice | fx.After | fx.Load | fx.Reopen | fx.Gradually | fx.HostEffect
_Outward = fx.HostEffect | fx.After | fx.Load | fx.Reopen | Message


def print_fault(error: Exception) -> None:
    sys.excepthook(type(error), error, error.__traceback__)


class Loop:
    def __init__(self, host: Host, routes: Routes, report: Callable[[Exception], None] = print_fault) -> None:
        self.host = host
        self.store = Store(host.storage)
        deleted.remove_expired(self.store, host.now())
        self.screen: Screen[Any] = problems.SCREEN
        self.model: Any = Unopened(tr("Storytable could not start."), retry=True)
        self._routes = routes
        self._report = report
        self._renderer = Renderer()
        self._notices = Notices()
        self._route = self._pattern = ""
        self._visits = 0  # timers and loads from an earlier visit are dropped
        self._loading = False  # a screen's code is on its way
        self._carried: fx.Toast | None = None  # the notice that goes along to the next screen
        self._left: dict[str, Any] = {}  # by route: the models of screens that can be resumed

    # What the host calls

    def visit(self, route: str) -> None:
        first = not self._route
        if not first:
            self.host.perform(fx.Hush())
        self._notices, self._carried = self._notices.elsewhere(self._carried), None
        self._guarded(lambda: self._fetch(route or "/", focus=not first))

    def receive(self, attribute: str, value: str = "", file: Upload | None = None) -> None:
        try:
            message = read_message(attribute, value, file)
        except LookupError as error:
            # A pre-rendered screen takes taps before its code is here, and the code may never come.
            return None if self.screen is problems.SCREEN else self._fault(error)
        if file:
            return self._outward(fx.Load("alphabets", message))
        return self.send(message)

    def send(self, message: Message) -> None:
        if not self._loading:
            handler, arguments = message
            self._guarded(lambda: self._run(lambda world: handler(self.model, world, *arguments)))

    def storage_changed(self, name: str | None) -> None:
        self._guarded(lambda: self._catch_up(name))

    def device_changed(self) -> None:
        self._guarded(self._render)

    # Opening screens

    def _fetch(self, route: str, focus: bool) -> None:
        if self.screen.resume and not self._loading:
            self._left[self._pattern if self.screen.any_address else self._route] = self.model
            self._left = dict(list(self._left.items())[-_MODELS_KEPT:])
        self._route, self._loading = route, True
        self._visits += 1
        found = match_route(self._routes, route)
        bundles = self._routes[found[0]].bundles if found else ()
        self._load(bundles, lambda loaded: self._arrive(found, loaded, focus))
        if focus and self._loading:
            self._later(200, self._show_loading)

    def _show_loading(self) -> None:
        if self._loading:
            self.host.render(self._renderer.frame(problems.LOADING), "Storytable")

    def _load(self, bundles: tuple[str, ...], then: Callable[[bool], None]) -> None:
        if not bundles:
            then(True)
            return
        visit = self._visits

        def loaded(worked: bool) -> None:
            if visit == self._visits:
                self._guarded(lambda: self._load(bundles[1:], then) if worked else then(False))

        self.host.load(bundles[0], loaded)

    def _arrive(self, found: tuple[str, str] | None, loaded: bool, focus: bool) -> None:
        self._loading, self._pattern = False, ""
        self.store.held.clear()
        self.screen, self.model = problems.SCREEN, problems.UNEXPECTED
        screen: Screen[Any] = problems.SCREEN
        if not found:
            step = Step(Unopened(tr("There is no such page in Storytable.")))
        elif not loaded:
            step = Step(problems.not_loaded(self.host.device))
        else:
            self._pattern = found[0]
            screen, step = self._open(*found)
        self.store.settle_unbegun()
        self._act(Step(step.model, fx.Focus("title") if focus else None, *step.effects), screen)

    def _open(self, pattern: str, rest: str) -> tuple[Screen[Any], Step[Any]]:
        screen: Screen[Any] = import_module(f"storytable_web.{self._routes[pattern].module}").SCREEN
        try:
            step = self._ask(lambda world: screen.open(world, rest))
        except StorytableError as error:
            return problems.SCREEN, Step(Unopened(str(error), self.store.unreadable(self.store.held)))
        address = pattern if screen.any_address else self._route
        if screen.resume and address in self._left:
            step = Step(screen.resume(step.model, self._left.pop(address)), *step.effects)
        return screen, step

    def _catch_up(self, name: str | None) -> None:
        said, key = "", (name or "").removeprefix(PREFIX)
        if name is None:
            said = writing.SAVED_AGAIN if writing.save_again(self.store, self.store.held) else ""
        elif key != name and (key not in self.store.held | self.store.unsaved or self.store.is_stale(key)):
            said = writing.catch_up(self.store, key)
        # A tab that is out of room stirs the others whenever it tries, so they must not all try in turn.
        if not name or key == name or self.store.has_shrunk():
            self.store.retry()
        if said and key in self.store.held and not self.store.remembers(key):
            self._reopen(said)
        else:
            self._act(Step(self.model, fx.Toast(said) if said not in ("", writing.CAUGHT_UP) else None))

    def _reopen(self, said: str) -> None:
        self._notices = self._notices.elsewhere()
        self._fetch(self._route, focus=False)
        self._act(Step(self.model, fx.Toast(said)))

    # One step

    def _world(self) -> World:
        host = self.host
        return World(
            self.store, host.device, settings_in(self.store), host.now(), host.seed(), host.minutes_ahead
        )

    def _ask(self, pure: Callable[[World], Any]) -> Step[Any]:
        world = self._world()
        self.store.touched.clear()
        try:
            result = pure(world)
        finally:
            self.store.held |= self.store.touched
        return result if isinstance(result, Step) else Step(result)

    def _run(self, pure: Callable[[World], Any]) -> None:
        try:
            step = self._ask(pure)
            if keep := self.screen.keep:
                step = self._ask(lambda world: keep(self.model, step, world))
        except StorytableError as error:
            step = Step(self.model, fx.Toast(str(error)))
        stale = [key for key in writing.keys_written(step.effects) if self.store.is_stale(key)]
        if not stale:
            self._act(step)
        elif all(writing.was_cleared(self.store, key) for key in stale):
            writing.save_again(self.store, {*self.store.held, *stale})
            self._act(Step(step.model, *step.effects, fx.Toast(writing.SAVED_AGAIN)))
        else:
            said = [writing.catch_up(self.store, key) for key in stale]
            self._reopen(writing.KEPT_APART if writing.KEPT_APART in said else writing.CAUGHT_UP)

    def _act(self, step: Step[Any], screen: Screen[Any] | None = None) -> None:
        """Take a step whole. If it cannot be drawn, everything goes back to how it was."""
        good = self.screen, self.model, self._notices
        notice = self._notices.toasts.notice
        effects, before = self._written(step.effects)
        self.screen, self.model = screen or self.screen, step.model
        try:
            outward = [left for effect in effects for left in self._inward(effect)]
            if not any(isinstance(effect, fx.Go) for effect in outward):
                self._render(gradually=fx.Gradually in map(type, effects))
            elif screen or self._notices.toasts.notice is not notice:
                self._carried = self._notices.toasts.notice
        except Exception:
            self.screen, self.model, self._notices = good
            self.store.take_back(before)
            raise
        for effect in outward:
            self._outward(effect)

    def _written(self, effects: tuple[fx.Effect, ...]) -> tuple[list[_Unwritten], Changes]:
        """Store a step's writes. The result is its other effects, and the documents as they were."""
        writes = [effect for effect in effects if isinstance(effect, fx.Write)]
        said: list[fx.Toast | None] = []
        before: Changes = {}
        if writes:
            saves = [each for each in writes if isinstance(each, fx.Save) and each.save_type is not SETTINGS]
            self.store.held.update(writing.keys_written(saves))
            with self.store.step() as before:
                offer = self._notices.toasts.offer
                said = [writing.write(each, self.store, self.host.now(), offer) for each in writes]
        keys = writing.keys_written(writes)
        others = [
            writing.answered(effect, keys, self.store) if isinstance(effect, fx.IfSaved) else effect
            for effect in effects
            if not isinstance(effect, fx.Write)
        ]
        return [*others, *filter(None, said)], before

    def _inward(self, effect: _Unwritten) -> Iterable[_Outward]:
        """Do what must be done before drawing, and give back what is left for after."""
        device = self.host.device
        if isinstance(effect, fx.Notice):
            offer, self._notices = self._notices.toasts.offer, self._notices.after(effect)
            if isinstance(effect, fx.Toast):
                self.host.later(toasts.milliseconds_shown(effect), lambda: self._expire(effect))
                yield fx.Announce(effect.text)
            elif isinstance(effect, fx.CloseToast) and effect.accepted and offer and offer.message:
                yield offer.message
        elif isinstance(effect, fx.Download | fx.Print | fx.DrawPicture):
            if toast := blocked_files.warning(effect, device):
                yield from self._inward(toast)
            if device.can_download:
                yield effect
        elif isinstance(effect, fx.Reload) and self.store.unsaved and not effect.agreed:
            yield from self._inward(fx.Alert("reload"))
        elif isinstance(effect, fx.Gradually):
            return
        elif not isinstance(effect, fx.Sound) or self._world().sounds:
            yield effect

    def _outward(self, effect: _Outward) -> None:
        match effect:
            case Message():
                self.send(effect)
            case fx.After(milliseconds, message):
                self._later(milliseconds, lambda: self.send(message))
            case fx.Load(bundle):
                self._load((bundle,), lambda worked: self._loaded(effect, worked))
            case fx.Reopen():
                self._fetch(self._route, focus=True)
            case _:
                self.host.perform(effect)

    def _loaded(self, load: fx.Load, worked: bool) -> None:
        if message := load.message if worked else load.otherwise:
            self.send(message)
        if not worked:
            self._act(Step(self.model, problems.not_loaded_toast(self.host.device)))

    def _later(self, milliseconds: int, then: Callable[[], None]) -> None:
        visit = self._visits
        self.host.later(milliseconds, lambda: then() if visit == self._visits else None)

    def _expire(self, toast: fx.Toast) -> None:
        left = self._notices.toasts.without(toast)
        if left != self._notices.toasts:
            self._notices = self._notices._replace(toasts=left)
            self._guarded(self._render)

    def _render(self, gradually: bool = False) -> None:
        if self._loading or not self._route:
            return
        world = self._world()
        page = self.screen.view(self.model, world)
        screen_id = "screen-" + self._pattern.replace("/", "-").replace("*", "-")
        most_items = _ITEMS_A_FRAME if gradually else None
        frame = self._renderer.frame(around(page, screen_id, self._notices, world), most_items)
        self.host.render(frame, f"{page.title} · Storytable" if page.title else "Storytable")
        if self._renderer.waiting:
            self.host.after_paint(lambda: self._guarded(lambda: self._render(gradually)))

    def _guarded(self, work: Callable[[], None]) -> None:
        try:
            work()
        except Exception as error:
            self._fault(error)

    def _fault(self, error: Exception) -> None:
        self._report(error)
        self._loading = False
        self._notices = self._notices.after(fx.Alert("fault", f"{type(error).__name__}: {error}"))
        try:
            self._render()
        except Exception:
            self.screen, self.model = problems.SCREEN, problems.UNEXPECTED
            self._render()
