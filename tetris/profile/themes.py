"""The themes' colours. A new theme is one more entry in THEMES."""

# The pieces are I J L O S T Z, then garbage.
_BRIGHT = "2fd0ee 4f7dfb ff9838 ffd53d 52d869 bc6bf7 f9536a 707b8e"
_BRIGHT_SAFE = "99e6ff 2768e6 e69207 fff362 17ae88 c276c1 cc3825 707b8e"
_DEEP = "089db9 3563e9 e4700c b38a00 1f9e45 9b45dd e3324d 848d9e"
_DEEP_SAFE = "0f95dd 1d2793 c7680f 8e834e 056752 a04290 89120e 848d9e"

# Background, panel, raised panel, well, rim, text, muted text, danger and good; the pieces; the colour-blind pieces.
THEMES = {
    "dark": ("0b0e14 151a25 232b3c 06080c 3b465e f0f4fa 9aa6bc ff7484 62dd8b", _BRIGHT, _BRIGHT_SAFE),
    "light": ("edf0f6 ffffff dde3ee ffffff a3aec2 141a26 4f5a70 b81630 0d6e35", _DEEP, _DEEP_SAFE),
    "high contrast": (
        "000000 1a1a1a 333333 000000 ffffff ffffff e6e6e6 ff9aa6 70ff9c",
        "00f0ff 6690ff ffa030 ffff30 40ff60 e070ff ff5060 a0a0a0",
        _BRIGHT_SAFE,
    ),
}
