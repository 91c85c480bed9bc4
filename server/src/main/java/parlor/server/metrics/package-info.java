/** What the server reports to Prometheus. It may use {@code concurrent} and {@code errors}. */
@NullMarked
package parlor.server.metrics;

import org.jspecify.annotations.NullMarked;
