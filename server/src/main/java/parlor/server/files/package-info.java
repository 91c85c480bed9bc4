/**
 * Reads text files as people save them, and folders that are packed in a jar. It uses no other
 * package.
 */
@NullMarked
package parlor.server.files;

import org.jspecify.annotations.NullMarked;
