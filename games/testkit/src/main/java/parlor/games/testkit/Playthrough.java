package parlor.games.testkit;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertNotNull;
import static org.junit.jupiter.api.Assertions.assertTrue;
import static org.junit.jupiter.api.Assertions.fail;

import org.jspecify.annotations.Nullable;

import parlor.games.api.Context;
import parlor.games.api.Decision;
import parlor.games.api.Game;
import parlor.games.api.GameEvent;
import parlor.games.api.HasAudience;
import parlor.games.api.HasHostRole;
import parlor.games.api.Input;
import parlor.games.api.KeepsRoundLog;
import parlor.games.api.ListsLegalMoves;
import parlor.games.api.NeverStale;
import parlor.games.api.Options;
import parlor.games.api.Question;
import parlor.games.api.Result;
import parlor.games.api.SeatsLatecomers;
import parlor.games.api.Standing;
import parlor.games.api.bots.Bot;
import parlor.games.api.bots.HasExpert;
import parlor.games.api.bots.HasGentleBot;
import parlor.games.api.bots.Knowledge;
import parlor.games.api.bots.Turn;
import parlor.protocol.Move;

import java.util.ArrayList;
import java.util.Collections;
import java.util.HashSet;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.SplittableRandom;
import java.util.random.RandomGenerator;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** One random match, checked at each move against what must hold for all games. */
final class Playthrough<S> {
    private static final int MOST_MOVES = 20_000;
    private static final int HOSTS_PATIENCE_IN_MOVES = 120;
    private static final int MOST_REMEMBERED_MOVES = 100;

    private final GameContract<S> contract;
    private final Game<S, Move, GameEvent> game;
    private final @Nullable Bot bot;
    private final WireCheck wire;
    private final PatchCheck patches = new PatchCheck();
    private final RandomGenerator random;
    private final Options options;
    private final List<Integer> seats;
    private final boolean hostEndsIt;
    private final boolean latecomerJoins;
    private final Set<Move> imaginable;
    private final List<GameEvent> events = new ArrayList<>();
    private final List<GameEvent> round = new ArrayList<>();
    private final List<Turn> firstSeatsTurns = new ArrayList<>();
    private S beforeRound;
    private S state;
    private long nowMillis;

    /** Whether two seats were ever sent different views. */
    boolean seatsDiffered;

    /** Whether the contract ever changed a secret. */
    boolean disguised;

    @SuppressWarnings("unchecked") // It is given only moves and events that it made or offered.
    Playthrough(GameContract<S> contract, int seed) {
        this.contract = contract;
        game = (Game<S, Move, GameEvent>) contract.game();
        bot = Bot.of(game).orElse(null);
        wire = new WireCheck(game.spec());
        random = new SplittableRandom(seed);
        options = RandomSetup.options(game, random);
        seats = new ArrayList<>(RandomSetup.seats(game, options, random));
        latecomerJoins = game instanceof SeatsLatecomers && seed % 2 == 1;
        // Most games with bots are played out, since their moves always bring them to an end.
        hostEndsIt = game.spec().endsOnRequest() && (bot == null || seed % 4 == 0);
        imaginable = new LinkedHashSet<>(contract.imaginable());
        state = game.initial(options);
        beforeRound = state;
    }

    void run() {
        accept(new Input.Start<>(List.copyOf(seats)));
        var numbers = new HashSet<Integer>();
        List<Question> unfinished = List.of();
        for (int moves = 0; game.question(state).isPresent(); moves++) {
            Question question = game.question(state).orElseThrow();
            if (!unfinished.contains(question)) {
                assertTrue(
                        numbers.add(question.number()),
                        () ->
                                "Each new question needs a number of its own, and this one's was used before: "
                                        + question);
                nowMillis += question.reveal().toMillis();
            }
            assertTrue(
                    moves < MOST_MOVES,
                    () -> "Random play did not end under " + options
                            + ". Override plausible(...) to help it");
            assertTrue(
                    game.result(state).isEmpty(), "A match that has a result may ask no question");
            assertTrue(
                    seats.containsAll(question.seats()),
                    () -> "Only the seats " + seats + " are filled, but " + question.seats()
                            + " are asked");
            onlyOfferedMovesAreAccepted(RandomSetup.any(seats, random));
            secretsDoNotShow();
            if (moves < 20 || moves % 20 == 0) {
                viewsSurviveJson();
                nobodyIsWaitedForInVain(question);
            }
            unfinished = latecomerJoins && moves == 3
                    ? seatALatecomer(question)
                    : answer(question, moves);
        }
        checkTheEnd();
    }

    /** Gives the forms in which the question may still stand afterwards. */
    private List<Question> seatALatecomer(Question question) {
        IntStream.range(0, game.spec().maxPlayers())
                .filter(seat -> !seats.contains(seat))
                .findFirst()
                .ifPresent(seat -> {
                    seats.add(seat);
                    Collections.sort(seats);
                    accept(new Input.SeatChange<>(seat, Input.Change.JOINED));
                });
        return game.question(state).filter(next -> next.number() == question.number()).stream()
                .toList();
    }

    private void checkTheEnd() {
        Result result = game.result(state)
                .orElseThrow(() ->
                        new AssertionError("A match that asks no question must have a result"));
        assertFalse(result.ending().english().isBlank(), "The ending may not be blank");
        assertEquals(
                seats,
                result.standings().stream().map(Standing::seat).toList(),
                "the seats in the result");
        ResultCheck.suits(game.spec().measure(), result);
        secretsDoNotShow();
        viewsSurviveJson();

        seats.forEach(this::onlyOfferedMovesAreAccepted);
        if (game instanceof HasExpert<S, ?, ?> reviewed) {
            assertEquals(
                    firstSeatsTurns,
                    reviewed.turns(options, events, seats.get(0)).stream()
                            .map(turn -> new Turn(
                                    turn.event(), turn.round(), 0, turn.knowledge(), turn.move()))
                            .toList(),
                    "what a review is shown");
        }
        String json = new StoredMatch(options.values(), events).json();
        assertEquals(
                state,
                StoredMatch.read(game, json).replay(game),
                "the state, replayed from its stored events (it must compare by value, so hold no arrays)");
    }

    /** Gives the forms in which the question may still stand afterwards. */
    private List<Question> answer(Question question, int moves) {
        if (hostEndsIt && moves >= HOSTS_PATIENCE_IN_MOVES) {
            accept(new Input.Close<>());
            firstSeatsTurns.removeIf(turn -> turn.round() == log(state).size() + 1);
            assertTrue(
                    game.result(state).isPresent(),
                    "A game that ends on request must end on Input.Close");
            return List.of();
        }
        if (question.seats().isEmpty()
                || (bot == null && question.limit() != null && random.nextInt(10) == 0)) {
            assertNotNull(question.limit(), "A question that asks no seat needs a limit");
            accept(new Input.TimeUp<>());
            return List.of();
        }
        int seat = RandomSetup.any(question.seats().stream().sorted().toList(), random);
        nowMillis += random.nextInt(200);
        onlyOfferedMovesAreAccepted(seat);
        move(seat);
        var others = new HashSet<>(question.seats());
        others.remove(seat);
        var forms = new ArrayList<Question>();
        if (!others.isEmpty()) {
            forms.add(new Question(question.number(), others, question.reveal(), question.limit()));
        }
        if (contract.asksAgain()) {
            forms.add(question);
        }
        return forms;
    }

    private void checkGentleBot(Knowledge knowledge, List<Move> offered) {
        if (game instanceof HasGentleBot<S, ?, ?> gentle) {
            Move choice = gentle.gentleBot().choose(knowledge, new SplittableRandom(1));
            assertTrue(
                    offered.contains(choice),
                    () -> "The gentle bot chose " + choice + ", which is not offered");
            assertEquals(
                    choice,
                    gentle.gentleBot().choose(knowledge, new SplittableRandom(2)),
                    "The gentle bot must not choose at random");
        }
    }

    private void move(int seat) {
        Knowledge knowledge = Knowledge.of(game, options, state, seat);
        List<Move> offered = contract.offered(knowledge);
        assertFalse(
                offered.isEmpty(),
                "A seat that is asked needs a move. Implement ListsLegalMoves, or override offered(...)");
        Move botsChoice = bot == null ? null : bot.choose(knowledge, random);
        assertTrue(
                botsChoice == null || offered.contains(botsChoice),
                () -> "The bot chose " + botsChoice + ", which is not offered");
        checkGentleBot(knowledge, offered);
        Move move = contract.plausible(knowledge, botsChoice, random);
        wire.checkMove(move);
        if (seat == seats.get(0)) {
            firstSeatsTurns.add(new Turn(events.size(), log(state).size() + 1, 0, knowledge, move));
        }
        if (imaginable.size() < MOST_REMEMBERED_MOVES
                && !(move instanceof NeverStale)
                && game instanceof ListsLegalMoves) {
            imaginable.add(move);
        }
        accept(new Input.Act<>(seat, move));
    }

    private void onlyOfferedMovesAreAccepted(int seat) {
        List<Move> offered = contract.offered(Knowledge.of(game, options, state, seat));
        Stream.concat(offered.stream(), imaginable.stream()).forEach(move -> {
            boolean accepted =
                    decide(state, new Input.Act<>(seat, move), 0) instanceof Decision.Accepted;
            assertEquals(
                    offered.contains(move),
                    accepted,
                    () -> "Seat %d's %s is %s, in %s"
                            .formatted(
                                    seat,
                                    move,
                                    accepted
                                            ? "accepted, though not offered"
                                            : "offered, but refused",
                                    state));
        });
    }

    /** Where no bot can stand in, the game itself has to go on without a player. */
    private void nobodyIsWaitedForInVain(Question question) {
        List.<Input<Move>>of(new Input.Pause<>(), new Input.Resume<>(), new Input.Close<>())
                .forEach(input -> eventsOf(state, input, 0));
        for (int seat : question.seats()) {
            for (Input.Change change : Input.Change.values()) {
                S after = game.applyAll(
                        state, eventsOf(state, new Input.SeatChange<>(seat, change), 0));
                boolean stillWaits = game.question(after)
                        .filter(next -> next.limit() == null && next.seats().contains(seat))
                        .isPresent();
                assertFalse(
                        bot == null && mustGoOnAfter(change) && stillWaits,
                        "A game without bots must not wait for ever for a seat after " + change);
            }
        }
        if (bot == null) {
            everyoneLeaves();
        }
        if (bot == null && game.spec().playsDaily()) {
            S after = game.applyAll(state, eventsOf(state, new Input.TimeUp<>(), 0));
            assertTrue(
                    game.question(after)
                            .filter(next -> next.number() == question.number())
                            .isEmpty(),
                    "A daily game without bots must move on from any question on Input.TimeUp");
        }
    }

    /** One or two players may as well wait for someone who will be back. */
    private boolean mustGoOnAfter(Input.Change change) {
        return change == Input.Change.LEFT
                || (seats.size() > 2
                        && (change == Input.Change.AWAY || change == Input.Change.SKIPPED));
    }

    private void everyoneLeaves() {
        S world = state;
        for (int seat : seats) {
            if (game.result(world).isEmpty()) {
                world = game.applyAll(
                        world, eventsOf(world, new Input.SeatChange<>(seat, Input.Change.LEFT), 0));
            }
        }
        Result result = game.result(world)
                .orElseThrow(() ->
                        new AssertionError("A game without bots must end when everyone has LEFT"));
        assertTrue(
                !result.played()
                        || result.standings().stream()
                                .map(Standing::seat)
                                .toList()
                                .equals(seats),
                () -> "Seats that have LEFT need a standing too, unlike in " + result);
    }

    private void viewsSurviveJson() {
        wire.checkPublic(game.table(state));
        log(state).forEach(wire::checkPublic);
        seats.forEach(seat -> wire.checkSeat(game.seat(state, seat)));
        spectatorsView(state).ifPresent(wire::checkPublic);
        hostsView(state, false).ifPresent(wire::checkPublic);
    }

    private void secretsDoNotShow() {

        seatsDiffered |=
                seats.stream().map(seat -> game.seat(state, seat)).distinct().count() > 1;
        seats.forEach(this::secretsDoNotShowTo);
        secretsDoNotShowTo(GameContract.SPECTATOR);
    }

    private void secretsDoNotShowTo(int viewer) {
        List<GameEvent> otherRound = contract.disguiseRound(round, viewer, options, random);
        S other = contract.disguise(
                otherRound.equals(round) ? state : game.applyAll(beforeRound, otherRound),
                viewer,
                random);
        if (!other.equals(state)) {
            disguised = true;
            Move attempt =
                    imaginable.isEmpty() ? null : RandomSetup.any(List.copyOf(imaginable), random);
            assertEquals(
                    sentTo(viewer, state, attempt),
                    sentTo(viewer, other, attempt),
                    () -> "A secret changes what "
                            + (viewer == GameContract.SPECTATOR ? "a spectator" : "seat " + viewer)
                            + " is sent");
        }
    }

    /** Everything that could reach a viewer, the refusal of a move included. */
    private List<Object> sentTo(int viewer, S world, @Nullable Move attempt) {
        if (viewer == GameContract.SPECTATOR) {
            return List.of(
                    game.table(world), log(world), game.question(world), spectatorsView(world));
        }
        return List.of(
                Knowledge.of(game, options, world, viewer),
                // Any player may be the host.
                hostsView(world, true),
                log(world),
                attempt != null
                                && decide(world, new Input.Act<>(viewer, attempt), 0)
                                        instanceof Decision.Refused<?> refused
                        ? refused
                        : "accepted");
    }

    private Optional<? extends Record> spectatorsView(S world) {
        return game instanceof HasAudience<S, ?, ?> watched
                ? watched.spectator(world, 0)
                : Optional.empty();
    }

    private Optional<? extends Record> hostsView(S world, boolean playing) {
        return game instanceof HasHostRole<S, ?, ?> hosted
                ? hosted.host(world, new HasHostRole.Host(playing, false))
                : Optional.empty();
    }

    private List<? extends Record> log(S world) {
        return game instanceof KeepsRoundLog<S, ?, ?> logged ? logged.log(world) : List.of();
    }

    private void accept(Input<Move> input) {
        long seed = random.nextLong();
        List<GameEvent> decided = eventsOf(state, input, seed);
        assertEquals(
                decided,
                eventsOf(state, input, seed),
                "the events of one input, decided twice (take chance and time only from the Context)");
        for (GameEvent event : decided) {
            if (contract.beginsRound(event)) {
                beforeRound = state;
                round.clear();
            }
            round.add(event);
            events.add(event);
            state = game.apply(state, event);
        }
        patches.follow(game.table(state), game.seat(state, seats.get(0)));
    }

    private List<GameEvent> eventsOf(S world, Input<Move> input, long seed) {
        Decision<GameEvent> decision = decide(world, input, seed);
        if (!(decision instanceof Decision.Accepted<GameEvent> accepted)) {
            return fail("The game must accept " + input + ", but gave " + decision);
        }
        accepted.events()
                .forEach(event -> assertTrue(
                        game.spec().eventKinds().contains(event.getClass()),
                        () -> "The spec's events(...) must name "
                                + event.getClass().getSimpleName()));
        return accepted.events();
    }

    private Decision<GameEvent> decide(S world, Input<Move> input, long seed) {
        return game.decide(
                world,
                input,
                new Context(nowMillis, new SplittableRandom(seed)).withPacks(SamplePacks.BUILT_IN));
    }
}
