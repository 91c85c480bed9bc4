package parlor.server.rooms.views;

import static java.util.Objects.requireNonNullElse;

import parlor.protocol.GameData;
import parlor.protocol.client.ClientMessage.RoomLog;
import parlor.protocol.server.ServerMessage.Ack;
import parlor.server.errors.Refusal;
import parlor.server.messaging.client.Caller;
import parlor.server.rooms.codes.RoomCodes;
import parlor.server.rooms.members.ChatHandler;
import parlor.server.rooms.output.Viewers;
import parlor.server.rooms.state.Match;
import parlor.server.rooms.state.RoomState;

import java.util.List;

/** Tells a member what has been played and said so far. It changes nothing. */
public record RoomLogReader(RoomState state, Viewers viewers, ChatHandler chat) {
    public Ack answer(Caller caller, RoomLog request) {
        if (!state.seating().isMember(caller.user().id()) && !viewers.has(caller.connection())) {
            throw RoomCodes.notMember();
        }
        List<GameData> rounds = Boolean.TRUE.equals(request.chatOnly()) ? null : rounds(request);
        return new Ack(request.id(), null, null, rounds, chat.recentFor(caller), null, null);
    }

    private List<GameData> rounds(RoomLog request) {
        int skip = requireNonNullElse(request.skip(), 0);
        int limit = requireNonNullElse(request.limit(), Integer.MAX_VALUE);
        if (skip < 0 || limit < 0) {
            throw new Refusal("malformed", "skip and limit cannot be negative.");
        }
        Match match = state.match();
        return match == null
                ? List.of()
                : state.game().rounds(match.state()).stream()
                        .skip(skip)
                        .limit(limit)
                        .toList();
    }
}
