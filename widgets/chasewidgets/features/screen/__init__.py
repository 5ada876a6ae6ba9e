"""The GM's screen: small tiles side by side, for a chase that is run on paper."""
