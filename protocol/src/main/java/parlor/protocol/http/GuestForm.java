package parlor.protocol.http;

import org.jspecify.annotations.Nullable;

/** The body of {@code POST /api/guests}. A missing nickname is generated. */
public record GuestForm(@Nullable String nickname) {}
