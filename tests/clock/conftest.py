import pytest

from tests.clock.world import running_world


@pytest.fixture
async def world(tmp_path):
    async with running_world(tmp_path) as running:
        yield running
