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
import parlor.server.games.guesswhat.GuessWhatPlaytester;
import parlor.server.games.meme.MemePlaytester;
import parlor.server.games.spades.SpadesRules;
import parlor.server.games.speedmath.SpeedMathPlaytester;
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
    private static final int MOST_PLAYERS = 5;
    private static final int HOSTS_PATIENCE_IN_MOVES = 120;
    private static final Map<String, Playtester> PLAYTESTERS = Map.of(
            "spades",
            new CardPlaytester(options -> SpadesRules.of(options).deck()),
            "euchre",
            new CardPlaytester(options -> EuchreRules.of(options).deck()),
            "wavelength",
            new WavelengthPlaytester(),
            "guesswhat",
            new GuessWhatPlaytester(),
            "meme",
            new MemePlaytester(),
            "speedmath",
            new SpeedMathPlaytester());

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
        private final List<List<Object>> firstSeatsTurns = new ArrayList<>();
        private final boolean hostEndsIt;
        private S beforeRound;
        private S state;
        private long nowMillis;

        Playthrough(Game<S> game, Bot bot, int seed) {
            this.game = game;
            this.bot = bot;
            tester = requireNonNull(
                    PLAYTESTERS.get(game.info().id()), "Each game needs a playtester");
            // Most card games are played out, since bots' moves always bring them to an end.
            hostEndsIt = game.endsOnRequest() && (bot == null || seed % 4 == 0);
            random = new SplittableRandom(seed);
            options = Stream.generate(this::anyOptions)
                    .limit(1000)
                    .filter(candidate -> game.objection(candidate).isEmpty())
                    .findFirst()
                    .orElseThrow();
            int most = Math.min(MOST_PLAYERS, game.info().maxPlayers());
            seats = IntStream.range(0, random.nextInt(game.info().minPlayers(), most + 1))
                    .boxed()
                    .toList();
            state = game.initial(options);
            beforeRound = state;
        }

        void run() throws IOException {
            accept(new Input.Start(seats));
            var numbers = new HashSet<Integer>();
            List<Question> unfinished = List.of();
            for (int moves = 0; game.question(state).isPresent(); moves++) {
                Question question = game.question(state).orElseThrow();
                if (!unfinished.contains(question)) {
                    assertThat(numbers.add(question.number()))
                            .as("a new question number")
                            .isTrue();
                    nowMillis += question.reveal().toMillis();
                }
                assertThat(moves).as("moves under %s", options).isLessThan(MOST_MOVES);
                assertThat(game.result(state)).isEmpty();
                onlyOfferedMovesAreAccepted(any(seats));
                secretsDoNotShow();
                unfinished = answer(question, moves);
            }
            assertThat(game.ending(state)).isNotBlank();
            if (bot != null) {
                assertThat(game.turns(options, events, 0))
                        .as("what a review is shown")
                        .map(turn ->
                                List.of(turn.event(), turn.round(), turn.knowledge(), turn.move()))
                        .isEqualTo(firstSeatsTurns);
            }
            secretsDoNotShow();
            assertThat(game.result(state).orElseThrow()).map(Standing::seat).isEqualTo(seats);
            seats.forEach(this::onlyOfferedMovesAreAccepted);

            String json = new StoredMatch(options.values(), events).json();
            assertThat(StoredMatch.read(game, json).replay(game)).isEqualTo(state);
        }

        /** Gives the forms in which the question may still stand afterwards. */
        private List<Question> answer(Question question, int moves) {
            if (hostEndsIt && moves >= HOSTS_PATIENCE_IN_MOVES) {
                accept(new Input.Close());
                firstSeatsTurns.removeIf(
                        turn -> turn.get(1).equals(game.log(state).size() + 1));
                assertThat(game.result(state))
                        .as("the result once the host ends it")
                        .isPresent();
                return List.of();
            }
            boolean mayLapse = bot == null && question.limit() != null;
            if (question.seats().isEmpty() || (mayLapse && random.nextInt(10) == 0)) {
                assertThat(mayLapse).as("something ends the wait").isTrue();
                accept(new Input.TimeUp());
                return List.of();
            }
            int seat = any(question.seats().stream().sorted().toList());
            nowMillis += random.nextInt(200);
            onlyOfferedMovesAreAccepted(seat);
            move(seat);

            var others = new HashSet<>(question.seats());
            others.remove(seat);
            var forms = new ArrayList<Question>();
            if (!others.isEmpty()) {
                forms.add(new Question(
                        question.number(), others, question.reveal(), question.limit()));
            }
            if (tester.asksAgain()) {
                forms.add(question);
            }
            return forms;
        }

        private void move(int seat) {
            Knowledge knowledge = Knowledge.of(game, options, state, seat, 0);
            Move botsChoice = null;
            if (bot != null) {
                botsChoice = bot.choose(knowledge, random);
                assertThat(tester.offered(knowledge)).as("the bot's move").contains(botsChoice);
            }
            Move move = tester.plausible(knowledge, botsChoice, random);
            if (seat == 0) {
                firstSeatsTurns.add(
                        List.of(events.size(), game.log(state).size() + 1, knowledge, move));
            }
            accept(new Input.Act(seat, move));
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
            return game.decide(world, input, new Circumstances(nowMillis, random));
        }

        private Options anyOptions() {
            return Options.of(
                    game.info(),
                    game.info().options().stream()
                            .collect(Collectors.toMap(OptionInfo::name, this::anyValue)));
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
