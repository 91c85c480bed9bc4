package parlor.server.rooms.codes;

import parlor.protocol.client.ClientMessage;
import parlor.protocol.client.ClientMessage.EventJoin;
import parlor.protocol.client.ClientMessage.RoomJoin;
import parlor.protocol.client.RoomAddressed;
import parlor.server.errors.Refusal;
import parlor.server.text.Text;

import java.text.Normalizer;
import java.util.Locale;
import java.util.random.RandomGenerator;
import java.util.regex.Pattern;

/** The short codes that people read aloud and type. */
public final class RoomCodes {
    /** No vowels, so no words; no digits, so one keyboard and no doubt between O and 0. */
    private static final String LETTERS = "BCDFGHJKLMNPQRSTVWXZ";

    private static final int LENGTH = 6;
    private static final int LONG_LENGTH = 20;
    private static final Pattern IGNORED = Pattern.compile("[\\s\\p{Z}\\p{Pd}\\p{Mn}]");
    private static final Pattern CHOOSABLE = Pattern.compile("[A-Z0-9]{3,16}");
    private static final int LONGEST_PLAUSIBLE = 32;

    private RoomCodes() {}

    public static String random(RandomGenerator random) {
        return random(random, LENGTH);
    }

    /**
     * For a room whose code nobody types. It is too long to choose, to guess or to come up twice.
     */
    public static String unguessable(RandomGenerator random) {
        return random(random, LONG_LENGTH);
    }

    public static boolean isUnguessable(String code) {
        return code.length() == LONG_LENGTH;
    }

    private static String random(RandomGenerator random, int length) {
        var code = new StringBuilder();
        random.ints(length, 0, LETTERS.length())
                .forEach(index -> code.append(LETTERS.charAt(index)));
        return code.toString();
    }

    /** A code as typed, in its stored form. Throws {@code room_not_found} if it cannot be one. */
    public static String read(String typed) {
        if (isPlausible(typed)) {
            return typed;
        }
        String code = plain(typed);
        if (!isPlausible(code)) {
            throw notFound();
        }
        return code;
    }

    /** Every move comes here, and a regular expression would cost more than its routing. */
    private static boolean isPlausible(String code) {
        for (int i = 0; i < code.length(); i++) {
            char each = code.charAt(i);
            if (!((each >= 'A' && each <= 'Z') || (each >= '0' && each <= '9'))) {
                return false;
            }
        }
        return !code.isEmpty() && code.length() <= LONGEST_PLAUSIBLE;
    }

    /** A host's own code, in its stored form. Throws {@code bad_code} if it cannot be one. */
    public static String chosen(String typed) {
        String code = plain(typed);
        if (!CHOOSABLE.matcher(code).matches()) {
            throw new Refusal(
                    "bad_code", "A table's code is 3 to 16 letters from A to Z, or digits.");
        }
        return code;
    }

    private static String plain(String typed) {
        String decomposed = Normalizer.normalize(Text.caselessKey(typed), Normalizer.Form.NFD);
        return IGNORED.matcher(decomposed).replaceAll("").toUpperCase(Locale.ROOT);
    }

    public static String link(String baseUrl, String code) {
        return baseUrl + "/r/" + code;
    }

    public static Refusal notFound() {
        return new Refusal(
                "room_not_found", "No table has that code. Check it, or ask for the link again.");
    }

    /** For a room that does not exist. Only a plain join, which is rate-limited, can tell that. */
    public static Refusal missing(ClientMessage message) {
        if (message instanceof RoomJoin join) {
            return join.roomId() == null ? notFound() : gone();
        } else if (message instanceof EventJoin join) {
            return join.eventId() == null
                    ? new Refusal(
                            "room_not_found",
                            "No event has that code. Check it, or ask for the link again.")
                    : gone();
        }
        return message instanceof RoomAddressed ? notMember() : gone();
    }

    public static Refusal notMember() {
        return new Refusal("not_member", "Join this table first.");
    }

    public static Refusal gone() {
        return new Refusal("room_gone", "That table has closed, or you are no longer at it.");
    }
}
