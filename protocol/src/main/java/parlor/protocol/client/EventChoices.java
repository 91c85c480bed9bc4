package parlor.protocol.client;

import org.jspecify.annotations.Nullable;

import parlor.protocol.EventFormat;
import parlor.protocol.SparePlayers;

/** What an organiser chooses. A choice that is left out stays as it is, or takes its default. */
public interface EventChoices {
    @Nullable
    EventFormat format();

    /** 0 for as many as suit the head-count. A knockout ignores it. */
    @Nullable
    Integer rounds();

    /** In each round; 0 for the game's usual number. A knockout ignores it. */
    @Nullable
    Integer hands();

    @Nullable
    SparePlayers spare();

    /** After this long a bot makes the move; 0 for no clock. */
    @Nullable
    Integer turnSeconds();

    /** How long the standings are shown between rounds. */
    @Nullable
    Integer pauseSeconds();
}
