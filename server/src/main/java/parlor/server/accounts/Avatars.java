package parlor.server.accounts;

import parlor.server.errors.Refusal;

import java.util.List;
import java.util.Locale;

/** The avatars to choose from. The client draws them, and stored ones never leave these lists. */
final class Avatars {
    private static final List<String> SYMBOLS = List.of(
            "cat",
            "dog",
            "rabbit",
            "squirrel",
            "bird",
            "fish",
            "turtle",
            "snail",
            "spade",
            "heart",
            "diamond",
            "club",
            "dice",
            "rocket",
            "ghost",
            "guitar",
            "flower",
            "cherry",
            "pizza",
            "coffee",
            "anchor",
            "moon",
            "bolt");
    private static final List<String> COLOURS =
            List.of("red", "orange", "gold", "green", "teal", "blue", "violet", "pink");

    private Avatars() {}

    /** The avatar as it is stored, or empty for none. Throws a refusal that lists the choices. */
    static String choose(String typed) {
        String avatar = typed.strip().toLowerCase(Locale.ROOT);
        String[] parts = avatar.split("-", -1);
        if (avatar.isEmpty()
                || (parts.length == 2
                        && SYMBOLS.contains(parts[0])
                        && COLOURS.contains(parts[1]))) {
            return avatar;
        }
        throw new Refusal(
                "bad_text",
                "An avatar is a symbol (%s), a hyphen and a colour (%s)."
                        .formatted(String.join(", ", SYMBOLS), String.join(", ", COLOURS)));
    }
}
