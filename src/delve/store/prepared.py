"""The statements of every move are compiled once, and SQLite is handed them directly.

SQLAlchemy's work around a statement takes several times as long as SQLite takes to run it.
"""

import json
from typing import Any

import sqlalchemy as sa
from sqlalchemy.dialects import sqlite

Row = dict[str, Any]


class Prepared:
    """A row's values are text, numbers, bytes or booleans, or tuples for JSON columns. No default is filled in."""

    def __init__(self, statement: sa.Insert | sa.Update | sa.Delete) -> None:
        self._statement = statement
        self._texts: dict[tuple[str, ...], str] = {}

    def run(self, db: sa.Connection, *rows: Row) -> int:
        """Run the statement for each row, in the connection's transaction, and return how many rows it changed."""
        if db.dialect.name != "sqlite":
            return db.execute(self._statement, rows).rowcount
        if (names := tuple(rows[0])) not in self._texts:
            self._texts[names] = str(
                self._statement.compile(dialect=sqlite.dialect(paramstyle="named"), column_keys=names)
            )
        values = [{name: json.dumps(it) if type(it) is tuple else it for name, it in row.items()} for row in rows]
        driver: Any = db.connection.driver_connection
        return int(driver.executemany(self._texts[names], values).rowcount)
