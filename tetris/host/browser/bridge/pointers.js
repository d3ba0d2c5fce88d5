// Fingers, pens, the mouse and its wheel.
import { emit, listen, runNow } from "./frames.js";
import { toDevicePixels } from "./screen.js";

const CSS_PIXELS_PER_WHEEL_UNIT = [1, 32, 600]; // by deltaMode: pixels, lines, pages

const down = new Set();

export function forgetPointers() {
  down.clear();
}

export function startPointers(canvas) {
  for (const type of ["pointerdown", "pointermove", "pointerup"]) listen(canvas, type, track);
  listen(canvas, "pointercancel", (event) => down.delete(event.pointerId) && report("cancel", event));
  listen(canvas, "wheel", scroll, { passive: true });
  // `touch-action` alone leaves iOS its magnifier and pinch, and Android its long-press menu.
  for (const type of ["touchstart", "gesturestart", "contextmenu"]) {
    listen(canvas, type, (event) => event.cancelable && event.preventDefault(), { passive: false });
  }
}

function track(event) {
  const id = event.pointerId;
  const mouse = event.pointerType === "mouse";
  // While another of the mouse's buttons is down, the main one's changes arrive as moves.
  const pressed = event.type === "pointerdown" || (event.type === "pointermove" && event.buttons & 1);
  const lifted = event.type === "pointerup" || (mouse && event.button === 0 && !pressed);
  if (pressed && event.button === 0 && !down.has(id) && (mouse || event.type === "pointerdown")) {
    down.add(id);
    if (mouse && event.isTrusted) event.target.setPointerCapture(id);
    report("down", event);
  } else if (lifted) {
    if (!down.delete(id)) return;
    report("up", event);
    runNow(); // Safari shares, copies and picks files only inside the gesture's own handler
  } else if (down.has(id)) {
    const samples = event.getCoalescedEvents?.() ?? [];
    for (const sample of samples.length ? samples : [event]) report("move", event, sample);
  } else if (mouse) {
    report("move", event);
  }
}

function report(phase, event, sample = event) {
  const place = toDevicePixels(sample.clientX, sample.clientY);
  emit("pointer", sample.timeStamp, event.pointerId, phase, ...place, event.pointerType !== "mouse");
}

function scroll(event) {
  if (event.ctrlKey) return; // that is the browser's zoom
  const [, distance] = toDevicePixels(0, event.deltaY * CSS_PIXELS_PER_WHEEL_UNIT[event.deltaMode]);
  emit("wheel", event.timeStamp, distance);
}
