package parlor.protocol.http;

import org.jspecify.annotations.Nullable;

import parlor.protocol.server.RoomStatus;

import java.util.List;

/**
 * A room, seen from outside.
 *
 * @param players the names of the people seated, in seat order, with "(bot)" after a bot account's;
 *     hidden from outside by a password
 * @param rated true while a rated match is being played, and otherwise absent
 * @param turnHours how long each move may take, at a daily table
 * @param waitingFor in a list of my own tables, the names of those whose move a daily match needs
 * @param yourTurn true if I am among them, and otherwise absent
 * @param remainingMillis the time that they have left
 * @param startsAt when the game is planned for, until an hour after that
 * @param event true for an event, whose players are all who have signed up; otherwise absent
 */
public record RoomSummary(
        String room,
        String roomId,
        String game,
        RoomStatus status,
        boolean hasPassword,
        List<String> players,
        @Nullable Boolean rated,
        @Nullable Integer turnHours,
        @Nullable List<String> waitingFor,
        @Nullable Boolean yourTurn,
        @Nullable Long remainingMillis,
        @Nullable Long startsAt,
        @Nullable Boolean queued,
        @Nullable Boolean event) {}
