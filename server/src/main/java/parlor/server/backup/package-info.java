/** Copies all the data to one file while games run, and back into an empty database. */
@NullMarked
package parlor.server.backup;

import org.jspecify.annotations.NullMarked;
