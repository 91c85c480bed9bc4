package parlor.protocol;

import com.fasterxml.jackson.annotation.JsonTypeInfo;

/**
 * Something a player does in a game. Each game declares its own kinds, and names each with a
 * {@code JsonTypeName}. A reader that does not know the game gets a {@link RawMove}.
 */
@JsonTypeInfo(
        use = JsonTypeInfo.Id.NAME,
        property = "type",
        visible = true,
        defaultImpl = RawMove.class)
public interface Move {}
