package parlor.protocol.admin;

import org.jspecify.annotations.Nullable;

/** A new display name, a new username, or both. */
public record RenameForm(@Nullable String name, @Nullable String username) {}
