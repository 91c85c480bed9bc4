package parlor.server.testing;

import com.fasterxml.jackson.annotation.JsonTypeName;
import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ObjectNode;

import parlor.games.tricks.wire.BarredCards;
import parlor.games.tricks.wire.Card;
import parlor.games.tricks.wire.Play;
import parlor.games.tricks.wire.PlayedCard;
import parlor.games.tricks.wire.Suit;
import parlor.games.tricks.wire.Trick;
import parlor.protocol.Codec;
import parlor.protocol.GameData;
import parlor.protocol.Move;
import parlor.protocol.SeatView;

import java.io.IOException;
import java.util.List;
import java.util.stream.Stream;

/**
 * The built-in games' JSON, as far as the server's tests read and send it. These tests know the
 * games only as any client does, so they compile without them, and notice if the wire changes.
 */
public final class GameJson {
    private static final Codec CODEC = new Codec(
            Stream.concat(Stream.of(GameJson.class.getDeclaredClasses()), Stream.of(Play.class))
                    .filter(Move.class::isAssignableFrom)
                    .<Class<? extends Move>>map(kind -> kind.asSubclass(Move.class))
                    .toList());

    private GameJson() {}

    public static <T> T read(Class<T> type, GameData data) {
        return convert(data.fields(), type);
    }

    public static <T> T read(Class<T> type, SeatView you) {
        return you == null ? null : convert(you.fields(), type);
    }

    /** A game's record as a client gets it. */
    public static JsonNode asSent(String game, Record data) {
        return convert(data, ObjectNode.class).put("game", game);
    }

    /** A move of any class, as one of the records here. */
    public static Move typed(Move move) {
        return convert(move, Move.class);
    }

    @JsonTypeName("bid")
    public record Bid(int tricks) implements Move {}

    @JsonTypeName("blindNil")
    public record BlindNil(boolean accept) implements Move {}

    @JsonTypeName("pass")
    public record Pass(List<Card> cards) implements Move {
        public Pass() {
            this(null);
        }
    }

    @JsonTypeName("order")
    public record Order(boolean alone) implements Move {}

    @JsonTypeName("call")
    public record Call(Suit suit, boolean alone) implements Move {}

    @JsonTypeName("discard")
    public record Discard(Card card) implements Move {}

    @JsonTypeName("defend")
    public record Defend(boolean alone) implements Move {}

    @JsonTypeName("farmersHand")
    public record FarmersHand() implements Move {}

    @JsonTypeName("word")
    public record Word(String word) implements Move {}

    @JsonTypeName("closeEnough")
    public record CloseEnough(boolean agree) implements Move {}

    @JsonTypeName("giveUp")
    public record GiveUp() implements Move {}

    @JsonTypeName("chooseCaption")
    public record ChooseCaption(int caption) implements Move {}

    @JsonTypeName("nextMeme")
    public record NextMeme() implements Move {}

    @JsonTypeName("ask")
    public record Ask(String question, String answer, List<String> alsoAccepted) implements Move {
        public Ask(String question, String answer) {
            this(question, answer, null);
        }
    }

    @JsonTypeName("begin")
    public record Begin() implements Move {}

    @JsonTypeName("guess")
    public record Guess(String text) implements Move {}

    @JsonTypeName("finish")
    public record Finish() implements Move {}

    @JsonTypeName("solve")
    public record Solve(int answer, Integer tookMillis) implements Move {}

    private static <T> T convert(Object json, Class<T> type) {
        try {
            return CODEC.decodeResponse(CODEC.encode(json), type);
        } catch (IOException unreadable) {
            throw new AssertionError(unreadable);
        }
    }

    public record CardSeat(
            int seat, int step, List<Card> hand, List<Move> legal, List<BarredCards> barred) {}

    public record SpadesTable(
            int handNumber,
            int dealer,
            Integer turn,
            List<SpadesSeat> seats,
            List<PlayedCard> trick,
            Trick lastTrick,
            List<Integer> scores,
            List<Integer> bags,
            SpadesHand result,
            Integer winner) {}

    public record SpadesSeat(Integer bid, int tricks, int cards) {}

    public record SpadesHand(
            int number, List<SpadesSeat> seats, List<Trick> tricks, List<SpadesScore> teams) {}

    public record SpadesScore(int contract, int points, int score, int newBags, int bags) {}

    public record EuchreTable(
            int dealer,
            Integer turn,
            Card upcard,
            Suit trump,
            Integer maker,
            List<PlayedCard> trick,
            Trick lastTrick,
            List<Integer> scores,
            EuchreHand result,
            Integer winner) {}

    public record EuchreHand(int dealer, Card upcard, Card discard, List<List<Card>> hands) {}

    public record MemeTable(
            MemePicture picture, List<String> captions, JsonNode result, String nextPictureUrl) {}

    public record MemePicture(String url, String alt) {}

    public record GuessWhatTable(int master, GuessWhatRound lastRound) {}

    public record GuessWhatRound(List<GuessWhatGuess> wrongGuesses, GuessWhatGuess rightGuess) {}

    public record GuessWhatGuess(int seat, String text) {}

    public record SpeedMathTable(List<SpeedMathRacer> racers) {}

    public record SpeedMathRacer(int score) {}

    public record SpeedMathSeatView(int score, List<SpeedMathProblem> problems) {}

    public record SpeedMathProblem(int left, int right, int answer) {}
}
