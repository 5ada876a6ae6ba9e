"""The book's pages as the site and the app both show them."""
