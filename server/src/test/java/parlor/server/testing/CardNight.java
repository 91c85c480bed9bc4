package parlor.server.testing;

import static parlor.server.testing.Eventually.eventually;

import parlor.protocol.client.ClientMessage;
import parlor.protocol.client.ClientMessage.RoomLog;
import parlor.protocol.server.EventStage;
import parlor.protocol.server.EventStanding;
import parlor.protocol.server.RoomStatus;
import parlor.protocol.server.ServerMessage.EventInfo;

import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.UUID;
import java.util.function.BooleanSupplier;
import java.util.function.Function;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** An event with an organiser who does not play, and people who follow it to their tables. */
public final class CardNight {
    public final List<Player> players = new ArrayList<>();
    public final String code;
    public Player organiser;

    /** The fields are those of {@code event.create}, with single quotes. */
    public CardNight(Player organiser, String fields) {
        this.organiser = organiser;
        code = organiser.ok(Player.message("event.create", fields)).event();
    }

    /** One that exists already, and in which its organiser plays with these others. */
    public CardNight(Player organiser, String code, List<Player> others) {
        this.organiser = organiser;
        this.code = code;
        Stream.concat(Stream.of(organiser), others.stream())
                .forEach(player -> players.add(player.watchEvent(code)));
    }

    /**
     * Euchre, with one hand in each round and no pause after it unless the fields say otherwise.
     */
    public static CardNight euchre(TestServer server, String format, int people, String fields) {
        return new CardNight(
                        server.guest("Organiser"),
                        "'game':'euchre','format':'" + format + "',"
                                + (fields.contains("'hands'") ? "" : "'hands':1,") + fields)
                .with(people, server::guest);
    }

    public CardNight with(int people, Function<String, Player> guests) {
        IntStream.range(0, people)
                .forEach(i -> players.add(
                        guests.apply("Player " + (char) ('A' + players.size())).joinEvent(code)));
        // The organiser hears of them on another socket, which may be behind.
        organiser.ok(new RoomLog(UUID.randomUUID().toString(), code, true, null, null));
        return this;
    }

    /** A message to this event. The fields may be empty. */
    public ClientMessage message(String type, String fields) {
        return Player.message(
                "event." + type, "'event':'" + code + "'" + (fields.isEmpty() ? "" : "," + fields));
    }

    public EventInfo order(String type, String fields) {
        organiser.ok(message(type, fields));
        return organiser.event();
    }

    /** Starts it, or its next round. */
    public CardNight start() {
        order("start", "");
        return this;
    }

    public EventInfo info() {
        return organiser.event();
    }

    public Player player(String id) {
        return players.stream()
                .filter(player -> player.id().equals(id))
                .findFirst()
                .orElseThrow();
    }

    /** Those at a table of the current round, by seat and without its bots. */
    public List<Player> at(int table) {
        return info().schedule().get(info().round() - 1).get(table).stream()
                .filter(Objects::nonNull)
                .map(this::player)
                .toList();
    }

    /** Has them go to the table that they are told of, as a client does. */
    public List<Player> seat(int table) {
        int round = info().round();
        List<Player> people = at(table);
        people.forEach(player -> player.join(
                player.awaitEvent(info -> info.round() == round && info.you().room() != null)
                        .you()
                        .room()));
        return people;
    }

    public void playTable(int table) {
        int round = info().round();
        playOut(seat(table));
        organiser.awaitEvent(
                info -> info.round() > round || info.tables().get(table).points() != null);
    }

    /** Plays to the end of the match with these people, waiting for any bots between them. */
    public static void playOut(List<Player> people) {
        playUntil(people, () -> false);
    }

    public static void playUntil(List<Player> people, BooleanSupplier enough) {
        String room = people.get(0).room();
        BooleanSupplier done =
                () -> enough.getAsBoolean() || people.get(0).info().status() != RoomStatus.PLAYING;
        while (!done.getAsBoolean()) {
            eventually()
                    .until(() -> done.getAsBoolean() || people.stream().anyMatch(Player::isAsked));
            people.stream()
                    .filter(player ->
                            player.isAsked() && player.room().equals(room) && !done.getAsBoolean())
                    .findFirst()
                    .ifPresent(mover -> mover.ok(
                            mover.view().you().kind().equals("cards")
                                    ? mover.plausibleMove()
                                    : mover.moving(mover.view().you().legal().get(0))));
        }
    }

    public CardNight playRound() {
        IntStream.range(0, info().tables().size()).forEach(this::playTable);
        return this;
    }

    /** Skips each pause between rounds. */
    public EventInfo playToTheEnd() {
        while (info().status() != RoomStatus.FINISHED) {
            if (info().stage() == EventStage.BETWEEN || info().stage() == EventStage.GATHERING) {
                start();
            }
            playRound();
        }
        return info();
    }

    public EventStanding lineOf(Player player) {
        return info().standings().stream()
                .filter(line -> line.user().id().equals(player.id()))
                .findFirst()
                .orElseThrow();
    }

    /** Puts everyone on a new socket that follows the event. */
    public void reconnect() {
        organiser = organiser.newTab().watchEvent(code);
        players.replaceAll(player -> player.newTab().watchEvent(code));
    }
}
