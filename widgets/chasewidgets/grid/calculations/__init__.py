"""Each kind of roll, for the calculator and for the curves in the chapters."""

from chasewidgets.grid.calculations import impacts, rolls

CALCULATIONS = {
    "pilot": rolls.PilotCheck,
    "braking": rolls.Braking,
    "vehicle": impacts.VehicleCollision,
    "object": impacts.ObjectCollision,
    "creature": impacts.CreatureCollision,
    "gunnery": rolls.Gunnery,
    "stunt": rolls.Stunt,
    "boarding": rolls.OpposedBoarding,
}
