/** PostgreSQL: the embedded server, the connection pool and migrations. */
@NullMarked
package parlor.server.storage;

import org.jspecify.annotations.NullMarked;
