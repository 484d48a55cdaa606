"""What people say and roll."""
