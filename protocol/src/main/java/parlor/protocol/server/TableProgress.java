package parlor.protocol.server;

import java.util.List;

/**
 * How far a table of an event has got.
 *
 * @param hands how many it has played out
 * @param scores by seat; empty in a game that is not played in hands, and until the table is heard
 *     from
 */
public record TableProgress(int hands, List<Integer> scores) {}
