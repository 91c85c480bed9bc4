package parlor.games.api;

import parlor.games.api.packs.Pack;
import parlor.protocol.http.OptionChoice;
import parlor.protocol.http.OptionInfo;
import parlor.protocol.http.OptionKind;
import parlor.protocol.http.PackKind;

import java.util.List;
import java.util.stream.IntStream;

/** Short ways for a game to describe its options. The set-up page is drawn from them. */
public final class OptionInfos {
    private static final OptionChoice BUILT_IN = new OptionChoice(Pack.BUILT_IN, "Built in");

    private OptionInfos() {}

    public static OptionInfo toggle(String name, boolean byDefault, String label, String help) {
        return new OptionInfo(
                name, label, help, OptionKind.TOGGLE, byDefault, null, null, null, null);
    }

    /** The first choice is the default. */
    public static OptionInfo choice(
            String name, String label, String help, OptionChoice... choices) {
        return choice(name, choices[0].value(), label, help, List.of(choices));
    }

    public static OptionInfo choice(
            String name, Object byDefault, String label, String help, List<OptionChoice> choices) {
        return new OptionInfo(
                name, label, help, OptionKind.CHOICE, byDefault, choices, null, null, null);
    }

    /** Any whole number from {@code min} to {@code max}; those suggested take one tap. */
    public static OptionInfo number(
            String name,
            int byDefault,
            String label,
            String help,
            int min,
            int max,
            List<OptionChoice> suggested) {
        return new OptionInfo(
                name, label, help, OptionKind.NUMBER, byDefault, suggested, min, max, null);
    }

    /**
     * Chooses a pack, the built-in one by default. Read it with {@link Options#word}, and find the
     * pack in {@link Context#packs}.
     */
    public static OptionInfo pack(String name, PackKind kind, String label, String help) {
        return new OptionInfo(
                name,
                label,
                help,
                OptionKind.CHOICE,
                Pack.BUILT_IN,
                List.of(BUILT_IN),
                null,
                null,
                kind);
    }

    /** The same for a game that by default has no pack, which {@code without} then describes. */
    public static OptionInfo optionalPack(
            String name, PackKind kind, String label, String help, String without) {
        var choices = List.of(new OptionChoice(Pack.NONE, without), BUILT_IN);
        return new OptionInfo(
                name, label, help, OptionKind.CHOICE, Pack.NONE, choices, null, null, kind);
    }

    /** Chooses some categories of the chosen question pack. Read it with {@link Options#words}. */
    public static OptionInfo categories(String name, String label, String help) {
        return new OptionInfo(name, label, help, OptionKind.CATEGORIES, "", null, null, null, null);
    }

    /** Numbers that are their own labels. */
    public static List<OptionChoice> suggesting(int... numbers) {
        return IntStream.of(numbers)
                .mapToObj(number -> new OptionChoice(number, String.valueOf(number)))
                .toList();
    }
}
