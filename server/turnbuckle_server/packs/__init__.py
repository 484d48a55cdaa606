"""Packs as files and folders, and their routes."""
