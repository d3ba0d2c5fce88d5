"""SDL's game controllers, in the web's standard mapping."""

import pygame
from pygame._sdl2 import controller

from tetris.host.events import Pad

_BUTTONS = {
    pygame.CONTROLLER_BUTTON_A: 0,
    pygame.CONTROLLER_BUTTON_B: 1,
    pygame.CONTROLLER_BUTTON_X: 2,
    pygame.CONTROLLER_BUTTON_Y: 3,
    pygame.CONTROLLER_BUTTON_LEFTSHOULDER: 4,
    pygame.CONTROLLER_BUTTON_RIGHTSHOULDER: 5,
    pygame.CONTROLLER_BUTTON_BACK: 8,
    pygame.CONTROLLER_BUTTON_START: 9,
    pygame.CONTROLLER_BUTTON_LEFTSTICK: 10,
    pygame.CONTROLLER_BUTTON_RIGHTSTICK: 11,
    pygame.CONTROLLER_BUTTON_DPAD_UP: 12,
    pygame.CONTROLLER_BUTTON_DPAD_DOWN: 13,
    pygame.CONTROLLER_BUTTON_DPAD_LEFT: 14,
    pygame.CONTROLLER_BUTTON_DPAD_RIGHT: 15,
    pygame.CONTROLLER_BUTTON_GUIDE: 16,
}
_TRIGGERS = {pygame.CONTROLLER_AXIS_TRIGGERLEFT: 6, pygame.CONTROLLER_AXIS_TRIGGERRIGHT: 7}  # buttons on the web
_STICK_AXES = 4  # in the same order on the web
_FULL_TILT = 32767

PAD_EVENTS = {
    pygame.CONTROLLERDEVICEADDED,
    pygame.CONTROLLERDEVICEREMOVED,
    pygame.CONTROLLERBUTTONDOWN,
    pygame.CONTROLLERBUTTONUP,
    pygame.CONTROLLERAXISMOTION,
}


class Pads:
    def __init__(self) -> None:
        controller.init()
        self._open: dict[int, controller.Controller] = {}  # SDL reports only controllers that are kept open
        self._states: dict[int, tuple[list[float], list[float]]] = {}

    def translate(self, event: pygame.Event, time: float) -> Pad | None:
        """The pad's whole state after one of `PAD_EVENTS`."""
        if event.type == pygame.CONTROLLERDEVICEADDED:
            self._plug_in(event.device_index)
            return None
        if event.type == pygame.CONTROLLERDEVICEREMOVED:
            self._open.pop(event.instance_id, None)
            self._states.pop(event.instance_id, None)
            return Pad(time, event.instance_id, (), ())
        at_rest = [0.0] * (len(_BUTTONS) + len(_TRIGGERS)), [0.0] * _STICK_AXES
        buttons, axes = self._states.setdefault(event.instance_id, at_rest)
        if event.type != pygame.CONTROLLERAXISMOTION:
            if event.button not in _BUTTONS:
                return None
            buttons[_BUTTONS[event.button]] = float(event.type == pygame.CONTROLLERBUTTONDOWN)
        elif event.axis in _TRIGGERS:
            buttons[_TRIGGERS[event.axis]] = event.value / _FULL_TILT
        else:
            axes[event.axis] = max(-1.0, event.value / _FULL_TILT)
        return Pad(time, event.instance_id, tuple(buttons), tuple(axes))

    def _plug_in(self, index: int) -> None:
        try:
            pad = controller.Controller(index)
        except pygame.error:
            return  # it has been unplugged again, or another program holds it
        self._open[pad.as_joystick().get_instance_id()] = pad
