package parlor.protocol.http;

import java.util.Map;

/**
 * A number of seats that a table can have, in a game whose options decide that.
 *
 * @param options what to set for it
 */
public record TableSize(int seats, Map<String, Object> options) {}
