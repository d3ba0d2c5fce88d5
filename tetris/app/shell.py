"""The stack of screens, what they share, and one frame of running them."""

from __future__ import annotations

from math import inf
from typing import TYPE_CHECKING

from tetris.app import routes
from tetris.app.guard import Guard
from tetris.app.keeper import Keeper
from tetris.app.parts import REST, Parts
from tetris.app.speech import Speech
from tetris.app.toast import Toast
from tetris.app.wardrobe import Wardrobe
from tetris.controls import Controls
from tetris.controls.labels import key_label, pad_label
from tetris.formats import file, result
from tetris.host.events import Key, Notice, Opened, Operated, Pad, Pointer, Typed
from tetris.layout import menu_unit, safe_area
from tetris.memo import memo
from tetris.play import playback
from tetris.profile.profile import Profile
from tetris.sound import Sound
from tetris.text import _, faces
from tetris.ui.widget import Kit
from tetris.view.backdrop import Backdrop
from tetris.view.canvas import Canvas, Scene
from tetris.view.style import Style
from tetris.view.text import renew_faces

if TYPE_CHECKING:
    from collections.abc import Callable, Collection, Sequence

    from tetris.app.screen import Screen
    from tetris.controls import CommandName
    from tetris.controls.seating import Seating
    from tetris.core.handling import Handling
    from tetris.host.events import Event
    from tetris.host.mirror import Mirror
    from tetris.host.protocol import Host
    from tetris.play.session import Session
    from tetris.profile.saves import Save

STALL = 500  # a frame this late pauses the game as of the frame before
_LATE = 6  # so far into a frame's 16 milliseconds, what can wait for the next one does
_CHORES_WAIT = 50  # if frames leave no time between them for this long, one of them does the chores


class App:
    def __init__(self, host: Host, router: Callable[[App, routes.Route], list[Screen]]) -> None:
        self.host, self._router = host, router
        self.profile = Profile(host.storage, host.clock, lambda: host.new_seed())
        self.settings, self.records, self.saves = self.profile.settings, self.profile.records, self.profile.saves
        self.controls, self.sound = Controls(self.settings), Sound(host.audio, self.settings)
        self.controls.device = "touch" if host.display.touch else "keyboard"
        self.seating: Seating | None = None  # once two have played on this device
        self.screens: list[Screen] = []
        self._sessions: list[Session] = []
        self.open_save: Save | None = None  # of the game that is being played
        self.chores: list[Callable[[], object]] = []  # done between frames, as soon as there is time
        self._chores_due = inf
        self.running = True
        self.now = host.now()
        self.toast = Toast()
        self.guard = Guard(self.settings, self._targets, lambda: self.tell(_("Let go for a moment, then choose.")))
        self._playing = self._asked = False  # the top screen is a game; a change of screen now is the player's doing
        self._wake_at = inf
        self._first_frame = True
        self.parts = Parts(host)
        self._keeper = Keeper(self)
        self._spoken: tuple[Screen | None, int, str] = (None, 0, "")
        self._show_mirror = memo(self._send_mirror)
        self.speech = Speech(host)
        self._wardrobe, self._shown = Wardrobe(host), False
        self._featuring: Screen | None = None  # the topmost that is about a game
        self.restyle(new_surface=True)
        host.expose(state=self._state, replay=self._replay, profile=self.profile.summary)

    @property
    def top(self) -> Screen:
        return self.screens[-1]

    @property
    def has_work(self) -> bool:
        return bool(self.chores) or any(session.jobs for session in self._sessions)

    def above(self, screen: Screen) -> int:
        return len(self.screens) - 1 - self.screens.index(screen)

    def go(self, route: routes.Route, instead_of: Screen | None = None) -> None:
        """Follow a route, after closing `instead_of` and any screens above it."""
        if instead_of:
            self._close(self.above(instead_of) + 1)
        screens = self._router(self, route) if self.parts.ready_for(route, self.now, self._asked) else []
        if screens or instead_of:
            self.push(*screens)

    def link(self, route: routes.Route) -> Callable[[], None]:
        return lambda: self.go(route)

    def push(self, *screens: Screen) -> None:
        self.screens += screens
        for screen in screens[:-1]:
            screen.fit()
        self._show_top()

    def pop(self, count: int = 1) -> None:
        self._close(count)
        self._show_top()

    def home(self) -> None:
        self.pop(len(self.screens))

    def tell(self, words: str) -> None:
        self.toast.show(words, self.now)

    def grip(self) -> tuple[set[str], Handling]:
        return self.controls.held(), self.settings.handling

    def bound(self, action: str, device: str = "") -> Sequence[str]:
        """What is bound to `action` on this device, by default the one last used."""
        return (self.settings.pad if (device or self.controls.device) == "pad" else self.settings.keys)[action]

    def labels(self, action: str, device: str = "") -> list[str]:
        name = pad_label if (device or self.controls.device) == "pad" else self.key_name
        return list(map(name, self.bound(action, device)))

    def first_label(self, action: str) -> list[str]:
        """The one to show beside a button. A finger needs none."""
        return [] if self.controls.device == "touch" else self.labels(action)[:1]

    def key_name(self, code: str) -> str:
        return key_label(code, self.host.key_labels())

    def command(self, name: CommandName) -> None:
        """The commands that work on every screen."""
        if name == "mute":
            self.settings.muted = not self.settings.muted
            self.tell(_("Sound off") if self.settings.muted else _("Sound on"))

    def frame(self) -> float:
        """Take the input, move on, draw, and return when the next frame is needed."""
        host = self.host
        events, previous, self.now = host.poll(), self.now, host.now()
        stalled = self.now - max(previous, self._wake_at) > STALL and self._stall(previous)
        if self.now >= self._chores_due:
            self._do_chores()
        if not self.chores:
            self._chores_due = self.now + _CHORES_WAIT
        if self._first_frame:
            self._first_frame = False
            links = [event.text for event in events if isinstance(event, Opened)]
            if not any(key in link for link in links for key in ("play=", "position=")):
                self._keeper.reopen()
        for event in self.parts.in_turn(events, self.now):
            self._dispatch(event, stalled)
        needed_at = min(screen.carry_on(self.now) for screen in self.screens)
        for session in self._sessions:
            session.advance(self.now)
        self.top.tick(self.now)
        self._keeper.tick(self.now)
        if self._styled_for != (self.settings.revision, self.controls.device):
            self.restyle()

        if not self._shown and self.now < self._wardrobe.expected_until:
            return self._wardrobe.expected_until
        if not self._shown and self.parts.awaited:
            return inf  # the first picture is the one that a link or a reload asked for

        screen, game = self.top, self._featuring.featured if self._featuring else None
        self.scene: Scene = {}
        layout = screen.stage.layout if screen.stage else None
        self._wake_at = min(
            self._backdrop.add_to(self.scene, self.style, layout, game, self.now, screen.bold),
            screen.add_to(self.scene, self.now),
            self.toast.add_to(self.scene, self.kit, self.safe, layout.well.area if layout else None, self.now),
        )
        self._draw(screen.urgent_layers if screen is self._spoken[0] else ())
        self._shown = True
        self.speech.fetch_letters()
        self.sound.music(self.style.theme.skin.music if screen.musical else (), game if screen.session else None)
        wary_until = self.guard.wary_until(self.now)
        self._show_mirror(screen.mirror(), self.now < wary_until)
        if self.now < wary_until:
            self._wake_at = min(self._wake_at, wary_until)
        opened = self._speak(screen)
        if screen.jobs and not screen.session:
            screen.jobs.run(self.now, host.now)
            self._wake_at = self.now  # it may show how far it has got
        self._work_from(self.now)
        for session in self._sessions:
            self._wake_at = min(self._wake_at, session.wake_at(self.now))
        self._wake_at = min(self._wake_at, self.profile.store.retry_at, self.parts.wake_at(), needed_at)
        if self._canvas.owed:
            self._wake_at = self.now
        if opened:
            self._keeper.bookmark()
            host.set_at_home(len(self.screens) == 1)  # only now, since a restart passes through the home screen
            self._wake_at = max(self._wake_at, host.now())  # loading a screen is no stall
        return self._wake_at

    def work(self) -> float:
        """The chores, or else a slice of the sessions' jobs. Returns when the next frame is needed."""
        if self.chores:
            self._do_chores()
        else:
            self._work_from(self.host.now())
        return min(self._wake_at, self.profile.store.retry_at)

    def _work_from(self, began: float) -> None:
        """A session's job has nothing to show until it ends."""
        for session in self._sessions:
            if session.jobs and session.jobs.run(began, self.host.now):
                self._wake_at = min(self._wake_at, began)

    def _draw(self, urgent: Collection[object]) -> None:
        """On a slow device, all but the `urgent` layers may wait a frame."""
        if drawn := self._canvas.show(self.scene, urgent, lambda: self.host.now() > self.now + _LATE):
            self.host.present(drawn)

    def _do_chores(self) -> None:
        while self.chores:
            self.chores.pop(0)()

    def _send_mirror(self, mirror: Mirror, wary: bool) -> None:
        self.host.mirror(mirror._replace(wary=wary))

    def _speak(self, screen: Screen) -> bool:
        """Tell a screen reader what is new, all at once so that no part cuts off another. True if the page is new."""
        before, self._spoken = self._spoken, (screen, screen.edition, screen.spoken())
        opened = before[:2] != self._spoken[:2]
        if before != self._spoken or self.toast.unspoken:
            news = self._spoken[2] if before != self._spoken else ""
            parts = (self.toast.unspoken.rstrip("."), screen.introduction() if opened else "", news)
            self.host.announce(". ".join(filter(None, parts)))
            self.toast.unspoken = ""
        return opened

    def _stall(self, since: float) -> bool:
        """No frame has come for a long while. True if that paused a game."""
        screen = self.top
        if screen.session and screen.session.game.time < 0:
            screen.session.start(self.now)  # nothing has happened yet, so count down again
        else:
            screen.interrupt(since)
        return self.top is not screen

    def _dispatch(self, event: Event, stalled: bool) -> None:
        self._asked = not isinstance(event, Notice) or event.kind in ("back", "blur")
        if self.seating and isinstance(event, Key | Pad):
            self.seating.hear(event)
        if isinstance(event, Notice):
            self._notice(event)
        elif isinstance(event, Opened):
            self.go(event)
        elif isinstance(event, Typed):
            self.top.page.write(event)
        elif isinstance(event, Operated):
            if event.action not in ("press", "set") or self.guard.admits_element(event.time):
                self.top.operate(event)
        elif not stalled:
            if not isinstance(event, Pointer) or self.guard.admits_pointer(event, self.host.display.ratio):
                self.top.handle(event)
        elif isinstance(event, Key | Pad):
            self.controls.menu(event)  # keeps track of what is held, without playing what piled up
            self.guard.played(event)
        self._asked = False

    def _notice(self, notice: Notice) -> None:
        if notice.kind == "display":
            was_wide = self.safe.width > self.safe.height
            self.restyle(new_surface=True)
            if self.host.display.touch and was_wide != (self.safe.width > self.safe.height):
                self.top.interrupt(notice.time)  # turning the phone has moved every button
        elif notice.kind in ("blur", "close"):
            self.top.interrupt(notice.time)
            self.controls.release_all()
            if self.seating:
                self.seating.release_all()
            self._do_chores()  # there may be no later chance
            self.profile.store.retry()
            self.running = notice.kind != "close"
        elif notice.kind == "back":
            self.top.back(notice.time)
        elif notice.kind == "part":
            self._wardrobe.expected_until = -inf
            if notice.detail in (faces.LETTERS, faces.NAMES):
                renew_faces()
            if notice.detail != REST or not self.top.session:  # a game shows nothing of it
                self.restyle()
            if route := self.parts.came(notice.detail):
                self.go(route)
        elif notice.kind == "part-missing":
            self._wardrobe.expected_until = -inf
            if self.parts.failed(notice.detail):
                self.tell(_("That part of the game could not be downloaded. Check the connection, then try again."))
        elif notice.kind == "message":
            self.tell(notice.detail)
        elif notice.kind == "storage":
            self._keeper.changed()
        elif notice.kind == "storage-off":
            self._keeper.warn("failed")

    def restyle(self, new_surface: bool = False) -> None:
        display = self.host.display
        self._styled_for = (self.settings.revision, self.controls.device)
        self.speech.follow(self.settings.language)
        game = self._featuring.featured if self._featuring else None
        skin = self._wardrobe.choose(self.settings.theme, game.setup.mode if game else "")
        style = Style.of(self.settings, display, skin)
        if new_surface:
            self._backdrop = Backdrop(self.host.surface.get_size())
        if new_surface or style.theme is not self.style.theme:
            self._canvas = Canvas(self.host.surface, style.theme.background)
            self.host.set_backdrop(style.theme.background)
        self.style: Style = style
        self.kit, self.safe = Kit(style.theme, menu_unit(display), self.controls.device), safe_area(display)
        if self.screens:
            self._fit_top()

    def _close(self, count: int) -> None:
        """The home screen stays."""
        for screen in self.screens[: max(1, len(self.screens) - count) - 1 : -1]:
            self.screens.pop()
            if screen.session:
                screen.session.close(self.now)
            screen.closed()

    def _show_top(self) -> None:
        self._sessions = [screen.session for screen in self.screens if screen.session]
        self._featuring = next((screen for screen in reversed(self.screens) if screen.featured), None)
        self.restyle()
        self.guard.arrived(self.now, unasked=self._playing and not (self.top.session or self._asked))
        self._playing = bool(self.top.session)
        if self._playing:
            self.guard.other_keys = ()
        self.top.enter(self.now)

    def _fit_top(self) -> None:
        self.top.fit()
        self.host.claim_keys(self.top.claimed_keys())
        self.host.show_pointer(self.controls.device == "mouse" or not self.top.session)

    def _targets(self) -> object:
        return self.top, [area for widget, area in self.top.page.sheet.places if widget.focusable]

    def _state(self) -> dict[str, object]:
        state: dict[str, object] = {"screen": self.top.name}
        for screen in reversed(self.screens):
            if "status" not in state and (held := screen.in_hand()):
                replay, match = held
                state |= result.state(match if match.time >= 0 else playback.play(replay))
            if "well" not in state and screen.stage:
                values = (value / self.host.display.ratio for value in screen.stage.layout.well.area)
                state["well"] = dict(zip(("x", "y", "width", "height"), values, strict=True))
        return state

    def _replay(self) -> object:
        held = next(filter(None, (screen.in_hand() for screen in reversed(self.screens))), None)
        return held and file.to_data(held[0])
