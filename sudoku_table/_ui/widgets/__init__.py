"""The widgets and dialogs that screens share."""
