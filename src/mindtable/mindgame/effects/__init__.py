"""The language of cards: steps, triggers, conditions and traits. All of it is data."""
