"""Message -> handler -> effects -> view. The only part of the screens that holds changing state."""

import sys
from collections.abc import Callable
from typing import Any, NamedTuple

import htpy as h

from storytable import StorytableError
from storytable_web.kit import effects as fx
from storytable_web.kit import notices
from storytable_web.kit.backup import backup_of
from storytable_web.kit.files import file_name
from storytable_web.kit.host import Host
from storytable_web.kit.messages import Message
from storytable_web.kit.screen import Routes, Screen, Step, World, find_screen
from storytable_web.kit.settings import SETTINGS, settings_in
from storytable_web.kit.store import PREFIX, Store
from storytable_web.kit.widgets import TOAST_SPOT, id_for

CAUGHT_UP = "This changed in another tab, so this one has caught up."


class Area(NamedTuple):
    """Routes whose code is loaded together, on the first visit to one."""

    bundles: tuple[str, ...]
    routes: Callable[[], Routes]


def print_fault(error: Exception) -> None:
    sys.excepthook(type(error), error, error.__traceback__)


class Loop:
    def __init__(
        self, host: Host, area_of: Callable[[str], Area], report: Callable[[Exception], None] = print_fault
    ) -> None:
        self.host = host
        self.store = Store(host.storage)
        self.screen: Screen[Any] = notices.PROBLEM
        self.model: Any = notices.Problem("Storytable could not start.", retry=True)
        self._area_of = area_of
        self._report = report
        self._route = self._pattern = ""
        self._visits = 0  # timers and loads from an earlier visit are dropped
        self._queue: list[Message] | None = None  # while a screen's code is on its way
        self._held: set[str] = set()  # documents that the model may have a copy of
        self._toast: fx.Toast | None = None
        self._deleted: tuple[str, str | None] | None = None
        self._dialog: h.Node = None
        self._dismissed: set[str] = set()

    # What the host calls

    def visit(self, route: str) -> None:
        first = not self._route
        if not first:
            self.host.perform(fx.Hush())
        self._route = route or "/"
        self._dialog = None
        if self._toast and self._toast.message not in ("", "app:undelete"):
            self._toast = None
        self._guarded(lambda: self._fetch(focus=not first))

    def send(self, message: Message) -> None:
        if message.name.startswith("app:"):
            self._guarded(lambda: self._own_message(message))
        elif self._queue is not None:
            self._queue.append(message)
        elif handler := self.screen.handlers.get(message.name):
            self._guarded(lambda: self._run(lambda world: handler(self.model, message, world)))

    def storage_changed(self, name: str | None) -> None:
        if name is None or name.startswith(PREFIX):
            self._guarded(lambda: self._catch_up(name and name[len(PREFIX) :]))

    def device_changed(self) -> None:
        self._guarded(self._render)

    # Opening screens

    def _fetch(self, focus: bool) -> None:
        self._visits += 1
        self._queue = []
        area = self._area_of(self._route)
        self._load(area.bundles, lambda loaded: self._arrive(area if loaded else None, focus))
        if focus and self._queue is not None:
            self._later(200, self._show_loading)

    def _show_loading(self) -> None:
        if self._queue is not None:
            self.host.render(str(notices.LOADING), "Storytable")

    def _load(self, bundles: tuple[str, ...], then: Callable[[bool], None]) -> None:
        if not bundles:
            then(True)
            return
        visit = self._visits

        def loaded(worked: bool) -> None:
            if visit == self._visits:
                self._guarded(lambda: self._load(bundles[1:], then) if worked else then(False))

        self.host.load(bundles[0], loaded)

    def _arrive(self, area: Area | None, focus: bool) -> None:
        queued, self._queue, visit = self._queue or [], None, self._visits
        self._held.clear()
        self._pattern = ""
        self.screen, self.model = notices.PROBLEM, notices.Problem("Something went wrong here.", retry=True)
        if area is None:
            self.model = notices.Problem(_NOT_LOADED, retry=True)
        elif (found := find_screen(routes := area.routes(), self._route)) is None:
            self.model = notices.Problem("There is no such page in Storytable.")
        else:
            self._pattern, rest = found
            self._open(routes[self._pattern], rest, focus)
        if self.screen is notices.PROBLEM:
            self._act(Step(self.model, *[fx.Focus("title")] * focus))
        for message in queued if visit == self._visits else ():
            self.send(message)

    def _open(self, screen: Screen[Any], rest: str, focus: bool) -> None:
        try:
            step = self._ask(lambda world: screen.open(world, rest))
        except StorytableError as error:
            key = self.store.unreadable(self._held)
            self.model = notices.Problem(str(error), key)
        else:
            self._act(Step(step.model, *[fx.Focus("title")] * focus, *step.effects), screen)

    def _catch_up(self, key: str | None) -> None:
        self.store.forget(key)
        if key in self._held or (key is None and self._held):
            self._reopen()
        else:
            self._render()

    def _reopen(self) -> None:
        self._fetch(focus=False)
        self._act(Step(self.model, fx.Toast(CAUGHT_UP)))

    # One step

    def _world(self) -> World:
        host = self.host
        return World(self.store, host.device, settings_in(self.store), host.now(), host.seed())

    def _ask(self, pure: Callable[[World], Any]) -> Step[Any]:
        world = self._world()
        self.store.touched.clear()
        try:
            result = pure(world)
        finally:
            self._held |= self.store.touched
        return result if isinstance(result, Step) else Step(result)

    def _run(self, pure: Callable[[World], Any]) -> None:
        try:
            step = self._ask(pure)
        except StorytableError as error:
            step = Step(self.model, fx.Toast(str(error)))
        keys = [key for effect in step.effects if (key := _key_of(effect))]
        stale = [key for key in keys if self.store.is_stale(key)]
        for key in stale:
            self.store.forget(key)
        if stale:
            self._reopen()
        else:
            self._act(step)

    def _act(self, step: Step[Any], screen: Screen[Any] | None = None) -> None:
        """Take a step whole. If it cannot be saved or drawn, everything goes back to how it was."""
        good = self.screen, self.model
        before = {key: self.store.truest_text(key) for effect in step.effects if (key := _key_of(effect))}
        self.screen, self.model = screen or self.screen, step.model
        try:
            outward = [left for effect in step.effects if (left := self._inward(effect)) is not None]
            if before:
                self.store.retry()
            if not any(isinstance(effect, fx.Go) for effect in outward):
                self._render()
        except Exception:
            self.screen, self.model = good
            for key, text in before.items():
                if self.store.text(key) != text:
                    self.store.put(key, text)
            raise
        for effect in outward:
            self._outward(effect)

    def _inward(self, effect: fx.Effect) -> fx.HostEffect | fx.After | fx.Load | None:
        """Do what must be done before drawing, and give back what is left for after."""
        match effect:
            case fx.Save(shelf, id, value):
                key = shelf.key(id)
                first = key not in self.store.unsaved
                self.store.save(shelf, id, value, self.host.now())
                if shelf is not SETTINGS:
                    self._held.add(key)
                if first and self.store.truest_text(key) != self.store.text(key):
                    return self._inward(fx.Toast(_PROTECTED.format(shelf.format.noun)))
            case fx.Delete(shelf, id, notice):
                return self._inward(fx.Put(shelf.key(id), None, notice))
            case fx.Put(key, text, notice):
                old = self.store.truest_text(key)
                self.store.put(key, text)
                if notice:
                    self._deleted = key, old
                    return self._inward(fx.Toast(notice, "Undo", "app:undelete"))
            case fx.Toast():
                self._toast = effect
                self.host.later(20_000 if effect.action else 7_000, lambda: self._expire(effect))
                return fx.Announce(effect.text)
            case fx.Sound() if not settings_in(self.store).sounds:
                return None
            case fx.Download() | fx.Print() | fx.Picture() if not self.host.device.can_download:
                return self._inward(
                    fx.Toast(
                        f"This frame blocks files and printing. Open {self.host.device.address} for that."
                    )
                )
            case _:
                return effect
        return None

    def _outward(self, effect: fx.HostEffect | fx.After | fx.Load) -> None:
        match effect:
            case fx.After(milliseconds, said):
                self._later(milliseconds, lambda: self.send(Message(said)))
            case fx.Load(bundle):
                self._load((bundle,), lambda worked: self._loaded(effect, worked))
            case _:
                self.host.perform(effect)

    def _loaded(self, load: fx.Load, worked: bool) -> None:
        self.send(Message(load.message if worked else load.otherwise))
        if not worked:
            self._act(Step(self.model, fx.Toast(_NOT_LOADED)))

    def _later(self, milliseconds: int, then: Callable[[], None]) -> None:
        visit = self._visits
        self.host.later(milliseconds, lambda: then() if visit == self._visits else None)

    def _expire(self, toast: fx.Toast) -> None:
        if self._toast is toast:
            self.send(Message("app:toast-close"))

    def _render(self) -> None:
        if self._queue is not None or not self._route:
            return
        world = self._world()
        title, body = self.screen.view(self.model, world)
        screen = h.div(id="screen" + id_for(self._pattern)[2:], class_="screen")[body]
        html = str(h.fragment[notices.banner(world, self._dismissed), screen, self._dialog])
        if self._toast:
            above, spot, below = html.rpartition(str(TOAST_SPOT))
            shown = str(h.fragment[notices.toast(self._toast)])
            html = above + shown + below if spot else html + shown
        self.host.render(html, f"{title} · Storytable" if title else "Storytable")

    def _guarded(self, work: Callable[[], None]) -> None:
        try:
            work()
        except Exception as error:
            self._report(error)
            self._queue = None
            self._dialog = notices.fault_dialog(f"{type(error).__name__}: {error}")
            try:
                self._render()
            except Exception:
                self.screen, self.model = (
                    notices.PROBLEM,
                    notices.Problem("Something went wrong here.", retry=True),
                )
                self._render()

    def _own_message(self, message: Message) -> None:
        effects: list[fx.Effect] = []
        match message.name.removeprefix("app:"):
            case "toast-action" if self._toast:
                said, self._toast = self._toast.message, None
                return self.send(Message(said))
            case "toast-close":
                self._toast = None
            case "undelete" if self._deleted:
                (key, old), self._deleted = self._deleted, None
                back = self.store.is_stale(key) or self.store.text(key) is not None
                effects = (
                    [fx.Toast("It is already back.")]
                    if back
                    else [fx.Put(key, old), fx.Announce("Brought back.")]
                )
            case "close":
                self._dialog = None
            case "dismiss":
                self._dismissed.add(message.text())
            case "home":
                effects = [fx.Go("/")]
                self._dialog = None
            case "retry":
                return self._fetch(focus=True)
            case "backup":
                effects = [backup_of(self._world())]
            case "download":
                key = message.text()
                text = (self.store.truest_text(key) or "").encode(errors="replace")
                effects = [fx.Download(file_name(f"Storytable {key}", "json"), text, "application/json")]
            case "copied":
                effects = [fx.Toast("Copied.")]
            case "not-copied":
                self._dialog = notices.copy_dialog(message.value)
        return self._act(Step(self.model, *effects))


_PROTECTED = "The saved {} cannot be read, so this change lasts only until you leave. See Saves and backup."
_NOT_LOADED = "This part of Storytable could not be fetched. Check your connection, and try again."


def _key_of(effect: fx.Effect) -> str:
    if isinstance(effect, fx.Save | fx.Delete):
        return effect.shelf.key(effect.id)
    return effect.key if isinstance(effect, fx.Put) else ""
