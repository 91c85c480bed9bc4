package parlor.protocol.http;

import org.jspecify.annotations.Nullable;

/**
 * Makes or renames a pack of one's own.
 *
 * @param holds {@code questions} or {@code pictures}; only for a new pack
 */
public record PackForm(String name, @Nullable PackKind holds) {}
