package parlor.protocol.admin;

import org.jspecify.annotations.Nullable;

import parlor.protocol.User;
import parlor.protocol.http.PackKind;

/**
 * A player's own pack, without its contents.
 *
 * @param revision rises whenever its owner adds to it or changes it
 * @param sharedAs its name for everyone, while it is shared
 */
public record UploadedPack(
        String id,
        String name,
        PackKind holds,
        User owner,
        int size,
        long revision,
        @Nullable String sharedAs) {}
