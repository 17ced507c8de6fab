"""Training the digit model on cells that are drawn and spoiled here."""
