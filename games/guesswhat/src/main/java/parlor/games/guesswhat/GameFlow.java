package parlor.games.guesswhat;

import static java.util.Objects.requireNonNull;
import static java.util.Objects.requireNonNullElse;

import parlor.games.api.Decision;
import parlor.games.guesswhat.GuessWhatEvent.GameEnded;
import parlor.games.guesswhat.GuessWhatEvent.GuessAccepted;
import parlor.games.guesswhat.GuessWhatEvent.MasterChosen;
import parlor.games.guesswhat.GuessWhatEvent.PlayerJoined;
import parlor.games.guesswhat.GuessWhatEvent.PlayerReturned;
import parlor.games.guesswhat.GuessWhatEvent.PlayerWent;
import parlor.games.guesswhat.GuessWhatEvent.QuestionAsked;
import parlor.games.guesswhat.GuessWhatEvent.QuestionsDealt;
import parlor.games.guesswhat.GuessWhatEvent.ReviewBegan;
import parlor.games.guesswhat.GuessWhatEvent.RoundLost;
import parlor.games.guesswhat.wire.GuessWhatOutcome;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.IntPredicate;

/** All that follows from one input: each event is folded in before the next is decided. */
final class GameFlow {
    /** Where even a game with no limit ends: over eight hours, at a round a minute. */
    private static final int MOST_ROUNDS = 500;

    private final List<GuessWhatEvent> events = new ArrayList<>();
    private final IntPredicate connected;
    private GuessWhatState state;

    GameFlow(GuessWhatState state, IntPredicate connected) {
        this.state = state;
        this.connected = connected;
    }

    Decision<GuessWhatEvent> decision() {
        return Decision.accept(events);
    }

    /** The lowest seat asks first, which is the one that a room's creator is given. */
    void start(List<Integer> seats) {
        seats.forEach(this::join);
        record(new MasterChosen(state.roster().nextMaster(connected).orElse(seats.get(0))));
    }

    void start(List<Integer> seats, QuestionsDealt deal) {
        record(deal);
        seats.forEach(this::join);
        goOn();
    }

    /** From a pack's answer to its next question, or to the end. */
    void goOn() {
        if (state.finished().size() < requireNonNull(state.rounds())) {
            record(new QuestionAsked(state.nextQuestion().item()));
        } else {
            endGame();
        }
    }

    void arrive(int seat) {
        Optional<Contestant> known = state.roster().find(seat);
        if (known.isEmpty()) {
            join(seat);
        } else if (!known.get().isHere()) {
            record(new PlayerReturned(seat));
        }
        // A player is seated a moment before their connection is.
        replaceAbsentMaster(connected.or(other -> other == seat));
    }

    /** A round outlasts its game master, since its answer is already set. */
    void depart(int seat, boolean left) {
        Contestant player = state.roster().at(seat);
        if (player.isHere() || (left && !player.hasLeft())) {
            record(new PlayerWent(seat, left));
            if (state.roster().all().stream().allMatch(Contestant::hasLeft)
                    || (state.phase() == Phase.REVIEWING && !masterIsHere())) {
                endGame();
            } else {
                replaceAbsentMaster(connected);
                endRoundIfSpent();
            }
        }
    }

    void skip(int seat) {
        if (seat == state.turn().master() && state.turn().hasYetToBegin()) {
            passRole(connected);
        }
    }

    /** For a guess that does not end the round by itself. */
    void attempt(GuessWhatEvent guess) {
        record(guess);
        endRoundIfSpent();
    }

    void accept(GuessAccepted accepted) {
        if (state.phase() == Phase.GUESSING) {
            endRound(accepted);
            return;
        }
        record(accepted);
        if (state.phase() == Phase.REVIEWING && state.acceptable().isEmpty()) {
            endGame();
        }
    }

    void timeUp() {
        if (state.phase() == Phase.GUESSING) {
            endUnwonRound(GuessWhatOutcome.TIME_UP);
        } else if (state.phase().isReveal()) {
            goOn();
        } else if (state.phase() == Phase.REVIEWING) {
            endGame();
        }
    }

    /** With nobody else to take the role, the same game master asks again. */
    void endRound(GuessWhatEvent ending) {
        record(ending);
        if (state.phase().isReveal()) {
            return;
        }
        if (state.finished().size() < requireNonNullElse(state.options().rounds(), MOST_ROUNDS)) {
            record(new MasterChosen(successor(connected).orElse(state.turn().master())));
        } else if (masterIsHere() && !state.acceptable().isEmpty()) {
            // A result is final once stored, so the last overrule has to come before it.
            record(new ReviewBegan());
        } else {
            endGame();
        }
    }

    void endGame() {
        if (state.phase() == Phase.GUESSING) {
            record(new RoundLost(GuessWhatOutcome.STOPPED));
        }
        record(new GameEnded(state.roster().leaders()));
    }

    private void endUnwonRound(GuessWhatOutcome outcome) {
        endRound(
                state.turn().choices() == null
                        ? new RoundLost(outcome)
                        : PackRules.score(state.turn(), outcome));
    }

    private void join(int seat) {
        record(new PlayerJoined(
                seat, state.options().teams() ? state.roster().teamInNeed() : null));
    }

    private void endRoundIfSpent() {
        if (state.phase() == Phase.GUESSING
                && state.roster().all().stream()
                        .filter(Contestant::isHere)
                        .noneMatch(state::isAsked)) {
            endUnwonRound(GuessWhatOutcome.OUT_OF_ATTEMPTS);
        }
    }

    private void replaceAbsentMaster(IntPredicate reachable) {
        if (state.turn().hasYetToBegin() && !masterIsHere()) {
            passRole(reachable);
        }
    }

    private boolean masterIsHere() {
        return state.roster().at(state.turn().master()).isHere();
    }

    private void passRole(IntPredicate reachable) {
        successor(reachable).ifPresent(seat -> record(new MasterChosen(seat)));
    }

    private Optional<Integer> successor(IntPredicate reachable) {
        return state.roster()
                .nextMaster(reachable.and(seat -> seat != state.turn().master()));
    }

    private void record(GuessWhatEvent event) {
        events.add(event);
        state = state.after(event);
    }
}
