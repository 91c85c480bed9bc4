package parlor.games.meme.wire;

import org.jspecify.annotations.Nullable;

/**
 * A picture to caption.
 *
 * @param url a path on the server, made from the picture's content and so good for ever
 * @param alt what it shows, for those who cannot see it; absent if its pack does not say
 */
public record MemePicture(String url, @Nullable String alt) {}
