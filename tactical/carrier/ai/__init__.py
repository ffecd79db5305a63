"""Computer admirals and pilots. They see only their own side's view."""
