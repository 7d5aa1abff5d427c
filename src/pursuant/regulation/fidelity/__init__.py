"""The fidelity checks of section 4.3: how much of an act its rules hold."""
