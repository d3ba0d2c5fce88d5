// Puts Python's questions to a worker. While none is ready, or once one has failed, Python does the work itself.
import { notify } from "./frames.js";

const IDLE_MS = 20_000; // an interpreter is large, so it goes when it is not asked

/** `open` gives a Worker, whose first message says whether it is `ready`. A page may have no `open`. */
export function secondThread(open) {
  const answers = new Map(); // by ticket; null until it comes
  let [worker, isReady, isBroken, idle, tickets] = [null, false, !open, 0, 0];

  function startThread() {
    if (isBroken) return;
    try {
      worker ??= Object.assign(open(), { onmessage: hear, onerror: giveUp });
    } catch {
      return giveUp(); // workers are forbidden
    }
    clearTimeout(idle);
    idle = setTimeout(close, IDLE_MS);
  }

  function hear({ data }) {
    if (data.ready) isReady = true;
    else if (!data.ticket) giveUp();
    else {
      answers.set(data.ticket, data.answer);
      notify("answer");
    }
  }

  function giveUp() {
    isBroken = true;
    close();
  }

  function close() {
    worker?.terminate();
    [worker, isReady] = [null, false];
    if (answers.size) notify("answer");
    answers.clear();
  }

  return {
    startThread,
    askThread(question) {
      startThread();
      if (!isReady) return null;
      answers.set(++tickets, null);
      worker.postMessage({ ticket: tickets, question });
      return tickets;
    },
    answerOfThread(ticket) {
      const answer = answers.get(ticket);
      if (answer) answers.delete(ticket);
      return answer === undefined ? "" : answer;
    },
  };
}
