"""Making a luchador: in the wizard, from paper, or at random (3, 15)."""
