"""A panel as the value of a cell: an ipywidget in a kernel, and a first view on the site."""
