"""Every sentence that a front end shows, made from views and events."""
