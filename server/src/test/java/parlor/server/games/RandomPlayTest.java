package parlor.server.games;

import static org.assertj.core.api.Assertions.assertThat;

import static java.util.Objects.requireNonNull;

import org.junit.jupiter.api.DynamicTest;
import org.junit.jupiter.api.TestFactory;

import parlor.protocol.Move;
import parlor.protocol.http.OptionInfo;
import parlor.server.Registry;
import parlor.server.bots.Bot;
import parlor.server.games.Decision.Accepted;
import parlor.server.games.Decision.Refused;
import parlor.server.games.cards.CardPlaytester;
import parlor.server.games.euchre.EuchreRules;
import parlor.server.games.spades.SpadesRules;
import parlor.server.games.wavelength.WavelengthPlaytester;

import java.io.IOException;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.SplittableRandom;
import java.util.random.RandomGenerator;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/**
 * Plays every hosted game to its end under random options, checking at each move what must hold for
 * all games. A failure names its game and seed, and repeats.
 */
class RandomPlayTest {
    private static final int SEEDS = 16;
    private static final int MOST_MOVES = 20_000;
    private static final Map<String, Playtester> PLAYTESTERS = Map.of(
            "spades",
            new CardPlaytester(options -> SpadesRules.of(options).deck()),
            "euchre",
            new CardPlaytester(options -> EuchreRules.of(options).deck()),
            "wavelength",
            new WavelengthPlaytester());

    @TestFactory
    Stream<DynamicTest> everyGame() {
        return Registry.games().stream()
                .flatMap(game -> IntStream.range(0, SEEDS)
                        .mapToObj(seed -> DynamicTest.dynamicTest(
                                game.rules().info().id() + ", seed " + seed,
                                () -> new Playthrough<>(game.rules(), game.bot(), seed).run())));
    }

    /** One match, from its start to its replay. */
    private static final class Playthrough<S> {
        private final Game<S> game;
        private final Bot bot;
        private final Playtester tester;
        private final RandomGenerator random;
        private final Options options;
        private final List<Integer> seats;
        private final List<GameEvent> events = new ArrayList<>();
        private final List<GameEvent> round = new ArrayList<>();
        private S beforeRound;
        private S state;

        Playthrough(Game<S> game, Bot bot, int seed) {
            this.game = game;
            this.bot = bot;
            tester = requireNonNull(
                    PLAYTESTERS.get(game.info().id()), "Each game needs a playtester");
            random = new SplittableRandom(seed);
            options = Options.of(
                    game.info(),
                    game.info().options().stream()
                            .collect(Collectors.toMap(OptionInfo::name, this::anyValue)));
            seats = IntStream.range(0, game.info().minPlayers()).boxed().toList();
            state = game.initial(options);
            beforeRound = state;
        }

        void run() throws IOException {
            accept(new Input.Start(seats));
            var numbers = new HashSet<Integer>();
            Question unfinished = null;
            while (game.question(state).isPresent()) {
                Question question = game.question(state).orElseThrow();
                if (!question.equals(unfinished)) {
                    assertThat(numbers.add(question.number()))
                            .as("a new question number")
                            .isTrue();
                }
                assertThat(numbers.size()).as("moves under %s", options).isLessThan(MOST_MOVES);
                assertThat(game.result(state)).isEmpty();

                int seat = any(question.seats().stream().sorted().toList());
                onlyOfferedMovesAreAccepted(seat);
                onlyOfferedMovesAreAccepted(any(seats));
                secretsDoNotShow();
                if (bot == null && question.limit() != null && random.nextInt(10) == 0) {
                    accept(new Input.TimeUp());
                    unfinished = null;
                } else {
                    move(seat);
                    unfinished = leftOf(question, seat);
                }
            }
            secretsDoNotShow();
            assertThat(game.result(state).orElseThrow()).map(Standing::seat).isEqualTo(seats);
            seats.forEach(this::onlyOfferedMovesAreAccepted);

            String json = new StoredMatch(options.values(), events).json();
            assertThat(StoredMatch.read(game, json).replay(game)).isEqualTo(state);
        }

        /**
         * The question as it stands for the others once this seat has answered, if any are asked.
         */
        private static Question leftOf(Question question, int answered) {
            var others = new HashSet<>(question.seats());
            others.remove(answered);
            return others.isEmpty()
                    ? null
                    : new Question(question.number(), others, question.reveal(), question.limit());
        }

        private void move(int seat) {
            Knowledge knowledge = Knowledge.of(game, options, state, seat, 0);
            Move botsChoice = null;
            if (bot != null) {
                botsChoice = bot.choose(knowledge, random);
                assertThat(tester.offered(knowledge)).as("the bot's move").contains(botsChoice);
            }
            accept(new Input.Act(seat, tester.plausible(knowledge, botsChoice, random)));
        }

        private void onlyOfferedMovesAreAccepted(int seat) {
            assertThat(tester.imaginable().stream()
                            .filter(move ->
                                    decide(state, new Input.Act(seat, move)) instanceof Accepted)
                            .toList())
                    .containsExactlyInAnyOrderElementsOf(
                            tester.offered(Knowledge.of(game, options, state, seat, 0)));
        }

        private void secretsDoNotShow() {
            seats.forEach(this::secretsDoNotShowTo);
            secretsDoNotShowTo(Playtester.SPECTATOR);
        }

        private void secretsDoNotShowTo(int viewer) {
            S disguised = StoredMatch.fold(
                    game, beforeRound, tester.disguise(round, viewer, options, random));
            Move attempt = any(tester.imaginable());
            assertThat(shown(disguised, viewer, attempt))
                    .as("what viewer %d learns", viewer)
                    .isEqualTo(shown(state, viewer, attempt));
        }

        /** Everything that could reach a viewer, the refusal of a move included. */
        private List<Object> shown(S world, int viewer, Move attempt) {
            if (viewer == Playtester.SPECTATOR) {
                return List.of(game.table(world), game.log(world), game.question(world));
            }
            Decision decision = decide(world, new Input.Act(viewer, attempt));
            return List.of(
                    Knowledge.of(game, options, world, viewer, 0),
                    game.log(world),
                    decision instanceof Refused ? decision : "accepted");
        }

        private void accept(Input input) {
            for (GameEvent event : ((Accepted) decide(state, input)).events()) {
                if (tester.beginsRound(event)) {
                    beforeRound = state;
                    round.clear();
                }
                round.add(event);
                events.add(event);
                state = game.apply(state, event);
            }
        }

        private Decision decide(S world, Input input) {
            return game.decide(world, input, new Circumstances(0, random));
        }

        /** Numbers come from the low third of their range, which keeps matches short. */
        private Object anyValue(OptionInfo option) {
            return switch (option.kind()) {
                case TOGGLE -> random.nextBoolean();
                case CHOICE -> any(option.choices()).value();
                case NUMBER -> option.min() + random.nextInt((option.max() - option.min()) / 3 + 1);
            };
        }

        private <T> T any(List<T> choices) {
            return choices.get(random.nextInt(choices.size()));
        }
    }
}
