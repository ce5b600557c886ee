"""How `master` judges a position: evidence, then beliefs, then features, then a network."""
