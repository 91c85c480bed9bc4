package parlor.protocol.http;

import org.jspecify.annotations.Nullable;

import java.util.List;

/**
 * All of a pack, as its owner edits it.
 *
 * @param holds {@code questions} or {@code pictures}; the other list is empty
 * @param most how many it may hold
 * @param sharedAs its name for everyone, while an administrator has it shared
 */
public record OwnPack(
        String id,
        String name,
        PackKind holds,
        int most,
        List<PackQuestion> questions,
        List<PackPhoto> photos,
        @Nullable String sharedAs) {}
