package parlor.server.admin;

import org.jspecify.annotations.Nullable;

import parlor.protocol.admin.SettingsForm;
import parlor.server.catalog.GameCatalog;
import parlor.server.catalog.HostedGame;
import parlor.server.community.CommunitySettings;
import parlor.server.errors.Refusal;
import parlor.server.filter.Term;
import parlor.server.filter.WordLists;
import parlor.server.text.Text;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.function.UnaryOperator;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Checks a change of settings field by field, and notes in words what it alters. */
final class SettingsChange {
    private static final int MAX_NAME_LENGTH = 40;
    private static final int MAX_CONTACT_LENGTH = 200;
    private static final int MAX_RULES_LENGTH = 2000;
    private static final int MOST_WORDS = 300;

    private final GameCatalog games;
    private final Map<String, String> errors = new LinkedHashMap<>();
    private final List<String> changes = new ArrayList<>();

    SettingsChange(GameCatalog games) {
        this.games = games;
    }

    /** Throws {@code invalid_form}, naming each field that is wrong. */
    CommunitySettings apply(CommunitySettings current, SettingsForm form) {
        var next = new CommunitySettings(
                field(
                        "name",
                        "Name",
                        current.name(),
                        form.name(),
                        typed -> optionalLine("A server's name", typed, MAX_NAME_LENGTH)),
                field(
                        "contact",
                        "Contact",
                        current.contact(),
                        form.contact(),
                        typed -> optionalLine("A contact", typed, MAX_CONTACT_LENGTH)),
                field(
                        "houseRules",
                        "House rules",
                        current.houseRules(),
                        form.houseRules(),
                        SettingsChange::houseRules),
                field(
                        "registration",
                        "Registration",
                        current.registration(),
                        form.registration(),
                        chosen -> chosen),
                current.invitation(),
                field("guests", "Guests", current.guests(), form.guests(), chosen -> chosen),
                field("uploads", "Uploads", current.uploads(), form.uploads(), chosen -> chosen),
                field(
                        "withdrawnGames",
                        "Withdrawn games",
                        current.withdrawnGames(),
                        form.withdrawnGames(),
                        ids -> withdrawn(ids, current.withdrawnGames())),
                field(
                        "wordFilter",
                        "Word filter",
                        current.wordFilter(),
                        form.wordFilter(),
                        chosen -> chosen),
                field(
                        "filterLanguages",
                        "Filtered languages",
                        current.filterLanguages(),
                        form.filterLanguages(),
                        SettingsChange::languages),
                field(
                        "blockedWords",
                        "Blocked words",
                        current.blockedWords(),
                        form.blockedWords(),
                        SettingsChange::words),
                field(
                        "allowedWords",
                        "Allowed words",
                        current.allowedWords(),
                        form.allowedWords(),
                        SettingsChange::words),
                current.announcement());
        if (!errors.isEmpty()) {
            throw Refusal.ofFields("invalid_form", errors);
        }
        return next;
    }

    /** For the audit log; empty if nothing has changed. */
    String describe() {
        return String.join("\n", changes);
    }

    private <T> T field(
            String name, String label, T current, @Nullable T given, UnaryOperator<T> check) {
        try {
            T next = given == null ? current : check.apply(given);
            if (!next.equals(current)) {
                changes.add(label + ": " + inWords(current, next));
            }
            return next;
        } catch (Refusal refusal) {
            errors.put(name, refusal.getMessage());
            return current;
        }
    }

    private static String inWords(Object before, Object after) {
        if (after instanceof List<?> current && before instanceof List<?> was) {
            return Stream.concat(
                            current.stream()
                                    .filter(each -> !was.contains(each))
                                    .map(each -> "added " + each),
                            was.stream()
                                    .filter(each -> !current.contains(each))
                                    .map(each -> "removed " + each))
                    .collect(Collectors.joining(", "));
        } else if (after instanceof Boolean on) {
            return on ? "on" : "off";
        } else if (after instanceof Enum<?> choice) {
            return choice.name().toLowerCase(Locale.ROOT);
        }
        return after.equals("") ? "removed" : after.toString();
    }

    private static String optionalLine(String what, String typed, int maxLength) {
        return typed.isBlank() ? "" : Text.line(what, typed, maxLength);
    }

    private static String houseRules(String typed) {
        String rules = Stream.of(typed.split("\\R", -1))
                .map(line -> optionalLine("The house rules", line, Integer.MAX_VALUE))
                .collect(Collectors.joining("\n"))
                .strip()
                .replaceAll("\n{3,}", "\n\n");
        if (Text.length(rules) > MAX_RULES_LENGTH) {
            throw new Refusal(
                    "bad_text",
                    "The house rules can have at most %d characters, and these have %d."
                            .formatted(MAX_RULES_LENGTH, Text.length(rules)));
        }
        return rules;
    }

    /** A game whose jar has been taken away may stay on the list. */
    private List<String> withdrawn(List<String> ids, List<String> before) {
        List<String> withdrawn = given(ids)
                .map(id -> before.contains(id) ? id : games.require(id).id())
                .distinct()
                .sorted()
                .toList();
        if (games.all().stream().map(HostedGame::id).allMatch(withdrawn::contains)) {
            throw new Refusal("bad_option", "At least one game must be offered.");
        }
        return withdrawn;
    }

    private static List<String> languages(List<String> codes) {
        List<String> chosen =
                given(codes).map(Text::caselessKey).distinct().sorted().toList();
        if (!WordLists.LANGUAGES.containsAll(chosen)) {
            throw new Refusal(
                    "bad_option",
                    "The word filter has lists for " + String.join(", ", WordLists.LANGUAGES)
                            + ".");
        }
        return chosen;
    }

    private static List<String> words(List<String> typed) {
        List<String> words = given(typed)
                .map(Term::parse)
                .map(Term::written)
                .distinct()
                .sorted()
                .toList();
        if (words.size() > MOST_WORDS) {
            throw new Refusal(
                    "bad_text",
                    "A list can have at most %d words, and this has %d."
                            .formatted(MOST_WORDS, words.size()));
        }
        return words;
    }

    private static Stream<String> given(List<String> texts) {
        return texts.stream().filter(text -> text != null && !text.isBlank());
    }
}
