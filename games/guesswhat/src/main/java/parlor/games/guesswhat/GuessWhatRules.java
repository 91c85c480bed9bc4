package parlor.games.guesswhat;

import static parlor.games.api.packs.QuestionPack.MAX_ANSWER_LENGTH;
import static parlor.games.api.packs.QuestionPack.MAX_OTHER_ANSWERS;
import static parlor.games.api.packs.QuestionPack.MAX_QUESTION_LENGTH;

import static java.util.Objects.requireNonNullElse;

import org.jspecify.annotations.Nullable;

import parlor.games.api.Context;
import parlor.games.api.Decision;
import parlor.games.api.Decision.Refused;
import parlor.games.api.Input;
import parlor.games.api.Sentence;
import parlor.games.guesswhat.GuessWhatEvent.GuessAccepted;
import parlor.games.guesswhat.GuessWhatEvent.GuessCameClose;
import parlor.games.guesswhat.GuessWhatEvent.GuessMissed;
import parlor.games.guesswhat.GuessWhatEvent.RiddleSet;
import parlor.games.guesswhat.GuessWhatEvent.RoundBegan;
import parlor.games.guesswhat.GuessWhatEvent.RoundWon;
import parlor.games.guesswhat.wire.GuessWhatGuess;
import parlor.games.guesswhat.wire.GuessWhatMove;
import parlor.games.guesswhat.wire.GuessWhatMove.Accept;
import parlor.games.guesswhat.wire.GuessWhatMove.Ask;
import parlor.games.guesswhat.wire.GuessWhatMove.Begin;
import parlor.games.guesswhat.wire.GuessWhatMove.Draw;
import parlor.games.guesswhat.wire.GuessWhatMove.Finish;
import parlor.games.guesswhat.wire.GuessWhatMove.Guess;
import parlor.games.guesswhat.wire.GuessWhatMove.Hold;
import parlor.games.guesswhat.wire.GuessWhatMove.Next;
import parlor.games.words.Mentions;
import parlor.games.words.Verdict;
import parlor.games.words.Words;

import java.util.List;
import java.util.Optional;

/** Which inputs stand in a match of Guess What. {@link GameFlow} works out what follows. */
final class GuessWhatRules {
    static final int POINTS = 10;

    /** Every version is stored, so this bounds what a script can make a room hold. */
    private static final int MAX_EDITS = 50;

    private static final Refused<GuessWhatEvent> NO_MORE_ROUNDS =
            Decision.wrongMove("The last round is over.");

    private GuessWhatRules() {}

    static Decision<GuessWhatEvent> decide(
            GuessWhatState state, Input<GuessWhatMove> input, Context context) {
        if (state.phase() == Phase.OVER) {
            return input instanceof Input.Act ? Decision.gameOver() : Decision.accept();
        }
        var flow = new GameFlow(state, context.connected());
        if (input instanceof Input.Act<GuessWhatMove> act) {
            if (act.move() instanceof Guess guess) {
                return guess(state, act.seat(), guess.text(), flow);
            }
            return act.move() instanceof Accept accept
                    ? accept(state, act.seat(), accept, flow)
                    : lead(state, act.seat(), act.move(), flow, context);
        }
        if (input instanceof Input.Start<GuessWhatMove> start) {
            if (state.options().usesPack()) {
                flow.start(start.seats(), PackRules.deal(state.options(), context));
            } else {
                flow.start(start.seats());
            }
        } else if (input instanceof Input.TimeUp) {
            flow.timeUp();
        } else if (input instanceof Input.Close) {
            flow.endGame();
        } else if (input instanceof Input.SeatChange<GuessWhatMove> seatChange) {
            switch (seatChange.change()) {
                case JOINED, BACK -> flow.arrive(seatChange.seat());
                case AWAY -> flow.depart(seatChange.seat(), false);
                case LEFT -> flow.depart(seatChange.seat(), true);
                case SKIPPED -> flow.skip(seatChange.seat());
            }
        }
        return flow.decision();
    }

    /** Only the game master's chat is compared: a refusal would tell anyone else the answer. */
    static Optional<Sentence> chatObjection(Turn turn, int seat, String text) {
        return seat == turn.master() && Mentions.anyAppearsIn(turn.answers(), text)
                ? Optional.of(Sentence.of(
                        "spoiler", "That would give the answer away, so it was not sent."))
                : Optional.empty();
    }

    /**
     * A secret answer stays with the one person who set it, and nobody sheds points or guesses by
     * changing seats.
     */
    static Optional<Sentence> handOverObjection(
            GuessWhatState state, int seat, @Nullable Integer from) {
        Turn turn = state.turn();
        if (turn.isKnownTo(seat)) {
            return Optional.of(Sentence.of(
                    "bad_seat",
                    "That seat knows the answer. Hand it over once its turn to ask is over."));
        }
        if (turn.pickOf(seat).isPresent()) {
            return Optional.of(Sentence.of(
                    "bad_seat",
                    "That seat has chosen an answer. Hand it over once the round is over."));
        }
        if (from == null) {
            return Optional.empty();
        }
        if (state.roster().at(from).score() > 0) {
            return Optional.of(Sentence.of("bad_user", "They have scored in a seat of their own."));
        }
        return turn.isKnownTo(from)
                        || turn.pickOf(from).isPresent()
                        || !turn.misses().by(from).isEmpty()
                ? Optional.of(Sentence.of(
                        "bad_user", "They have played in this round. Try again once it is over."))
                : Optional.empty();
    }

    private static Decision<GuessWhatEvent> lead(
            GuessWhatState state, int seat, GuessWhatMove move, GameFlow flow, Context context) {
        if (state.options().usesPack() || move instanceof Hold || move instanceof Next) {
            return Decision.wrongMove(
                    state.options().usesPack()
                            ? "The pack asks the questions, so there is only guessing to do."
                            : "That is only for a game from a pack.");
        }

        if (seat != state.turn().master()) {
            return Decision.refuse("not_master", "Only the game master can do that.");
        }
        if (move instanceof Finish) {
            return finish(state, flow);
        }
        if (state.phase() == Phase.REVIEWING) {
            return NO_MORE_ROUNDS;
        }
        if (state.phase() == Phase.GUESSING) {
            return Decision.wrongMove("The round has already begun.");
        }
        if (move instanceof Begin) {
            return begin(state);
        }
        if (state.turn().edits() >= MAX_EDITS) {
            return Decision.refuse(
                    "too_many_edits",
                    "A question can be changed at most %d times. Start the round.",
                    MAX_EDITS);
        }
        return move instanceof Draw draw ? PackRules.draw(draw, context) : ask((Ask) move);
    }

    private static Decision<GuessWhatEvent> ask(Ask ask) {
        List<String> others = requireNonNullElse(ask.alsoAccepted(), List.<String>of()).stream()
                .filter(other -> !other.isBlank())
                .toList();
        if (others.size() > MAX_OTHER_ANSWERS) {
            return Decision.refuse(
                    "too_many_answers",
                    "A question can have at most %d other accepted answers.",
                    MAX_OTHER_ANSWERS);
        }
        Optional<Refused<GuessWhatEvent>> fault = Decision.<GuessWhatEvent>badText(
                        "A question", ask.question(), MAX_QUESTION_LENGTH)
                .or(() -> Decision.badText("An answer", ask.answer(), MAX_ANSWER_LENGTH))
                .or(() -> others.stream()
                        .flatMap(other -> Decision.<GuessWhatEvent>badText(
                                "Another accepted answer", other, MAX_ANSWER_LENGTH)
                                .stream())
                        .findFirst());
        return fault.isPresent()
                ? fault.get()
                : Decision.accept(new RiddleSet(ask.question(), ask.answer(), others));
    }

    private static Decision<GuessWhatEvent> begin(GuessWhatState state) {
        if (state.phase() == Phase.ASKING) {
            return Decision.wrongMove("Set a question and its answer first.");
        }
        if (state.roster().all().stream()
                .noneMatch(player ->
                        player.isHere() && player.seat() != state.turn().master())) {
            return Decision.refuse(
                    "nobody_to_guess",
                    "Nobody is here to guess. Wait for someone, or invite them.");
        }
        return Decision.accept(new RoundBegan());
    }

    private static Decision<GuessWhatEvent> finish(GuessWhatState state, GameFlow flow) {
        if (state.phase() != Phase.REVIEWING) {
            return Decision.wrongMove("The last round has yet to end.");
        }
        flow.endGame();
        return flow.decision();
    }

    private static Decision<GuessWhatEvent> accept(
            GuessWhatState state, int seat, Accept accept, GameFlow flow) {
        if (!state.judges(seat)) {
            return Decision.refuse(
                    "not_master", "Only whoever asked the question can accept a guess.");
        }
        return accept(state, accept, flow);
    }

    static Decision<GuessWhatEvent> accept(GuessWhatState state, Accept accept, GameFlow flow) {
        if (!state.acceptable()
                .guesses()
                .contains(new GuessWhatGuess(accept.seat(), accept.text()))) {
            return Decision.refuse(
                    "bad_guess",
                    "That guess was not made in this round, or an earlier one has the points.");
        }
        flow.accept(new GuessAccepted(accept.seat(), accept.text(), POINTS));
        return flow.decision();
    }

    private static Decision<GuessWhatEvent> guess(
            GuessWhatState state, int seat, String text, GameFlow flow) {
        Turn turn = state.turn();
        if (seat == turn.master()) {
            return Decision.refuse("master_cannot_guess", "The game master cannot guess.");
        }
        if (state.phase() == Phase.REVIEWING) {
            return NO_MORE_ROUNDS;
        }
        if (state.phase().isReveal()) {
            return Decision.wrongMove("This round is over.");
        }
        if (state.phase() != Phase.GUESSING) {
            return Decision.wrongMove("The round has not begun.");
        }
        if (state.attemptsLeft(seat) == 0) {
            return Decision.refuse("no_attempts", "You have no attempts left in this round.");
        }
        Optional<Refused<GuessWhatEvent>> fault =
                Decision.badText("A guess", text, MAX_ANSWER_LENGTH);
        if (fault.isPresent()) {
            return fault.get();
        }
        if (turn.choices() != null) {
            return PackRules.choose(turn.choices(), seat, text, flow);
        }
        Verdict verdict = Verdict.of(text, turn.answers());
        // A right guess can resemble a miss: "Müller" after "Muller", when the answer is "Mueller".
        if (verdict == Verdict.RIGHT) {
            flow.endRound(new RoundWon(seat, text, POINTS));
        } else if (turn.misses().by(seat).texts().stream()
                .anyMatch(miss -> Words.match(miss, text))) {
            return Decision.refuse(
                    "already_guessed", "You already tried that, so it cost no attempt.");
        } else if (verdict == Verdict.CLOSE) {
            flow.attempt(
                    new GuessCameClose(seat, text, turn.misses().freeCloseGuessesOf(seat) == 0));
        } else {
            flow.attempt(new GuessMissed(seat, text));
        }
        return flow.decision();
    }
}
