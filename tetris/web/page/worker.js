// A second interpreter, on a thread of its own, that answers the questions of bridge/thread.js.
import { resumeFromSnapshot } from "./snapshot.js";

const MAIN = "tetris.host.browser.worker";

let python;

onmessage = ({ data }) => {
  if (python) {
    self.question = data.question;
    postMessage({ ticket: data.ticket, answer: python.call("answer") });
  } else {
    begin(data).then(() => postMessage({ ready: true }), () => postMessage({ ready: false }));
  }
};

/** `code` is the late part that holds the bot. */
async function begin({ site, code }) {
  const started = await resumeFromSnapshot(site);
  started.addModules(code);
  started.runModule(MAIN);
  python = started;
}
