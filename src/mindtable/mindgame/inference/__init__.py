"""What one seat can work out from its view: sightings, beliefs and possible deals."""
