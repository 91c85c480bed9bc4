/**
 * Checks people's pictures and removes their metadata, through {@link PictureCleaner}. It may use
 * {@code text}.
 */
@NullMarked
package parlor.server.pictures;

import org.jspecify.annotations.NullMarked;
