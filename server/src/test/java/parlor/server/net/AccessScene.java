package parlor.server.net;

import static org.assertj.core.api.Assertions.assertThat;

import static parlor.server.testing.PlayerSocket.newId;

import parlor.protocol.client.ClientMessage.InviteSend;
import parlor.protocol.client.ClientMessage.RoomAddBot;
import parlor.protocol.client.ClientMessage.RoomLog;
import parlor.protocol.client.ClientMessage.RoomStart;
import parlor.protocol.clubs.Club;
import parlor.protocol.clubs.ClubForm;
import parlor.protocol.http.FriendForm;
import parlor.protocol.http.OwnPack;
import parlor.protocol.http.PackForm;
import parlor.protocol.http.PackKind;
import parlor.protocol.http.PackQuestion;
import parlor.protocol.http.PastGame;
import parlor.protocol.http.ReportForm;
import parlor.protocol.http.ReportReceipt;
import parlor.server.testing.Admin;
import parlor.server.testing.CardNight;
import parlor.server.testing.CardTable;
import parlor.server.testing.Http;
import parlor.server.testing.LastMoveAdvisor;
import parlor.server.testing.Player;
import parlor.server.testing.TestServer;

import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;

/** An owner with a past game, a table and a friend, and the people who might reach for them. */
final class AccessScene implements AutoCloseable {
    /** In the order of the tables' columns. */
    enum Role {
        NOBODY,
        GUEST,
        ANOTHER_USER,
        ADMINISTRATOR,
        SPECTATOR,
        BLOCKED,
        FRIEND,
        OWNER
    }

    final TestServer server = new TestServer()
            .withQuickBots()
            .withExpert("euchre", new LastMoveAdvisor())
            .start();
    final Http http = new Http(server.uri());

    private final Map<Role, Player> people = new EnumMap<>(Map.of(
            Role.GUEST,
            server.guest("Guest"),
            Role.ANOTHER_USER,
            server.user("Another"),
            Role.ADMINISTRATOR,
            new Admin(server, "Administrator").player,
            Role.SPECTATOR,
            server.user("Spectator"),
            Role.BLOCKED,
            server.user("Blocked"),
            Role.FRIEND,
            server.user("Friend"),
            Role.OWNER,
            server.user("Owner")));
    private final Player owner = people.get(Role.OWNER);
    private final Player friend = people.get(Role.FRIEND);
    private final Player bystander = server.guest("Bystander");
    private final List<Player> extras = List.of(server.guest("Third"), server.guest("Fourth"));
    private final String report;
    private final String pastGame;
    private final String picture;
    private final String pack;
    private final long question;
    private final Club club;
    private final String pastEvent;
    private String room;
    private String invite;

    AccessScene() {
        person(Role.SPECTATOR).watch(owner.create("euchre", Map.of("target", 5)));
        owner.start();
        CardTable.playOn(List.of(owner));
        pastGame = http.get("/api/games", signIn(Role.OWNER))
                .page(PastGame.class)
                .items()
                .get(0)
                .id();
        picture = server.jdbi()
                .withHandle(handle -> handle.select("SELECT min(hash) FROM meme_picture")
                        .mapTo(String.class)
                        .one());
        assertThat(http.send(
                                "PUT",
                                "/api/blocks/" + person(Role.BLOCKED).id(),
                                "",
                                signIn(Role.OWNER))
                        .status())
                .isEqualTo(204);
        http.post("/api/friends", new FriendForm("Friend"), signIn(Role.OWNER));
        assertThat(http.post("/api/friends/" + owner.id() + "/accept", "", signIn(Role.FRIEND))
                        .status())
                .isEqualTo(200);
        pack = http.post("/api/packs", new PackForm("Ours", PackKind.QUESTIONS), signIn(Role.OWNER))
                .as(OwnPack.class)
                .id();
        question = http.post(
                        "/api/packs/" + pack + "/questions",
                        new PackQuestion(null, null, "Why?", "Because", null, null),
                        signIn(Role.OWNER))
                .as(PackQuestion.class)
                .id();
        report = http.post(
                        "/api/reports",
                        new ReportForm(owner.id(), null, null, "Rude", null, null, null),
                        Http.bearer(bystander.session))
                .as(ReportReceipt.class)
                .id();
        club = http.post("/api/clubs", new ClubForm("Hers", null), signIn(Role.OWNER))
                .as(Club.class);
        http.post(
                "/api/club-invitations/" + club.link().replaceFirst(".*/", ""),
                "",
                signIn(Role.FRIEND));
        var night = new CardNight(
                owner.newTab(), "'game':'euchre','format':'rotation','hands':1,'rounds':1");
        http.send(
                "PUT", "/api/clubs/" + club.id() + "/rooms/" + night.code, "", signIn(Role.OWNER));
        pastEvent = night.with(4, server::guest).playToTheEnd().eventId();
        layTable(false);
    }

    Player person(Role role) {
        return people.get(role);
    }

    String[] signIn(Role role) {
        return role == Role.NOBODY ? new String[0] : Http.bearer(person(role).session);
    }

    /** A new table, in place of one that a message may have changed. */
    void layTable(boolean playing) {
        room = owner.create(playing ? "wavelength" : "spades", null);
        friend.join(room);
        person(Role.SPECTATOR).watch(room);
        owner.ok(playing ? new RoomStart(newId(), room) : new RoomAddBot(newId(), room, 2));
    }

    /**
     * The same for an event that she organises. Under way, the bystander waits for a place in it.
     */
    void layEvent(boolean playing) {
        var night = new CardNight(owner, "'game':'euchre','format':'swiss'");
        room = night.code;
        Stream.concat(Stream.of(owner, friend), extras.stream())
                .forEach(person -> person.joinEvent(room));
        person(Role.SPECTATOR).watchEvent(room);
        if (playing) {
            night.start();
            bystander.joinEvent(room);
        }
    }

    /** Fills in the placeholders of a table's row, for whoever is about to send it. */
    String fill(String template, Role role) {
        if (template.contains("{invite}") && invite == null) {
            invite = owner.ok(new InviteSend(newId(), friend.id(), "spades", null))
                    .invite();
        }
        return template.replace("{code}", room)
                .replace("{id}", pastGame)
                .replace("{game}", "euchre")
                .replace("{token}", "unknown")
                .replace("{hash}", picture)
                .replace("{pack}", pack)
                .replace("{question}", String.valueOf(question))
                .replace("{photo}", picture)
                .replace("{invite}", String.valueOf(invite))
                .replace("{section}", "people")
                .replace("{club}", club.id())
                .replace("{season}", club.seasons().get(0).id())
                .replace("{invitation}", club.link().replaceFirst(".*/", ""))
                .replace("{event}", pastEvent)
                .replace("{report}", report)
                .replace("{bystander}", bystander.id())
                .replace("{user}", owner.id())
                .replace("{guest}", person(Role.GUEST).id())
                .replace("{friend}", friend.id())
                .replace("{spectator}", person(Role.SPECTATOR).id())
                .replace(
                        "{me}",
                        role == Role.NOBODY
                                ? "Nobody"
                                : person(role).session.user().name());
    }

    /** Has the next row that needs an invite get a new one. */
    void forgetInvite() {
        invite = null;
    }

    /** All that the owner has been told of her table, once it has nothing more to say. */
    List<String> newsOfTable() {
        owner.ok(new RoomLog(newId(), room, null, null, null));
        return heardOfTable(Role.OWNER);
    }

    List<String> heardOfTable(Role role) {
        return person(role).transcript().stream()
                .filter(json -> json.contains("\"room\":\"" + room + "\"")
                        || (json.contains("\"event.info\"") && json.contains(room)))
                .toList();
    }

    @Override
    public void close() {
        server.close();
    }
}
