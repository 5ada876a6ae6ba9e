"""Each kind of roll, for the calculator and for the curves in the chapters."""

from chasewidgets.veil.calculations import combat, driving

CALCULATIONS = {
    "crash": driving.CrashRisk,
    "hits": driving.Hits,
    "contests": driving.Contests,
    "break-away": driving.BreakingAway,
    "stunt": driving.Stunting,
    "shot": combat.Shooting,
    "advantage": combat.Dogfighting,
    "collision": driving.Collision,
}
