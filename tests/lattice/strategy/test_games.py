import numpy as np
import pytest

from chaselib.lattice.strategy.games import equilibria


def test_rock_paper_scissors_is_played_evenly():
    game = np.array([[0, -1, 1], [1, 0, -1], [-1, 1, 0]], float)
    for mix in equilibria(game[..., np.newaxis]):
        assert mix[:, 0] == pytest.approx([1 / 3] * 3)


def test_the_first_of_equal_choices_is_taken():
    rows, columns = equilibria(np.zeros((2, 3, 1)))
    assert (rows[:, 0].tolist(), columns[:, 0].tolist()) == ([1, 0], [1, 0, 0])


@pytest.mark.parametrize("shape", [(1, 4), (3, 1), (2, 2), (3, 5), (4, 4)])
@pytest.mark.parametrize("noise", [1, 1e-7, 1e-10, 0])
def test_neither_side_can_do_better(shape, noise):
    """Whole numbers with little noise give the ties and near-ties that trouble a simplex."""
    random = np.random.default_rng(0)
    games = random.integers(0, 3, (*shape, 2000)) + noise * random.random((*shape, 2000))
    rows, columns = equilibria(games)
    assert min(rows.min(), columns.min()) >= 0
    assert np.allclose([rows.sum(axis=0), columns.sum(axis=0)], 1)
    floor = np.einsum("in,ijn->jn", rows, games).min(axis=0)
    ceiling = np.einsum("jn,ijn->in", columns, games).max(axis=0)
    assert (ceiling - floor).max() < 2e-7
