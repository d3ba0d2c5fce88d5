"""What a player is called."""

from tetris.app.shell import App
from tetris.online.wire import MAX_NAME
from tetris.text import _
from tetris.ui.inputs import Field

_FIRST = "Amber Bold Brisk Calm Clever Cosmic Deft Eager Jolly Keen Lucky Merry Nimble Plucky Swift Witty"
_SECOND = "Badger Crane Ferret Finch Fox Gecko Heron Ibis Koala Lemur Lynx Marten Newt Otter Puffin Wren"


def made_up_name(number: int) -> str:
    first, second = _FIRST.split(), _SECOND.split()
    return f"{first[number % len(first)]} {second[number // len(first) % len(second)]}"


def name_field(app: App, made_up: str) -> Field:
    def change(text: str) -> None:
        app.settings.player_name = text

    return Field(_("Your name"), app.settings.player_name, change, limit=MAX_NAME, placeholder=made_up)
