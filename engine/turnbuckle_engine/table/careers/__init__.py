"""Named fights, their results, belts and Roles, and the careers that follow from them."""
