package parlor.games.meme;

import static org.assertj.core.api.Assertions.assertThat;

import static parlor.server.testing.GameJson.read;

import org.junit.jupiter.api.Test;

import parlor.games.api.Context;
import parlor.games.api.Decision;
import parlor.games.api.Input;
import parlor.games.api.Input.Change;
import parlor.games.api.Options;
import parlor.games.api.Question;
import parlor.games.api.Sentence;
import parlor.games.api.Standing;
import parlor.games.api.packs.Packs;
import parlor.games.api.packs.PicturePack;
import parlor.games.meme.wire.MemeChoice;
import parlor.games.meme.wire.MemeMove;
import parlor.games.meme.wire.MemeMove.ChooseCaption;
import parlor.games.meme.wire.MemeMove.NextMeme;
import parlor.games.meme.wire.MemePhase;
import parlor.games.meme.wire.MemePlayer;
import parlor.games.meme.wire.MemeTable;
import parlor.games.testkit.Decisions;
import parlor.protocol.GameData;
import parlor.server.testing.AnswerKey;
import parlor.server.testing.GameJson;
import parlor.server.testing.TestServer;

import java.util.List;
import java.util.Map;
import java.util.SplittableRandom;
import java.util.stream.IntStream;

/** The rules of the Meme Game, and what its deals must not give away. */
class MemeGameTest {
    /** Three pictures, of which the first two share a best caption. */
    private static final PicturePack PETS = new PicturePack(
            "pets",
            "Pets",
            List.of(
                    new PicturePack.Picture("cat", "A cat", List.of("c1", "c2", "c3", "shared")),
                    new PicturePack.Picture("dog", null, List.of("d1", "d2", "shared")),
                    new PicturePack.Picture("fish", null, List.of("f1", "f2", "f3"))));

    private final PicturePack builtIn =
            TestServer.BUILT_IN_PACKS.pictures().orElseThrow().pack();
    private Packs packs = Packs.of(builtIn, PETS);
    private final MemeGame game = new MemeGame();
    private final SplittableRandom random = new SplittableRandom(1);
    private MemeState state;

    @Test
    void aBestCaptionScoresFiveOnceEveryoneHasChosen() {
        start(3, Map.of());
        choose(0, best(0));
        choose(1, best(1));
        assertThat(scores()).containsExactly(0, 0, 0);
        assertThat(table().players()).map(MemePlayer::chosen).containsExactly(true, true, false);
        assertThat(refusal(0, new ChooseCaption(best(1)))).isEqualTo("already_answered");
        assertThat(refusal(2, new ChooseCaption(7))).isEqualTo("bad_caption");

        choose(2, AnswerKey.wrong(asSent(table())));
        assertThat(scores()).containsExactly(5, 5, 0);
        assertThat(table().result().best()).isEqualTo(AnswerKey.best(asSent(table())));
        assertThat(question().limit()).hasSeconds(8);
        assertThat(refusal(0, new NextMeme())).isEqualTo("wrong_move");
    }

    @Test
    void theClockScoresNothingForThoseWhoDidNotChooseAndTiesShareTheWin() {
        start(3, Map.of("rounds", 1));
        assertThat(question().limit()).hasSeconds(30);
        choose(0, best(0));
        choose(2, best(0));
        tell(new Input.TimeUp<>());
        assertThat(table().result().choices()).contains(new MemeChoice(1, null, 0));
        assertThat(game.result(state).orElseThrow().standings())
                .containsExactly(
                        new Standing(0, 5, true),
                        new Standing(1, 0, false),
                        new Standing(2, 5, true));
    }

    @Test
    void aloneTheNextPictureWaitsForATapAndIsAnnouncedARoundAhead() {
        start(1, Map.of("rounds", 2));
        String announced = table().nextPictureUrl();
        choose(0, best(0));
        assertThat(question().limit()).isNull();
        tell(new Input.Act<>(0, new NextMeme()));
        assertThat(table().picture().url()).isEqualTo(announced);
        assertThat(table().nextPictureUrl()).isNull();
    }

    @Test
    void noRoundWaitsForSomeoneAwayOrGoneButTheyMayComeBack() {
        start(3, Map.of());
        choose(0, best(0));
        attend(1, Change.AWAY);
        attend(2, Change.LEFT);
        assertThat(table().result().choices()).map(MemeChoice::seat).containsExactly(0, 1);

        tell(new Input.TimeUp<>());
        assertThat(question().seats()).containsExactly(0);
        attend(0, Change.AWAY);
        assertThat(table().phase()).as("with everyone away").isEqualTo(MemePhase.CHOOSING);
        attend(1, Change.BACK);
        attend(2, Change.JOINED);
        assertThat(question().seats()).containsExactlyInAnyOrder(1, 2);
    }

    @Test
    void aRevealFollowsTheGroupAsItGrowsAndShrinks() {
        start(1, Map.of());
        choose(0, best(0));
        int alone = question().number();
        attend(1, Change.JOINED);
        assertThat(question().number()).isNotEqualTo(alone);
        assertThat(question().limit()).hasSeconds(8);
        attend(0, Change.LEFT);
        assertThat(question().seats()).containsExactly(1);
        attend(1, Change.SKIPPED);
        assertThat(table().roundNumber()).isEqualTo(2);
        attend(1, Change.LEFT);
        assertThat(game.result(state).orElseThrow().standings())
                .containsExactly(new Standing(0, 5, true), new Standing(1, 0, false));
    }

    @Test
    void aRoundCutShortByTheHostIsNeitherScoredNorRevealed() {
        start(2, Map.of());
        choose(0, best(0));
        tell(new Input.Close<>());
        assertThat(table().result()).isNull();
        assertThat(game.log(state)).isEmpty();
        assertThat(game.result(state).orElseThrow().standings())
                .containsExactly(new Standing(0, 0, false), new Standing(1, 0, false));
    }

    @Test
    void aHostsPackIsUnrankedLimitsTheRoundsAndMayGoDuringAGame() {
        assertThat(game.objection(options(Map.of("pack", "Pets", "rounds", 4)), PETS)
                        .map(Sentence::english))
                .contains("The pack “Pets” has only 3 pictures, which is too few for 4 rounds.");
        start(1, Map.of("pack", "pets"));
        packs = Packs.of();
        while (game.question(state).isPresent()) {
            tell(new Input.TimeUp<>());
        }
        assertThat(game.log(state)).hasSize(3);
        assertThat(game.result(state).orElseThrow().standings())
                .containsExactly(new Standing(0, 0, false, false));
    }

    @Test
    void exactlyTwoOfSevenAreBestEvenWhenCaptionsAreSharedAndScarce() {
        for (int deal = 0; deal < 200; deal++) {
            List<Puzzle> rounds = new Dealer(PETS, random).deal(PETS.pictures());
            assertThat(rounds).map(Puzzle::picture).containsExactlyInAnyOrder("cat", "dog", "fish");
            for (PicturePack.Picture picture : PETS.pictures()) {
                Puzzle round = rounds.stream()
                        .filter(each -> each.picture().equals(picture.hash()))
                        .findFirst()
                        .orElseThrow();
                assertThat(round.captions()).hasSize(7).doesNotHaveDuplicates();
                assertThat(round.captions())
                        .filteredOn(picture.best()::contains)
                        .hasSize(2)
                        .isEqualTo(
                                round.best().stream().map(round.captions()::get).toList());
            }
        }
    }

    @Test
    void neitherItsPositionNorAnEarlierRoundMarksABestCaption() {
        var timesBest = new int[7];
        for (int deal = 0; deal < 350; deal++) {
            List<Puzzle> rounds = new Dealer(builtIn, random)
                    .deal(packs.draw(builtIn.pictures(), PicturePack.Picture::hash, 10, random));
            assertThat(rounds.stream()
                            .flatMap(round -> round.captions().stream())
                            .distinct())
                    .hasSize(70);
            rounds.forEach(round -> round.best().forEach(position -> timesBest[position]++));
        }
        assertThat(IntStream.of(timesBest)).allMatch(times -> Math.abs(times - 1000) < 120);
    }

    private Options options(Map<String, Object> given) {
        return Options.of(game.spec(), given);
    }

    private void start(int players, Map<String, Object> given) {
        state = game.initial(options(given));
        tell(new Input.Start<>(IntStream.range(0, players).boxed().toList()));
    }

    private void choose(int seat, int caption) {
        tell(new Input.Act<>(seat, new ChooseCaption(caption)));
    }

    private void attend(int seat, Change change) {
        tell(new Input.SeatChange<>(seat, change));
    }

    private void tell(Input<MemeMove> input) {
        state = game.applyAll(state, Decisions.eventsOf(decide(input)));
    }

    private String refusal(int seat, MemeMove move) {
        return ((Decision.Refused<?>) decide(new Input.Act<>(seat, move))).code();
    }

    private Decision<MemeEvent> decide(Input<MemeMove> input) {
        return game.decide(state, input, new Context(0, random).withPacks(packs));
    }

    private int best(int which) {
        return AnswerKey.best(asSent(table())).get(which);
    }

    private MemeTable table() {
        return game.table(state);
    }

    private Question question() {
        return game.question(state).orElseThrow();
    }

    private List<Integer> scores() {
        return table().players().stream().map(MemePlayer::score).toList();
    }

    private static GameJson.MemeTable asSent(MemeTable table) {
        return read(GameJson.MemeTable.class, new GameData("meme", table));
    }
}
