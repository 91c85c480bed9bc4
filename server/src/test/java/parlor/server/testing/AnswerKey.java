package parlor.server.testing;

import parlor.games.api.packs.PicturePack;

import java.util.List;
import java.util.stream.IntStream;

/** The built-in pack's answers, for tests that play the Meme Game through the protocol. */
public final class AnswerKey {
    private AnswerKey() {}

    /** The positions of the captions on the table that the pack calls best. */
    public static List<Integer> best(GameJson.MemeTable table) {
        PicturePack.Picture picture =
                TestServer.BUILT_IN_PACKS.pictures().orElseThrow().pack().pictures().stream()
                        .filter(each -> table.picture().url().endsWith(each.hash()))
                        .findFirst()
                        .orElseThrow();
        return IntStream.range(0, table.captions().size())
                .filter(caption -> picture.best().contains(table.captions().get(caption)))
                .boxed()
                .toList();
    }

    public static int right(GameJson.MemeTable table) {
        return best(table).get(0);
    }

    public static int wrong(GameJson.MemeTable table) {
        List<Integer> best = best(table);
        return IntStream.range(0, table.captions().size())
                .filter(caption -> !best.contains(caption))
                .findFirst()
                .orElseThrow();
    }
}
