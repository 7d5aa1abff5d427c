"""What the wording says: negation, parties and quantities. Nothing here knows a particular law."""
