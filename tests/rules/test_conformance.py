import json
from pathlib import Path

import pytest

from macroscope_desktop.cli import main

CASES = [
    pytest.param(case, id=f"{path.stem}: {case['name']}")
    for path in sorted((Path(__file__).parents[1] / "conformance").glob("*.jsonl"))
    for case in map(json.loads, path.read_text(encoding="utf-8").splitlines())
]


@pytest.mark.parametrize("case", CASES)
def test_replay_agrees(case, tmp_path, capsys):
    path = tmp_path / "game.macrogame"
    path.write_text(json.dumps(case["record"]))
    code = main(["replay", str(path)])
    printed = json.loads(capsys.readouterr().out)
    if "expect" in case:
        assert (code, printed) == (0, case["expect"])
    else:
        assert (code, printed["move"]) == (1, case["refused_at"])
        assert printed["error"].endswith(".")
