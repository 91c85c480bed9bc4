package parlor.server.testing;

import org.junit.jupiter.api.extension.ConditionEvaluationResult;
import org.junit.jupiter.api.extension.ExecutionCondition;
import org.junit.jupiter.api.extension.ExtensionContext;

import parlor.server.files.Resources;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.regex.Pattern;

/**
 * The server's tests play the built-in games. Once a game's folder has been deleted, this skips
 * each class whose source names that game, itself or through a helper. In a whole checkout it skips
 * nothing.
 */
public final class SkipWithoutItsGames implements ExecutionCondition {
    private static final List<String> REMOVED =
            TestServer.SHIPPED.stream().filter(TestServer::isRemoved).toList();

    /** These name every game, and need none. */
    private static final Set<String> NEUTRAL =
            Set.of("TestServer", "GameJson", "Player", "Visitor");

    private final Map<String, String> sources = new HashMap<>();

    @Override
    public ConditionEvaluationResult evaluateExecutionCondition(ExtensionContext context) {
        Optional<String> needed = REMOVED.stream()
                .filter(game -> context.getTestClass().isPresent()
                        && names(
                                context.getRequiredTestClass().getSimpleName(),
                                game,
                                new HashSet<>(NEUTRAL)))
                .findFirst();
        return needed.map(game -> ConditionEvaluationResult.disabled(
                        "It plays " + game + ", which has been removed"))
                .orElse(ConditionEvaluationResult.enabled(null));
    }

    private boolean names(String type, String game, Set<String> seen) {
        String source = sources().get(type);
        return source != null
                && seen.add(type)
                && (source.replace(" ", "").toLowerCase(Locale.ROOT).contains(game)
                        || Pattern.compile("\\b[A-Z]\\w+")
                                .matcher(source)
                                .results()
                                .anyMatch(other -> names(other.group(), game, seen)));
    }

    private Map<String, String> sources() {
        try {
            for (Path file : sources.isEmpty()
                    ? Resources.list(Path.of("src/test/java"))
                    : List.<Path>of()) {
                sources.put(
                        file.getFileName().toString().replace(".java", ""), Files.readString(file));
            }
            return sources;
        } catch (IOException failure) {
            throw new UncheckedIOException(failure);
        }
    }
}
