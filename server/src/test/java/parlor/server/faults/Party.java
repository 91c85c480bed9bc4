package parlor.server.faults;

import parlor.loadtest.games.SeenView;
import parlor.loadtest.games.Strategy;
import parlor.protocol.Move;
import parlor.protocol.http.Session;
import parlor.server.testing.GameJson.GiveUp;
import parlor.server.testing.TestServer;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.SplittableRandom;
import java.util.function.IntFunction;
import java.util.random.RandomGenerator;
import java.util.stream.IntStream;

/** The people at one table, who play match after match of one game. */
final class Party {
    private static final int PEOPLE = 4;

    final String name;
    final Strategy game;
    final Map<String, Object> options;
    final int players;
    final boolean hasBot;
    final Witness witness;
    final List<Regular> people = new ArrayList<>();

    /** Null until the room has been made. */
    String room;

    private Party(String name, Strategy game, int variant) {
        this.name = name;
        this.game = game;
        options = options(game.game(), variant);
        hasBot = game.game().equals("euchre") && variant % 2 == 1;
        players = hasBot ? PEOPLE - 1 : game.players(PEOPLE - 1, options);
        witness = new Witness(name);
    }

    /**
     * A table of each of these games, all with the same four people. Whoever has no seat watches.
     *
     * @param variant when odd, Euchre has a bot, Hearts a fourth seat, and the Meme Game has a
     *     reveal between rounds
     */
    static List<Party> ofEachGame(
            List<Strategy> games,
            int variant,
            IntFunction<Session> accounts,
            Network network,
            Habits habits,
            SplittableRandom random) {
        List<Session> sessions = IntStream.range(0, PEOPLE)
                .mapToObj(person -> accounts.apply(variant * PEOPLE + person))
                .toList();
        var parties = new ArrayList<Party>();
        for (Strategy game : games) {
            var party = new Party(game.game() + "-" + variant, game, variant);
            sessions.forEach(session -> party.people.add(new Regular(
                    party, party.people.size(), session, network, habits, random.split())));
            parties.add(party);
        }
        return parties;
    }

    /** One whose room an event has made. Its people come and go as {@link Entrant}s. */
    static Party atAnEvent(String name, String room) {
        var party = new Party(
                name,
                TestServer.STRATEGIES.stream()
                        .filter(each -> each.game().equals("euchre"))
                        .findFirst()
                        .orElseThrow(),
                0);
        party.room = room;
        return party;
    }

    /** Short matches with clocks, so that there are many endings and timeouts. */
    private static Map<String, Object> options(String game, int variant) {
        return switch (game) {
            case "spades" -> Map.of("target", 100, "floor", true, "turnSeconds", 15);
            case "euchre" -> Map.of("target", 5, "turnSeconds", variant % 2 == 1 ? 0 : 15);
            case "hearts" -> Map.of("players", 3 + variant % 2, "target", 25, "turnSeconds", 15);
            case "guesswhat" -> Map.of("rounds", 3, "seconds", 30);
            case "meme" -> Map.of("rounds", 1 + variant % 2);
            case "captions" -> Map.of("rounds", 1, "seconds", 30);
            case "speedmath" -> Map.of("seconds", 30);
            default -> Map.of();
        };
    }

    boolean playsCards() {
        return game.hasRatings();
    }

    Move choose(SeenView view, RandomGenerator random) {
        return game.game().equals("speedmath") && random.nextInt(12) == 0
                ? new GiveUp()
                : game.choose(view, random);
    }

    boolean haveAllHeardSince(long millis) {
        return people.stream().allMatch(person -> person.hasHeardSince(millis));
    }

    /** Whether a countdown or a reveal is all that keeps anybody from moving. */
    boolean waitsForAClock() {
        return people.stream().allMatch(Regular::waitsForAClock);
    }

    @Override
    public String toString() {
        return name + " in room " + room + " " + people;
    }
}
