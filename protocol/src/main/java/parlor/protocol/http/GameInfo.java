package parlor.protocol.http;

import org.jspecify.annotations.Nullable;

import java.util.List;

/**
 * A game that this server hosts, with all that a set-up screen needs.
 *
 * @param minPlayers the seats that must be filled to start, by people or bots
 * @param presets the first is the game's defaults
 * @param peopleOnly whether it has no bots. Only the catalog fills in this and the next two
 * @param seatsLatecomers whether people may sit down during a match
 * @param endsOnRequest whether the host may end a match with the scores so far
 */
public record GameInfo(
        String id,
        String name,
        int minPlayers,
        int maxPlayers,
        List<OptionInfo> options,
        List<Preset> presets,
        @Nullable Boolean peopleOnly,
        @Nullable Boolean seatsLatecomers,
        @Nullable Boolean endsOnRequest) {

    /** As a game describes itself. */
    public GameInfo(
            String id,
            String name,
            int minPlayers,
            int maxPlayers,
            List<OptionInfo> options,
            List<Preset> presets) {
        this(id, name, minPlayers, maxPlayers, options, presets, null, null, null);
    }
}
