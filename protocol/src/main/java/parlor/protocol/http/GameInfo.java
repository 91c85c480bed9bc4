package parlor.protocol.http;

import org.jspecify.annotations.Nullable;

import parlor.protocol.EventFormat;
import parlor.protocol.server.BotLevel;

import java.util.List;

/**
 * A game that this server hosts, with all that a set-up screen needs.
 *
 * @param minPlayers the seats that must be filled to start, by people or bots
 * @param presets the first is the game's defaults
 * @param peopleOnly whether it has no bots
 * @param botLevels those that a host can choose from, strongest first; absent if there is no choice
 * @param listsMoves whether its views have {@code you.legal}
 * @param seatsLatecomers whether people may sit down during a match
 * @param endsOnRequest whether the host may end a match with the scores so far
 * @param playsDaily whether a table of it can be a daily one
 * @param howToPlay paragraphs of plain text
 * @param screen the address of a plug-in's script
 * @param styles the address of a plug-in's stylesheet
 * @param sizes the tables to choose from, smallest first, if an option sets the number of seats
 * @param eventFormats those that an event of it can have; absent if it can have none
 */
public record GameInfo(
        String id,
        String name,
        int minPlayers,
        int maxPlayers,
        List<OptionInfo> options,
        List<Preset> presets,
        boolean peopleOnly,
        @Nullable List<BotLevel> botLevels,
        boolean listsMoves,
        boolean seatsLatecomers,
        boolean endsOnRequest,
        boolean playsDaily,
        boolean hasLeaderboard,
        @Nullable String tagline,
        @Nullable List<String> howToPlay,
        @Nullable String screen,
        @Nullable String styles,
        @Nullable List<TableSize> sizes,
        @Nullable List<EventFormat> eventFormats) {}
