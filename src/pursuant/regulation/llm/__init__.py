"""The paper's extractor: a language model reads the provisions, and its every quote is checked."""
