import pytest

from tests.generator.setting.samples import sector_number
from tests.sampling import sample


@pytest.fixture(params=sample([30, 200]))
def sectors(request):
    return [sector_number(seed) for seed in range(request.param)]
