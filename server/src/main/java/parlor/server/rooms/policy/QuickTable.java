package parlor.server.rooms.policy;

import org.jspecify.annotations.Nullable;

import parlor.games.api.Input;
import parlor.protocol.client.ClientMessage.QuickJoin;
import parlor.protocol.server.CloseReason;
import parlor.protocol.server.QuickStage;
import parlor.server.errors.Refusal;
import parlor.server.messaging.client.Caller;
import parlor.server.rooms.journal.Advert;
import parlor.server.rooms.play.MatchRunner;
import parlor.server.rooms.presence.Absences;
import parlor.server.rooms.state.RoomState;

import java.util.List;
import java.util.Map;

/**
 * A table of strangers, which has no host: the matchmaker fills it, and its {@link QuickLobby}
 * starts each match.
 */
public record QuickTable(
        RoomState state,
        QuickPlayers players,
        QuickLobby lobby,
        QuickStatusSender status,
        Regrouping regrouping,
        MatchRunner runner,
        Absences absences)
        implements TablePolicy {
    @Override
    public void sit(String user, @Nullable Integer seat) {
        players.sitAnywhere(user);
    }

    @Override
    public void start(Caller caller) {
        state.seating().requireSeatOf(caller.user().id());
        lobby.askToStart(caller.user().id());
    }

    @Override
    public void requireHost(String user) {
        throw new Refusal("not_host", "A quick table has no host, so nobody can do that.");
    }

    @Override
    public void requireQueue() {
        throw new Refusal(
                "quick_table", "A quick table has no queue for its seats, and no host to ask.");
    }

    @Override
    public List<String> nextPlayers() {
        return players.seated();
    }

    /** Null while the matchmaker should send nobody here. */
    @Override
    public @Nullable Advert advert() {
        if (state.isPlaying()) {
            return players.undecided().isEmpty()
                    ? null
                    : new Advert(Advert.Kind.PLAYING, null, 0, players.freeSeats(), Map.of());
        }
        int present = players.present().size();
        return present == 0 || lobby.stage() == QuickStage.DECIDING
                ? null
                : new Advert(Advert.Kind.WAITING, null, present, players.freeSeats(), Map.of());
    }

    @Override
    public void review(boolean running) {
        if (isDeserted()) {
            runner.tell(new Input.Close<>());
        }
        lobby.review(running);
        regrouping.setLooking(lobby.stage() == QuickStage.GATHERING);
        status.send(lobby);
    }

    /** Whether a host would end the match, since too few are left to go on. */
    private boolean isDeserted() {
        return state.isPlaying()
                && !state.game().hasBots()
                && state.game().spec().endsOnRequest()
                && state.seating().filledSeats().stream()
                                .filter(seat -> !absences.isGone(seat))
                                .count()
                        < state.usualMinPlayers();
    }

    @Override
    public boolean admitMatched(Caller caller, QuickJoin join) {
        return players.admit(caller, join);
    }

    @Override
    public void heardFrom(Caller caller) {
        lobby.heardFrom(caller);
        players.separateBlocked(caller);
    }

    @Override
    public void stopWaiting(String user) {
        players.release(user, CloseReason.LEFT);
    }
}
