/** Makes people's pictures fit to show to others. The way in is {@link PictureCleaner}. */
@NullMarked
package parlor.server.pictures;

import org.jspecify.annotations.NullMarked;
