"""The main module of the page's second thread: tetris/web/page/worker.js."""

from tetris.bot.planner import answer
from tetris.host.browser.page import runtime

runtime.exports["answer"] = lambda: answer(runtime.window.question)
