package parlor.loadtest.swarm;

import static java.util.Objects.requireNonNull;

import parlor.protocol.client.ClientMessage;
import parlor.protocol.client.ClientMessage.InviteAnswer;
import parlor.protocol.client.ClientMessage.InviteSend;
import parlor.protocol.client.ClientMessage.RoomLeave;
import parlor.protocol.server.RoomStatus;
import parlor.protocol.server.ServerMessage;
import parlor.protocol.server.ServerMessage.ErrorReply;
import parlor.protocol.server.ServerMessage.InviteReceived;
import parlor.protocol.server.ServerMessage.Presence;

import java.util.HashSet;
import java.util.Set;
import java.util.SplittableRandom;
import java.util.concurrent.TimeUnit;

/** Two friends. One sees the other online and invites them; they play, leave, and do it again. */
final class FriendsTable extends Table {
    private static final long RETRY_NANOS = TimeUnit.SECONDS.toNanos(1);

    /**
     * A server does not tell friends of a gap between matches of under 3 s, so now and then a pair
     * rests.
     */
    private static final long REST_NANOS = TimeUnit.MILLISECONDS.toNanos(3500);

    private static final long BETWEEN_RESTS_NANOS = TimeUnit.SECONDS.toNanos(10);

    private long restDueNanos = System.nanoTime();
    private String answeredInvite = "";
    private boolean wantsGame;
    private boolean friendOnline;
    private int leaving;
    private long invitedNanos;
    private long startedNanos;

    /** Those who have yet to be told that their friend is in the match that was last started. */
    private final Set<SimulatedPlayer> untold = new HashSet<>();

    private final Set<SimulatedPlayer> seeFriendPlaying = new HashSet<>();

    FriendsTable(Run run, int number, SplittableRandom random) {
        super(run, number, requireNonNull(run.plan.friendsGame()), random);
    }

    @Override
    void open() {
        wantsGame = true;
        inviteIfOnline();
    }

    private void inviteIfOnline() {
        if (wantsGame && friendOnline && !run.windingDown) {
            wantsGame = false;
            invitedNanos = System.nanoTime();
            SimulatedPlayer inviter = players.get(0);
            inviter.send(new InviteSend(inviter.newId(), players.get(1).userId, game.game(), null));
        }
    }

    @Override
    void heard(SimulatedPlayer player, ServerMessage message) {
        if (message instanceof Presence presence) {
            run.counters.presence.increment();
            if (!presence.playing()) {
                seeFriendPlaying.remove(player);
            } else if (seeFriendPlaying.add(player) && untold.remove(player)) {
                run.counters.presenceTimes.recordSince(startedNanos);
            }
            if (presence.user().equals(players.get(1).userId)) {
                friendOnline = presence.online();
                inviteIfOnline();
            }
        } else if (message instanceof InviteReceived invite
                && !invite.invite().equals(answeredInvite)) {
            answeredInvite = invite.invite();
            run.counters.inviteTimes.recordSince(invitedNanos);
            after(thinkNanos(), () -> {
                if (!run.windingDown) {
                    expectPresence();
                    player.send(new InviteAnswer(player.newId(), invite.invite(), true));
                }
            });
        } else {
            super.heard(player, message);
        }
    }

    @Override
    void acknowledged(SimulatedPlayer player, ClientMessage message, String room) {
        if (message instanceof InviteAnswer) {
            run.counters.invites.increment();
        } else if (message instanceof RoomLeave && --leaving == 0) {
            boolean rests = System.nanoTime() - restDueNanos >= 0;
            if (rests) {
                restDueNanos = System.nanoTime() + BETWEEN_RESTS_NANOS;
            }
            after(thinkNanos() + (rests ? REST_NANOS : 0), this::open);
        }
        super.acknowledged(player, message, room);
    }

    @Override
    void refused(ClientMessage message, ErrorReply error) {
        // The friend may be between two sockets.
        if (!error.code().equals("friend_offline")) {
            super.refused(message, error);
        }
        if (message instanceof InviteSend || message instanceof InviteAnswer) {
            after(RETRY_NANOS, this::open);
        }
    }

    @Override
    boolean joinsUnasked(SimulatedPlayer player) {
        return player.equals(players.get(0));
    }

    @Override
    boolean needsStart(RoomStatus status) {
        return status == RoomStatus.LOBBY;
    }

    @Override
    void start(SimulatedPlayer starter, String room) {
        expectPresence();
        super.start(starter, room);
    }

    /** Accepting an invite to a game for two starts it. */
    private void expectPresence() {
        startedNanos = System.nanoTime();
        untold.addAll(players);
        untold.removeAll(seeFriendPlaying);
    }

    @Override
    void matchEnded() {
        untold.clear();
        leaving = players.size();
        players.forEach(SimulatedPlayer::leave);
    }
}
