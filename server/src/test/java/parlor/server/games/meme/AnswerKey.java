package parlor.server.games.meme;

import parlor.protocol.meme.MemeTable;
import parlor.server.memes.PackCache;

import java.util.List;
import java.util.stream.IntStream;

/** The answer key, for tests that play through the protocol. */
public final class AnswerKey {
    private AnswerKey() {}

    /** The positions of the captions on the table that the built-in pack calls best. */
    public static List<Integer> best(MemeTable table) {
        Pack.Picture picture = new PackCache()
                .all().get(0).pictures().stream()
                        .filter(each -> table.picture().url().endsWith(each.hash()))
                        .findFirst()
                        .orElseThrow();
        return IntStream.range(0, table.captions().size())
                .filter(caption -> picture.best().contains(table.captions().get(caption)))
                .boxed()
                .toList();
    }

    public static int right(MemeTable table) {
        return best(table).get(0);
    }

    public static int wrong(MemeTable table) {
        List<Integer> best = best(table);
        return IntStream.range(0, table.captions().size())
                .filter(caption -> !best.contains(caption))
                .findFirst()
                .orElseThrow();
    }
}
