"""Edits one line of text with SDL's text input, which is on for just that long so that no IME takes a game's keys."""

import pygame

from tetris.host.events import Typed
from tetris.host.mirror import Mirror
from tetris.text.editing import TextLine

_ENDS_TYPING = (pygame.K_RETURN, pygame.K_KP_ENTER, pygame.K_ESCAPE, pygame.K_TAB, pygame.K_UP, pygame.K_DOWN)
_COMMAND = pygame.KMOD_CTRL | pygame.KMOD_GUI
_REPEAT_MS = (400, 35)


class Field:
    def __init__(self) -> None:
        self._id = self._composed = ""
        self._line, self._limit = TextLine(), 0

    def follow(self, mirror: Mirror, ratio: float) -> None:
        if not mirror.editing:
            self._close()
            return
        element = next(element for element in mirror.scrolling if element.id == mirror.focus)
        place = pygame.Rect(element.area).move(0, -mirror.offset)
        pygame.key.set_text_input_rect(pygame.Rect([round(side / ratio) for side in place]))  # for the IME's list
        if element.id != self._id:
            self._id, self._limit, self._composed = element.id, int(element.span[1]), ""
            text = mirror.editing.text
            self._line = TextLine(text, 0 if mirror.editing.selected else len(text), len(text))
            pygame.key.start_text_input()
            pygame.key.set_repeat(*_REPEAT_MS)

    def take(self, event: pygame.Event, time: float) -> Typed | None:
        """None leaves the event to the game."""
        if not self._id:
            return None
        if event.type == pygame.TEXTINPUT:
            self._line, self._composed = self._line.inserting(event.text, self._limit), ""
        elif event.type == pygame.TEXTEDITING:
            self._composed = event.text
        elif event.type != pygame.KEYDOWN or event.key in (pygame.K_LSHIFT, pygame.K_RSHIFT):  # Shift turns Tab round
            return None
        elif not self._composed:  # while it composes, the keys are the IME's
            if event.key in _ENDS_TYPING:
                self._close()
                return None
            command = event.mod & _COMMAND and not event.mod & pygame.KMOD_ALT  # Ctrl+Alt is AltGr
            self._line = self._edited(event.key, command)
        text, start, end = self._line
        if self._composed:
            text, end = text[:start] + self._composed + text[end:], start + len(self._composed)
        return Typed(time, self._id, text, start, end)

    def _edited(self, key: int, command: bool) -> TextLine:
        line, text = self._line, self._line.text
        before, after = line.reaching(-1), line.reaching(1)
        carets = {pygame.K_LEFT: before.start, pygame.K_RIGHT: after.end, pygame.K_HOME: 0, pygame.K_END: len(text)}
        if key in carets:
            return TextLine(text, carets[key], carets[key])
        if key in (pygame.K_BACKSPACE, pygame.K_DELETE):
            return (before if key == pygame.K_BACKSPACE else after).inserting("", self._limit)
        if command and key == pygame.K_a:
            return TextLine(text, 0, len(text))
        if command and key == pygame.K_v:
            return line.inserting(" ".join(pygame.scrap.get_text().splitlines()), self._limit)
        return line

    def _close(self) -> None:
        if self._id:
            self._id = ""
            pygame.key.stop_text_input()
            pygame.key.set_repeat()
