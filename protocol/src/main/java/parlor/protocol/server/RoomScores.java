package parlor.protocol.server;

import com.fasterxml.jackson.annotation.JsonTypeName;

import java.util.List;

/**
 * The scoreboard of the night, over all of a room's matches.
 *
 * @param matches how many have counted
 * @param scores the best first
 * @param recent the latest matches, oldest first
 */
@JsonTypeName("room.scores")
public record RoomScores(String room, int matches, List<NightScore> scores, List<NightMatch> recent)
        implements ServerMessage {}
