"""The HTTP routes. Each checks in order: table, token, permission, moment, body."""
