/**
 * PostgreSQL: the embedded server, connections and migrations. It may use {@code concurrent},
 * {@code errors} and {@code text}.
 */
@NullMarked
package parlor.server.storage;

import org.jspecify.annotations.NullMarked;
