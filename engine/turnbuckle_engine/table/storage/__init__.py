"""Tables to and from stored documents, of this format and older ones."""
