package parlor.server.bots;

import org.jspecify.annotations.Nullable;

import parlor.server.games.Game;

/**
 * A game as the server offers it.
 *
 * @param bot null for a game that only people play
 */
public record HostedGame(Game<?> rules, @Nullable Bot bot) {}
