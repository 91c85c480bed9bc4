package parlor.games.guesswhat;

import static java.util.Objects.requireNonNull;
import static java.util.Objects.requireNonNullElse;

import parlor.games.api.Context;
import parlor.games.api.Decision;
import parlor.games.api.Lists;
import parlor.games.api.packs.Pack;
import parlor.games.api.packs.QuestionPack;
import parlor.games.guesswhat.GuessWhatEvent.ChoiceMade;
import parlor.games.guesswhat.GuessWhatEvent.ChoicesScored;
import parlor.games.guesswhat.GuessWhatEvent.QuestionsDealt;
import parlor.games.guesswhat.GuessWhatEvent.RevealHeld;
import parlor.games.guesswhat.GuessWhatEvent.RiddleDrawn;
import parlor.games.guesswhat.GuessWhatEvent.RiddleSet;
import parlor.games.guesswhat.wire.GuessWhatGuess;
import parlor.games.guesswhat.wire.GuessWhatMove;
import parlor.games.guesswhat.wire.GuessWhatMove.Accept;
import parlor.games.guesswhat.wire.GuessWhatMove.Draw;
import parlor.games.guesswhat.wire.GuessWhatMove.Hold;
import parlor.games.guesswhat.wire.GuessWhatOutcome;

import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;

/** What question packs add: the deal, multiple choice, and the host's part in each reveal. */
final class PackRules {
    private static final int POINTS_FOR_LAST = 5;

    private PackRules() {}

    static QuestionsDealt deal(GuessWhatOptions options, Context context) {
        QuestionPack pack =
                context.packs().questions(requireNonNull(options.pack())).orElseThrow();
        return new QuestionsDealt(
                pack.name(),
                take(pack.in(options.categories()), requireNonNull(options.rounds()), context)
                        .stream()
                        .map(entry -> new QuestionsDealt.Dealt(
                                entry.key(),
                                entry.category(),
                                entry.question(),
                                entry.answer(),
                                entry.alsoAccepted(),
                                entry.isTyped()
                                        ? null
                                        : Lists.shuffled(
                                                Lists.append(entry.wrongChoices(), entry.answer()),
                                                context.random())))
                        .toList());
    }

    /** For a game master who cannot think of a question. */
    static Decision<GuessWhatEvent> draw(Draw draw, Context context) {
        String id = requireNonNullElse(draw.pack(), Pack.BUILT_IN).strip().toLowerCase(Locale.ROOT);
        List<QuestionPack.Entry> typed = context.packs().questions(id).stream()
                .flatMap(pack -> pack.entries().stream())
                .filter(QuestionPack.Entry::isTyped)
                .toList();
        if (typed.isEmpty()) {
            return Decision.refuse(
                    "bad_pack", "That pack is not here, or has only multiple-choice questions.");
        }
        QuestionPack.Entry entry = take(typed, 1, context).get(0);
        return Decision.accept(
                new RiddleSet(entry.question(), entry.answer(), entry.alsoAccepted()),
                new RiddleDrawn(entry.key()));
    }

    private static List<QuestionPack.Entry> take(
            List<QuestionPack.Entry> entries, int count, Context context) {
        return context.packs().draw(entries, QuestionPack.Entry::key, count, context.random());
    }

    static Decision<GuessWhatEvent> choose(
            List<String> choices, int seat, String text, GameFlow flow) {
        // Two choices may differ only in case, as "mm" and "Mm" do.
        Optional<String> choice = choices.contains(text)
                ? Optional.of(text)
                : choices.stream().filter(text.strip()::equalsIgnoreCase).findFirst();
        if (choice.isEmpty()) {
            return Decision.refuse("bad_guess", "That is not one of the choices.");
        }
        flow.attempt(new ChoiceMade(seat, choice.get()));
        return flow.decision();
    }

    /** Those who were right score in even steps, from the first down to the last. */
    static ChoicesScored score(Turn turn, GuessWhatOutcome ifNobodyIsRight) {
        List<Integer> right = turn.picks().stream()
                .filter(pick -> pick.text().equals(requireNonNull(turn.riddle()).answer()))
                .map(GuessWhatGuess::seat)
                .toList();
        float step =
                (float) (GuessWhatRules.POINTS - POINTS_FOR_LAST) / Math.max(1, right.size() - 1);
        Map<Integer, Integer> points = new TreeMap<>();
        right.forEach(seat ->
                points.put(seat, Math.round(GuessWhatRules.POINTS - step * right.indexOf(seat))));
        return new ChoicesScored(
                right.isEmpty() ? ifNobodyIsRight : GuessWhatOutcome.GUESSED, points);
    }

    static Decision<GuessWhatEvent> decideForHost(
            GuessWhatState state, GuessWhatMove move, Context context) {
        if (state.phase() == Phase.OVER) {
            return Decision.gameOver();
        }
        if (!state.phase().isReveal()) {
            return Decision.wrongMove("That has to wait until the answer is on show.");
        }
        var flow = new GameFlow(state, context.connected());
        if (move instanceof Accept accept) {
            return GuessWhatRules.accept(state, accept, flow);
        }
        if (move instanceof Hold) {
            return state.phase() == Phase.HELD
                    ? Decision.wrongMove("The game is already waiting for you.")
                    : Decision.accept(new RevealHeld());
        }
        flow.goOn();
        return flow.decision();
    }
}
