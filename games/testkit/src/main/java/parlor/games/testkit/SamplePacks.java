package parlor.games.testkit;

import parlor.games.api.packs.Pack;
import parlor.games.api.packs.Packs;
import parlor.games.api.packs.PicturePack;
import parlor.games.api.packs.QuestionPack;

import java.util.List;
import java.util.stream.IntStream;

/**
 * Small packs that stand in for the built-in ones, in {@link GameContract} and in tests of your
 * own.
 */
public final class SamplePacks {
    public static final PicturePack PICTURES = new PicturePack(
            Pack.BUILT_IN,
            "Plain",
            IntStream.range(0, 12)
                    .mapToObj(i -> new PicturePack.Picture(
                            "hash" + i, null, List.of("a" + i, "b" + i, "c" + i)))
                    .toList());

    /**
     * Question N has the answer "Answer N". The even ones are "Typed", and the odd ones "Choices".
     */
    public static final QuestionPack QUESTIONS = new QuestionPack(
            Pack.BUILT_IN,
            "Plain",
            IntStream.range(0, 24)
                    .mapToObj(i -> new QuestionPack.Entry(
                            i % 2 == 0 ? "Typed" : "Choices",
                            "Question " + i,
                            "Answer " + i,
                            List.of(),
                            i % 2 == 0 ? List.of() : List.of("Red", "Green", "Blue")))
                    .toList());

    public static final Packs BUILT_IN = Packs.of(PICTURES, QUESTIONS);

    private SamplePacks() {}
}
