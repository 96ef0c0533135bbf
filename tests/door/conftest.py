import pytest


@pytest.fixture
async def olga(server):
    return server.member("Olga", organiser=True)


@pytest.fixture
async def at_home(server, olga):
    """Make the server's channel the club's home."""
    await olga.slash("play")
    await olga.press(olga.panel(), "Make this channel the club's home")
