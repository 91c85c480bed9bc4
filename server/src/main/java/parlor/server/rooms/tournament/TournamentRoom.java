package parlor.server.rooms.tournament;

import static java.util.Objects.requireNonNullElse;

import org.jspecify.annotations.Nullable;

import parlor.protocol.client.ClientMessage;
import parlor.protocol.client.ClientMessage.EventJoin;
import parlor.protocol.client.ClientMessage.EventPair;
import parlor.protocol.client.ClientMessage.EventPlay;
import parlor.protocol.client.ClientMessage.RoomConfigure;
import parlor.protocol.client.ClientMessage.RoomJoin;
import parlor.protocol.client.ClientMessage.RoomKick;
import parlor.protocol.client.ClientMessage.RoomLeave;
import parlor.protocol.client.EventAddressed;
import parlor.protocol.server.RoomStatus;
import parlor.server.errors.Refusal;
import parlor.server.limits.Rate;
import parlor.server.limits.RateLimits;
import parlor.server.messaging.client.Caller;
import parlor.server.rooms.journal.Advert;
import parlor.server.rooms.members.Membership;
import parlor.server.rooms.policy.TablePolicy;
import parlor.server.tournaments.TableReport;

import java.util.List;

/**
 * The room of an event. It has members, a host and chat like any other, but no seats: its games are
 * played in the rooms that it makes for each round.
 */
record TournamentRoom(
        TournamentLog log,
        Membership membership,
        Roster roster,
        OrganiserActions organiser,
        RoundRunner rounds,
        TableLinks tables,
        EventPublisher publisher,
        RateLimits limits)
        implements TablePolicy {
    @Override
    public void joinEvent(Caller caller, EventJoin join) {
        String user = caller.user().id();
        var entry = new RoomJoin(join.id(), join.event(), true, join.eventId(), join.password());
        if (caller.tv()) {
            membership.joinAsTv(caller, entry);
            return;
        }
        boolean wantsToPlay = join.eventId() == null && !Boolean.TRUE.equals(join.spectate());
        if (wantsToPlay) {
            roster.requireRoomFor(user);
            limits.spend(Rate.TABLE_CHANGES, user);
        }
        membership.join(caller, entry);
        membership.maskNames();
        if (wantsToPlay) {
            roster.signUp(user);
        }
    }

    @Override
    public boolean perform(Caller caller, ClientMessage message) {
        if (!(message instanceof EventAddressed)) {
            if (!suitsAnEvent(message)) {
                throw noSeats();
            }
            return false;
        }
        String sender = caller.user().id();
        limits.spend(Rate.TABLE_CHANGES, sender);
        if (message instanceof EventPlay play) {
            play(sender, subject(sender, play.user()), play.playing());
        } else if (message instanceof EventPair pair) {
            roster.pair(caller, subject(sender, pair.user()), pair.partner());
        } else {
            organiser.perform(sender, message);
        }
        return true;
    }

    private static boolean suitsAnEvent(ClientMessage message) {
        return message instanceof RoomLeave
                || message instanceof RoomKick
                || (message instanceof RoomConfigure change
                        && change.options() == null
                        && change.listed() == null
                        && change.pace() == null
                        && change.turnHours() == null);
    }

    /** Only the organiser may speak for someone else. */
    private String subject(String sender, @Nullable String named) {
        if (named != null && !named.equals(sender)) {
            organiser.requireOrganiser(sender);
        }
        return requireNonNullElse(named, sender);
    }

    private void play(String sender, String user, boolean playing) {
        log.requireNotOver();
        if (!playing) {
            roster.withdraw(user);
        } else if (user.equals(sender)) {
            roster.signUp(user);
        } else {
            throw new Refusal("bad_user", "People sign up for themselves.");
        }
    }

    private static Refusal noSeats() {
        return new Refusal("is_event", "That is for a table, and this is an event.");
    }

    @Override
    public void sit(String user, @Nullable Integer seat) {
        throw noSeats();
    }

    @Override
    public void start(Caller caller) {
        throw noSeats();
    }

    @Override
    public void requireQueue() {
        throw noSeats();
    }

    @Override
    public void requireHost(String user) {
        organiser.requireOrganiser(user);
    }

    @Override
    public List<String> nextPlayers() {
        return List.of();
    }

    @Override
    public @Nullable Advert advert() {
        return null;
    }

    @Override
    public void appointHost() {
        organiser.appointIfNone();
    }

    @Override
    public void welcomeInvited(String user, boolean late) {
        if (roster.hasRoomFor(user)) {
            roster.signUp(user);
        }
    }

    @Override
    public void hear(TableReport report) {
        tables.hear(report);
    }

    @Override
    public void review(boolean running) {
        rounds.review(running);
        tables.review(running, rounds.isAttended());
        publisher.publish();
    }

    /** What has been played is kept, even of an event that everyone walked away from. */
    @Override
    public void close() {
        if (log.tournament().status() == RoomStatus.PLAYING) {
            tables.giveUpAll();
            rounds.finish();
        }
    }
}
