package parlor.server.faults;

import static org.assertj.core.api.Assertions.assertThat;

import static parlor.server.testing.Eventually.eventually;
import static parlor.server.testing.GameJson.read;

import parlor.protocol.Move;
import parlor.protocol.SeatView;
import parlor.protocol.server.ServerMessage.Ack;
import parlor.protocol.server.ServerMessage.RoomView;
import parlor.server.testing.CardTable;
import parlor.server.testing.GameJson.Ask;
import parlor.server.testing.GameJson.Begin;
import parlor.server.testing.GameJson.ChooseCaption;
import parlor.server.testing.GameJson.Guess;
import parlor.server.testing.GameJson.GuessWhatGuess;
import parlor.server.testing.GameJson.GuessWhatRound;
import parlor.server.testing.GameJson.GuessWhatTable;
import parlor.server.testing.GameJson.MemeTable;
import parlor.server.testing.GameJson.Solve;
import parlor.server.testing.GameJson.SpeedMathRacer;
import parlor.server.testing.GameJson.SpeedMathSeatView;
import parlor.server.testing.GameJson.SpeedMathTable;
import parlor.server.testing.Player;

import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Function;

/** Tables left in the middle of a round, to be looked at closely after their server is killed. */
final class TablesInMidRound {
    private final CardTable spades;
    private final List<Player> guessWhat;
    private final List<Player> meme;
    private final List<Player> speedMath;

    TablesInMidRound(Function<String, Player> guests) {
        speedMath = seated(guests, "speedmath");
        spades = new CardTable(guests, "spades", null).start().play(10);
        guessWhat = seated(guests, "guesswhat");
        meme = seated(guests, "meme");

        move(guessWhat.get(0), new Ask("Who wrote it?", "O'Brien"));
        move(guessWhat.get(0), new Begin());
        move(guessWhat.get(1), new Guess("Joyce"));
        move(meme.get(0), new ChooseCaption(4));
        solveOne(speedMath.get(0));
        solveOne(speedMath.get(0));
    }

    private static List<Player> seated(Function<String, Player> guests, String game) {
        Player host = guests.apply("Ann");
        String room = host.create(game, null);
        var players = new ArrayList<>(List.of(
                host, guests.apply("Ben").join(room), guests.apply("Cat").join(room)));
        host.start();
        return players;
    }

    private static void move(Player player, Move move) {
        player.caughtUp().ok(player.moving(move));
    }

    /** Once the real countdown is over. */
    private static void solveOne(Player player) {
        int answer = read(SpeedMathSeatView.class, player.caughtUp().view().you())
                .problems()
                .get(0)
                .answer();
        eventually()
                .pollInterval(Duration.ofMillis(100))
                .until(() -> player.send(player.moving(new Solve(answer, null))) instanceof Ack);
    }

    void assertEachRoundGoesOnWhereItWas() {
        List<RoomView> hands = spades.players.stream().map(Player::view).toList();
        spades.resume();
        assertThat(spades.players).map(Player::view).isEqualTo(hands);
        spades.play(4);

        guessWhat.replaceAll(Player::resumed);
        move(guessWhat.get(2), new Guess("o’brien "));
        GuessWhatRound riddle =
                read(GuessWhatTable.class, guessWhat.get(2).view().table()).lastRound();
        assertThat(riddle.wrongGuesses()).containsExactly(new GuessWhatGuess(1, "Joyce"));
        assertThat(riddle.rightGuess().seat()).isEqualTo(2);

        RoomView before = meme.get(0).view();
        meme.replaceAll(Player::resumed);
        assertThat(meme.get(0).view())
                .extracting(RoomView::table, RoomView::you)
                .containsExactly(before.table(), before.you());
        move(meme.get(1), new ChooseCaption(0));
        move(meme.get(2), new ChooseCaption(1));
        assertThat(read(MemeTable.class, meme.get(2).view().table()).result()).isNotNull();

        SeatView racing = speedMath.get(0).view().you();
        speedMath.replaceAll(Player::resumed);
        assertThat(read(SpeedMathSeatView.class, speedMath.get(0).view().you()).problems())
                .isEqualTo(read(SpeedMathSeatView.class, racing).problems());
        solveOne(speedMath.get(0));
        assertThat(read(SpeedMathTable.class, speedMath.get(0).view().table()).racers())
                .map(SpeedMathRacer::score)
                .containsExactly(3, 0, 0);
    }
}
