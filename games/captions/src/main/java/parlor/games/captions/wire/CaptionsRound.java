package parlor.games.captions.wire;

import java.util.List;

/**
 * A finished round.
 *
 * @param number from 1
 * @param entries in the order they were shown, without any that the host withheld
 * @param unscreened whether none was shown because the host did not screen them in time
 */
public record CaptionsRound(
        int number, CaptionsPicture picture, List<CaptionsEntry> entries, boolean unscreened) {}
