"""From the text of a law to a rulebook: the policy graph of GraphCompliance, section 3.1 and Algorithm 1."""
