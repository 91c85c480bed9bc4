package parlor.protocol.http;

import org.jspecify.annotations.Nullable;

import java.util.List;

/**
 * A question in a pack, or the form that adds or changes one.
 *
 * @param id given by the server
 * @param alsoAccepted other answers that count when typed
 * @param wrongChoices one to five make it a multiple-choice question
 */
public record PackQuestion(
        @Nullable Long id,
        @Nullable String category,
        String question,
        String answer,
        @Nullable List<String> alsoAccepted,
        @Nullable List<String> wrongChoices) {}
