/**
 * Copies all the data to one file while games run, and back into an empty database. It may use
 * {@code errors}, {@code memes}, {@code storage} and {@code text}.
 */
@NullMarked
package parlor.server.backup;

import org.jspecify.annotations.NullMarked;
