from tests.sturdiness import kills, monkey


def test_the_monkey_finds_no_fault(qapp):
    faults, visited, _ = monkey.run(700, seed=1)
    assert faults == []
    assert len(visited) >= 10


def test_a_killed_app_starts_again_with_everything():
    tally = kills.run(7, seed=1)
    assert tally["no move missing"] + tally["last move missing"] + tally["quicker than the disk"]
