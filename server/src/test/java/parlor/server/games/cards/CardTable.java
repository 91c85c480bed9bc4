package parlor.server.games.cards;

import static org.assertj.core.api.Assertions.assertThat;

import parlor.protocol.Move;
import parlor.protocol.RoundLog;
import parlor.protocol.cards.Card;
import parlor.protocol.cards.CardSeatView;
import parlor.server.bots.Bot;
import parlor.server.games.Circumstances;
import parlor.server.games.Decision;
import parlor.server.games.Decision.Accepted;
import parlor.server.games.Decision.Refused;
import parlor.server.games.Input;
import parlor.server.games.Knowledge;
import parlor.server.games.Options;
import parlor.server.games.Question;
import parlor.server.games.Standing;
import parlor.server.games.cards.CardEvent.Dealing;
import parlor.server.notation.CardNotation;
import parlor.server.notation.GameNotation;

import java.util.Arrays;
import java.util.HashMap;
import java.util.Iterator;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.SplittableRandom;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/**
 * Lets a test read like a hand, on the real engine. West deals unless told otherwise, so North is
 * first to speak. Seats that are given no cards get as many as the others, from what is left.
 */
public abstract class CardTable<D extends Deal<D>, T extends CardTable<D, T>> {
    public static final int NORTH = 0;
    public static final int EAST = 1;
    public static final int SOUTH = 2;
    public static final int WEST = 3;

    protected final Options options;
    protected int dealer = WEST;
    protected List<Integer> scores = List.of(0, 0);

    private final GameNotation<D> notation;
    private final CardGame<D> game;
    private final Bot bot;
    private final Map<Integer, CardSet> hands = new HashMap<>();
    private final Circumstances circumstances = new Circumstances(0, new SplittableRandom(1));
    private Match<D> match;

    /** Each house rule is written as {@code name=value}. */
    protected CardTable(GameNotation<D> notation, Bot bot, String... houseRules) {
        this.notation = notation;
        this.bot = bot;
        game = notation.game();
        options = Options.of(
                game.info(),
                Arrays.stream(houseRules)
                        .map(rule -> rule.split("=", 2))
                        .collect(Collectors.toMap(rule -> rule[0], rule -> rule[1])));
    }

    protected abstract T self();

    protected abstract Match<D> undealt();

    protected abstract Dealing dealing(D undealt);

    public static List<Card> cards(String cards) {
        return Arrays.stream(cards.split(" ")).map(CardTable::card).toList();
    }

    public static Card card(String card) {
        return CardNotation.card(card).orElseThrow();
    }

    public T dealer(int seat) {
        dealer = seat;
        return self();
    }

    public T scores(int northSouth, int eastWest) {
        scores = List.of(northSouth, eastWest);
        return self();
    }

    public T north(String cards) {
        return holds(NORTH, cards);
    }

    public T east(String cards) {
        return holds(EAST, cards);
    }

    public T south(String cards) {
        return holds(SOUTH, cards);
    }

    public T west(String cards) {
        return holds(WEST, cards);
    }

    public T plays(int seat, String move) {
        Decision decision = decide(seat, move(move));
        assertThat(decision).as(move).isInstanceOf(Accepted.class);
        apply((Accepted) decision);
        return self();
    }

    /** Makes comma-separated moves, each for the seat on turn. */
    public T then(String moves) {
        Arrays.stream(moves.split(",")).forEach(move -> plays(match().turn(), move));
        return self();
    }

    /** Plays cards, each for the seat on turn. */
    public T trick(String cards) {
        return then(cards.replace(' ', ','));
    }

    /** Finishes the hand with the first legal move each time. */
    public T playedOut() {
        int finished = match().finished().size();
        while (match().finished().size() == finished) {
            then(notation.write(view(match().turn()).legal().get(0)));
        }
        return self();
    }

    public T endedByTheHost() {
        apply((Accepted) game.decide(match(), new Input.Close(), circumstances));
        return self();
    }

    public String ending() {
        return game.ending(match());
    }

    public T refuses(int seat, String move, String code) {
        assertThat(refusal(seat, move(move)).code()).isEqualTo(code);
        return self();
    }

    public Refused refusal(int seat, Move move) {
        Decision decision = decide(seat, move);
        assertThat(decision).isInstanceOf(Refused.class);
        return (Refused) decision;
    }

    public T waitsFor(int seat) {
        assertThat(question().seats()).containsExactly(seat);
        return self();
    }

    /** Asserts that a seat may make these moves and no others. */
    public T offers(int seat, String... moves) {
        assertThat(view(seat).legal())
                .containsExactlyInAnyOrderElementsOf(
                        Arrays.stream(moves).map(this::move).toList());
        return self();
    }

    /** Asserts what the bot chooses for a seat, and makes that move. */
    public T botChooses(int seat, String move) {
        waitsFor(seat);
        assertThat(notation.write(botMove())).isEqualTo(notation.write(move(move)));
        return plays(seat, move);
    }

    public Move botMove() {
        return bot.choose(knowledge(match().turn()), circumstances.random());
    }

    public CardSeatView view(int seat) {
        return game.seat(match(), seat, 0);
    }

    public Knowledge knowledge(int seat) {
        return Knowledge.of(game, options, match(), seat, 0);
    }

    public Question question() {
        return game.question(match()).orElseThrow();
    }

    public Optional<List<Standing>> result() {
        return game.result(match());
    }

    public List<RoundLog> log() {
        return game.log(match());
    }

    protected Match<D> match() {
        if (match == null) {
            match = undealt();
            apply(game.startWith(match, dealing(match.deal()), circumstances.random()));
        }
        return match;
    }

    protected List<CardSet> handsFrom(CardSet deck, int usualSize) {
        int size = hands.values().stream().mapToInt(CardSet::size).max().orElse(usualSize);
        CardSet given = hands.values().stream().reduce(CardSet.EMPTY, CardSet::with);
        assertThat(given.within(deck).size())
                .as("distinct cards of the deck")
                .isEqualTo(size * hands.size());
        Iterator<Card> rest =
                deck.without(given).shuffled(circumstances.random()).iterator();
        return Seats.each(seat -> hands.containsKey(seat)
                ? hands.get(seat)
                : CardSet.of(Stream.generate(rest::next).limit(size).toList()));
    }

    private T holds(int seat, String cards) {
        hands.put(seat, CardSet.of(cards(cards)));
        return self();
    }

    private Move move(String text) {
        return notation.read(text).orElseThrow();
    }

    private Decision decide(int seat, Move move) {
        return game.decide(match(), new Input.Act(seat, move), circumstances);
    }

    private void apply(Accepted accepted) {
        accepted.events().forEach(event -> match = game.apply(match, event));
    }
}
