"""The static site: Jupyter Book's pages, with Python running in the reader's browser."""
