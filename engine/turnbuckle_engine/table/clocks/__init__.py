"""What happens with time: timers, the autopilot and the spectators' delay."""
