package parlor.protocol.admin;

import org.jspecify.annotations.Nullable;

/**
 * Shares a pack with the whole server.
 *
 * @param revision the one that was reviewed
 * @param name by default the pack's own
 */
public record ShareForm(long revision, @Nullable String name) {}
