package parlor.protocol.http;

import org.jspecify.annotations.Nullable;

import java.util.List;

/** Sets all that is said of a photo. */
public record PhotoForm(@Nullable String alt, @Nullable List<String> captions) {}
