"""The paper that a player draws on."""
