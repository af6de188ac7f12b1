"""The statements that every move runs. SQLAlchemy words them, but running them itself would double a save's CPU."""

from collections.abc import Mapping

import sqlalchemy as sa


class Prepared:
    def __init__(self, statement: sa.Insert | sa.Update | sa.Delete, columns: list[str] | None = None) -> None:
        self._statement, self._columns = statement, columns
        self._sql: dict[str, str] = {}

    def run(self, db: sa.Connection, *rows: Mapping[str, object]) -> int:
        """The number of rows changed. Values are the driver's own, so JSON is text, and so are its errors."""
        if db.dialect.name not in self._sql:
            self._sql[db.dialect.name] = str(self._statement.compile(db, column_keys=self._columns))
        cursor = db.connection.cursor()
        cursor.executemany(self._sql[db.dialect.name], rows)
        return cursor.rowcount
