"""Each of these modules has `ROUTES`, and in `WIRE` the types that they send and take."""

from delve.server import api, homebrew, journal, maps, reference, roster, simulations, table_packs, transfer

FEATURES = (api, journal, transfer, roster, reference, simulations, homebrew, table_packs, maps)
