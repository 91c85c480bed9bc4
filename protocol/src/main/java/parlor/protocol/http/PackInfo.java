package parlor.protocol.http;

import org.jspecify.annotations.Nullable;

import java.util.List;

/**
 * A pack that the caller can play with.
 *
 * @param value what a game's pack option takes to choose it
 * @param kinds the needs that it meets; none while it is empty
 * @param size how many questions or pictures it has
 * @param categories of its questions, by name
 * @param id for one of the caller's own, its address under {@code /api/packs}
 * @param holds {@code questions} or {@code pictures}
 */
public record PackInfo(
        String value,
        String name,
        PackKind holds,
        List<PackKind> kinds,
        int size,
        List<Category> categories,
        @Nullable String id) {
    /** A category, and how many questions it has. */
    public record Category(String name, int size) {}
}
