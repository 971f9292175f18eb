import pytest

from tests.app import Window
from tests.campaigns import campaign_in_play, with_pictures


@pytest.fixture
def window(tmp_path):
    """On the campaign that uses every key."""
    return Window(with_pictures(campaign_in_play(tmp_path / "output" / "game")))
