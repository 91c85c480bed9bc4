package parlor.protocol.server;

import java.util.List;

/**
 * Why a table's next match would not be rated.
 *
 * @param users the ids of the players who are offline or guests; otherwise empty
 */
public record Unrated(UnratedReason reason, List<String> users) {}
