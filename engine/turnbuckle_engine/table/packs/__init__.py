"""Packs: preparation that leaves one table and arrives at another."""
