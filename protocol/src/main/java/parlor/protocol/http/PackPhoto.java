package parlor.protocol.http;

import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * A photo in a pack.
 *
 * @param url a path on the server, which nobody can guess
 * @param alt what it shows, for those who cannot see it
 * @param captions its best captions, for games that need them
 */
public record PackPhoto(String id, String url, @Nullable String alt, List<String> captions) {}
