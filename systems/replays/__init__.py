"""Recording a round, and playing it back."""
