"""The places a panel runs: a notebook, the Voila app and the static site."""
