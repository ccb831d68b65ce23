"""Prints a pip constraint for the lowest version of each dependency that the installed package allows."""

from importlib.metadata import requires

print(*{requirement.split(";")[0].replace(">=", "==") for requirement in requires("tabletop-rules")}, sep="\n")
