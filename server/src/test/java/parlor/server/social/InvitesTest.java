package parlor.server.social;

import static org.assertj.core.api.Assertions.assertThat;

import static parlor.server.testing.Eventually.eventually;
import static parlor.server.testing.PlayerSocket.newId;

import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;

import parlor.protocol.client.ClientMessage.InviteAnswer;
import parlor.protocol.client.ClientMessage.InviteCancel;
import parlor.protocol.client.ClientMessage.InviteSend;
import parlor.protocol.client.ClientMessage.RoomCreate;
import parlor.protocol.client.ClientMessage.RoomDetach;
import parlor.protocol.client.ClientMessage.RoomKick;
import parlor.protocol.server.InviteOutcome;
import parlor.protocol.server.RoomStatus;
import parlor.protocol.server.ServerMessage.Ack;
import parlor.protocol.server.ServerMessage.ErrorReply;
import parlor.protocol.server.ServerMessage.InviteEnded;
import parlor.protocol.server.ServerMessage.InviteReceived;
import parlor.protocol.server.ServerMessage.InviteSent;
import parlor.protocol.server.ServerMessage.Presence;
import parlor.protocol.server.ServerMessage.RoomInfo;
import parlor.server.testing.Heap;
import parlor.server.testing.Player;

import java.time.Duration;
import java.util.List;
import java.util.Locale;
import java.util.stream.Stream;

/** Invites, their races and their permissions. */
class InvitesTest extends SocialFixture {
    @BeforeEach
    void makeFriends() {
        befriend(ann, ben);
    }

    private static InviteSend inviting(Player to, String game) {
        return new InviteSend(newId(), to.id(), game, null);
    }

    private static InviteEnded awaitEnd(Player player, String invite) {
        return player.awaitMessage(InviteEnded.class, ended -> ended.invite().equals(invite));
    }

    private int roomsOfEither() {
        return server.count("room WHERE created_by IN ('" + ann.id() + "', '" + ben.id() + "')");
    }

    @Test
    void acceptingTakesBothToTheRoomStartsWavelengthAndClearsOtherTabs() {
        String invite = ann.ok(inviting(ben, "Wavelength")).invite();
        var expected = new InviteReceived(
                invite, ann.session.user(), "wavelength", Invite.LIFETIME.toMillis(), null);
        Player laterTab = ben.newTab();
        ben.awaitMessage(InviteReceived.class, expected::equals);
        laterTab.awaitMessage(InviteReceived.class, expected::equals);
        ann.awaitMessage(InviteSent.class, sent -> sent.to().equals(ben.session.user()));

        String room = ben.ok(new InviteAnswer(newId(), invite, true)).room();
        for (Player player : List.of(ann, ben)) {
            assertThat(player.awaitInfo(info -> info.status() == RoomStatus.PLAYING)
                            .room())
                    .isEqualTo(room);
            assertThat(player.awaitView(0).you()).isNotNull();
        }
        for (Player tab : List.of(ann, laterTab, ann.newTab())) {
            assertThat(awaitEnd(tab, invite))
                    .isEqualTo(new InviteEnded(invite, InviteOutcome.ACCEPTED, room));
        }
        laterTab.refused("invite_gone", new InviteAnswer(newId(), invite, false));
    }

    @Test
    void aCardGameWaitsInItsLobby() {
        ben.ok(new InviteAnswer(newId(), ann.ok(inviting(ben, "euchre")).invite(), true));
        assertThat(ben.info())
                .returns(RoomStatus.LOBBY, RoomInfo::status)
                .returns(ann.id(), RoomInfo::host)
                .returns("euchre", RoomInfo::game);
    }

    @Test
    void anInviteFromALobbyNeedsASeatThereAndNoPassword() {
        String room =
                ann.ok(new RoomCreate(newId(), "spades", null, "secret", null)).room();
        ben.refused("not_seated", new InviteSend(newId(), ann.id(), "spades", room));
        ann.refused("wrong_game", new InviteSend(newId(), ben.id(), "euchre", room));
        String invite = ann.ok(
                        new InviteSend(newId(), ben.id(), "spades", room.toLowerCase(Locale.ROOT)))
                .invite();

        assertThat(ben.ok(new InviteAnswer(newId(), invite, true)).room()).isEqualTo(room);
        assertThat(ben.info().seats().get(1).user()).isEqualTo(ben.session.user());
    }

    @Test
    void aGuestWatchesIfTheTableHasFilledAndIsToldIfTheirFriendHasLeft() {
        String room = ann.create("spades", null);
        String invite =
                ann.ok(new InviteSend(newId(), ben.id(), "spades", room)).invite();
        ann.start();
        ben.ok(new InviteAnswer(newId(), invite, true));
        assertThat(ben.view().you()).isNull();

        ben.leave();
        invite = ann.ok(new InviteSend(newId(), ben.id(), "spades", room)).invite();
        ann.leave();
        ben.refused("room_gone", new InviteAnswer(newId(), invite, true));
        assertThat(awaitEnd(ann, invite).outcome()).isEqualTo(InviteOutcome.CANCELLED);
    }

    @Test
    void anInviteWhoseGuestIsTurnedAwayEndsAsCancelled() {
        String room = ann.create("spades", null);
        ben.join(room);
        ann.ok(new RoomKick(newId(), room, ben.id()));
        String invite =
                ann.ok(new InviteSend(newId(), ben.id(), "spades", room)).invite();
        ann.awaitMessage(InviteSent.class, sent -> sent.invite().equals(invite));
        ben.awaitMessage(InviteReceived.class, received -> received.invite().equals(invite));

        ben.refused("kicked", new InviteAnswer(newId(), invite, true));

        var cancelled = new InviteEnded(invite, InviteOutcome.CANCELLED, null);
        assertThat(awaitEnd(ann, invite)).isEqualTo(cancelled);
        assertThat(awaitEnd(ben, invite)).isEqualTo(cancelled);
        assertThat(awaitEnd(ann.newTab(), invite)).isEqualTo(cancelled);
    }

    @Test
    void friendsInvitedToTheSameGameComeToOneTable() {
        Player cleo = user("Cleo");
        befriend(ann, cleo);
        String first = ann.ok(inviting(ben, "spades")).invite();
        String second = ann.ok(inviting(cleo, "spades")).invite();
        String room = ben.ok(new InviteAnswer(newId(), first, true)).room();
        assertThat(cleo.ok(new InviteAnswer(newId(), second, true)).room()).isEqualTo(room);
    }

    @Test
    void anInviteToAWaitingTableReplacesACrossingOneToANewTable() {
        String toNewTable = ann.ok(inviting(ben, "spades")).invite();
        String room = ben.create("spades", null);
        String toLobby =
                ben.ok(new InviteSend(newId(), ann.id(), "spades", room)).invite();
        assertThat(awaitEnd(ann, toNewTable).outcome()).isEqualTo(InviteOutcome.CANCELLED);
        assertThat(ann.ok(new InviteAnswer(newId(), toLobby, true)).room()).isEqualTo(room);
    }

    @Test
    void bothAreToldOfADeclineACancellationAndAnExpiry() {
        String declined = ann.ok(inviting(ben, "spades")).invite();
        ben.ok(new InviteAnswer(newId(), declined, false));
        String cancelled = ann.ok(inviting(ben, "spades")).invite();
        ann.ok(new InviteCancel(newId(), cancelled));
        String expired = ann.ok(inviting(ben, "spades")).invite();
        ann.awaitMessage(InviteSent.class, sent -> sent.invite().equals(expired));
        ben.awaitMessage(InviteReceived.class, received -> received.invite().equals(expired));
        server.time.advance(Invite.LIFETIME);

        for (Player player : List.of(ann, ben)) {
            assertThat(Stream.of(declined, cancelled, expired)
                            .map(invite -> awaitEnd(player, invite).outcome()))
                    .containsExactly(
                            InviteOutcome.DECLINED, InviteOutcome.CANCELLED, InviteOutcome.EXPIRED);
        }
        Stream.of(declined, cancelled, expired)
                .forEach(invite ->
                        ben.refused("invite_gone", new InviteAnswer(newId(), invite, true)));
        assertThat(roomsOfEither()).isZero();
    }

    @Test
    void theSenderIsToldIfTheFriendIsOffline() {
        ann.awaitMessage(Presence.class, Presence::online);
        int open = server.parlor().openSockets();
        ben.close();
        eventually().until(() -> server.parlor().openSockets() < open);
        ann.refused("unknown_game", inviting(ben, "chess"));
        server.networkTime.advance(PresenceTracker.GRACE);
        assertThat(ann.refused("friend_offline", inviting(ben, "spades"))).contains(name(ben));
    }

    @Test
    void onlyFriendsInviteOnlyTheRecipientAnswersAndOnlyTheSenderCancels() {
        Player stranger = user("Stranger");
        stranger.refused("not_friends", inviting(ann, "spades"));
        ann.refused("not_friends", inviting(ann, "spades"));
        ann.refused("not_friends", new InviteSend(newId(), "nobody", "spades", null));
        String invite = ann.ok(inviting(ben, "spades")).invite();
        ann.refused("already_invited", inviting(ben, "spades"));

        stranger.refused("invite_gone", new InviteAnswer(newId(), invite, true));
        ann.refused("invite_gone", new InviteAnswer(newId(), invite, true));
        ben.refused("invite_gone", new InviteCancel(newId(), invite));
        ben.ok(new InviteAnswer(newId(), invite, true));
    }

    @Test
    void invitesThatCrossMakeOneGame() {
        for (int games = 1; games <= 10; games++) {
            var first = ann.socket().send(inviting(ben, "wavelength"));
            var second = ben.socket().send(inviting(ann, "wavelength"));
            List<Ack> acks = Stream.of(first, second)
                    .map(reply -> (Ack) Player.result(reply))
                    .toList();
            String room = awaitEnd(ann, acks.get(0).invite()).room();

            assertThat(acks).map(Ack::room).containsExactlyInAnyOrder(null, room);
            ann.awaitInfo(info -> info.room().equals(room) && info.status() == RoomStatus.PLAYING);
            ben.awaitInfo(info -> info.room().equals(room) && info.status() == RoomStatus.PLAYING);
            assertThat(roomsOfEither()).isEqualTo(games);
            Stream.of(ann, ben).forEach(player -> player.ok(new RoomDetach(newId(), room)));
        }
    }

    @Test
    void acceptingOneInviteEndsTheOthersBetweenThem() {
        String spades = ann.ok(inviting(ben, "spades")).invite();
        String euchre = ben.ok(inviting(ann, "euchre")).invite();
        ben.ok(new InviteAnswer(newId(), spades, true));
        assertThat(awaitEnd(ann, euchre).outcome()).isEqualTo(InviteOutcome.CANCELLED);
    }

    @Test
    void whenAnAcceptRacesACancelExactlyOneWins() {
        int accepted = 0;
        for (int i = 0; i < 10; i++) {
            String invite = ann.ok(inviting(ben, "spades")).invite();
            var accept = ben.socket().send(new InviteAnswer(newId(), invite, true));
            var cancel = ann.socket().send(new InviteCancel(newId(), invite));
            boolean won = Player.result(accept) instanceof Ack;
            accepted += won ? 1 : 0;
            assertThat(Player.result(cancel)).isInstanceOf(won ? ErrorReply.class : Ack.class);
            assertThat(awaitEnd(ann, invite).outcome())
                    .isEqualTo(won ? InviteOutcome.ACCEPTED : InviteOutcome.CANCELLED);
        }
        assertThat(roomsOfEither()).isEqualTo(accepted);
    }

    @Test
    void anInviteSurvivesARestartAndMessagesSentAgainHaveNoSecondEffect() {
        InviteSend send = inviting(ben, "wavelength");
        Ack sent = ann.ok(send);
        server.restart();
        assertThat(ann.newTab().ok(send)).isEqualTo(sent);

        var accept = new InviteAnswer(
                newId(),
                ben.newTab().awaitMessage(InviteReceived.class, any -> true).invite(),
                true);
        Ack accepted = ben.newTab().ok(accept);
        server.restart();
        Player again = ben.newTab();
        assertThat(again.ok(accept)).isEqualTo(accepted);
        assertThat(again.view().seq()).isZero();
        assertThat(roomsOfEither()).isEqualTo(1);
    }

    /** Set {@code -Dparlor.abandoned=10000} for the full size. */
    @Test
    void abandonedInvitesLeaveNoRowsTimersOrHeapBehind() {
        int timers = server.time.pendingTimers();
        long invites = Heap.instancesOf(Invite.class);
        for (int i = 0; i < Integer.getInteger("parlor.abandoned", 30); i++) {
            ann.ok(inviting(ben, "spades"));
            server.time.advance(Invite.LIFETIME);
        }
        eventually().pollInterval(Duration.ofMillis(50)).until(() -> {
            server.time.advance(Duration.ofMinutes(15));
            return server.count("invite") == 0 && server.time.pendingTimers() <= timers;
        });
        // Each of the two keeps the invites of their latest load, which is now only this one.
        ann.ok(inviting(ben, "spades"));
        eventually().until(() -> Heap.instancesOf(Invite.class) <= invites + 2);
    }
}
