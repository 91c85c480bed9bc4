package parlor.games.tricks.notation;

import static parlor.games.api.notation.NotationException.excerpt;

import parlor.games.api.BadOptionException;
import parlor.games.api.Context;
import parlor.games.api.Decision;
import parlor.games.api.Decision.Accepted;
import parlor.games.api.Decision.Refused;
import parlor.games.api.Input;
import parlor.games.api.Options;
import parlor.games.api.bots.Knowledge;
import parlor.games.api.notation.Notation;
import parlor.games.api.notation.NotationException;
import parlor.games.tricks.CardEvent;
import parlor.games.tricks.CardGame;
import parlor.games.tricks.Deal;
import parlor.games.tricks.Match;
import parlor.games.tricks.Seats;
import parlor.protocol.Move;

import java.util.ArrayList;
import java.util.List;
import java.util.SplittableRandom;

/**
 * A written hand, played on its game's engine as far as its moves go.
 *
 * @param <D> the game's state for one hand
 */
final class Replay<D extends Deal<D>> implements Notation.Position {
    private final GameNotation<D> notation;
    private final CardGame<D> game;
    private final Options options;
    private final List<Integer> scoresBefore;
    private final List<List<String>> legal = new ArrayList<>();

    /** Chance only deals the hand after this one, which is never looked at. */
    private final Context context = new Context(0, new SplittableRandom(0));

    private Match<D> match;

    Replay(CardGame<D> game, GameNotation<D> notation, WrittenHand hand) throws NotationException {
        this.notation = notation;
        this.game = game;
        try {
            options = Options.of(game.spec(), hand.options());
        } catch (BadOptionException bad) {
            throw new NotationException(bad.getMessage());
        }
        scoresBefore = hand.scores();
        match = notation.before(hand, options);
        apply(game.startWith(match, notation.dealing(hand, match.deal()), context.random()));
        for (String move : hand.moves()) {
            play(move);
        }
    }

    private boolean isFinished() {
        return !match.finished().isEmpty();
    }

    @Override
    public Knowledge knowledge() throws NotationException {
        if (isFinished()) {
            throw new NotationException("The hand is over, so nobody is to move.");
        }
        return Knowledge.of(game, options, match, match.turn());
    }

    @Override
    public Verdict verdict() throws NotationException {
        if (!isFinished()) {
            throw new NotationException("The hand is unfinished: move %d is missing. %s"
                    .formatted(legal.size() + 1, choices()));
        }
        D scored = match.finished().get(0);
        return new Verdict(
                List.copyOf(legal),
                Seats.each(scored.play()::tricksWonBy),
                Seats.eachTeam(team -> scored.scores().get(team) - scoresBefore.get(team)));
    }

    private void play(String text) throws NotationException {
        if (isFinished()) {
            throw mistake(text, "The hand is already over.");
        }
        Move move = notation.read(text)
                .orElseThrow(() -> mistake(
                        text, "That is not a move in " + game.spec().name() + ". " + choices()));
        Decision<CardEvent> decision =
                game.decide(match, new Input.Act<>(match.turn(), move), context);
        if (decision instanceof Refused<CardEvent> refused) {
            throw mistake(text, refused.message() + " " + choices());
        }
        legal.add(legalNow());
        apply((Accepted<CardEvent>) decision);
    }

    private void apply(Accepted<CardEvent> accepted) {
        match = game.applyAll(match, accepted.events());
    }

    private List<String> legalNow() {
        return game.legalMoves(match, match.turn()).stream()
                .map(notation::write)
                .sorted()
                .toList();
    }

    private String choices() {
        return "Legal for seat " + match.turn() + ": " + String.join(", ", legalNow()) + ".";
    }

    private NotationException mistake(String move, String reason) {
        return new NotationException(
                "At move %d (%s): %s".formatted(legal.size() + 1, excerpt(move), reason));
    }
}
