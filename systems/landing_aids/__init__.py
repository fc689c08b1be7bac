"""The glide slope, and the prompts that follow it down."""
