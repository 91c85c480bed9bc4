package parlor.games.meme;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.api.Test;

import parlor.games.api.GameEvent;
import parlor.games.api.Options;
import parlor.games.api.Standing;
import parlor.games.api.bots.Knowledge;
import parlor.games.meme.MemeEvent.CaptionChosen;
import parlor.games.meme.MemeEvent.Dealt;
import parlor.games.meme.MemeEvent.RoundBegan;
import parlor.games.meme.MemeEvent.RoundScored;
import parlor.games.meme.wire.MemeChoice;
import parlor.games.meme.wire.MemeMove.ChooseCaption;
import parlor.games.meme.wire.MemeMove.NextMeme;
import parlor.games.meme.wire.MemePhase;
import parlor.games.meme.wire.MemeTable;
import parlor.games.testkit.GameContract;
import parlor.games.testkit.StoredMatch;
import parlor.protocol.Move;

import java.util.ArrayList;
import java.util.List;
import java.util.random.RandomGenerator;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** Random choices, and rewritten secrets, for the Meme Game. */
class MemeContractTest extends GameContract<MemeState> {
    private static final int CAPTIONS = 7;

    private static final List<Move> CHOICES =
            IntStream.range(0, CAPTIONS).<Move>mapToObj(ChooseCaption::new).toList();
    private static final List<Move> OTHERS =
            List.of(new NextMeme(), new ChooseCaption(-1), new ChooseCaption(CAPTIONS));

    @Override
    protected MemeGame game() {
        return new MemeGame();
    }

    @Override
    protected List<String> storedMatches() {
        return List.of("/matches/meme.json");
    }

    @Test
    void aStoredMemeMatchReplaysWithoutItsPack() {
        var game = new MemeGame();
        MemeState state = StoredMatch.load(game, "/matches/meme.json").replay(game);
        assertThat(game.table(state).result().choices())
                .containsExactly(new MemeChoice(0, 4, 5), new MemeChoice(1, null, 0));
        assertThat(game.result(state).orElseThrow().ending().english())
                .isEqualTo("1 of 2 pictures from “Pets”");
        assertThat(game.result(state).orElseThrow().standings())
                .containsExactly(new Standing(0, 5, true, false), new Standing(1, 0, false, false));
    }

    @Override
    protected List<Move> offered(Knowledge knowledge) {
        if (!knowledge.asked()) {
            return List.of();
        }
        return ((MemeTable) knowledge.table()).phase() == MemePhase.CHOOSING
                ? CHOICES
                : List.of(new NextMeme());
    }

    @Override
    protected List<Move> imaginable() {
        return Stream.concat(CHOICES.stream(), OTHERS.stream()).toList();
    }

    /** The deal holds every round's secrets, so the whole match counts as one round. */
    @Override
    protected boolean beginsRound(GameEvent event) {
        return event instanceof Dealt;
    }

    @Override
    protected List<GameEvent> disguiseRound(
            List<GameEvent> match, int viewer, Options options, RandomGenerator random) {
        int begun = (int) match.stream().filter(RoundBegan.class::isInstance).count();
        int scored = (int) match.stream().filter(RoundScored.class::isInstance).count();
        var disguised = new ArrayList<GameEvent>();
        int round = 0;
        for (GameEvent event : match) {
            if (event instanceof RoundBegan began) {
                round = began.number();
            }
            if (event instanceof Dealt dealt) {
                disguised.add(redealt(dealt, begun, scored, random));
            } else if (event instanceof CaptionChosen chosen
                    && chosen.seat() != viewer
                    && round > scored) {
                disguised.add(new CaptionChosen(chosen.seat(), random.nextInt(CAPTIONS)));
            } else {
                disguised.add(event);
            }
        }
        return disguised;
    }

    /** Other best captions for rounds not yet scored, and other captions for those not begun. */
    private static Dealt redealt(Dealt dealt, int begun, int scored, RandomGenerator random) {
        var rounds = new ArrayList<>(dealt.rounds());
        for (int i = scored; i < rounds.size(); i++) {
            Puzzle real = rounds.get(i);
            rounds.set(
                    i,
                    new Puzzle(
                            i <= begun ? real.picture() : "another",
                            i < begun ? real.alt() : "Something else",
                            i < begun ? real.captions() : List.of(),
                            random.ints(0, CAPTIONS)
                                    .distinct()
                                    .limit(2)
                                    .sorted()
                                    .boxed()
                                    .toList()));
        }
        return new Dealt(dealt.pack(), dealt.ranked(), rounds);
    }
}
