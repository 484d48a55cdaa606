"""Who may run tables on this server, and whose each table is."""
