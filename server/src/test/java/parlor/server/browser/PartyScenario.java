package parlor.server.browser;

import static parlor.server.testing.GameJson.read;

import parlor.protocol.Move;
import parlor.server.testing.GameJson.Ask;
import parlor.server.testing.GameJson.Begin;
import parlor.server.testing.GameJson.MemeTable;
import parlor.server.testing.GameJson.SpeedMathProblem;
import parlor.server.testing.GameJson.SpeedMathSeatView;
import parlor.server.testing.Player;

import java.time.Duration;
import java.util.List;
import java.util.Map;

/** A party game with people on sockets, so that a test needs a browser only for whom it watches. */
abstract class PartyScenario extends BrowserScenario {
    /** Seats these guests in order at a new table. The first is its host. */
    List<Player> table(String game, Map<String, Object> options, List<String> names) {
        server.start();
        List<Player> players = names.stream().map(server::guest).toList();
        String room = players.get(0).create(game, options);
        players.stream().skip(1).forEach(player -> player.join(room));
        return players;
    }

    static void play(Player player, Move move) {
        player.ok(player.caughtUp().moving(move));
    }

    static void ask(Player master, String question, String answer) {
        play(master, new Ask(question, answer));
        play(master, new Begin());
    }

    static MemeTable memeOf(Player player) {
        return read(MemeTable.class, player.caughtUp().view().table());
    }

    static SpeedMathProblem problemOf(Player player) {
        return read(SpeedMathSeatView.class, player.caughtUp().view().you())
                .problems()
                .get(0);
    }

    /** Ends Speed Math's countdown on the server, and on a page that has a fake clock. */
    void beginRace(Visitor racer) {
        expect(racer.field("Your answer")).isFocused();
        server.time.advance(Duration.ofSeconds(3));
        racer.page.clock().fastForward(3_000);
    }
}
