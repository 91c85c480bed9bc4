package parlor.protocol.server;

import java.util.List;

/**
 * A match that counted towards the night's scoreboard.
 *
 * @param winners user ids; empty if bots won, or nobody did
 */
public record NightMatch(String game, List<String> winners) {}
