"""The chapters' own panels."""

from chasewidgets.persona.toys.diagram import TargetPractice
from chasewidgets.persona.toys.playgrounds import MountTurn, WorkedChase
from chasewidgets.persona.toys.playgrounds import driving_range as driving_range
from chasewidgets.ui.widget.show import shown

mount_turn = shown(MountTurn, "A rider's turn on a Bestial mount.")
target_practice = shown(TargetPractice, "A vehicle that takes hits and shows its injuries.")
worked_chase = shown(WorkedChase)
