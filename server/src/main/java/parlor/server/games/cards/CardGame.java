package parlor.server.games.cards;

import parlor.protocol.Move;
import parlor.protocol.RoundLog;
import parlor.protocol.cards.BarredCards;
import parlor.protocol.cards.Card;
import parlor.protocol.cards.CardSeatView;
import parlor.protocol.cards.Play;
import parlor.protocol.cards.PlayedCard;
import parlor.protocol.http.Measure;
import parlor.server.games.Circumstances;
import parlor.server.games.Decision;
import parlor.server.games.Decision.Accepted;
import parlor.server.games.Decision.Refused;
import parlor.server.games.Game;
import parlor.server.games.GameEvent;
import parlor.server.games.Input;
import parlor.server.games.Knowledge;
import parlor.server.games.Options;
import parlor.server.games.Question;
import parlor.server.games.SeenMove;
import parlor.server.games.Standing;
import parlor.server.games.Turn;
import parlor.server.games.cards.CardEvent.Dealing;
import parlor.server.games.cards.CardEvent.EndedEarly;
import parlor.server.games.cards.CardEvent.GameWon;
import parlor.server.games.cards.CardEvent.Scoring;
import parlor.server.games.cards.CardEvent.TrickWon;

import java.util.ArrayList;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.random.RandomGenerator;
import java.util.stream.IntStream;

/**
 * The run of a four-handed partnership game: deal, bid, play out the tricks, score, and deal again
 * until a side has won. A game supplies the rules for each of those steps.
 *
 * <p>A move is judged into one event. Each event may have a sequel (a fourth card completes a
 * trick, the last trick scores the hand), and the decision ends when the table waits for a player
 * again.
 *
 * @param <D> the state of one hand
 */
public abstract class CardGame<D extends Deal<D>> implements Game<Match<D>> {
    private static final Refused NOT_YOUR_TURN =
            new Refused("not_your_turn", "It is not your turn.");
    private static final String SITTING_OUT = "You sit this hand out: your partner plays alone.";

    /** Shuffles and deals the hand after this one. */
    protected abstract Dealing deal(D previous, RandomGenerator random);

    /** Every move of the kind now asked for, legal or not, in the order to offer them. */
    protected abstract List<? extends Move> candidates(D deal, int seat);

    /** Refuses a move by the seat on turn, or accepts it as one event. */
    protected abstract Decision judge(D deal, int seat, Move move);

    /** What this game's own rules make follow from the event that was just applied. */
    protected abstract Optional<GameEvent> sequel(D deal, GameEvent latest);

    /** Scores a hand whose last trick has been won. */
    protected abstract Scoring score(D deal);

    /** Whether the totals after this hand end the game, in favour of the side that is ahead. */
    protected abstract boolean endsGame(D scored);

    /** A scored hand with nothing hidden. */
    protected abstract RoundLog reveal(D scored, int handNumber);

    @Override
    public final Decision decide(Match<D> match, Input input, Circumstances circumstances) {
        RandomGenerator random = circumstances.random();
        if (input instanceof Input.Start && !match.hasBegun()) {
            return unfold(match.deal(), deal(match.deal(), random), random);
        }
        if (input instanceof Input.Close && !match.isOver()) {
            return Decision.accept(new EndedEarly());
        }
        if (!(input instanceof Input.Act act)) {
            return Decision.accept();
        }
        if (!isTurnOf(match, act.seat())) {
            return match.isOver() ? Refused.GAME_OVER : NOT_YOUR_TURN;
        }
        Decision decision = judge(match.deal(), act.seat(), act.move());
        return decision instanceof Accepted accepted
                ? unfold(match.deal(), accepted.events().get(0), random)
                : decision;
    }

    /** Starts a match from chosen cards, where {@link Input.Start} would shuffle. */
    public final Accepted startWith(Match<D> match, Dealing dealt, RandomGenerator random) {
        return unfold(match.deal(), dealt, random);
    }

    @Override
    public final Match<D> apply(Match<D> match, GameEvent event) {
        return match.apply(event);
    }

    @Override
    public final Optional<Question> question(Match<D> match) {
        return match.isOver() ? Optional.empty() : Optional.of(match.question());
    }

    @Override
    public final CardSeatView seat(Match<D> match, int seat, int step) {
        D deal = match.deal();
        if (match.isOver()) {
            // Seats change hands after a match, so cards left unplayed are sent to nobody.
            return new CardSeatView(seat, step, List.of(), List.of(), null);
        }
        if (isTurnOf(match, seat)) {
            return seatOnTurn(deal, seat, step);
        }
        List<Card> hand = visibleHand(deal, seat);
        List<BarredCards> barred =
                deal.sitsOut(seat) ? List.of(new BarredCards(hand, SITTING_OUT)) : null;
        return new CardSeatView(seat, step, hand, List.of(), barred);
    }

    @Override
    public final List<SeenMove> seen(Match<D> match, int seat) {
        var seen = new ArrayList<>(match.deal().biddingSeenBy(seat));
        for (PlayedCard played : match.deal().play().cardsPlayed()) {
            seen.add(new SeenMove(played.seat(), new Play(played.card())));
        }
        return List.copyOf(seen);
    }

    @Override
    public final List<Turn> turns(Options options, List<GameEvent> events, int seat) {
        var turns = new ArrayList<Turn>();
        Match<D> match = initial(options);
        int movesThisHand = 0;
        for (int i = 0; i < events.size(); i++) {
            GameEvent event = events.get(i);
            Match<D> before = match;
            match = match.apply(event);
            if (event instanceof Dealing) {
                movesThisHand = 0;
            } else if (event instanceof EndedEarly) {
                turns.removeIf(turn -> turn.round() == before.handNumber());
            } else if (event instanceof CardEvent.Moving) {
                movesThisHand++;
                if (before.turn() == seat) {
                    List<SeenMove> seen = seen(match, seat);
                    turns.add(new Turn(
                            i,
                            before.handNumber(),
                            movesThisHand,
                            Knowledge.of(this, options, before, seat, 0),
                            seen.get(seen.size() - 1).move()));
                }
            }
        }
        return turns;
    }

    @Override
    public final List<RoundLog> log(Match<D> match) {
        return IntStream.range(0, match.finished().size())
                .mapToObj(i -> reveal(match.finished().get(i), i + 1))
                .toList();
    }

    @Override
    public final Optional<List<Standing>> result(Match<D> match) {
        if (!match.isOver()) {
            return Optional.empty();
        }
        Integer winner = match.winner();
        return Optional.of(Seats.each(seat -> {
            int team = Seats.teamOf(seat);
            int score = match.deal().scores().get(team);
            return new Standing(seat, score, Objects.equals(winner, team), winner != null);
        }));
    }

    @Override
    public final int side(Match<D> match, int seat) {
        return Seats.teamOf(seat);
    }

    @Override
    public final boolean allowsRating(Options options) {
        return CardOptions.isLongEnoughToRate(info(), options);
    }

    @Override
    public final String ending(Match<D> match) {
        List<Integer> scores = match.deal().scores();
        int hands = match.finished().size();
        if (hands == 0) {
            return "Ended early, in the first hand";
        }
        return "%s%d to %d after %d %s"
                .formatted(
                        match.winner() == null ? "Ended early, at " : "",
                        Collections.max(scores),
                        Collections.min(scores),
                        hands,
                        hands == 1 ? "hand" : "hands")
                .replace('-', '−');
    }

    @Override
    public final boolean allowsHints(Options options) {
        return options.isOn(CardOptions.HINTS);
    }

    @Override
    public final boolean endsOnRequest() {
        return true;
    }

    /** Strangers have no host to deal with someone who stops playing. */
    @Override
    public final Map<String, Object> quickOptions() {
        return Map.of(CardOptions.TURN_SECONDS.name(), 60);
    }

    @Override
    public final Measure measure() {
        return Measure.RATING;
    }

    /** The cards that a seat holds and may look at, in the order shown. */
    protected final List<Card> visibleHand(D deal, int seat) {
        return deal.mayLookAtHand(seat)
                ? deal.ranking().fan(deal.play().hand(seat), deal.play().dealt().get(seat))
                : List.of();
    }

    private boolean isTurnOf(Match<D> match, int seat) {
        return Objects.equals(match.seatToMove(), seat);
    }

    /**
     * The judge picks the legal moves too, so what is offered and what is allowed cannot differ.
     */
    private CardSeatView seatOnTurn(D deal, int seat, int step) {
        var legal = new ArrayList<Move>();
        var cardsByReason = new LinkedHashMap<String, List<Card>>();
        for (Move move : candidates(deal, seat)) {
            if (!(judge(deal, seat, move) instanceof Refused refused)) {
                legal.add(move);
            } else if (move instanceof Play play) {
                cardsByReason
                        .computeIfAbsent(refused.message(), reason -> new ArrayList<>())
                        .add(play.card());
            }
        }
        var barred = new ArrayList<BarredCards>();
        cardsByReason.forEach(
                (reason, cards) -> barred.add(new BarredCards(List.copyOf(cards), reason)));
        return new CardSeatView(
                seat,
                step,
                visibleHand(deal, seat),
                List.copyOf(legal),
                barred.isEmpty() ? null : List.copyOf(barred));
    }

    private Accepted unfold(D before, GameEvent first, RandomGenerator random) {
        var events = new ArrayList<GameEvent>();
        D deal = before;
        Optional<? extends GameEvent> next = Optional.of(first);
        while (next.isPresent()) {
            GameEvent event = next.get();
            events.add(event);
            deal = deal.apply(event);
            next = whatFollows(deal, event, random);
        }
        return new Accepted(List.copyOf(events));
    }

    private Optional<? extends GameEvent> whatFollows(
            D deal, GameEvent latest, RandomGenerator random) {
        if (latest instanceof Scoring) {
            int lead = deal.scores().get(0) - deal.scores().get(1);
            return Optional.of(
                    endsGame(deal) && lead != 0
                            ? new GameWon(lead > 0 ? 0 : 1)
                            : deal(deal, random));
        }
        if (latest instanceof TrickWon won && deal.play().hand(won.seat()).isEmpty()) {
            return Optional.of(score(deal));
        }
        return sequel(deal, latest).or(() -> TrickRules.completedTrick(deal));
    }
}
