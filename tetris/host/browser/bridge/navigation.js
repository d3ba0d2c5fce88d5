// Back and the address bar. Away from home, the page keeps one history entry of its own for Back to use up.
import { emit, listen, notify, runNow } from "./frames.js";

const EXTRA_ENTRY = "away from home"; // as history.state, which outlives a reload

let atHome = null; // until the game has said
let leaving = false; // the page itself is going back

export function startNavigation() {
  deliverFragment(history.state);
  listen(window, "popstate", moved);
}

export function setAtHome(value) {
  atHome = value;
  queueMicrotask(settle); // once the frame is over
}

function deliverFragment(state) {
  if (!location.hash) return;
  let text = location.hash.slice(1);
  try {
    text = decodeURIComponent(text);
  } catch {
    // The game says what is wrong with a damaged link.
  }
  emit("opened", performance.now(), text, "address");
  history.replaceState(state, "", location.pathname + location.search); // so that a reload resumes
}

// Following a link to this same page fires popstate too, on a new entry.
function moved() {
  if (location.hash) deliverFragment(EXTRA_ENTRY);
  else if (!leaving && !atHome) notify("back");
  leaving = false;
  runNow();
  settle();
}

function settle() {
  if (leaving || atHome === null) return;
  const onExtraEntry = history.state === EXTRA_ENTRY;
  if (!atHome && !onExtraEntry) history.pushState(EXTRA_ENTRY, "");
  if (atHome && onExtraEntry && history.length > 1) {
    leaving = true;
    history.back();
  }
}
