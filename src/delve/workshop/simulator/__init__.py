"""The simulator has bots play one fight many times over, on the table's own engine.

`fights.prepare` turns a party and a `Setup` into a `Scenario`. A `BatchRunner` shares its fights out among workers,
the game's scorer reads each fight's events, and `totals` adds the results up. `balancing` searches for foes by
repeating that, and `job_queue` runs either for the server. Each game's `SimAdapter` stages its fights.
"""
