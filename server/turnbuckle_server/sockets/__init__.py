"""One WebSocket's conversation and its limits."""
