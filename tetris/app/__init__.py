"""The frame loop and the screens. Screens are imported when they are opened, to keep the start short."""
