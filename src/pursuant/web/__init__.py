"""`pursuant review`: a web app and its JSON API, over one workspace."""
