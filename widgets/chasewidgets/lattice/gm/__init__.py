"""The GM's screen: the quick calculator and the chase table."""
