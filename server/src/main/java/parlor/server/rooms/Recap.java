package parlor.server.rooms;

import static java.util.Objects.requireNonNullElse;

import parlor.protocol.RoundLog;
import parlor.protocol.client.RoomLog;
import parlor.protocol.server.Ack;
import parlor.server.messaging.Caller;
import parlor.server.rooms.state.Match;
import parlor.server.rooms.state.RoomState;
import parlor.server.support.Refusal;

import java.util.List;

/** Tells a member what has been played and said so far. It changes nothing. */
final class Recap {
    private final RoomState state;
    private final Audience audience;
    private final Talk talk;

    Recap(RoomState state, Audience audience, Talk talk) {
        this.state = state;
        this.audience = audience;
        this.talk = talk;
    }

    Ack answer(Caller caller, RoomLog request) {
        if (!state.seating().isMember(caller.user().id()) && !audience.has(caller.connection())) {
            throw RoomCodes.notMember();
        }
        List<RoundLog> rounds = Boolean.TRUE.equals(request.chatOnly()) ? null : rounds(request);
        return new Ack(request.id(), null, null, rounds, talk.recentFor(caller));
    }

    private List<RoundLog> rounds(RoomLog request) {
        int skip = requireNonNullElse(request.skip(), 0);
        int limit = requireNonNullElse(request.limit(), Integer.MAX_VALUE);
        if (skip < 0 || limit < 0) {
            throw new Refusal("malformed", "skip and limit cannot be negative.");
        }
        Match<?> match = state.match();
        return match == null
                ? List.of()
                : match.log().stream().skip(skip).limit(limit).toList();
    }
}
