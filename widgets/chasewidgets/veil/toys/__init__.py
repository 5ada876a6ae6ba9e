"""The chapters' own panels, each as one short call."""

from functools import partial

from chasewidgets.ui.widget.show import show, shown
from chasewidgets.veil.toys.average_hits import AverageHits
from chasewidgets.veil.toys.budget import HitBudget
from chasewidgets.veil.toys.printed import DogfightExample, DriftExample, TollExample
from chasewidgets.veil.toys.stories import Story

hit_budget = shown(HitBudget, "Roll a Maneuvering Test and spend its Hits.")
dogfight_example = partial(show, DogfightExample)
drift_example = partial(show, DriftExample)
handling_chart = partial(show, AverageHits)
toll_example = partial(show, TollExample)
worked = partial(show, Story)
