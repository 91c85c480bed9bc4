package parlor.games.captions.wire;

import java.util.List;

/**
 * One step of a reveal: the captions that share a place.
 *
 * @param captions positions in the round's entries
 * @param millis how long they are on show
 */
public record CaptionsSpotlight(int place, List<Integer> captions, long millis) {}
