/**
 * What people are told of when they are not looking: how a notice is stored with its cause, its
 * words, and the inbox. It may use {@code errors}, {@code storage} and {@code text}.
 */
@NullMarked
package parlor.server.notices;

import org.jspecify.annotations.NullMarked;
