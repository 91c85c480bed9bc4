package parlor.protocol.http;

import org.jspecify.annotations.Nullable;

import java.util.List;

/**
 * A photo in a pack.
 *
 * @param url a path on the server, which nobody can guess
 * @param alt what it shows, for those who cannot see it
 * @param captions its best captions, for games that need them
 */
public record PackPhoto(String id, String url, @Nullable String alt, List<String> captions) {}
