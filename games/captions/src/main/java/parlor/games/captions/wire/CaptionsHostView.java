package parlor.games.captions.wire;

import java.util.List;

/**
 * What the host is given to screen.
 *
 * @param captions in random order, without authors
 */
public record CaptionsHostView(List<String> captions) {}
