/**
 * HTTP as features see it: requests, responses, routes, and who sent a request from where. It may
 * use {@code concurrent}, {@code errors}, {@code storage} and {@code text}.
 */
@NullMarked
package parlor.server.http;

import org.jspecify.annotations.NullMarked;
