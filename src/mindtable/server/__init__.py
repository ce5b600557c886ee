"""The game server. Its public interface is the routes, not these modules."""
