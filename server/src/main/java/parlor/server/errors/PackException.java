package parlor.server.errors;

import java.util.List;
import java.util.stream.Collectors;

/**
 * Why a pack cannot be imported or removed. Nothing has changed. The message has a line for each
 * problem.
 */
public final class PackException extends RuntimeException {
    public PackException(String problem) {
        this(List.of(problem));
    }

    /** Problems quote what was in the files, which must not steer the host's terminal. */
    public PackException(List<String> problems) {
        super(
                problems.stream()
                        .map(problem -> problem.replaceAll("\\p{Cc}", " "))
                        .collect(Collectors.joining("\n")),
                null,
                false,
                false);
    }
}
