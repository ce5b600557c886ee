export const games = { "high-card": { tagline: "Three cards each. The highest takes the trick." } };
