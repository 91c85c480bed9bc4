package parlor.games.captions.wire;

import org.jspecify.annotations.Nullable;

/**
 * A picture to caption.
 *
 * @param url a path on the server
 * @param alt what it shows, for those who cannot see it; absent if its pack does not say
 */
public record CaptionsPicture(String url, @Nullable String alt) {}
