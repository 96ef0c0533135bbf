"""The optional endpoints `/health` and `/metrics`."""

from collections.abc import AsyncIterator
from contextlib import asynccontextmanager

from prometheus_client import CONTENT_TYPE_LATEST, CollectorRegistry, Gauge, generate_latest

from bot.chat.gateway.client import Warpost
from bot.cli.failure import Failure
from storage import census


@asynccontextmanager
async def monitoring(client: Warpost, address: tuple[str, int] | None) -> AsyncIterator[None]:
    if address is None:
        yield
        return
    # Imported here, since a bot without a monitor would carry its megabytes for nothing.
    from aiohttp import web

    async def health(request: web.Request) -> web.Response:
        trouble = client.trouble()
        return web.Response(text=f"{trouble or 'ok'}\n", status=503 if trouble else 200)

    async def metrics(request: web.Request) -> web.Response:
        now, database = CollectorRegistry(), await client.open_data()
        values = {
            "running_games": await census.running(database),
            "owed_posts": await census.owed_posts(database),
            "servers": len(client.guilds),
            "healthy": client.trouble() is None,
        }
        for name, value in values.items():
            Gauge(f"warpost_{name}", name.replace("_", " ").capitalize(), registry=now).set(value)
        body = generate_latest() + generate_latest(now)
        return web.Response(body=body, headers={"Content-Type": CONTENT_TYPE_LATEST})

    application = web.Application()
    application.add_routes([web.get("/health", health), web.get("/metrics", metrics)])
    runner = web.AppRunner(application, access_log=None)
    await runner.setup()
    try:
        try:
            await web.TCPSite(runner, *address).start()
        except OSError as error:
            raise Failure(f"WARPOST_MONITOR cannot be listened on: {error.strerror}.") from error
        yield
    finally:
        await runner.cleanup()
