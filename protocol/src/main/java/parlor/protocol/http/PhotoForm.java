package parlor.protocol.http;

import java.util.List;
import org.jspecify.annotations.Nullable;

/** Sets all that is said of a photo. */
public record PhotoForm(@Nullable String alt, @Nullable List<String> captions) {}
