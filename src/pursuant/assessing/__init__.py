"""From a scenario to its context graph, through the compliance gate, to a verdict for each article."""
