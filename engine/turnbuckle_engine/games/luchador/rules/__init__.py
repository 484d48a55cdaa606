"""What any action rests on: moves, defences, damage, stun, grabs, fatigue and the map."""
