"""One battle. Nothing here knows of the campaign."""
