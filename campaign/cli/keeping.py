"""The commands that look after saves and data files."""

import typer

app = typer.Typer()
