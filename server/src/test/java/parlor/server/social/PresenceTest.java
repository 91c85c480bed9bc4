package parlor.server.social;

import static org.assertj.core.api.Assertions.assertThat;

import static parlor.server.testing.Eventually.eventually;
import static parlor.server.testing.PlayerSocket.newId;

import org.junit.jupiter.api.Test;

import parlor.protocol.client.ClientMessage.InviteSend;
import parlor.protocol.client.ClientMessage.Ping;
import parlor.protocol.server.ServerMessage.Presence;
import parlor.server.messaging.user.UserCommand;
import parlor.server.testing.Player;
import parlor.server.time.Alarm;

import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.UUID;

/** Friends, and only friends, see each other come and go. */
class PresenceTest extends SocialFixture {
    private static List<String> seenBy(Player viewer) {
        return viewer.all(Presence.class).stream()
                .map(presence ->
                        presence.playing() ? "playing" : presence.online() ? "online" : "offline")
                .toList();
    }

    private static void awaitSeen(Player viewer, String... states) {
        eventually().untilAsserted(() -> assertThat(seenBy(viewer)).containsExactly(states));
    }

    private static void close(Player player) {
        int open = server.parlor().openSockets();
        player.close();
        eventually().until(() -> server.parlor().openSockets() < open);
    }

    /** A round trip first, so that the server has heard all that came before and set its timer. */
    private void waitOutTheGrace() {
        ann.refused(
                "not_friends",
                new InviteSend(newId(), UUID.randomUUID().toString(), "spades", null));
        server.networkTime.advance(PresenceTracker.GRACE);
    }

    @Test
    void aFriendGoesAndComesBackAndAStrangerSeesNothing() {
        Player asked = user("Asked");
        ask(asked, name(ben));
        befriend(ann, ben);
        awaitSeen(ann, "online");
        awaitSeen(ann.newTab(), "online");

        close(ben);
        waitOutTheGrace();
        awaitSeen(ann, "online", "offline");
        awaitSeen(ben.newTab(), "online");
        awaitSeen(ann, "online", "offline", "online");
        assertThat(seenBy(asked)).isEmpty();
    }

    @Test
    void reloadsAndSecondTabsDoNotFlickerEvenInAGame() {
        befriend(ann, ben);
        awaitSeen(ann, "online");
        ben.create("spades", null);
        Player secondTab = ben.newTab();
        secondTab.ok(new Ping(newId()));
        close(secondTab);
        waitOutTheGrace();
        ben.start();
        awaitSeen(ann, "online", "playing");

        close(ben);
        Player reloaded = ben.resumed();
        waitOutTheGrace();
        reloaded.leave();
        waitOutTheGrace();
        awaitSeen(ann, "online", "playing", "online");
    }

    @Test
    void aChangeCostsOneMessageForEachFriend() {
        var sent = new ArrayList<String>();
        var presence = new PresenceTracker(
                "me",
                (user, command) -> sent.add(user),
                new Alarm(server.time, null, Runnable::run),
                message -> {},
                () -> {});
        presence.setFriends(Set.of("a", "b", "c"));
        sent.clear();
        presence.setStatus(PresenceTracker.Status.ONLINE);
        presence.receive(
                new UserCommand.FriendPresence(new Presence("stranger", true, false), true));
        assertThat(sent).containsExactlyInAnyOrder("a", "b", "c");
    }
}
