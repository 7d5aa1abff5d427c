"""From provisions to premises and rules."""
