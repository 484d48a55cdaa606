"""Maps, pictures and music that people send: read in a worker process, stored and served."""
