"""What the games' tables share: the prompt, stepping through, and the winner's screen."""
