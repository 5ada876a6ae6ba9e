"""What players are shown. It is all drawn from a `chaselib.core.gm.secrecy.Sight`."""
