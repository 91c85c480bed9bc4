package parlor.server.review;

import static org.assertj.core.api.Assertions.assertThat;

import static parlor.server.testing.GameJson.read;
import static parlor.server.testing.GameJson.typed;

import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

import parlor.games.api.Options;
import parlor.games.api.bots.Bot;
import parlor.games.api.bots.Knowledge;
import parlor.games.api.bots.Turn;
import parlor.protocol.GameData;
import parlor.protocol.Move;
import parlor.protocol.advice.Grade;
import parlor.protocol.advice.MoveValue;
import parlor.protocol.advice.Reason;
import parlor.protocol.advice.ReviewedMove;
import parlor.server.arena.Arena;
import parlor.server.arena.Contender;
import parlor.server.catalog.HostedGame;
import parlor.server.testing.GameJson.Bid;
import parlor.server.testing.GameJson.BlindNil;
import parlor.server.testing.GameJson.SpadesTable;
import parlor.server.testing.TestServer;

import java.math.BigDecimal;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.Set;

/** The real experts' reviews of erratic play never contradict themselves. */
class ConsistencyTest {
    /** For each game. */
    private static final int MOVES = Integer.getInteger("parlor.reviewed", 24);

    private static final Set<Move> NILS = Set.of(new Bid(0), new BlindNil(true));

    private static final Map<String, List<Map<String, Object>>> RULES = Map.of(
            "spades",
            List.of(
                    Map.of("target", 300, "floor", true),
                    Map.of("target", 200, "floor", true, "blindNil", "always", "bags", false)),
            "euchre",
            List.of(Map.of(), Map.of("target", 5, "defendAlone", true, "canadianLoner", true)),
            "hearts",
            List.of(
                    Map.of("target", 25, "players", 3, "jackOfDiamonds", true),
                    Map.of("target", 25)));

    @ParameterizedTest
    @ValueSource(strings = {"spades", "euchre", "hearts"})
    void oneNumberOrdersTheMovesAndEveryFlaggedMoveHasAReason(String id) {
        HostedGame game = TestServer.BUILT_IN.stream()
                .filter(hosted -> hosted.rules().spec().id().equals(id))
                .findFirst()
                .orElseThrow();
        List<Turn> turns = freeTurns(game);
        var task = new ReviewTask(game.expert(), turns, 1);
        while (!task.isDone()) {
            task.judgeNext();
        }

        List<ReviewedMove> moves = task.report().moves();
        for (int i = 0; i < MOVES; i++) {
            assertNumbersAgree(moves.get(i));
            assertReasonFits(moves.get(i), turns.get(i).knowledge());
        }
        assertThat(moves)
                .map(ReviewedMove::grade)
                .contains(Grade.BEST, Grade.GOOD)
                .containsAnyOf(Grade.SLIP, Grade.MISTAKE, Grade.BLUNDER);
    }

    private static void assertNumbersAgree(ReviewedMove move) {
        MoveValue best = move.choices().get(0);
        assertThat(move.choices())
                .isSortedAccordingTo(Comparator.comparing(MoveValue::points).reversed())
                .allSatisfy(choice -> assertThat(written(choice.cost()))
                        .isEqualByComparingTo(
                                written(best.points()).subtract(written(choice.points()))))
                .filteredOn(choice -> choice.move().equals(move.played()))
                .singleElement()
                .returns(move.cost(), MoveValue::cost)
                .returns(isFlagged(move), MoveValue::worse);
        assertThat(move.grade() == Grade.BEST)
                .as("%s", move)
                .isEqualTo(best.move().equals(move.played()));
    }

    private static void assertReasonFits(ReviewedMove move, Knowledge knowledge) {
        Reason reason = move.reason();
        assertThat(reason != null).as("%s", move).isEqualTo(isFlagged(move));
        if (reason == null) {
            return;
        }
        assertThat(reason.other()).isEqualTo(move.played());
        assertThat(reason.percent()).isNotEqualTo(reason.otherPercent());
        if (isOnNil(knowledge)
                || NILS.contains(move.played())
                || NILS.contains(move.choices().get(0).move())) {
            assertThat(reason.outcome()).doesNotContain("bid", "win this trick");
        }
    }

    private static boolean isOnNil(Knowledge knowledge) {
        return knowledge.options().values().containsKey("bags")
                && Integer.valueOf(0)
                        .equals(read(SpadesTable.class, new GameData("spades", knowledge.table()))
                                .seats()
                                .get(knowledge.seat())
                                .bid());
    }

    private static boolean isFlagged(ReviewedMove move) {
        return move.grade().compareTo(Grade.SLIP) >= 0;
    }

    private static BigDecimal written(double number) {
        return BigDecimal.valueOf(number);
    }

    /** Turns from whole games between players who often choose at random, and are fond of nil. */
    private static List<Turn> freeTurns(HostedGame game) {
        var turns = new ArrayList<Turn>();
        Bot erratic = (knowledge, random) -> {
            List<Move> legal = knowledge.legal();
            int reach = typed(legal.get(0)) instanceof Bid ? 3 : legal.size();
            Move move = random.nextInt(3) == 0
                    ? legal.get(random.nextInt(reach))
                    : game.bot().choose(knowledge, random);
            if (legal.size() > 1) {
                turns.add(new Turn(0, 1, turns.size() + 1, knowledge, move));
            }
            return move;
        };
        List<Map<String, Object>> rules = RULES.get(game.rules().spec().id());
        for (int seed = 0; seed < rules.size() || turns.size() < 4 * MOVES; seed++) {
            Options options = Options.of(game.rules().spec(), rules.get(seed % rules.size()));
            new Arena(game, options, new Contender(erratic), new Contender(erratic))
                    .playRound(seed);
        }
        Collections.shuffle(turns, new Random(1));
        return turns.subList(0, MOVES);
    }
}
