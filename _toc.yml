format: jb-book
root: book/index
# The contents show one game at a time, grouped by what follows the colon.
parts:
  - caption: "Iron Lattice: Learn"
    chapters:
      - file: book/lattice/primer
      - file: book/lattice/paths
      - file: book/lattice/dice
      - file: book/lattice/move-phase
      - file: book/lattice/maneuvers
      - file: book/lattice/passengers
      - file: book/lattice/convoys
      - file: book/lattice/damage
      - file: book/lattice/endings
      - file: book/lattice/example
      - file: book/lattice/setting
  - caption: "Iron Lattice: Play"
    chapters:
      - file: book/lattice/play
      - file: book/lattice/what-now
      - file: book/lattice/garage
      - file: book/lattice/strategy
  - caption: "Iron Lattice: Run"
    chapters:
      - file: book/gm/calculator
      - file: book/gm/table
      - file: book/gm/pacing
      - file: book/lattice/terrain
      - file: book/lattice/threats
  - caption: "Iron Lattice: Look up"
    chapters:
      - file: book/lattice/cheat-sheet
      - file: book/lattice/cards
      - file: book/lattice/glossary
      - file: book/lattice/rulings
  - caption: "Static Veil: Learn"
    chapters:
      - file: book/veil/index
      - file: book/veil/tests
      - file: book/veil/track
      - file: book/veil/rounds
      - file: book/veil/handling
      - file: book/veil/hazards
      - file: book/veil/maneuvers
      - file: book/veil/attacks
      - file: book/veil/dogfights
      - file: book/veil/worked-chase
      - file: book/veil/worked-dogfight
  - caption: "Static Veil: Play"
    chapters:
      - file: book/veil/play
  - caption: "Static Veil: Run"
    chapters:
      - file: book/veil/calculator
      - file: book/veil/table
      - file: book/veil/vehicles
  - caption: "Static Veil: Look up"
    chapters:
      - file: book/veil/cheat-sheet
      - file: book/veil/glossary
      - file: book/veil/rulings
  - caption: "The grid game: Learn"
    chapters:
      - file: book/grid/index
      - file: book/grid/vehicles
      - file: book/grid/driving
      - file: book/grid/checks
      - file: book/grid/collisions
      - file: book/grid/crew
      - file: book/grid/boarding
      - file: book/grid/worked-chase
  - caption: "The grid game: Play"
    chapters:
      - file: book/grid/play
  - caption: "The grid game: Run"
    chapters:
      - file: book/grid/calculator
      - file: book/grid/table
  - caption: "The grid game: Look up"
    chapters:
      - file: book/grid/cheat-sheet
      - file: book/grid/glossary
      - file: book/grid/rulings
  - caption: "Persona: Learn"
    chapters:
      - file: book/persona/index
      - file: book/persona/vehicles
      - file: book/persona/driving
      - file: book/persona/crashes
      - file: book/persona/combat
      - file: book/persona/mounts
      - file: book/persona/worked-chase
  - caption: "Persona: Play"
    chapters:
      - file: book/persona/play
  - caption: "Persona: Run"
    chapters:
      - file: book/persona/calculator
      - file: book/persona/table
  - caption: "Persona: Look up"
    chapters:
      - file: book/persona/cheat-sheet
      - file: book/persona/glossary
      - file: book/persona/rulings
  - caption: "Every game: Play"
    chapters:
      - file: book/gm/seat
  - caption: "Every game: Run"
    chapters:
      - file: book/gm/party
      - file: book/gm/prep
      - file: book/gm/balancer
      - file: book/reference/house-rules
  - caption: "Every game: Look up"
    chapters:
      - file: book/reference/look-up
  - caption: "Every game: About the book"
    chapters:
      - file: book/reference/compare
      - file: book/reference/notebooks
      - file: book/reference/api
      - file: book/reference/credits
