"""The commands that weigh forces and opponents."""

import typer

app = typer.Typer()
