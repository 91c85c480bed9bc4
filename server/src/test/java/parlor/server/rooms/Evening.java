package parlor.server.rooms;

import static parlor.server.testing.PlayerSocket.newId;

import static java.util.Objects.requireNonNullElse;

import parlor.protocol.User;
import parlor.protocol.client.ClientMessage.RoomNextGame;
import parlor.protocol.client.ClientMessage.RoomQueue;
import parlor.protocol.server.SeatInfo;
import parlor.protocol.server.ServerMessage.RoomInfo;
import parlor.protocol.server.ServerMessage.RoomScores;
import parlor.protocol.server.Spectator;
import parlor.server.testing.CardTable;
import parlor.server.testing.GameJson.Word;
import parlor.server.testing.Player;
import parlor.server.testing.TestServer;

import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.stream.Stream;

/** Some people in one room, who play one game after another. The first is the host. */
final class Evening {
    private final TestServer server;
    private final Map<String, Player> people = new LinkedHashMap<>();
    private final String hostName;

    /** Everyone takes a seat in the lobby of Speed Math, which has room for twenty. */
    Evening(TestServer server, String... names) {
        this.server = server;
        this.hostName = names[0];
        people.put(hostName, server.guest(hostName));
        host().create("speedmath", null);
        Stream.of(names)
                .skip(1)
                .forEach(name -> people.put(name, server.guest(name).join(room())));
    }

    Player host() {
        return person(hostName);
    }

    Player person(String name) {
        return people.get(name);
    }

    String room() {
        return host().room();
    }

    RoomInfo info() {
        return host().caughtUp().info();
    }

    Player addSpectator(String name) {
        people.put(name, server.guest(name).watch(room()));
        return person(name);
    }

    RoomNextGame next(String game, Map<String, Object> options) {
        return new RoomNextGame(newId(), room(), game, options);
    }

    Evening moveOnTo(String game) {
        host().ok(next(game, game.equals("euchre") ? Map.of("target", 5) : null));
        return this;
    }

    RoomQueue waiting(boolean waiting) {
        return new RoomQueue(newId(), room(), waiting, null, null);
    }

    /** Starts Wavelength, which its two players win in the first round. */
    void winWavelength() {
        host().start();
        players().forEach(player -> player.ok(player.moving(new Word("ocean"))));
    }

    void playCards() {
        host().start();
        CardTable.playOn(players());
    }

    /** Those who have seats, in seat order and up to date. */
    List<Player> players() {
        return seated().stream().map(name -> person(name).caughtUp()).toList();
    }

    List<String> seated() {
        return info().seats().stream()
                .map(SeatInfo::user)
                .filter(Objects::nonNull)
                .map(User::name)
                .toList();
    }

    List<String> queue() {
        return namesOf(requireNonNullElse(info().queue(), List.of()));
    }

    List<String> namesOf(List<String> users) {
        return users.stream()
                .map(id -> people.keySet().stream()
                        .filter(name -> person(name).id().equals(id))
                        .findFirst()
                        .orElseThrow())
                .toList();
    }

    RoomScores scores() {
        List<RoomScores> all = host().caughtUp().all(RoomScores.class);
        return all.get(all.size() - 1);
    }

    /** The scoreboard's lines, such as "1. Ann 7". */
    List<String> board() {
        return scores().scores().stream()
                .map(line -> line.rank() + ". " + line.user().name() + " " + line.points())
                .toList();
    }

    void disconnect(String name) {
        Player leaver = person(name);
        leaver.close();
        host().awaitInfo(info -> Stream.concat(
                        info.seats().stream().filter(SeatInfo::online).map(SeatInfo::user),
                        info.spectators().stream().filter(Spectator::online).map(Spectator::user))
                .noneMatch(user -> user.id().equals(leaver.id())));
    }

    void reconnect(String name) {
        people.put(name, person(name).resumed());
    }

    void restartServer() {
        server.restart();
        people.replaceAll((name, person) -> person.resumed());
    }
}
