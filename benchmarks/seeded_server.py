"""This is the `delve` command, but its tables take their seeds in a fixed order, so that a benchmark can be repeated.

It imports only what every release has, since it also serves another checkout.
"""

from hashlib import blake2s
from itertools import count

from delve.cli.main import run
from delve.table import table

if __name__ == "__main__":
    seeds = (blake2s(str(number).encode(), digest_size=16).hexdigest() for number in count())
    table.new_seed = lambda: next(seeds)
    run()
