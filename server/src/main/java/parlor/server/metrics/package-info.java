/** What the server says of itself to Prometheus. */
@NullMarked
package parlor.server.metrics;

import org.jspecify.annotations.NullMarked;
