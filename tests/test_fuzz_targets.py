"""The fuzzer is not part of `make test`, so this keeps its targets in step with the game."""

import pytest

from tools.fuzz_targets import TARGETS


@pytest.mark.parametrize("target", TARGETS.values(), ids=TARGETS)
def test_each_seed_gets_past_its_parser(target):
    seeds = target.seeds()
    assert [seed for seed in seeds if target.read(seed) is None] == []
    assert target.run(seeds[-1])
