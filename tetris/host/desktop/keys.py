"""SDL's scancodes, which are USB keyboard usages, under the names that the web gives the same keys."""

from string import ascii_uppercase

_RUNS = {
    4: " ".join(f"Key{letter}" for letter in ascii_uppercase),
    30: " ".join(f"Digit{digit}" for digit in "1234567890"),
    40: "Enter Escape Backspace Tab Space Minus Equal BracketLeft BracketRight Backslash",
    50: "Backslash Semicolon Quote Backquote Comma Period Slash CapsLock",
    58: " ".join(f"F{number}" for number in range(1, 13)),
    70: "PrintScreen ScrollLock Pause Insert Home PageUp Delete End PageDown ArrowRight ArrowLeft ArrowDown ArrowUp",
    83: "NumLock NumpadDivide NumpadMultiply NumpadSubtract NumpadAdd NumpadEnter",
    89: " ".join(f"Numpad{digit}" for digit in "1234567890"),
    99: "NumpadDecimal IntlBackslash ContextMenu Power NumpadEqual",
    104: " ".join(f"F{number}" for number in range(13, 25)),
    133: "NumpadComma",
    135: "IntlRo KanaMode IntlYen Convert NonConvert",
    224: "ControlLeft ShiftLeft AltLeft MetaLeft ControlRight ShiftRight AltRight MetaRight",
}

WEB_CODES = {scancode: code for first, run in _RUNS.items() for scancode, code in enumerate(run.split(), first)}
