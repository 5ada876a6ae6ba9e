"""The places in the book that the features link to. Each game's table is in the registry."""

PARTY = "gm/party"
PREP = "gm/prep"
SEAT = "gm/seat"
HOUSE_RULES = "reference/house-rules"
GARAGE = "lattice/garage"
