"""The first stage of section 3.3: which requirements each part of a scenario is judged against."""
