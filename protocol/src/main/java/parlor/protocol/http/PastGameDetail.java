package parlor.protocol.http;

import parlor.protocol.GameData;

import java.util.List;

/**
 * The whole of a finished match.
 *
 * @param table as it stood at the end
 * @param rounds every hand or round, oldest first
 */
public record PastGameDetail(PastGame summary, GameData table, List<GameData> rounds) {}
