"""HTTP and the socket: routes, bodies, and what every request passes through."""
