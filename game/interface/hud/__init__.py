"""What is drawn over a round."""
