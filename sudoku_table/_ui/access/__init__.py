"""Screen reader support for the table."""
