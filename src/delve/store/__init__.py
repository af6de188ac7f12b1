"""This package keeps everything that is saved, in SQLite or PostgreSQL.

- `schema` declares the database, `database` opens and migrates it, and `store` saves and loads tables.
- `library`, `pictures`, `roster` and `keys` keep packs, map pictures, Heroes and access keys.
- `exports` moves one table as a file. `backups` and `restoring` copy the whole database.
- `upgrades` brings a table from an earlier release up to date.
"""
