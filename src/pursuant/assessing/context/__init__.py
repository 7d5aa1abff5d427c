"""The context graph of section 3.2: what a scenario says, in the terms of a rulebook."""
