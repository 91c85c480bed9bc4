package parlor.server.catalog;

import parlor.games.api.packs.Pack;
import parlor.server.errors.PackException;
import parlor.server.errors.Refusal;
import parlor.server.text.Text;

import java.util.List;
import java.util.Optional;

/** How packs are named, and how a room's options refer to them. */
public final class PackNames {
    public static final String BUILT_IN = "Parlor originals";

    /** Begins the option's value for a pack of the table's own host. */
    private static final String OWN = "mine:";

    private static final int MAX_LENGTH = 40;

    private PackNames() {}

    /** The same for names that differ only in case or spacing. Keys are stored. */
    public static String keyOf(String name) {
        return Text.caselessKey(name).replaceAll("\\s+", " ");
    }

    public static boolean isBuiltIn(String name) {
        return List.of(Pack.BUILT_IN, keyOf(BUILT_IN)).contains(keyOf(name));
    }

    public static String ownValue(String name) {
        return OWN + name;
    }

    /** The key of the host's own pack that an option's value names, if it names one. */
    public static Optional<String> ownKey(String value) {
        return Optional.of(keyOf(value))
                .filter(key -> key.startsWith(OWN))
                .map(key -> key.substring(OWN.length()).strip());
    }

    /** A name tidied, or else throws the {@link Refusal} that says what is wrong with it. */
    public static String check(String typed) {
        return Text.line("A pack's name", typed, MAX_LENGTH);
    }

    /** Whether an option's value would mean something else by this name. */
    public static boolean isReserved(String name) {
        return isBuiltIn(name) || keyOf(name).equals(Pack.NONE) || ownKey(name).isPresent();
    }

    /** The same for a pack that everyone is offered, which throws a {@link PackException}. */
    public static String checkImported(String typed) {
        try {
            String name = check(typed);
            if (isReserved(name)) {
                throw new PackException("\"%s\" is %s. Give another name with --name."
                        .formatted(
                                name,
                                isBuiltIn(name) ? "the built-in pack" : "a name that Parlor uses"));
            }
            return name;
        } catch (Refusal refusal) {
            throw new PackException(refusal.getMessage() + " Give another with --name.");
        }
    }
}
