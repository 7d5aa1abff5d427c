"""What a provision cites: in this act, in another, or nowhere that can be found."""
