"""What is legal: boards, men, positions and the judge of steps."""
