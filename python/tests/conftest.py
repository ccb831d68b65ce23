import numpy as np
import pytest

SHORT = {
    "sheriff": {"rounds": 1, "players": 3},
    "fiefdom": {"maxRounds": 4, "targetScore": 4},
    "meeples": {"maxRounds": 2},
}


@pytest.fixture(params=SHORT)
def game(request):
    return request.param


@pytest.fixture
def options(game):
    """Options under which the game soon ends."""
    return SHORT[game]


@pytest.fixture
def pick():
    """Gives a random legal id for each row of masks."""
    rng = np.random.default_rng(1)
    return lambda masks: np.array([rng.choice(np.flatnonzero(mask)) for mask in masks])
