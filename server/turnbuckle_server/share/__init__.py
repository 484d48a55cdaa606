"""Opening the server to the internet through a tunnel program that the host has installed."""
