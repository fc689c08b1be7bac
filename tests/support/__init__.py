"""What tests share: ways to fly, bots, and a real window to drive."""
