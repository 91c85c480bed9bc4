package parlor.protocol.http;

import java.util.List;

/**
 * A game that this server hosts, with all that a set-up screen needs.
 *
 * @param minPlayers the seats that must be filled to start, by people or bots
 * @param presets the first is the game's defaults
 */
public record GameInfo(
        String id,
        String name,
        int minPlayers,
        int maxPlayers,
        List<OptionInfo> options,
        List<Preset> presets) {}
