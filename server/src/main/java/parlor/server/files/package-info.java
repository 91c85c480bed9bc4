/**
 * Reads text files as people save them, and folders that are packed in a jar. It may use
 * {@code errors}.
 */
@NullMarked
package parlor.server.files;

import org.jspecify.annotations.NullMarked;
