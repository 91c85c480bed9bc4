package parlor.protocol.clubs;

import org.jspecify.annotations.Nullable;

/** Makes or changes a club. What is left out stays as it is. */
public record ClubForm(@Nullable String name, @Nullable String about) {}
