package parlor.games.tricks;

import org.jspecify.annotations.Nullable;

import parlor.games.api.ChecksOptions;
import parlor.games.api.Context;
import parlor.games.api.Decision;
import parlor.games.api.Decision.Accepted;
import parlor.games.api.Decision.Refused;
import parlor.games.api.GameEvent;
import parlor.games.api.GameSpec;
import parlor.games.api.Input;
import parlor.games.api.KeepsRoundLog;
import parlor.games.api.Options;
import parlor.games.api.PlaysHands;
import parlor.games.api.Question;
import parlor.games.api.Result;
import parlor.games.api.Sentence;
import parlor.games.api.bots.Advisor;
import parlor.games.api.bots.Bot;
import parlor.games.api.bots.HasExpert;
import parlor.games.api.bots.Knowledge;
import parlor.games.api.bots.SeenMove;
import parlor.games.api.bots.Turn;
import parlor.games.api.load.HasLoadStrategy;
import parlor.games.api.load.LoadStrategy;
import parlor.games.api.notation.HasNotation;
import parlor.games.tricks.CardEvent.CardPlayed;
import parlor.games.tricks.CardEvent.Dealing;
import parlor.games.tricks.CardEvent.EndedEarly;
import parlor.games.tricks.CardEvent.Scoring;
import parlor.games.tricks.CardEvent.TrickWon;
import parlor.games.tricks.notation.GameNotation;
import parlor.games.tricks.search.RulesOnlyExpert;
import parlor.games.tricks.wire.BarredCards;
import parlor.games.tricks.wire.Card;
import parlor.games.tricks.wire.CardSeatView;
import parlor.games.tricks.wire.Play;
import parlor.games.tricks.wire.PlayedCard;
import parlor.protocol.Move;
import parlor.protocol.http.Measure;

import java.time.Duration;
import java.util.AbstractList;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.random.RandomGenerator;

/**
 * The run of a trick-taking game, for partners or each alone: deal, bid, play out the tricks,
 * score, and deal again until a side has won. A game supplies the rules for each of those steps.
 *
 * <p>A move is judged into one event. Each event may have a sequel (the last card completes a
 * trick, the last trick scores the hand), and the decision ends when the table waits for a player
 * again.
 *
 * @param <D> the state of one hand
 */
public abstract class CardGame<D extends Deal<D>>
        implements HasExpert<Match<D>, Move, CardEvent>,
                KeepsRoundLog<Match<D>, Move, CardEvent>,
                PlaysHands<Match<D>, Move, CardEvent>,
                ChecksOptions,
                HasNotation,
                HasLoadStrategy {

    private static final String SITTING_OUT = "You sit this hand out: your partner plays alone.";

    private static final int HANDS_IN_A_USUAL_GAME = 10;

    /** What the specs of all these games say. Each adds its players, moves, events and options. */
    protected static GameSpec.Builder specOf(String id, String name) {
        return GameSpec.of(id, name)
                .rankedBy(Measure.RATING)
                .endsOnRequest()
                .playsDaily()
                // Strangers have no host to deal with someone who stops playing.
                .quickOptions(Map.of(CardOptions.TURN_SECONDS.name(), 60))
                .seatKind("cards")
                .withoutProgress();
    }

    /** Shuffles and deals the hand after this one. */
    protected abstract Dealing deal(D previous, RandomGenerator random);

    /** Every move of the kind now asked for, legal or not, in the order to offer them. */
    protected abstract List<? extends Move> candidates(D deal, int seat);

    /** Refuses a move by a seat that is asked, or accepts it as one event. */
    protected abstract Decision<CardEvent> judge(D deal, int seat, Move move);

    /** What this game's own rules make follow from the event that was just applied. */
    protected abstract Optional<CardEvent> sequel(D deal, CardEvent latest);

    /** Scores a hand whose last trick has been won. */
    protected abstract Scoring score(D deal);

    /** Whether the totals after this hand end the game, in favour of the side that is ahead. */
    protected abstract boolean endsGame(D scored);

    /** A scored hand with nothing hidden. */
    protected abstract Record reveal(D scored, int handNumber);

    /** About how long people take over one hand. */
    protected Duration handLength() {
        return Duration.ofMinutes(3);
    }

    @Override
    public int usualHands() {
        return 4;
    }

    /** A fair player that needs only the rules. A game may bring a stronger one. */
    @Override
    public Advisor expert() {
        return new RulesOnlyExpert<>(this);
    }

    @Override
    public Bot bot() {
        return expert().at(Advisor.LEAST_EFFORT);
    }

    @Override
    public abstract GameNotation<D> notation();

    @Override
    public final Decision<CardEvent> decide(Match<D> match, Input<Move> input, Context context) {
        RandomGenerator random = context.random();
        if (input instanceof Input.Start && !match.hasBegun()) {
            return unfold(match, deal(match.deal(), random), random);
        }
        if (input instanceof Input.Close && !match.isOver()) {
            return Decision.accept(new EndedEarly());
        }
        if (!(input instanceof Input.Act<Move> act)) {
            return Decision.accept();
        }
        if (!isTurnOf(match, act.seat())) {
            return match.isOver() ? Decision.gameOver() : Decision.notYourTurn();
        }
        Decision<CardEvent> decision = judge(match.deal(), act.seat(), act.move());
        return decision instanceof Accepted<CardEvent> accepted
                ? unfold(match, accepted.events().get(0), random)
                : decision;
    }

    /** Starts a match from chosen cards, where {@link Input.Start} would shuffle. */
    public final Accepted<CardEvent> startWith(
            Match<D> match, Dealing dealt, RandomGenerator random) {
        return unfold(match, dealt, random);
    }

    @Override
    public final Match<D> apply(Match<D> match, CardEvent event) {
        return match.apply(event);
    }

    @Override
    public final Optional<Question> question(Match<D> match) {
        return match.isOver() ? Optional.empty() : Optional.of(match.question());
    }

    @Override
    public final CardSeatView seat(Match<D> match, int seat) {
        if (match.isOver()) {
            // Seats change hands after a match, so cards left unplayed are sent to nobody.
            return new CardSeatView(List.of(), null, null, null);
        }
        D deal = match.deal();
        List<Card> hand = visibleHand(deal, seat);
        List<BarredCards> barred = List.of();
        if (isTurnOf(match, seat)) {
            barred = barredCards(deal, seat);
        } else if (deal.sitsOut(seat)) {
            barred = List.of(new BarredCards(hand, SITTING_OUT));
        }
        return new CardSeatView(
                hand,
                barred.isEmpty() ? null : barred,
                listed(deal.passedBy(seat)),
                listed(deal.receivedBy(seat)));
    }

    private static @Nullable List<Card> listed(CardSet cards) {
        return cards.isEmpty() ? null : List.copyOf(cards.toList());
    }

    /**
     * The judge picks the legal moves too, so what is offered and what is allowed cannot differ.
     */
    @Override
    public final List<Move> legalMoves(Match<D> match, int seat) {
        var legal = new ArrayList<Move>(candidates(match.deal(), seat));
        legal.removeIf(move -> judge(match.deal(), seat, move) instanceof Refused);
        return legal;
    }

    @Override
    public final List<SeenMove> seen(Match<D> match, int seat) {
        var seen = new ArrayList<SeenMove>();
        match.deal()
                .biddingSeenBy(seat)
                .forEach(bid -> seen.add(new SeenMove(bid.seat(), bid.move())));
        for (PlayedCard played : match.deal().play().cardsPlayed()) {
            seen.add(new SeenMove(played.seat(), new Play(played.card())));
        }
        return List.copyOf(seen);
    }

    @Override
    public final List<Turn> turns(Options options, List<? extends GameEvent> events, int seat) {
        var turns = new ArrayList<Turn>();
        Match<D> match = initial(options);
        int movesThisHand = 0;
        for (int i = 0; i < events.size(); i++) {
            var event = (CardEvent) events.get(i);
            Match<D> before = match;
            match = match.apply(event);
            if (event instanceof Dealing) {
                movesThisHand = 0;
            } else if (event instanceof EndedEarly) {
                turns.removeIf(turn -> turn.round() == before.handNumber());
            } else if (event instanceof CardEvent.Moving moving) {
                movesThisHand++;
                if (moving.seat() == seat) {
                    List<SeenMove> own = seen(match, seat).stream()
                            .filter(seen -> seen.seat() == seat)
                            .toList();
                    turns.add(new Turn(
                            i,
                            before.handNumber(),
                            movesThisHand,
                            Knowledge.of(this, options, before, seat),
                            own.get(own.size() - 1).move()));
                }
            }
        }
        return turns;
    }

    /** Every bot is given the log and few read it, so a hand is revealed only when asked for. */
    @Override
    public final List<Record> log(Match<D> match) {
        List<D> finished = match.finished();
        return new AbstractList<>() {
            @Override
            public Record get(int i) {
                return reveal(finished.get(i), i + 1);
            }

            @Override
            public int size() {
                return finished.size();
            }
        };
    }

    @Override
    public final Optional<Result> result(Match<D> match) {
        return match.isOver() ? Optional.of(match.result()) : Optional.empty();
    }

    @Override
    public final Duration length(Options options) {
        int fixed = CardOptions.hands(options);
        return handLength()
                .multipliedBy(
                        fixed > 0
                                ? fixed
                                : Math.round(HANDS_IN_A_USUAL_GAME
                                        * CardOptions.shareOfUsualTarget(spec(), options)));
    }

    @Override
    public final boolean lowestWins() {
        return initial(Options.of(spec(), Map.of())).deal().lowestWins();
    }

    @Override
    public final int handsPlayed(Match<D> match) {
        return match.handsPlayed();
    }

    @Override
    public final List<Integer> scores(Match<D> match) {
        D deal = match.deal();
        return Seats.each(deal.seats(), seat -> deal.scores().get(deal.sideOf(seat)));
    }

    @Override
    public final List<CardEvent> callLastHand(Match<D> match) {
        return match.isOver() || match.lastHandCalled()
                ? List.of()
                : List.of(new CardEvent.LastHandCalled());
    }

    @Override
    public LoadStrategy loadStrategy() {
        return new CardLoadStrategy();
    }

    @Override
    public final boolean allowsRating(Options options) {
        return CardOptions.isLongEnoughToRate(spec(), options);
    }

    @Override
    public final boolean allowsHints(Options options) {
        return options.isOn(CardOptions.HINTS);
    }

    /** Plays a card whether or not its seat holds it, to learn whose turn comes next. */
    public final Match<D> force(Match<D> match, Card card, RandomGenerator random) {
        return applyAll(
                match, unfold(match, new CardPlayed(match.turn(), card), random).events());
    }

    /** The cards that a seat holds and may look at, in the order shown. */
    protected final List<Card> visibleHand(D deal, int seat) {
        return deal.mayLookAtHand(seat)
                ? deal.ranking()
                        .fan(
                                deal.play().hand(seat),
                                deal.play().dealt().get(seat).with(deal.receivedBy(seat)))
                : List.of();
    }

    /** A play of each card in the {@link #visibleHand}, legal or not. */
    protected final List<Play> playsFromHand(D deal, int seat) {
        List<Card> hand = visibleHand(deal, seat);
        var plays = new Play[hand.size()];
        for (int i = 0; i < plays.length; i++) {
            plays[i] = new Play(hand.get(i));
        }
        return Arrays.asList(plays);
    }

    private boolean isTurnOf(Match<D> match, int seat) {
        return Objects.equals(match.seatToMove(), seat)
                || (!match.isOver() && match.deal().movingTogether().contains(seat));
    }

    private List<BarredCards> barredCards(D deal, int seat) {
        var cardsByReason = new LinkedHashMap<Sentence, List<Card>>();
        for (Move move : candidates(deal, seat)) {
            if (move instanceof Play play
                    && judge(deal, seat, move) instanceof Refused<CardEvent> refused) {
                cardsByReason
                        .computeIfAbsent(refused.reason(), reason -> new ArrayList<>())
                        .add(play.card());
            }
        }
        var barred = new ArrayList<BarredCards>();
        cardsByReason.forEach(
                (reason, cards) -> barred.add(new BarredCards(cards, reason.english())));
        return barred;
    }

    private Accepted<CardEvent> unfold(Match<D> before, CardEvent first, RandomGenerator random) {
        var events = new ArrayList<CardEvent>();
        D deal = before.deal();
        Optional<? extends CardEvent> next = Optional.of(first);
        while (next.isPresent()) {
            CardEvent event = next.get();
            events.add(event);
            deal = deal.apply(event);
            next = whatFollows(before, deal, event, random);
        }
        return new Accepted<>(List.copyOf(events));
    }

    private Optional<? extends CardEvent> whatFollows(
            Match<D> before, D deal, CardEvent latest, RandomGenerator random) {
        if (latest instanceof Scoring) {
            return before.closing(deal, endsGame(deal)).or(() -> Optional.of(deal(deal, random)));
        }
        if (latest instanceof TrickWon won && deal.play().hand(won.seat()).isEmpty()) {
            return Optional.of(score(deal));
        }
        return sequel(deal, latest).or(() -> TrickRules.completedTrick(deal));
    }
}
