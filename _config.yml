# Jupyter Book 1. `make site` builds with these settings; docs/hosts.md explains the rest.
title: chaselib
author: The chaselib contributors
only_build_toc_files: true
exclude_patterns: [.venv, .git, node_modules]

execute:
  # A cache would miss changes in the engine.
  execute_notebooks: force
  stderr_output: error

parse:
  # Chapters keep to the Markdown that Jupyter and the app draw too.
  myst_enable_extensions: []

html:
  use_multitoc_numbering: false

latex:
  use_jupyterbook_latex: false

sphinx:
  config:
    extensions:
      - myst_nb
      - jupyter_book
      - sphinx_comments
      - sphinx_external_toc
      - chasewidgets.hosts.site.extension
    html_theme: chaselib
    html_theme_options: {}
    html_copy_source: false
    html_use_index: false
    smartquotes: false
    # Odds and states show as Markdown tables, which plain CommonMark lacks.
    nb_render_markdown_format: myst
    # The extension points and checks links, since many lead to anchors in generated tables.
    myst_all_links_external: true
