"""What a click is spared: reading a snapshot again, and reading news that nobody looks at."""

import pickle

from bot.chat.features.play.news import News
from bot.table.changes import moves
from bot.table.table import Person
from tests.wire.stock import stocking


async def test_a_snapshot_is_read_once_for_a_turn_and_never_serves_for_another(tmp_path):
    async with stocking(tmp_path) as stock:
        started = await stock.start("war", 1)
        first, again = [await stock.service.by_id(started.id) for _ in range(2)]
        assert first.view(0) is again.view(0)

        seat, action = stock.choice(first)
        sitter = first.seats[seat]
        await stock.change(first, moves.act, Person(sitter.user_id, ""), action, sitter.ticket)
        moved = await stock.service.by_id(started.id)

    for table in (moved, moved.amended(snapshot=first.record.snapshot), moved.amended(rolled=0)):
        state = table.game.codec.read_state(table.record.snapshot)
        assert table.view(0) == table.game.view(state, 0)
    assert moved.view(0) != first.view(0)


def test_news_is_read_once_if_it_is_looked_at_and_goes_to_a_worker_as_its_events():
    readings = []
    news = News(lambda: readings.append(1) or ("a", "b"))
    assert not readings

    assert (list(news), news[1:], len(news)) == (["a", "b"], ("b",), 2)
    assert pickle.loads(pickle.dumps(news)) == ("a", "b")
    assert readings == [1]
