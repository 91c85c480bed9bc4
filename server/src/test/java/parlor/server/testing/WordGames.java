package parlor.server.testing;

import parlor.server.testing.GameJson.CloseEnough;
import parlor.server.testing.GameJson.GiveUp;
import parlor.server.testing.GameJson.Word;

/** The quickest whole games there are, for tests that need some history. */
public final class WordGames {
    private WordGames() {}

    /** The two win Wavelength in this round, both writing "ocean". */
    public static void win(Player one, Player other, int round) {
        begin(one, other);
        for (int played = 1; played < round; played++) {
            write(one, "salt", other, "wave");
            one.caughtUp().ok(one.moving(new CloseEnough(false)));
        }
        write(one, "ocean", other, "Ocean");
    }

    /** The first gives up after one round. */
    public static void lose(Player one, Player other) {
        begin(one, other);
        write(one, "salt", other, "wave");
        one.caughtUp().ok(one.moving(new GiveUp()));
    }

    /** The first gives up before any word is written. */
    public static void abandon(Player one, Player other) {
        begin(one, other);
        one.ok(one.moving(new GiveUp()));
    }

    private static void begin(Player one, Player other) {
        other.join(one.create("wavelength", null));
        one.start();
    }

    private static void write(Player one, String word, Player other, String otherWord) {
        one.ok(one.moving(new Word(word)));
        other.caughtUp().ok(other.moving(new Word(otherWord)));
    }
}
