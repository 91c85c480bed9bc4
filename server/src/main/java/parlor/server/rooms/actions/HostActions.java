package parlor.server.rooms.actions;

import parlor.protocol.client.ClientMessage;
import parlor.protocol.client.ClientMessage.RoomAddBot;
import parlor.protocol.client.ClientMessage.RoomClearScores;
import parlor.protocol.client.ClientMessage.RoomConfigure;
import parlor.protocol.client.ClientMessage.RoomDecline;
import parlor.protocol.client.ClientMessage.RoomEnd;
import parlor.protocol.client.ClientMessage.RoomHandOver;
import parlor.protocol.client.ClientMessage.RoomKick;
import parlor.protocol.client.ClientMessage.RoomNextGame;
import parlor.protocol.client.ClientMessage.RoomRemoveBot;
import parlor.protocol.client.ClientMessage.RoomSetBot;
import parlor.server.catalog.GameCatalog;
import parlor.server.errors.Refusal;
import parlor.server.rooms.members.Membership;
import parlor.server.rooms.presence.TableNotices;
import parlor.server.rooms.seats.BotSeats;
import parlor.server.rooms.seats.HandOvers;
import parlor.server.rooms.seats.SeatRequestHandler;
import parlor.server.rooms.setup.MatchSetup;
import parlor.server.rooms.state.RoomState;

/** Carries out the messages that only a room's host may send. */
public record HostActions(
        RoomState state,
        MatchSetup setup,
        BotSeats bots,
        Membership membership,
        HandOvers handOvers,
        SeatRequestHandler requests,
        TableNotices notices,
        GameCatalog games) {
    void perform(String host, ClientMessage message) {
        if (state.seating().isHostLent()) {
            requireAllowedToStandIn(host, message);
        }
        if (message instanceof RoomConfigure change) {
            setup.configure(change);
            membership.maskNames();
        } else if (message instanceof RoomNextGame next) {
            setup.changeGame(games.require(next.game()), next.options());

        } else if (message instanceof RoomClearScores) {
            setup.clearScores();
        } else if (message instanceof RoomEnd) {
            setup.end();
        } else if (message instanceof RoomAddBot add) {
            bots.add(add.seat());
        } else if (message instanceof RoomRemoveBot remove) {
            bots.remove(remove.seat());
        } else if (message instanceof RoomSetBot set) {
            bots.setLevel(set.seat(), set.level());
        } else if (message instanceof RoomKick kick) {
            membership.kick(kick.user());
            notices.removed(kick.user());
        } else if (message instanceof RoomHandOver handOver) {
            handOvers.give(handOver.seat(), handOver.user());
        } else if (message instanceof RoomDecline decline) {
            requests.decline(decline.user());
        } else {
            throw new IllegalArgumentException("Rooms do not handle " + message.getClass());
        }
    }

    /**
     * A spectator who has been lent the role may be any stranger, and no stand-in may do what the
     * host cannot undo.
     */
    private void requireAllowedToStandIn(String host, ClientMessage message) {
        boolean affectsPlayers = message instanceof RoomKick
                || (state.isPlaying()
                        && (message instanceof RoomEnd
                                || message instanceof RoomHandOver
                                || message instanceof RoomDecline));
        if (affectsPlayers && !state.isPlayer(host)) {
            throw new Refusal(
                    "not_seated",
                    "You are only standing in as host, so that has to wait for a player.");
        }
        if (message instanceof RoomClearScores
                || (message instanceof RoomConfigure change
                        && (change.password() != null
                                || change.listed() != null
                                || change.filtered() != null
                                || change.pace() != null
                                || change.turnHours() != null
                                || change.startsAt() != null))) {
            throw new Refusal(
                    "not_host", "You are only standing in, so that has to wait for the host.");
        }
    }
}
