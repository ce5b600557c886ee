"""The compiled search of `expert` and `master`: the `rules`, and a policy that plays by them."""
