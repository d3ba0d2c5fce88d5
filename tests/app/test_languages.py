"""Choosing a language, and the tour of the screens in each."""

import pytest

from tetris import text
from tetris.core.modes import Setup
from tetris.formats import link
from tetris.formats.file import Replay
from tetris.text import languages
from tetris.view import hud
from tools.headless import DESKTOP, Visit
from tools.words import proof, pseudo
from tools.words.proof import DISPLAYS, SMALL_PHONE


def names(visit):
    return [element.name for element in visit.elements]


def test_the_systems_language_is_spoken_until_another_is_chosen():
    visit, settings = Visit(languages=["tlh", "de-CH"]), languages.load("de").messages["Settings"]
    assert (settings in names(visit), visit.host.spoken) == (True, "de")
    visit.choose(text._("Language"), "English")
    assert "Automatic" in names(visit)
    assert "Settings" in names(Visit(storage=visit.storage, languages=["de"]))
    visit.choose("Automatic")
    visit.press("Escape")
    assert settings in names(visit)


def test_a_paused_game_changes_its_language_too(monkeypatch):
    visit, drawn, draw = Visit(link="#play=zen"), [], hud.text
    visit.press("Space", "Escape")
    monkeypatch.setattr(hud, "text", lambda words, *rest, **more: drawn.append(words) or draw(words, *rest, **more))
    visit.choose("Settings", "Language", "日本語")
    visit.press("Escape", "Escape")
    visit.choose(text._("Resume"))
    assert text.capitals(text._("Score")) in set(drawn) - {"SCORE"}


def test_a_replays_speed_has_the_languages_decimal_mark():
    visit = Visit(link=link.to_replay(Replay(Setup("zen", 1), [(0, "hard")], 1)), languages=["de"])
    visit.settle()
    visit.choose(text._("Replay"), *[text._("Speed")] * 4)
    assert visit.element("slider", text._("Speed")).value == "0,25×"


def test_a_games_own_name_is_not_translated():
    visit = Visit(languages=["de"])
    visit.open(link.to_replay(Replay(Setup("custom", 1, title="Help"), [(0, "hard")], 1)))
    visit.settle()
    assert visit.app.top.page.sheet.content.title == "Help"


def test_a_stored_language_that_is_gone_gives_way_to_the_systems():
    visit = Visit(languages=["es"])
    visit.app.settings.language = "tlh"
    visit.frame()
    assert visit.host.spoken == "es"


@pytest.mark.taste
@pytest.mark.parametrize("display", DISPLAYS)
@pytest.mark.parametrize("code", [*languages.offered(), pseudo.CODE])
def test_every_screen_can_be_read(code, display):
    assert proof.faults(code, DISPLAYS[display]) == []


@pytest.mark.parametrize(
    ("records", "display", "fault"),
    [("Records", DESKTOP, "English"), ("Ř" * 40, SMALL_PHONE, "shrunk"), ("Řé😀", DESKTOP, "missing glyph")],
)
def test_the_tour_finds_what_cannot_be_read(monkeypatch, records, display, fault):
    made_up = pseudo.language

    def spoilt(template):
        language = made_up(template)
        return language._replace(messages=language.messages | {"Records": records})

    monkeypatch.setattr(pseudo, "language", spoilt)
    monkeypatch.setattr(proof, "tour", lambda visit: ["Home"])
    assert any(fault in each for each in proof.faults(pseudo.CODE, display))
