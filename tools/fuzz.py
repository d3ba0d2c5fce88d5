"""Fuzzes each parser in turn, guided by coverage. What it learns and finds stays in build/fuzz/."""

import argparse
import random
import re
import subprocess
import sys
import time
import traceback
import zlib
from pathlib import Path

import atheris

with atheris.instrument_imports(include=["tetris"]):
    from tools.fuzz_targets import TARGETS, Target

FOLDER = Path("build/fuzz")
LIMITS = ("-timeout=30", "-rss_limit_mb=1500", "-max_len=8000")
_TOKEN = re.compile(rb'"[^"\\\n]{0,60}"|-?[0-9]+|#?[A-Za-z_]+|\[[^][\n]{0,200}\]|\{[^{}\n]{0,200}\}')
_NUMBERS = (-3001, -3000, -1, 0, 1, 2, 7, 31, 999, 86_400_000, 2**31 - 1, 2**53 - 1, 10**14 - 1, 10**16 - 1, 10**400)
_OTHERS = ("null", "true", "false", "1.5", "1e999", "NaN", "[]", "[[]]", "{}", '""', r'"\ud800"', r'"\u0000"', '"{0}"')
_ODD = [str(value).encode() for value in (*_NUMBERS, *_OTHERS, '"\u202e\u0301😀"', f'"{"W" * 3000}"')]


def mutated(data: bytes, limit: int, chance: random.Random, words: list[bytes]) -> bytes:
    """Changing bytes seldom leaves JSON whole, so this mostly swaps one value for another."""
    tokens = list(_TOKEN.finditer(data))
    if not tokens or chance.random() < 0.35:
        return atheris.Mutate(data, limit)
    token = chance.choice(tokens)
    alike = [word for word in words if word[:1] == token[0][:1] or (word.isdigit() and token[0].isdigit())]
    new = chance.choice(chance.choice((_ODD, _ODD, words, alike or words)))
    return (data[: token.start()] + new + data[token.end() :])[:limit]


class Trial:
    """Notes each place that raises and goes on, since libFuzzer would stop at the first."""

    def __init__(self, target: Target, found: Path) -> None:
        self._target, self._found = target, found
        self._shows_from = 0.0

    def __call__(self, data: bytes) -> None:
        try:
            accepted = self._target.read(data)
            if accepted is not None and (start := time.monotonic()) >= self._shows_from:
                self._target.show(accepted, random.Random(data))
                self._shows_from = 2 * time.monotonic() - start  # screens are slow, and get half of the time
        except Exception as error:
            last = traceback.extract_tb(error.__traceback__)[-1]
            file = self._found / f"{type(error).__name__}-{Path(last.filename).stem}-{last.lineno}"
            if not file.exists():
                file.write_bytes(data)
                traceback.print_exc()


def fuzz(name: str, seconds: int) -> None:
    """Ends the process."""
    corpus, found = FOLDER / name / "corpus", FOLDER / name / "found"
    corpus.mkdir(parents=True, exist_ok=True)
    found.mkdir(exist_ok=True)
    seeds = TARGETS[name].seeds()
    for seed in seeds:
        (corpus / f"seed-{zlib.crc32(seed):08x}").write_bytes(seed)
    words = sorted({word for seed in seeds for word in _TOKEN.findall(seed) if word[:1] != b"["})
    atheris.Setup(
        [name, str(corpus), f"-max_total_time={seconds}", f"-artifact_prefix={found}/", *LIMITS],
        Trial(TARGETS[name], found),
        custom_mutator=lambda data, limit, seed: mutated(data, limit, random.Random(seed), words),
    )
    atheris.Fuzz()


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("target", nargs="?", choices=TARGETS, help="by default, all of them")
    parser.add_argument("--seconds", type=int, default=180, help="for each target")
    parser.add_argument("--again", type=Path, metavar="FILE", help="give the target only this finding")
    parser.add_argument("--child", action="store_true", help=argparse.SUPPRESS)
    given = parser.parse_args()
    if given.again and not given.target:
        parser.error("--again needs a target")
    if given.again:
        TARGETS[given.target].run(given.again.read_bytes())
    elif given.child:
        fuzz(given.target, given.seconds)
    else:
        names = [given.target] if given.target else list(TARGETS)
        command = [sys.executable, "-m", "tools.fuzz", "--child", f"--seconds={given.seconds}"]
        stopped = [f"{name} stopped early" for name in names if subprocess.run([*command, name]).returncode]
        findings = [f"Found {file}" for name in names for file in sorted((FOLDER / name).glob("found/*"))]
        sys.exit("\n".join(stopped + findings) or None)


if __name__ == "__main__":
    main()
