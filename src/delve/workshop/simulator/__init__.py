"""The simulator has bots play one fight many times over, on the table's own engine.

`fights.prepare` turns a party and a `Setup` into a `Scenario`. A `BatchRunner` shares its fights out among workers,
the game's scorer reads each fight's events, and `totals` adds the results up. `fitting` turns a few fights and the
game's estimate of strength into a chance to win, which `gauge` reports and `balancing` searches by. `job_queue` runs
any of them for the server. Each game's `SimAdapter` stages its fights.
"""
