"""The table's side of sharing with players' phones. `hosts.relay` carries their messages."""
