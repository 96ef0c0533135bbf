"""A row that cannot be read harms only what it stands for."""


class Damaged(Exception):
    """What is stored of one table cannot be read."""

    def __init__(self, table_id: int) -> None:
        super().__init__(table_id)
        self.table_id = table_id

    def __str__(self) -> str:
        return f"game {self.table_id} is damaged"


class DamagedLeague(Exception):
    def __init__(self, league_id: int) -> None:
        super().__init__(f"league {league_id} is damaged")
        self.league_id = league_id
