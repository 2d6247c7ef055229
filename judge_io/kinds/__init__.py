"""How a case reaches a solution, and what comes back."""
