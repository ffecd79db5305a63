"""The exit statuses of `seas`, besides 0."""

CLOSED_PIPE = 1  # as typer gives it
MISTAKE = 2
INTERRUPTED = 130  # as a shell gives it for Ctrl-C
