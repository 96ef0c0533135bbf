import pytest


@pytest.fixture
async def cy(server):
    return server.member("Cy")


@pytest.fixture
async def mo(server):
    return server.member("Mo", moderator=True)


@pytest.fixture
async def olga(server):
    return server.member("Olga", organiser=True)
