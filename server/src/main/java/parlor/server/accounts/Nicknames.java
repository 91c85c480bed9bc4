package parlor.server.accounts;

import org.jspecify.annotations.Nullable;

import parlor.server.errors.Refusal;
import parlor.server.text.Text;

import java.util.List;
import java.util.Map;
import java.util.random.RandomGenerator;

/** The names that guests go by. */
final class Nicknames {
    static final int MAX_LENGTH = 24;

    private static final List<String> MOODS = List.of(
            "Bold", "Brisk", "Calm", "Clever", "Dapper", "Gentle", "Jolly", "Keen", "Lucky",
            "Merry", "Nimble", "Plucky", "Quiet", "Sly", "Sunny", "Witty");
    private static final List<String> ANIMALS = List.of(
            "Badger", "Crane", "Finch", "Fox", "Hare", "Heron", "Lynx", "Marten", "Moose", "Newt",
            "Otter", "Owl", "Puffin", "Seal", "Stoat", "Wren");

    private Nicknames() {}

    /** The nickname as typed and tidied, or a made-up one if none was typed. */
    static String choose(@Nullable String typed, NameCheck names, RandomGenerator random) {
        if (typed == null || typed.isBlank()) {
            return MOODS.get(random.nextInt(MOODS.size())) + " "
                    + ANIMALS.get(random.nextInt(ANIMALS.size()));
        }
        try {
            return names.checkDisplayName(Text.line("A nickname", typed, MAX_LENGTH), "");
        } catch (Refusal refusal) {
            throw Refusal.ofFields("invalid_form", Map.of("nickname", refusal.getMessage()));
        }
    }
}
